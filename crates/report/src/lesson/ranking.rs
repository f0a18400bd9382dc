//! A whole class at one n, where a line for each program could not be read.

use nqueens_run::time::Time;
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::{list, time_within};

use super::captions::frame;
use crate::claims::words::{code, codes};
use crate::document::{Block, Drawing, Exhibit, Shown, blocks, findings};
use crate::drawing::bars::Bar;

/// As many programs as a chart of lines can show.
const MOST_LINES: usize = 8;

pub fn is_needed(run: &Run) -> bool {
    run.variants.iter().filter(|variant| variant.command.is_some()).count() > MOST_LINES
}

/// The table beside such a chart has its figures.
pub fn is_a_tangle(block: &Block<'_>) -> bool {
    let Some(Exhibit::Figure(figure)) = block.exhibit() else { return false };
    matches!(&figure.drawing, Drawing::Plot(plot) if plot.series.len() > MOST_LINES)
}

struct Ranking<'a> {
    task: Task,
    n: usize,
    /// The lowest time is first.
    timed: Vec<(&'a Variant, Time)>,
    others: Vec<&'a Variant>,
}

/// At the largest n for which three in four of the right solvers have a time.
fn ranking(run: &Run, task: Task) -> Option<Ranking<'_>> {
    let mut variants = run.variants_in(task);
    variants.retain(|variant| !variant.verdict.outcome.is_failure());
    for n in run.sizes(task).into_iter().rev() {
        let mut ranking = Ranking { task, n, timed: Vec::new(), others: Vec::new() };
        for &variant in &variants {
            match run.timing(&variant.name, task, n).and_then(|timing| timing.time) {
                Some(time) => ranking.timed.push((variant, time)),
                None => ranking.others.push(variant),
            }
        }
        if ranking.timed.len() > 1 && ranking.timed.len() >= 3 * ranking.others.len() {
            ranking.timed.sort_by(|a, b| a.1.ns.total_cmp(&b.1.ns));
            return Some(ranking);
        }
    }
    None
}

pub fn short_answer<'a>(run: &Run) -> Vec<Block<'a>> {
    let claims = Task::EVERY.map(|task| {
        let Ranking { n, timed, .. } = ranking(run, task)?;
        let first = timed.first()?.0;
        let last = timed.last()?.0;
        let lowest = run.trusted_time(&first.name, task, n)?;
        let highest = run.trusted_time(&last.name, task, n)?;
        Some(format!(
            "{} solvers were timed to {} at n = {n}. Their times go from {} for {} to {} for {}.",
            timed.len(),
            task.job(),
            lowest.text(),
            code(first),
            highest.text(),
            code(last)
        ))
    });
    let mut answer = super::problem::opening(findings(claims));
    let failed = run.variants.iter().filter(|variant| variant.verdict.outcome.is_failure());
    let failed = codes(failed);
    if !failed.is_empty() {
        let warning = format!("These did not pass the check, and are not ranked: {failed}.");
        answer.push(Block::Warning(warning));
    }
    answer
}

pub fn section(run: &Run) -> Vec<Block<'_>> {
    blocks(Task::EVERY.map(|task| chart(run, &ranking(run, task)?)))
}

fn chart<'a>(run: &Run, Ranking { task, n, timed, others }: &Ranking<'_>) -> Option<Shown<'a>> {
    let slowest = timed.last()?.1.ns;
    let mut bars = Vec::new();
    for (variant, time) in timed {
        let detail = match variant.startup_ns {
            Some(_) if variant.startup_dominates(time.ns) => "mostly start-up",
            Some(_) => "with start-up",
            None => "without start-up",
        };
        let [low, high] = [time.low, time.high].map(|ns| time_within(ns, time.doubt()));
        let interval = match run.trusted_time(&variant.name, *task, *n) {
            Some(_) => format!("{low} to {high}"),
            None => "not to be trusted".to_owned(),
        };
        bars.push(Bar {
            name: variant.name.clone(),
            detail: detail.to_owned(),
            ratio: slowest / time.ns,
            label: format!("{} ({interval})", time.text()),
        });
    }
    let mut subtitle = "A bar shows how many times as fast a solver is as the last one. Its time follows, with its interval. \
                        Where two intervals overlap, the order may change in another run. The language matters, as well as the algorithm."
        .to_owned();
    if timed.iter().any(|(_, time)| !time.is_typical) {
        subtitle += " For a median, the brackets hold its quartiles.";
    }
    if !others.is_empty() {
        let names = list(others.iter().map(|variant| &variant.name));
        subtitle += &format!(" No time at this n: {names}.");
    }
    let title = format!("Time to {} at n = {n}", task.job());
    let is_shown = |name: &str| timed.iter().any(|(variant, _)| variant.name == name);
    let frame = frame(run, &title, &subtitle, is_shown);
    Shown::figure(format!("ranking-{task}"), frame, Drawing::Bars(bars))
}
