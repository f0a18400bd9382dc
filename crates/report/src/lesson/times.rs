//! Time against n, for each task.

use nqueens_core::Technique;
use nqueens_study::forecast::Forecast;
use nqueens_study::stats::Spread;
use nqueens_study::units::{exact, factor, list, percent, round_time, time};
use nqueens_study::{Run, Status, Subject, Task};

use super::facts::{Shared, code, trees};
use super::frame;
use crate::document::{Block, figure, prose};
use crate::drawing::Scale;
use crate::drawing::plot::{Datum as Point, Plot, Series};
use crate::drawing::style::Style;
use crate::table::{Datum, Table};

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let mut blocks = vec![prose(
        "The time axis is logarithmic, so equal heights are equal factors. Parallel lines grow alike and differ \
         by a constant factor; a steeper line belongs to an algorithm that falls further behind with every n.",
    )];
    for task in Task::EVERY.into_iter().filter(|task| run.options.tasks.contains(task)) {
        if task == Task::First {
            blocks.push(prose(zigzag(run)));
        }
        blocks.push(figure(format!("time-{task}"), chart(run, task)));
        blocks.extend(staircase(run, task).map(prose));
        blocks.extend(run.entrants(task).into_iter().filter_map(startup).map(prose));
        if !run.sizes(task).is_empty() {
            blocks.push(Block::Table(table(run, task)));
        }
    }
    blocks
}

fn staircase(run: &Run, task: Task) -> Option<String> {
    let joins = [Technique::Tuned, Technique::Threads]
        .into_iter()
        .filter_map(|technique| run.using(technique));
    let alternates = |subject: &&Subject| {
        Forecast::new(run, subject, task).is_ok_and(|forecast| forecast.fit().alternates())
    };
    let names = list(joins.filter(alternates).map(code));
    (!names.is_empty()).then(|| {
        format!(
            "The staircase of {names} is real. The method joins two half-boards, and on an odd board it repeats \
             that for each place of the middle row's queen. Its set-up also makes it a poor choice for tiny boards."
        )
    })
}

fn startup(subject: &Subject) -> Option<String> {
    Some(format!(
        "{} is an outside program, so its time is that of the whole process. The dotted line is its start-up floor, \
         {} on the smallest boards. Sizes that take less than twice that say little about its algorithm and stay out of every fit.",
        code(subject),
        time(subject.startup_ns?)
    ))
}

fn zigzag(run: &Run) -> String {
    let why = "Finding one solution stops as soon as the search is lucky, so its time can zigzag: it depends on \
               how long the first queens, placed from the left, keep the search in a part of the tree with no solution.";
    let tree = trees(run, Task::First).into_iter().find(Shared::backtracks);
    let steps = tree.iter().flat_map(|tree| {
        tree.figures
            .iter()
            .filter_map(|(&n, &nodes)| Some((n, nodes, *tree.figures.get(&(n + 1))?)))
    });
    let drop = |&(_, here, next): &(usize, u64, u64)| here as f64 / next as f64;
    match steps.max_by(|a, b| drop(a).total_cmp(&drop(b))).filter(|step| drop(step) > 1.0) {
        Some(step @ (n, here, next)) => format!(
            "{why} This is not noise: n = {n} takes {} placements and n = {} only {}, {} fewer. No curve is fitted to this task.",
            exact(here - 1),
            n + 1,
            exact(next - 1),
            factor(drop(&step))
        ),
        None => format!("{why} No curve is fitted to this task."),
    }
}

/// A variant's measured times, with their spread.
pub fn series(run: &Run, subject: &Subject, task: Task) -> Series {
    let point = |(n, time): (usize, Spread)| Point {
        n,
        value: time.median,
        spread: Some((time.low, time.high)),
    };
    let points = run.times(&subject.name, task).into_iter().map(point).collect();
    Series { points, ..Series::new(&subject.name, Style::of(run, subject), []) }
}

fn chart(run: &Run, task: Task) -> crate::drawing::Scene {
    let (mut drawn, mut failed) = (Vec::new(), Vec::new());
    for subject in run.entrants(task) {
        let has_timed_out = |&n: &usize| {
            run.timing(&subject.name, task, n).is_some_and(|t| t.status == Status::Timeout)
        };
        let timeouts = run.sizes(task).into_iter().filter(has_timed_out).collect();
        let series = Series { timeouts, floor: subject.startup_ns, ..series(run, subject, task) };
        if !series.points.is_empty() || !series.timeouts.is_empty() {
            drawn.push(series);
        }
        if subject.verdict.outcome.is_failure() {
            failed.push(format!("{} ({})", subject.name, subject.verdict.summary()));
        }
    }
    let mut subtitle =
        "Median of each size's samples; whiskers span the quartiles. Lower is faster.".to_owned();
    if !failed.is_empty() {
        subtitle += &format!(" Failed a check: {}.", list(failed));
    }
    let limit = run.options.limit_ns as f64;
    let plot = Plot {
        sizes: if drawn.is_empty() { run.sizes(task) } else { Vec::new() },
        limit: Some((
            limit,
            format!(
                "Timed out: stopped at the {} limit (dashed line), so not measured",
                round_time(limit)
            ),
        )),
        ..Plot::against_n("time for one solve (logarithmic scale)", Scale::LogTime, drawn)
    };
    plot.draw(&frame(run, format!("Time to {}", task.job()), subtitle))
}

fn cell(run: &Run, subject: &Subject, task: Task, n: usize) -> Datum {
    let Some(timing) = run.timing(&subject.name, task, n) else { return "".into() };
    match (timing.time, timing.status) {
        (Some(spread), _) => {
            let mut datum = Datum::time(spread.median);
            datum.text.extend(spread.is_noisy().then_some('*'));
            datum
        }
        (None, Status::Skipped) => "".into(),
        (None, status) => status.name().into(),
    }
}

fn table(run: &Run, task: Task) -> Table {
    let entrants = run.entrants(task);
    let rows = run.sizes(task).into_iter().map(|n| {
        let times = entrants.iter().map(|subject| cell(run, subject, task, n));
        [Datum::size(n)].into_iter().chain(times).collect::<Vec<_>>()
    });
    let rows = rows.filter(|row| row[1..].iter().any(|datum| !datum.text.is_empty()));
    let header = ["n"].into_iter().chain(entrants.iter().map(|subject| &subject.name[..]));
    Table::new(format!("Median time to {}", task.job()), header, rows).note(marks(run)).folded()
}

fn marks(run: &Run) -> String {
    format!(
        "A timeout is over {}; an empty cell was not run; * is noisy (quartiles over {} apart).",
        round_time(run.options.limit_ns as f64),
        percent(Spread::NOISY)
    )
}

/// A few of a task's sizes, narrow enough for a terminal.
pub fn summary(run: &Run, task: Task) -> Table {
    const COLUMNS: usize = 5;
    let entrants = run.entrants(task);
    let largest = |subject: &Subject| run.times(&subject.name, task).last().map(|time| time.0);
    let mut sizes = run.sizes(task);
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
    Table::new(format!("Median time to {}", task.job()), header, rows).note(marks(run))
}
