//! The jobs of a built-in variant. Each answer is verified once the stopwatch has stopped.

use std::hint::black_box;

use nqueens_core::{Goal, Opening, judge};
use nqueens_extras::Attempt;
use nqueens_meter::{Peak, mark_stack, measure};
use nqueens_registry::{BuiltIn, NoAnswer};
use nqueens_run::job::{Job, Reply, SEED, Tried};
use nqueens_run::{Bytes, Cell, Task, WorkCount};

use super::lists;
use super::stopwatch::Stopwatch;
use crate::plan::OPENING_PLACEMENTS;
use crate::recording::record;

/// The whole search of n = 4 has about a hundred steps. Of a larger one, these cover enough nodes
/// to choose a typical one from.
const MOST_TRACED_STEPS: usize = 2000;

type Done = Result<Reply, NoAnswer>;

/// A worker that has just woken must fetch the solver's code again, which would be most of a
/// short solve's time. A tiny board fetches it. It must be another board than the one to be
/// timed, or the processor would learn that search's branches.
pub fn rehearse(variant: BuiltIn, job: Job, n: usize) {
    if let Job::Time(_) = job {
        run(variant, job, if n == 4 { 5 } else { 4 }, &Stopwatch { on_stop: None });
    }
}

pub fn run(variant: BuiltIn, job: Job, n: usize, stopwatch: &Stopwatch<'_>) -> Reply {
    let done = match job {
        Job::Time(Task::Count) | Job::Check(Task::Count) => count(variant, n, stopwatch),
        Job::Time(Task::First) | Job::Check(Task::First) | Job::Trial { .. } => {
            find(variant, job, n, stopwatch)
        }
        Job::Time(Task::All) => lists::time(variant, n, stopwatch),
        Job::Check(Task::All) => lists::check(variant, n, stopwatch),
        Job::Tally(task) => tally(variant, n, task),
        Job::Memory(task) => {
            variant.peak_memory(n, goal_of(task), SEED).map(bytes).map(Reply::Measured)
        }
        Job::InspectOpening => inspect_opening(variant, n),
        Job::TimeOpening { fingerprint } => time_opening(variant, n, fingerprint, stopwatch),
        Job::Trace => Ok(Reply::Traced(record(variant, n, Goal::All, MOST_TRACED_STEPS).into())),
        Job::Compile | Job::Identify | Job::CountLines(_) => Err(NoAnswer::Unable),
    };
    match done {
        Ok(reply) => reply,
        Err(NoAnswer::Unable) => Reply::Unable,
        Err(NoAnswer::OutOfMemory(lack)) => Reply::Unverifiable(format!("as it needs {lack}")),
    }
}

fn count(variant: BuiltIn, n: usize, stopwatch: &Stopwatch<'_>) -> Done {
    let (elapsed, count) = stopwatch.time(|| variant.count(black_box(n), &|_| {}));
    let count = count?;
    Ok(judge::count(n, count).map_or_else(Reply::wrong, |()| Reply::counted(n, elapsed, count)))
}

fn find(variant: BuiltIn, job: Job, n: usize, stopwatch: &Stopwatch<'_>) -> Done {
    let seed = if let Job::Trial { seed } = job { seed } else { SEED };
    let (elapsed, found) = stopwatch.time(|| variant.find(black_box(n), seed));
    let (attempt, steps) = found?;
    let is_solved = matches!(attempt, Attempt::Found(_));
    Ok(match (attempt.judge(n), job) {
        (Err(mistake), _) => Reply::wrong(mistake),
        (_, Job::Trial { .. }) => {
            Reply::Tried(Tried { elapsed, is_solved, steps: Some(steps), boards: None })
        }
        _ if attempt == Attempt::GaveUp => Reply::GaveUp,
        _ => Reply::Right { elapsed, solutions: is_solved.into() },
    })
}

fn tally(variant: BuiltIn, n: usize, task: Task) -> Done {
    let tally = variant.tally(n, goal_of(task))?;
    // At n = 0 nobody tries a square, so a board of one square shows whether this variant ever does.
    let tries_squares = variant.tally(1, Goal::All)?.squares_tried > 0;
    Ok(Reply::Tallied(WorkCount {
        cell: Cell::new(variant.about().name, task, n),
        placements: tally.placements(),
        squares_tried: tries_squares.then_some(tally.squares_tried),
        work: in_its_unit(variant, tally.work),
        levels: tally.levels,
    }))
}

fn inspect_opening(variant: BuiltIn, n: usize) -> Done {
    let searcher = variant.searcher().ok_or(NoAnswer::Unable)?;
    Ok(match searcher.referee(n, OPENING_PLACEMENTS).ok_or(NoAnswer::Unable)? {
        Err(mistake) => Reply::wrong(mistake),
        Ok(Opening { fingerprint, work }) => {
            let peak = measure(|| searcher.probe(n, Goal::All, OPENING_PLACEMENTS, mark_stack));
            Reply::Inspected { work: in_its_unit(variant, work), bytes: bytes(peak), fingerprint }
        }
    })
}

/// `right` is the fingerprint that the inspection gave.
fn time_opening(variant: BuiltIn, n: usize, right: u64, stopwatch: &Stopwatch<'_>) -> Done {
    let searcher = variant.searcher().ok_or(NoAnswer::Unable)?;
    let (elapsed, made) = stopwatch.time(|| searcher.start(black_box(n), OPENING_PLACEMENTS));
    if made == Some(right) {
        Ok(Reply::Right { elapsed, solutions: 0 })
    } else {
        Ok(Reply::wrong("it makes other placements when it is timed than when it is checked"))
    }
}

/// A variant counts its work if it names a unit, and reports some on a board that takes work.
fn in_its_unit(variant: BuiltIn, work: u64) -> Option<u64> {
    let reports = || work > 0 || variant.tally(4, Goal::All).is_ok_and(|tally| tally.work > 0);
    if !variant.about().unit.is_empty() && reports() { Some(work) } else { None }
}

fn bytes(Peak { heap, stack }: Peak) -> Bytes {
    Bytes::Solver { heap, stack }
}

fn goal_of(task: Task) -> Goal {
    if task == Task::First { Goal::First } else { Goal::All }
}
