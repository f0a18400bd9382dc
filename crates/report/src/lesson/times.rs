//! Time against n, for each task.

use std::collections::BTreeSet;

use nqueens_run::time::Time;
use nqueens_run::{Cell, Doubt, Run, Status, Task, Trials, Variant};
use nqueens_text::units::{percent, round_time};

use super::captions::Words;
use crate::claims::shared::{MOSTLY_SEARCH, limit, timeouts};
use crate::claims::words::spans;
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::{self, Series};
use crate::table::{Datum, Mark, Table};

pub const MOSTLY_FAILS: &str = "mostly fails";

/// A variant's times, and for a program the start-up that they cannot go below.
pub fn lines(run: &Run, variant: &Variant, task: Task, marks: Vec<series::Mark>) -> Vec<Series> {
    let ends = [marks.first(), marks.last()].into_iter().flatten();
    let floor = ends.filter_map(|mark| Some((mark.n, variant.startup_ns?)));
    let mut floor = Series::guide(&format!("{}: start-up", variant.name), floor);
    let line = Series { timeouts: timeouts(run, variant, task), ..Series::of(run, variant, marks) };
    floor.style.colour = line.style.colour;
    vec![line, floor]
}

pub fn plot(run: &Run, task: Task, variants: &[&Variant]) -> (Words, Plot) {
    let mut words = Words::plain(format!("Time to {}", task.job()), "");
    let mut series = Vec::new();
    let mut doubts = BTreeSet::new();
    let mut stops = Vec::new();
    for variant @ Variant { name, verdict, .. } in variants {
        let mut marks = Vec::new();
        for (n, time) in run.times(name, task) {
            let doubt = run.timing(name, task, n).and_then(|timing| run.doubt(timing));
            doubts.extend(doubt.map(|doubt| of_a_doubt(doubt).1));
            marks.push(series::Mark::of_time(n, time, doubt.is_some()));
        }
        series.extend(lines(run, variant, task, marks));
        let sizes = spans(&timeouts(run, variant, task));
        stops.extend((!sizes.is_empty()).then(|| format!("{name} at n = {sizes}")));
        if verdict.outcome.is_failure() {
            words.note += &format!(" {name} did not pass the check: {}.", verdict.summary());
        }
    }
    if !stops.is_empty() {
        words.note += &format!(" Stopped at the limit of {}: {}.", limit(run), stops.join("; "));
    }
    if !doubts.is_empty() {
        words.note +=
            &format!(" A hollow mark is in doubt ({}).", Vec::from_iter(doubts).join(", or "));
    }
    (words, Plot::against_n("time", Scale::Log(Unit::Nanoseconds), series))
}

fn of_a_doubt(doubt: Doubt) -> (Mark, &'static str) {
    match doubt {
        Doubt::Disturbed => (Mark::Disturbed, "disturbed"),
        Doubt::TooShort => (Mark::TooShort, "too short for the clock"),
        Doubt::FewSamples => (Mark::FewSamples, "few samples"),
    }
}

pub fn cell(run: &Run, variant: &Variant, task: Task, n: usize) -> Datum {
    let Some(timing) = run.timing(&variant.name, task, n) else { return Datum::default() };
    let mut datum = match (timing.time, timing.status) {
        (Some(time), _) => Datum::measured(time),
        // A solve that fails or times out has no note, so this row stands for the cross-check.
        (None, _) if variant.has_failed() && !timing.note.is_empty() => {
            let has_company = run.timings.iter().any(|t| t.cell.n == n && t.time.is_some());
            if timing.status != Status::Skipped && has_company {
                Datum::instead("failed check")
            } else {
                Datum::default()
            }
        }
        (None, Status::Skipped)
            if variant.is_random
                && Trials::at(run, &variant.name, n).is_some()
                && !variant.has_failed() =>
        {
            Datum::instead(MOSTLY_FAILS).marked(Mark::MostlyFails)
        }
        (None, Status::Timeout) => Datum::instead("timeout").marked(Mark::Timeout),
        (None, Status::Skipped) => Datum::default(),
        (None, status) => Datum::instead(status.name()),
    };
    match (run.doubt(timing), timing.time) {
        (Some(doubt), _) => with_mark(datum, of_a_doubt(doubt)),
        (None, Some(time)) => {
            if variant.startup_dominates(time.ns) {
                datum = with_mark(datum, (Mark::Startup, "mostly start-up"));
            }
            if time.is_noisy() && !variant.is_random {
                datum = with_mark(datum, (Mark::Noisy, "noisy"));
            }
            datum
        }
        (None, None) => datum,
    }
}

