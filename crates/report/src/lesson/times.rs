//! Time against n, for each task.

use nqueens_run::time::Time;
use nqueens_run::{Doubt, Run, Status, Task, Timing, Trials, Variant};
use nqueens_text::units::{list, percent, round_time, time};

use super::captions::{framed, kind_of_times};
use crate::claims::words::code;
use crate::document::Shown;
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::table::{Datum, Mark, Table};

pub const MOSTLY_FAILS: &str = "mostly fails";

/// Does this row stand for a failed cross-check, and not for a solve? A solve that fails or times
/// out needs no note, because its status says why it has no time.
fn is_of_a_failed_check(variant: &Variant, timing: &Timing) -> bool {
    variant.verdict.outcome.is_failure() && !timing.note.is_empty()
}

pub fn timeouts(run: &Run, variant: &Variant, task: Task) -> Vec<usize> {
    // A hang on a tiny board had longer than the limit, and the subtitle names it.
    let has_timed_out = |&n: &usize| {
        let timing = run.timing(&variant.name, task, n);
        timing.is_some_and(|t| t.status == Status::Timeout && !is_of_a_failed_check(variant, t))
    };
    run.sizes(task).into_iter().filter(has_timed_out).collect()
}

/// The limit on a solve, with the label of the timeouts above it.
pub fn limit(run: &Run) -> (f64, String) {
    let limit = run.options.limit_ns as f64;
    let shown = round_time(limit);
    (limit, format!("Timed out: stopped at the {shown} limit (dashed line), so not measured"))
}

fn series(run: &Run, variant: &Variant, task: Task) -> Series {
    let times = run.times(&variant.name, task);
    let is_disturbed =
        |&n: &usize| run.timing(&variant.name, task, n).is_some_and(|timing| timing.is_disturbed);
    Series {
        doubted: times.iter().map(|time| time.0).filter(is_disturbed).collect(),
        timeouts: timeouts(run, variant, task),
        floor: variant.startup_ns,
        ..Series::timed(&variant.name, Style::of(run, variant), &times)
    }
}

pub fn chart<'a>(run: &Run, task: Task, name: &str, variants: &[&Variant]) -> Option<Shown<'a>> {
    let series = variants.iter().map(|variant| series(run, variant, task)).collect();
    let plot = Plot {
        limit: Some(limit(run)),
        ..Plot::against_n("time for one solve", Scale::Log(Unit::Nanoseconds), series)
    };

    let mut subtitle = format!("{} Lower is faster.", kind_of_times(&plot.series));
    if plot.series.iter().any(|series| !series.doubted.is_empty()) {
        subtitle += " A hollow mark on a line was disturbed, and may be too high.";
    }
    let failed = variants.iter().filter(|variant| variant.verdict.outcome.is_failure());
    let failed =
        list(failed.map(|variant| format!("{} ({})", variant.name, variant.verdict.summary())));
    if !failed.is_empty() {
        subtitle += &format!(" Did not pass the check: {failed}.");
    }
    let is_drawn = |name: &str| plot.series.iter().any(|series| series.label == name);
    let startups = startups(variants.iter().copied().filter(|variant| is_drawn(&variant.name)));
    Some(framed(run, name, &format!("Time to {}", task.job()), &subtitle, plot)?.remarks(startups))
}

pub fn startups<'a>(variants: impl Iterator<Item = &'a Variant>) -> Option<String> {
    let floor =
        |variant: &Variant| Some(format!("{} for {}", time(variant.startup_ns?), code(variant)));
    let floors = list(variants.filter_map(floor));
    if floors.is_empty() {
        return None;
    }
    Some(format!(
        "The time of a whole program includes starting it. A dotted line shows this start-up floor, which is the least \
         time that the program took: {floors}. A time under twice the floor says little about the algorithm."
    ))
}

