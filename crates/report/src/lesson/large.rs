//! One board, from eight queens to millions: time and memory on log-log axes.

use nqueens_core::{Size, Technique};
use nqueens_run::time::Time;
use nqueens_run::{Run, Task, Timing, Variant};
use nqueens_text::units::exact;

use super::captions::{framed, kind_of_times};
use super::node_cost::slope_cell;
use super::{memory, method, problem, slopes, times};
use crate::claims::beyond::{self, Effort, expected_exponent, measured_exponent};
use crate::claims::scaling::Slope;
use crate::claims::words::{code, codes};
use crate::document::{Block, Shown, blocks, findings};
use crate::drawing::axis::Unit;
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::table::{Datum, Table};

/// On smaller boards the searches that go far show only set-up and luck, and their lines tangle.
const SMALLEST_DRAWN: usize = 100;

pub fn short_answer(run: &Run) -> Vec<Block<'_>> {
    problem::opening(findings([
        beyond::queens_in_the_same_time(run),
        beyond::smaller_tree(run),
        beyond::success_rates(run),
    ]))
}

pub fn times(run: &Run) -> Vec<Block<'_>> {
    let table = table(run).and_then(|table| Shown::table("large", table));
    blocks([time_chart(run, "time-large"), table.map(|table| table.lead(beyond::powers(run)))])
}

fn drawn(run: &Run, variant: &Variant) -> Vec<Effort> {
    let mut efforts = Effort::of(run, variant);
    if efforts.iter().filter(|effort| effort.n >= SMALLEST_DRAWN).count() > 1 && variant.goes_far()
    {
        efforts.retain(|effort| effort.n >= SMALLEST_DRAWN);
    }
    efforts
}

/// Nothing, unless some series has several sizes. One size makes no line.
fn plot(y_label: &str, unit: Unit, lines: Vec<(Series, Option<u8>)>) -> Option<Plot> {
    let has_a_line = lines.iter().any(|line| line.0.points.len() > 1);
    has_a_line.then(|| slopes::plot(y_label, unit, lines))
}

pub fn time_chart<'a>(run: &Run, name: &str) -> Option<Shown<'a>> {
    let limit = run.options.limit_ns as f64;
    let line = |variant: &Variant| {
        let efforts = drawn(run, variant);
        let capped = |time: Time| Time { high: time.high.min(limit), ..time };
        let times: Vec<_> = efforts.iter().map(|effort| (effort.n, capped(effort.time))).collect();
        let hollow = efforts.iter().filter(|effort| effort.is_disturbed || !effort.mostly_succeeds);
        let series = Series {
            doubted: hollow.map(|effort| effort.n).collect(),
            timeouts: times::timeouts(run, variant, Task::First),
            floor: variant.startup_ns,
            ..Series::timed(&variant.name, Style::of(run, variant), &times)
        };
        (series, expected_exponent(variant).filter(|_| measured_exponent(run, variant).is_some()))
    };
    let lines = run.variants.iter().map(line).collect();
    let mut plot = plot("time for one board", Unit::Nanoseconds, lines)?;
    plot.limit = Some(times::limit(run));
    plot.is_tall = true;

    let efforts: Vec<_> = run.variants.iter().flat_map(|variant| drawn(run, variant)).collect();
    let mut subtitle = kind_of_times(&plot.series);
    if run.variants.iter().any(|variant| drawn(run, variant).len() < Effort::of(run, variant).len())
    {
        subtitle += &format!(" Lines that reach wide boards start at n = {SMALLEST_DRAWN}.");
    }
    if efforts.iter().any(|effort| !effort.mostly_succeeds) {
        subtitle += " At a hollow mark, half or more of the trials found no board.";
    }
    if efforts.iter().any(|effort| effort.is_disturbed) {
        subtitle += " A mark that was disturbed is hollow.";
    }
    if efforts.iter().any(|effort| effort.time.high.is_infinite()) {
        subtitle += " A whisker that reaches the limit goes beyond it.";
    }
    let is_at_the_word = |variant: &&Variant| {
        variant.uses(Technique::Masks) && run.sizes(Task::First).last() > Some(&Size::MAX)
    };
    let reading = "Both axes are logarithmic. So a time that grows like a power of n is a straight line, and its slope is \
                   that power, the exponent. A time that grows faster than any power bends upwards like a wall.";
    let luck = run.using(Technique::FewestFirst).map(|variant| {
        format!(
            "{} is still a search of a tree, and quick by luck: it has no better bound than backtracking, and a size \
             next to one that is drawn may take far longer. It accepts n up to {}.",
            code(variant), variant.largest_size()
        )
    });
    let masks = codes(run.variants.iter().filter(is_at_the_word));
    let stop = format!("{masks} cannot go past n = {}, the width of its masks.", Size::MAX);
    let chart = framed(run, name, "Time to find one board", &subtitle, plot)?
        .lead([method::what_a_time_is(run), reading])
        .lead((!masks.is_empty()).then_some(stop));
    Some(chart.remarks(luck).remarks(times::startups(run.variants.iter())))
}

