//! Time against n, for each task.

use nqueens_study::stats::Spread;
use nqueens_study::units::{list, percent, round_time, time};
use nqueens_study::{Doubt, Run, Status, Subject, Task, Trials};

use super::captions::framed;
use super::large;
use crate::claims::reach::Staircase;
use crate::claims::tree::Zigzag;
use crate::claims::words::code;
use crate::document::{Block, Shown, blocks};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::table::{Datum, Table};

/// Starts the note of a row whose variant had already failed.
const NOT_TIMED: &str = "not timed:";

pub const MOSTLY_FAILS: &str = "mostly fails";

const NOISY: char = '*';
pub const DISTURBED: char = '†';
const FEW_SAMPLES: char = '‡';
const TOO_SHORT: char = '§';

/// The tasks whose charts belong in the main part: the first, unless `time-main` has shown all of
/// it, and any that somebody's own solver entered without entering the first.
fn is_in_main_part(run: &Run, task: Task) -> bool {
    let first = Task::EVERY.into_iter().find(|&task| has_times(run, task, |_| true));
    let is_new =
        |subject: &Subject| first.is_none_or(|first| run.times(&subject.name, first).is_empty());
    match first {
        Some(first) if first == task => has_times(run, task, |subject| !subject.is_main()),
        Some(_) => has_times(run, task, is_new),
        None => true,
    }
}

pub fn has_times(run: &Run, task: Task, is_wanted: impl Fn(&Subject) -> bool) -> bool {
    run.variants
        .iter()
        .any(|subject| is_wanted(subject) && !run.times(&subject.name, task).is_empty())
}

/// The chart and the table of each task that belongs in the main part, or of each that does not.
pub fn section(run: &Run, in_main_part: bool) -> Vec<Block<'_>> {
    let shown = |task: Task| {
        if task == Task::First
            && run.variants.iter().any(Subject::goes_far)
            && let Some(chart) = large::time_chart(run, "time-first")
        {
            return [
                Some(chart),
                table(run, task).and_then(|table| Shown::table("time-first", table.folded())),
            ];
        }
        let chart = chart(run, task, &format!("time-{task}"), &run.entrants(task)).map(|chart| {
            let luck = "Finding one solution stops as soon as the search is lucky, so its time depends on how long the first \
                        queens keep it in a part of the tree with no solution.";
            let is_first = task == Task::First;
            chart.lead(is_first.then_some(luck)).lead(Zigzag::of(run).filter(|_| is_first)).remarks(Staircase::of(run, task))
        });
        let table =
            table(run, task).map(|table| if chart.is_some() { table.folded() } else { table });
        [chart, table.and_then(|table| Shown::table(format!("time-{task}"), table))]
    };
    blocks(
        Task::EVERY
            .into_iter()
            .filter(|&task| is_in_main_part(run, task) == in_main_part)
            .flat_map(shown),
    )
}

/// A variant's measured times, with their spread.
pub fn series(run: &Run, subject: &Subject, task: Task) -> Series {
    let times = run.times(&subject.name, task);
    let is_disturbed =
        |&n: &usize| run.timing(&subject.name, task, n).is_some_and(|timing| timing.is_disturbed);
    Series {
        doubted: times.iter().map(|time| time.0).filter(is_disturbed).collect(),
        ..Series::timed(&subject.name, Style::of(run, subject), &times)
    }
}

pub fn timeouts(run: &Run, subject: &Subject, task: Task) -> Vec<usize> {
    // A hang on a tiny board had longer than the limit, and the subtitle names it.
    let has_timed_out = |&n: &usize| {
        let timing = run.timing(&subject.name, task, n);
        timing.is_some_and(|t| t.status == Status::Timeout && !t.note.starts_with(NOT_TIMED))
    };
    run.sizes(task).into_iter().filter(has_timed_out).collect()
}

/// The limit on a solve, with the label of the timeouts above it.
pub fn limit(run: &Run) -> (f64, String) {
    let limit = run.options.limit_ns as f64;
    (
        limit,
        format!(
            "Timed out: stopped at the {} limit (dashed line), so not measured",
            round_time(limit)
        ),
    )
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
        "Median of each size's samples; whiskers span the quartiles. Lower is faster.".to_owned();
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
    let startups: Vec<_> =
        entrants.iter().filter(is_drawn).filter_map(|subject| startup(subject)).collect();
    Some(framed(run, name, &format!("Time to {}", task.job()), &subtitle, plot)?.remarks(startups))
}

pub fn startup(subject: &Subject) -> Option<String> {
    Some(format!(
        "{} is an outside program, so its time is that of the whole process. The dotted line is its start-up floor, \
         {}: the least time that it took. Sizes that take less than twice that say little about its algorithm.",
        code(subject),
        time(subject.startup_ns?)
    ))
}

