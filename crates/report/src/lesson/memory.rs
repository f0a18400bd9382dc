//! Peak memory: in a whole search, and on wide boards, where its growth shows.

use nqueens_core::Technique;
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::{bytes, list};

use super::captions::{Words, chart, figure, numbers, opening};
use crate::claims::focus::Focus;
use crate::claims::scaling::points;
use crate::claims::space::{leanest, peaks};
use crate::claims::theory::analysed;
use crate::claims::words::{ALIKE, code, paragraph};
use crate::document::{Block, Drawing, Shown, blocks, paragraphs};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::bars::{Bar, Bars, Column};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::view::View;

pub fn section<'a>(focus: &Focus<'_>, view: &View) -> Vec<Block<'a>> {
    let mut all = paragraphs([in_words(focus)]);
    if !view.is_brief {
        let in_solves =
            || in_each_solve(focus.run, "memory", focus.right(), focus.equation.as_ref()?.task);
        all.extend(blocks([of_the_solvers(focus).or_else(in_solves)]));
    }
    all
}

fn in_words(focus: &Focus<'_>) -> Option<String> {
    analysed(&focus.variants).first()?;
    let with = |technique, words: &str| {
        focus.using(technique).map(|variant| format!("{} {words}", code(variant)))
    };
    let lines = widest(focus);
    let end = lines.first().and_then(|line| line.marks.last());
    let peak =
        |line: &Series| Some(format!("{} for `{}`", bytes(line.marks.last()?.value), line.label));
    let each = list(lines.iter().filter_map(peak));
    paragraph([
        Some("Memory is the measured peak of heap plus call stack. A search keeps a few numbers for each of n rows: Θ(n).".to_owned()),
        with(Technique::Scan, "also keeps n × n cells: Θ(n²)."),
        hidden_square(focus),
        end.map(|end| format!("At n = {}, the start of a search needs {each}.", end.n)),
        with(
            Technique::Queue,
            "keeps a whole level of the tree instead, so its memory grows with the tree.",
        ),
        with(Technique::Stack, "keeps only its masks, and has no recursion."),
    ])
}

/// Why the scan can tie with the sets, whose bound is better.
fn hidden_square(focus: &Focus<'_>) -> Option<String> {
    let peak = |technique| peaks(focus).into_iter().find(|(variant, _)| variant.uses(technique));
    let ((_, scan), (sets, other)) = (peak(Technique::Scan)?, peak(Technique::Sets)?);
    let [data, calls] = scan.parts()?;
    let is_close = (1.0 / ALIKE..ALIKE).contains(&(scan.total() as f64 / other.total() as f64));
    let (n, sets) = (focus.equation.as_ref()?.n, code(sets));
    (calls > data && is_close).then(|| {
        format!("At n = {n} calls take most of its memory, so it is still level with {sets}.")
    })
}

/// A line for each variant that reaches the widest board of all.
fn widest(focus: &Focus<'_>) -> Vec<Series> {
    let line = |variant: &Variant| {
        let peaks = points(focus.run, variant, |cost| Some(cost.bytes?.total() as f64));
        Series { remark: variant.space.clone(), ..Series::of(focus.run, variant, peaks) }
    };
    let mut lines: Vec<_> = focus.right().map(line).collect();
    let end = |line: &Series| line.marks.last().map(|mark| mark.n);
    let widest = lines.iter().filter_map(end).max();
    lines.retain(|line| end(line) == widest);
    lines
}

fn of_the_solvers<'a>(focus: &Focus<'_>) -> Option<Shown<'a>> {
    let (run, peaks) = (focus.run, peaks(focus));
    let heading = format!("A whole search, n = {}", focus.equation.as_ref()?.n);
    let mut column = Column { heading, note: "dark: data; pale: calls", ..Column::default() };
    for (_, peak) in &peaks {
        let [heap, stack] = peak.parts()?.map(|part| part as f64);
        let tip = format!("{} of data, and {} of calls", bytes(heap), bytes(stack));
        column.bars.push(Bar { value: heap + stack, pale: stack, label: bytes(heap + stack), tip });
    }
    let bars = Bars::of(run, peaks.iter().map(|&(variant, _)| variant), vec![column]);
    let mut plot = Plot::against_n("peak memory", Scale::Linear(Unit::Bytes), widest(focus));
    plot.x_scale = Scale::Linear(Unit::Side);

    let opening = opening(run).filter(|_| !peaks.is_empty())?;
    let subtitle =
        format!("The lines show {opening}, for the solvers that reach the widest board.");
    let mut words = Words::plain("Peak memory", subtitle);
    if let Some((least, _)) = leanest(focus) {
        let scan = focus.using(Technique::Scan).filter(|_| focus.right().all(Variant::backtracks));
        let square =
            scan.map(|scan| format!(". Only {} grows like n²", code(scan))).unwrap_or_default();
        words.finding = Some(format!("{} needs the least memory{square}", code(least)));
    }
    let numbers = numbers(&plot, &format!("Peak memory over {opening}"));
    Some(figure(run, "memory", words, Drawing::Both(bars, plot))?.with_numbers(numbers))
}

pub fn in_each_solve<'a, 'v>(
    run: &Run,
    name: &str,
    variants: impl Iterator<Item = &'v Variant>,
    task: Task,
) -> Option<Shown<'a>> {
    let mut subtitle = "";
    let mut lines = Vec::new();
    for variant in variants {
        let at = |n| Some((n, run.bytes(&variant.name, task, n)?.total() as f64));
        let peaks =
            run.sizes(task).into_iter().filter_map(at).filter(|&(n, peak)| n > 0 && peak > 0.0);
        let mut line = Series::of(run, variant, peaks);
        if variant.command.is_some() {
            subtitle = "A whole process includes its language's runtime, and the system may charge it for more.";
            line.remark = "whole process, at most".to_owned();
        }
        lines.push(line);
    }
    let plot = Plot::against_n("peak memory", Scale::Log(Unit::Bytes), lines);
    chart(run, name, Words::plain(format!("Peak memory to {}", task.job()), subtitle), plot)
}