pub fn cell(run: &Run, variant: &Variant, task: Task, n: usize) -> Datum {
    let Some(timing) = run.timing(&variant.name, task, n) else { return Datum::default() };
    let mut datum = match (timing.time, timing.status) {
        (Some(time), _) => Datum::measured(time),
        (None, _) if is_of_a_failed_check(variant, timing) => {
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
                && !variant.verdict.outcome.is_failure() =>
        {
            Datum::instead(MOSTLY_FAILS).marked(Mark::MostlyFails)
        }
        (None, Status::Timeout) => Datum::instead("timeout").marked(Mark::Timeout),
        (None, Status::Skipped) => Datum::default(),
        (None, status) => Datum::instead(status.name()),
    };
    let (mark, word) = match (run.doubt(timing), timing.time) {
        (Some(Doubt::Disturbed), _) => (Mark::Disturbed, "disturbed"),
        (Some(Doubt::TooShort), _) => (Mark::TooShort, "too short for the clock"),
        (Some(_), _) => (Mark::FewSamples, "few samples"),
        (None, Some(time)) if time.is_noisy() && !variant.is_random => (Mark::Noisy, "noisy"),
        (None, _) => return datum,
    };
    let words = match datum.details.pop() {
        Some((_, status)) => format!("{status} and {word}"),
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
    with_marks(run, table.trimmed())
}

pub fn with_marks(run: &Run, table: Table) -> Table {
    let limit = round_time(run.options.limit_ns as f64);
    let table = table
        .explain(Mark::Timeout, &format!("A timeout is over {limit}."))
        .explain(
            Mark::MostlyFails,
            "Where a search mostly fails, half or more of its trials found no board.",
        )
        .explain(Mark::Empty, "An empty cell has no time.");
    with_signs(run, table)
}

pub fn with_signs(run: &Run, mut table: Table) -> Table {
    let noisy = format!("is noisy: it is uncertain by over {}.", percent(Time::NOISY));
    let shortest = round_time(run.machine.shortest_time_ns());
    let doubts = table.rows.iter().flatten().filter(|datum| datum.marks.is_empty());
    if let Some(doubt) = doubts.filter_map(|datum| datum.doubt).reduce(f64::max) {
        let most = (100.0 * doubt).ceil();
        table = table.note(format!("A time with no mark is uncertain by at most {most}%."));
    }
    let has_typical = table.rows.iter().flatten().any(|datum| datum.doubt.is_some());
    let whose = if has_typical { "The time of a random search" } else { "Each time" };
    table
        .explain(Mark::Median, &format!("{whose} is a median, and has no interval."))
        .explain(Mark::Noisy, &noisy)
        .explain(Mark::Disturbed, "was disturbed by other programs.")
        .explain(Mark::FewSamples, &format!("has under {} samples.", Time::FEWEST_SAMPLES))
        .explain(Mark::TooShort, &format!("is under {shortest}, too short for this clock."))
}

/// A few of a task's sizes, narrow enough for a terminal.
pub fn summary(run: &Run, task: Task) -> Table {
    const COLUMNS: usize = 5;
    let variants = run.variants_in(task);
    let largest = |variant: &Variant| run.times(&variant.name, task).last().map(|time| time.0);
    let mut sizes = run.sizes(task);
    sizes.retain(|&n| variants.iter().any(|variant| !cell(run, variant, task, n).text.is_empty()));
    if sizes.len() > COLUMNS
        && let Some(last) = variants.iter().filter_map(|variant| largest(variant)).max()
    {
        sizes.retain(|&n| n <= last);
        sizes = sizes.iter().rev().step_by((sizes.len() / COLUMNS).max(1)).copied().collect();
    }
    sizes.truncate(COLUMNS);
    sizes.sort_unstable();
    let rows = variants.iter().map(|variant| {
        let mut row = vec![Datum::from(&variant.name)];
        row.extend(sizes.iter().map(|&n| cell(run, variant, task, n)));
        row.push(largest(variant).map(Datum::size).unwrap_or_default());
        row
    });
    let mut header = vec!["variant".to_owned()];
    header.extend(sizes.iter().map(|n| format!("n = {n}")));
    header.push("largest n".to_owned());
    with_marks(run, Table::new(format!("Time to {}", task.job()), header, rows))
}
