//! Time against n, for each task.

use nqueens_study::stats::Spread;
use nqueens_study::units::{list, percent, round_time, time};
use nqueens_study::{Doubt, Run, Status, Subject, Task, Timing, Trials};

use super::captions::framed;
use crate::claims::words::{code, has_typical_times, kind_of_time, whiskers};
use crate::document::Shown;
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::table::{Datum, Mark, Table};

pub const MEDIANS_OF_TRIALS: &str =
    " A random search shows the median and quartiles of its trials.";
pub const MOSTLY_FAILS: &str = "mostly fails";

/// A variant's measured times, with their intervals.
pub fn series(run: &Run, subject: &Subject, task: Task) -> Series {
    let times = run.stated_times(&subject.name, task);
    let is_disturbed =
        |&n: &usize| run.timing(&subject.name, task, n).is_some_and(|timing| timing.is_disturbed);
    Series {
        doubted: times.iter().map(|time| time.0).filter(is_disturbed).collect(),
        ..Series::timed(&subject.name, Style::of(run, subject), &times)
    }
}

/// Does this row stand for a failed cross-check, and not for a solve? A solve that fails or times
/// out needs no note, because its status says why it has no time.
fn is_of_a_failed_check(subject: &Subject, timing: &Timing) -> bool {
    subject.verdict.outcome.is_failure() && !timing.note.is_empty()
}

pub fn timeouts(run: &Run, subject: &Subject, task: Task) -> Vec<usize> {
    // A hang on a tiny board had longer than the limit, and the subtitle names it.
    let has_timed_out = |&n: &usize| {
        let timing = run.timing(&subject.name, task, n);
        timing.is_some_and(|t| t.status == Status::Timeout && !is_of_a_failed_check(subject, t))
    };
    run.sizes(task).into_iter().filter(has_timed_out).collect()
}

/// The limit on a solve, with the label of the timeouts above it.
pub fn limit(run: &Run) -> (f64, String) {
    let limit = run.options.limit_ns as f64;
    let shown = round_time(limit);
    (limit, format!("Timed out: stopped at the {shown} limit (dashed line), so not measured"))
}

pub fn chart<'a>(run: &Run, task: Task, name: &str, entrants: &[&Subject]) -> Option<Shown<'a>> {
    let with_timeouts = |subject: &&Subject| Series {
        timeouts: timeouts(run, subject, task),
        floor: subject.startup_ns,
        ..series(run, subject, task)
    };
    let series = entrants.iter().map(with_timeouts).collect();
    let plot = Plot {
        limit: Some(limit(run)),
        ..Plot::against_n("time for one solve", Scale::Log(Unit::Nanoseconds), series)
    };

    let mut subtitle =
        format!("{} of each size's samples. {} Lower is faster.", kind_of_time(run), whiskers(run));
    if has_typical_times(run) && entrants.iter().any(|subject| subject.is_random) {
        subtitle += MEDIANS_OF_TRIALS;
    }
    if plot.series.iter().any(|series| !series.doubted.is_empty()) {
        subtitle += " A hollow mark on a line was disturbed, and may be too high.";
    }
    let failed = entrants.iter().filter(|subject| subject.verdict.outcome.is_failure());
    let failed =
        list(failed.map(|subject| format!("{} ({})", subject.name, subject.verdict.summary())));
    if !failed.is_empty() {
        subtitle += &format!(" Did not pass the check: {failed}.");
    }
    let is_drawn =
        |subject: &&&Subject| plot.series.iter().any(|series| series.label == subject.name);
    let startups = startups(entrants.iter().filter(is_drawn).copied());
    Some(framed(run, name, &format!("Time to {}", task.job()), &subtitle, plot)?.remarks(startups))
}

pub fn startups<'a>(subjects: impl Iterator<Item = &'a Subject>) -> Option<String> {
    let floor =
        |subject: &Subject| Some(format!("{} for {}", time(subject.startup_ns?), code(subject)));
    let floors = list(subjects.filter_map(floor));
    if floors.is_empty() {
        return None;
    }
    Some(format!(
        "The time of a whole program includes starting it. A dotted line shows this start-up floor, which is the least \
         time that the program took: {floors}. A time under twice the floor says little about the algorithm."
    ))
}