/// Nothing, unless the run has several sizes to grow over.
pub fn table(run: &Run) -> Option<Table> {
    let efforts = |variant| Effort::of(run, variant);
    run.variants.iter().find(|variant| efforts(variant).len() > 1)?;
    let has_exponents = beyond::powers(run).is_some();
    let and_exponent = if has_exponents { ", and the exponent of n in the time" } else { "" };
    let mut table = Table::titled(format!("The largest board found{and_exponent}"));
    for variant in run.variants_in(Task::First) {
        if variant.verdict.outcome.is_failure() {
            continue;
        }
        let largest = efforts(variant).into_iter().rfind(|effort| effort.mostly_succeeds);
        let slope = measured_exponent(run, variant);
        let expected = match expected_exponent(variant) {
            _ if !has_exponents => Datum::default(),
            Some(power) => Datum::size(power.into()),
            None if variant.goes_far() => Datum::default(),
            None => Datum::instead("no power"),
        };
        let n = match largest {
            Some(effort) => Datum::count(effort.n as u64),
            None if efforts(variant).is_empty() => Datum::instead("none"),
            None => Datum::instead(times::MOSTLY_FAILS),
        };
        let range = |Slope { from, to, .. }| {
            Datum::range(format!("{} to {}", exact(from as u64), exact(to as u64)), from, to)
        };
        table.start_row("variant", &variant.name);
        table.put("largest n", n);
        table.put("time", largest.map(|effort| times::cell(run, variant, Task::First, effort.n)));
        table.put("expected", expected);
        table.put("measured", slope.map(slope_cell));
        table.put("fitted on n", slope.map(range));
    }
    let of_trials = "For a random search, the largest n is the last at which most trials found a board, and the time is that of a trial, however it ends.";
    let table = table.note(if run.trials.is_empty() { "" } else { of_trials }).without_blanks()?;
    let caches =
        "A board that outgrows a cache costs more for each queen, which can raise an exponent.";
    let table = table.note(if has_exponents { caches } else { "" });
    let is_cut =
        |timing: &Timing| timing.cell.task == Task::First && timing.note == Timing::OVER_BUDGET;
    let cut = "The run was short of time, so a variant may reach further than this.";
    let table = table.note(if run.timings.iter().any(is_cut) { cut } else { "" });
    Some(times::with_signs(run, table))
}

pub fn memory(run: &Run) -> Vec<Block<'_>> {
    let line = |variant: &Variant| {
        let peaks = memory::by_size(run, variant, Task::First).into_iter().filter(|&(n, _)| n > 0);
        let points = peaks.map(|(n, bytes)| (n, bytes.total() as f64));
        let series = Series::new(memory::label(variant), Style::of(run, variant), points);
        (series, expected_exponent(variant).map(|_| 1))
    };
    let plot = plot("peak memory", Unit::Bytes, run.variants.iter().map(line).collect());
    let title = "Peak memory to find one board";
    let subtitle = "Heap plus stack, with the board that is the answer.";
    let chart = plot.and_then(|plot| framed(run, "memory-large", title, subtitle, plot));
    blocks([chart, memory::peaks(run), memory::each_size(run, Task::First)])
}