pub fn cell(run: &Run, subject: &Subject, task: Task, n: usize) -> Datum {
    let Some(timing) = run.timing(&subject.name, task, n) else { return Datum::default() };
    let mut datum = match (timing.time, timing.status) {
        (Some(spread), _) => Datum::time(spread.median),
        // The first release repeated a failed cross-check at every size, though it ran none of them.
        (None, _) if timing.note.starts_with(NOT_TIMED) => {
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
            Datum::instead("mark", MOSTLY_FAILS)
        }
        (None, Status::Skipped) => Datum::default(),
        (None, status) => Datum::instead("mark", status.name()),
    };
    let doubt = match run.doubt(timing) {
        Some(Doubt::Disturbed) => Some((DISTURBED, "disturbed")),
        Some(Doubt::TooShort) => Some((TOO_SHORT, "too short for the clock")),
        Some(_) => Some((FEW_SAMPLES, "few samples")),
        None => timing
            .time
            .filter(|time| time.is_noisy() && !subject.is_random)
            .map(|_| (NOISY, "noisy")),
    };
    let Some((sign, word)) = doubt else { return datum };
    datum.text.push(sign);
    let mark =
        datum.details.pop().map_or(word.to_owned(), |(_, status)| format!("{status} and {word}"));
    datum.with("mark", mark)
}

pub fn table(run: &Run, task: Task) -> Option<Table> {
    let entrants = run.entrants(task);
    let rows = run.sizes(task).into_iter().map(|n| {
        let times = entrants.iter().map(|subject| cell(run, subject, task, n));
        [Datum::size(n)].into_iter().chain(times).collect()
    });
    let header = ["n"].into_iter().chain(entrants.iter().map(|subject| &subject.name[..]));
    let table = Table::new(format!("Median time to {}", task.job()), header, rows);
    Some(with_marks(run, table.without_blanks()?))
}

pub fn with_marks(run: &Run, table: Table) -> Table {
    let limit = round_time(run.options.limit_ns as f64);
    let table = table
        .explain(|datum| datum.text.starts_with("timeout"), &format!("A timeout is over {limit}."))
        .explain(
            |datum| datum.text.starts_with(MOSTLY_FAILS),
            "Where a search mostly fails, half or more of its trials found no board.",
        )
        .explain(|datum| datum.text.is_empty(), "An empty cell has no time.");
    with_signs(run, table)
}

/// Explains the signs that may follow a time.
pub fn with_signs(run: &Run, table: Table) -> Table {
    let noisy = percent(Spread::NOISY);
    let marks = [
        (NOISY, format!("is noisy (quartiles over {noisy} apart)")),
        (DISTURBED, "was disturbed by other programs".to_owned()),
        (FEW_SAMPLES, format!("has under {} samples", Spread::FEWEST_SAMPLES)),
        (
            TOO_SHORT,
            format!(
                "is under {}, too short for this clock",
                round_time(run.machine.shortest_time_ns())
            ),
        ),
    ];
    marks.into_iter().fold(table, |table, (mark, meaning)| {
        table.explain(|datum| datum.text.ends_with(mark), &format!("{mark} {meaning}."))
    })
}

/// A few of a task's sizes, narrow enough for a terminal.
pub fn summary(run: &Run, task: Task) -> Table {
    const COLUMNS: usize = 5;
    let entrants = run.entrants(task);
    let largest = |subject: &Subject| run.times(&subject.name, task).last().map(|time| time.0);
    let mut sizes = run.sizes(task);
    sizes.retain(|&n| entrants.iter().any(|subject| !cell(run, subject, task, n).text.is_empty()));
    if let Some(last) = entrants
        .iter()
        .filter_map(|subject| largest(subject))
        .max()
        .filter(|_| sizes.len() > COLUMNS)
    {
        sizes.retain(|&n| n <= last);
        sizes = sizes.iter().rev().step_by((sizes.len() / COLUMNS).max(1)).copied().collect();
    }
    sizes.truncate(COLUMNS);
    sizes.sort_unstable();
    let rows = entrants.iter().map(|subject| {
        let times = sizes.iter().map(|&n| cell(run, subject, task, n));
        [subject.name.clone().into()]
            .into_iter()
            .chain(times)
            .chain([largest(subject).map_or("".into(), Datum::size)])
            .collect()
    });
    let header = ["variant".to_owned()]
        .into_iter()
        .chain(sizes.iter().map(|n| format!("n = {n}")))
        .chain(["largest n".to_owned()]);
    with_marks(run, Table::new(format!("Median time to {}", task.job()), header, rows))
}