pub fn cell(run: &Run, subject: &Subject, task: Task, n: usize) -> Datum {
    let Some(timing) = run.timing(&subject.name, task, n) else { return Datum::default() };
    let mut datum = match (timing.stated(), timing.status) {
        (Some(time), _) => Datum::measured(time),
        // The first release repeated a failed cross-check at every size, though it ran none of them.
        (None, _) if is_of_a_failed_check(subject, timing) => {
            let is_own_size =
                subject.verdict.failed_at == Some(n) && timing.status != Status::Skipped;
            let has_company = run.timings.iter().any(|t| t.cell.n == n && t.time.is_some());
            if is_own_size && has_company {
                Datum::instead("mark", "failed check")
            } else {
                Datum::default()
            }
        }
        (None, Status::Skipped)
            if subject.is_random
                && Trials::at(run, &subject.name, n).is_some()
                && !subject.verdict.outcome.is_failure() =>
        {
            Datum::instead("mark", MOSTLY_FAILS).marked(Mark::MostlyFails)
        }
        (None, Status::Timeout) => Datum::instead("mark", "timeout").marked(Mark::Timeout),
        (None, Status::Skipped) => Datum::default(),
        (None, status) => Datum::instead("mark", status.name()),
    };
    let (mark, word) = match (run.doubt(timing), timing.stated()) {
        (Some(Doubt::Disturbed), _) => (Mark::Disturbed, "disturbed"),
        (Some(Doubt::TooShort), _) => (Mark::TooShort, "too short for the clock"),
        (Some(_), _) => (Mark::FewSamples, "few samples"),
        (None, Some(time)) if time.is_noisy() && !subject.is_random => (Mark::Noisy, "noisy"),
        (None, _) => return datum,
    };
    let words = match datum.details.pop() {
        Some((_, status)) => format!("{status} and {word}"),
        None => word.to_owned(),
    };
    datum.marked(mark).with("mark", words)
}

pub fn table(run: &Run, task: Task) -> Table {
    let entrants = run.entrants(task);
    let mut table = Table::titled(format!("{} to {}", kind_of_time(run), task.job()));
    for n in run.sizes(task) {
        table.start_row("n", Datum::size(n));
        for subject in &entrants {
            table.put(&subject.name, cell(run, subject, task, n));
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

/// Explains the signs that may follow a time.
pub fn with_signs(run: &Run, mut table: Table) -> Table {
    let noisy = percent(Spread::NOISY);
    let shortest = round_time(run.machine.shortest_time_ns());
    let noisy = if has_typical_times(run) {
        format!("is noisy: it is uncertain by over {noisy}.")
    } else {
        format!("is noisy (quartiles over {noisy} apart).")
    };
    let doubts = table.rows.iter().flatten().filter(|datum| datum.marks.is_empty());
    if let Some(doubt) = doubts.filter_map(|datum| datum.doubt).reduce(f64::max) {
        let most = (100.0 * doubt).ceil();
        table = table.note(format!("A time with no mark is uncertain by at most {most}%."));
    }
    let is_random = |name: &str| run.subject(name).is_some_and(|subject| subject.is_random);
    if has_typical_times(run) && table.lines().flatten().any(is_random) {
        table = table
            .note("The time of a random search is the median of its trials, and has no interval.");
    }
    table
        .explain(Mark::Noisy, &noisy)
        .explain(Mark::Disturbed, "was disturbed by other programs.")
        .explain(Mark::FewSamples, &format!("has under {} samples.", Spread::FEWEST_SAMPLES))
        .explain(Mark::TooShort, &format!("is under {shortest}, too short for this clock."))
}

/// A few of a task's sizes, narrow enough for a terminal.
pub fn summary(run: &Run, task: Task) -> Table {
    const COLUMNS: usize = 5;
    let entrants = run.entrants(task);
    let largest = |subject: &Subject| run.times(&subject.name, task).last().map(|time| time.0);
    let mut sizes = run.sizes(task);
    sizes.retain(|&n| entrants.iter().any(|subject| !cell(run, subject, task, n).text.is_empty()));
    if sizes.len() > COLUMNS
        && let Some(last) = entrants.iter().filter_map(|subject| largest(subject)).max()
    {
        sizes.retain(|&n| n <= last);
        sizes = sizes.iter().rev().step_by((sizes.len() / COLUMNS).max(1)).copied().collect();
    }
    sizes.truncate(COLUMNS);
    sizes.sort_unstable();
    let rows = entrants.iter().map(|subject| {
        let mut row = vec![Datum::from(&subject.name)];
        row.extend(sizes.iter().map(|&n| cell(run, subject, task, n)));
        row.push(largest(subject).map(Datum::size).unwrap_or_default());
        row
    });
    let mut header = vec!["variant".to_owned()];
    header.extend(sizes.iter().map(|n| format!("n = {n}")));
    header.push("largest n".to_owned());
    with_marks(run, Table::new(format!("{} to {}", kind_of_time(run), task.job()), header, rows))
}
