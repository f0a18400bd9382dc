//! Peak memory: on wide boards, where its growth shows, and in whole solves.

use nqueens_core::{Bounds, Technique};
use nqueens_run::{Bytes, Run, Task, Variant};

use super::captions::framed;
use super::node_cost::{opening, slope_cell};
use super::slopes;
use crate::claims::scaling::{Slope, measured, points};
use crate::claims::space::{every_board, heap, total};
use crate::claims::theory::holds;
use crate::document::{Block, Shown, blocks};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::table::{Datum, Mark, Table};

const PROCESS: &str = "whole process, at most";

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let chart = on_wide_boards(run).or_else(|| in_solves(run));
    let lead = "Memory is measured in a separate, untimed run of the same code.";
    let chart = chart.map(|chart| chart.lead([lead]).remarks(every_board(run)));
    let shown = [chart, Shown::table("memory", growth(run)), peaks(run)];
    blocks(shown.into_iter().chain(Task::EVERY.map(|task| each_size(run, task))))
}

pub fn each_size<'a>(run: &Run, task: Task) -> Option<Shown<'a>> {
    let mut table = Table::titled(format!("Peak memory to {}", task.job()));
    for n in run.sizes(task) {
        table.start_row("n", Datum::size(n));
        for variant in run.variants_in(task) {
            let peak = run.bytes(&variant.name, task, n);
            table.put(label(variant), peak.map(|peak| Datum::bytes(peak.total())));
        }
    }
    Shown::table(format!("memory-{task}"), table.trimmed().folded())
}

pub fn label(variant: &Variant) -> String {
    match variant.command {
        Some(_) => format!("{} ({PROCESS})", variant.name),
        None => variant.name.clone(),
    }
}

/// What each solver holds, and its peak on the widest board that all reached and the widest of all.
pub fn space<'a>(run: &Run, solvers: &[(&Variant, Bounds)]) -> Option<Shown<'a>> {
    let peaks: Vec<_> = solvers.iter().map(|(variant, _)| points(run, variant, total)).collect();
    let mut sizes: Vec<_> = peaks.iter().filter_map(|peaks| Some(peaks.last()?.0)).collect();
    sizes.sort_unstable();
    sizes.dedup();
    if let [least, _, .., most] = sizes[..] {
        sizes = vec![least, most];
    }
    let mut table = Table::titled("The memory that each solver needs");
    for ((variant, bounds), peaks) in solvers.iter().zip(&peaks) {
        table.start_row("solver", &variant.name);
        table.put("what it holds", holds(variant).map(Datum::from));
        table.put("bound", Datum::from(bounds.space()));
        for &n in &sizes {
            let peak = peaks.iter().find(|peak| peak.0 == n);
            table.put(format!("peak, n = {n}"), peak.map(|peak| Datum::bytes(peak.1 as u64)));
        }
    }
    if !sizes.is_empty() {
        table = table.note(format!("A peak is the most memory in use over {}. It includes the calls, which grow no faster than n.", opening(run)));
    }
    Shown::table("space", table.explain(Mark::Empty, "An empty cell was not measured."))
}

fn on_wide_boards<'a>(run: &Run) -> Option<Shown<'a>> {
    let mut lines = Vec::new();
    for variant in measured(run) {
        let style = Style::of(run, variant);
        let proven = variant.bounds().map(|bounds| bounds.space_power);
        lines.push((Series::new(&variant.name, style, points(run, variant, total)), proven));
        if variant.uses(Technique::Scan) {
            let board = Series::new("its board alone", style.faint(), points(run, variant, heap));
            lines.push((board, None));
        }
    }
    let subtitle = format!("Heap plus stack, over {}.", opening(run));
    let plot = slopes::plot("peak memory", Unit::Bytes, lines);
    framed(run, "memory", "Peak memory, as the board grows", &subtitle, plot)
}

fn growth(run: &Run) -> Table {
    let mut table = Table::titled(format!("Peak memory over {}", opening(run)));
    for variant in measured(run) {
        let mut costs = run.costs_of(&variant.name).into_iter().rev();
        let widest = costs.find_map(|cost| Some((cost.n, cost.bytes?.parts()?)));
        let Some((n, [heap_bytes, stack_bytes])) = widest else { continue };
        table.start_row("variant", &variant.name);
        table.put("proven", Datum::from(&variant.space));
        table.put("widest n", Datum::size(n));
        table.put("heap", Datum::bytes(heap_bytes));
        table.put("stack", Datum::bytes(stack_bytes));
        table.put("exponent of heap", Slope::of(&points(run, variant, heap)).map(slope_cell));
        table.put("exponent of both", Slope::of(&points(run, variant, total)).map(slope_cell));
    }
    table.note("The stack is that of the calls, which go at most n deep, and less far in so few placements on a wide board.")
}

/// A variant's peaks, by ascending size. One that has failed has none.
pub fn by_size(run: &Run, variant: &Variant, task: Task) -> Vec<(usize, Bytes)> {
    if variant.verdict.outcome.is_failure() {
        return Vec::new();
    }
    let at = |n| Some((n, run.bytes(&variant.name, task, n)?));
    run.sizes(task).into_iter().filter_map(at).collect()
}

/// A variant's peaks in the first task that it has any for.
type Solves<'a> = (&'a Variant, Task, Vec<(usize, Bytes)>);

fn solves<'a>(run: &Run, variant: &'a Variant) -> Option<Solves<'a>> {
    let mut each = Task::EVERY.into_iter().map(|task| (variant, task, by_size(run, variant, task)));
    each.find(|(_, _, peaks)| !peaks.is_empty())
}

fn in_solves<'a>(run: &Run) -> Option<Shown<'a>> {
    let all: Vec<_> = run.variants.iter().filter_map(|variant| solves(run, variant)).collect();
    let usual = all.first()?.1;
    let line = |(variant, task, peaks): &Solves<'_>| {
        let label =
            if *task == usual { label(variant) } else { format!("{}, {task}", label(variant)) };
        let points = peaks.iter().map(|&(n, bytes)| (n, bytes.total() as f64));
        Series::new(label, Style::of(run, variant), points)
    };
    let mut subtitle = "Heap plus stack of the solver's own code.".to_owned();
    if all.iter().any(|(variant, ..)| variant.command.is_some()) {
        subtitle += " A whole process includes its runtime, so it cannot be compared with that. Its figure is a ceiling: the system \
             may also charge it for the process that started it.";
    }
    let plot =
        Plot::against_n("peak memory", Scale::Log(Unit::Bytes), all.iter().map(line).collect());
    framed(run, "memory", &format!("Peak memory to {}", usual.job()), &subtitle, plot)
}

pub fn peaks<'a>(run: &Run) -> Option<Shown<'a>> {
    let mut table = Table::titled("Peak memory of the largest solve");
    for variant in &run.variants {
        let Some((_, task, peaks)) = solves(run, variant) else { continue };
        let (n, bytes) = peaks[peaks.len() - 1];
        let measure = match bytes.parts() {
            None => PROCESS,
            Some(_) if variant.joins_halves() => "heap, and part of the stack",
            Some(_) => "heap and stack",
        };
        table.start_row("variant", &variant.name);
        table.put("proven bound", Datum::from(&variant.space));
        table.put("task", Datum::from(task.name()));
        table.put("n", Datum::count(n as u64));
        table.put("peak", Datum::bytes(bytes.total()));
        let each = (run.is_beyond_backtracking() && n > 0).then(|| bytes.total() as f64 / n as f64);
        table.put("bytes a queen", each.map(Datum::real));
        table.put("measured as", Datum::from(measure));
    }
    Shown::table("memory-solve", table)
}