fn with_mark(mut datum: Datum, (mark, word): (Mark, &str)) -> Datum {
    let words = match datum.details.pop() {
        Some((_, earlier)) => format!("{earlier} and {word}"),
        None => word.to_owned(),
    };
    datum.marked(mark).with("mark", words)
}

pub fn table(run: &Run, task: Task) -> Table {
    let variants = run.variants_in(task);
    let mut table = Table::titled(format!("Time to {}", task.job()));
    for n in run.sizes(task) {
        table.start_row("n", Datum::size(n));
        for variant in &variants {
            table.put(&variant.name, cell(run, variant, task, n));
        }
    }
    with_reasons(run, table, |cell| cell.task == task)
}

/// Explains its marks, and why the cells that it shows were skipped.
fn with_reasons(run: &Run, table: Table, is_shown: impl Fn(&Cell) -> bool) -> Table {
    let shown = run.timings.iter().filter(|timing| is_shown(&timing.cell));
    let skipped = shown.filter(|timing| timing.status == Status::Skipped);
    let reasons: BTreeSet<_> =
        skipped.map(|timing| &timing.note[..]).filter(|note| !note.contains(':')).collect();
    let why = format!("Empty cells were skipped {}", Vec::from_iter(reasons).join(", or "));
    with_signs(run, table.trimmed().explain(Mark::Empty, &format!("{}.", why.trim_end())))
}

/// Explains its marks, and says how uncertain the times without one are.
pub fn with_signs(run: &Run, mut table: Table) -> Table {
    let doubts = table.rows.iter().flatten().filter(|datum| datum.marks.is_empty());
    if let Some(doubt) = doubts.filter_map(|datum| datum.doubt).reduce(f64::max) {
        let is_marked = |datum: &Datum| datum.is(Mark::Noisy) || datum.is(Mark::Startup);
        let has_marks = table.rows.iter().flatten().any(is_marked);
        let but = if has_marks { ", except for marked times" } else { "" };
        table = table.note(format!("Intervals are within ±{}%{but}.", (100.0 * doubt).ceil()));
    }
    explain_marks(run, table)
}

pub fn explain_marks(run: &Run, table: Table) -> Table {
    let noisy = format!("is noisy: it is uncertain by over {}.", percent(Time::NOISY));
    let shortest = round_time(run.machine.shortest_time_ns());
    let has_typical = table.rows.iter().flatten().any(|datum| datum.doubt.is_some());
    let whose = if has_typical { "The time of a random search" } else { "Each time" };
    table
        .explain(Mark::Timeout, &format!("A timeout is over {}.", limit(run)))
        .explain(
            Mark::MostlyFails,
            "Where a search mostly fails, half or more of its trials found no board.",
        )
        .explain(Mark::Median, &format!("{whose} is a median, and has no interval."))
        .explain(Mark::Noisy, &noisy)
        .explain(Mark::Startup, "is mostly start-up.")
        .explain(Mark::Disturbed, "was disturbed by other programs.")
        .explain(Mark::FewSamples, &format!("has under {} samples.", Time::FEWEST_SAMPLES))
        .explain(Mark::TooShort, &format!("is under {shortest}, too short for this clock."))
}

/// A few of a task's sizes, narrow enough for a terminal or a printed page.
pub fn summary(run: &Run, variants: &[&Variant], task: Task) -> Table {
    const COLUMNS: usize = 7;
    let has_a_cell =
        |&n: &usize| variants.iter().any(|variant| !cell(run, variant, task, n).text.is_empty());
    let mut sizes = run.sizes(task);
    sizes.retain(has_a_cell);
    while sizes.len() > COLUMNS && sizes[0] < MOSTLY_SEARCH {
        sizes.remove(0);
    }
    // Few variants reach the last size, so it goes before the sizes are thinned.
    let step = sizes.len().saturating_sub(1).div_ceil(COLUMNS).max(1);
    let sizes: Vec<_> = sizes.into_iter().step_by(step).take(COLUMNS).collect();
    of_sizes(run, variants, task, &sizes)
}

/// A row for each variant, and a column for each size.
pub fn of_sizes(run: &Run, variants: &[&Variant], task: Task, sizes: &[usize]) -> Table {
    let mut table = Table::titled(format!("Time to {}", task.job()));
    for variant in variants {
        table.start_row("variant", &variant.name);
        sizes.iter().for_each(|&n| table.put(format!("n = {n}"), cell(run, variant, task, n)));
    }
    let is_shown = |cell: &Cell| {
        sizes.contains(&cell.n) && variants.iter().any(|variant| cell.is_of(&variant.name, task))
    };
    with_reasons(run, table, is_shown)
}
