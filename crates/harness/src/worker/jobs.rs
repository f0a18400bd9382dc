//! The jobs of one of our own solvers. Each answer is verified once the stopwatch has stopped.

use std::hint::black_box;

use nqueens_core::{Attempt, Finder, Goal, Size, judge};
use nqueens_meter::{Peak, mark_stack, measure};
use nqueens_programs::{Job, Reply, SEED, Trial};
use nqueens_registry::RegistryEntry;
use nqueens_study::Task;

use super::protocol::solver_bytes;
use super::stopwatch::Stopwatch;
use super::{lists, openings};
use crate::finding::{judge_attempt, judge_first};
use crate::search::Search;

/// The whole search of n = 4 has about a hundred steps. This stops a solver that was edited into
/// an endless one.
const MOST_TRACED_STEPS: usize = 5000;

/// A worker that has just woken must fetch the solver's code again, which would be most of a
/// short solve's time. A tiny board fetches it. It must be another board than the one to be
/// timed, or the processor would learn that search's branches.
pub fn rehearse(entry: RegistryEntry, job: Job, n: usize) {
    if let Job::Time(_) = job {
        run(entry, job, if n == 4 { 5 } else { 4 }, &Stopwatch { on_stop: None });
    }
}

/// `None` if the job is not one that it can do.
pub fn run(entry: RegistryEntry, job: Job, n: usize, stopwatch: &Stopwatch<'_>) -> Option<Reply> {
    match job {
        Job::Memory(task) => Some(Reply::Measured(solver_bytes(peak_memory(entry, task, n)?))),
        Job::InspectOpening => openings::inspect(entry, n),
        Job::TimeOpening { fingerprint } => {
            Some(openings::time(entry.searcher()?, n, fingerprint, stopwatch))
        }
        Job::Check(task @ (Task::Count | Task::First)) => run(entry, Job::Time(task), n, stopwatch),
        Job::Trial { .. } => Some(find(entry.finder()?, job, n, stopwatch)),
        Job::Time(_) if entry.finder().is_some() => Some(find(entry.finder()?, job, n, stopwatch)),
        // A variant's own count has no call through `dyn` for each solution.
        Job::Time(Task::Count) if entry.counter().is_some() => {
            let variant = entry.counter()?;
            let n = Size::new(n).ok()?;
            Some(count(n, stopwatch, || variant.count(black_box(n))))
        }
        _ => search(entry, job, n, stopwatch),
    }
}

fn search(entry: RegistryEntry, job: Job, n: usize, stopwatch: &Stopwatch<'_>) -> Option<Reply> {
    let search = &Search::new(entry, n)?;
    let size = Size::new(n).ok();
    let reply = match job {
        Job::Time(Task::Count) => count(size?, stopwatch, || search.count()),
        Job::Time(Task::First) => first(search, n, stopwatch),
        Job::Time(Task::All) => lists::time(search, size?, stopwatch),
        Job::Check(Task::All) => lists::check(search, size?, stopwatch),
        Job::Tally(task) => tally(entry, search, task)?,
        Job::Trace => Reply::Traced(Box::new(search.record(Goal::All, MOST_TRACED_STEPS))),
        _ => return None,
    };
    match search.lack_of_memory() {
        Some(lack) => Some(Reply::Unverifiable(format!("as it needs {lack}"))),
        None => Some(reply),
    }
}

fn count(n: Size, stopwatch: &Stopwatch<'_>, solve: impl FnOnce() -> u128) -> Reply {
    let (elapsed, count) = stopwatch.time(solve);
    match judge::count(n, count) {
        Ok(()) => Reply::counted(n.get(), elapsed, count),
        Err(fault) => Reply::wrong(fault),
    }
}

fn first(search: &Search, n: usize, stopwatch: &Stopwatch<'_>) -> Reply {
    let (elapsed, board) = stopwatch.time(|| search.first());
    match judge_first(n, board.as_deref()) {
        Ok(()) => Reply::Right { elapsed, solutions: board.is_some().into() },
        Err(fault) => Reply::wrong(fault),
    }
}

fn find(finder: &dyn Finder, job: Job, n: usize, stopwatch: &Stopwatch<'_>) -> Reply {
    let seed = if let Job::Trial { seed } = job { seed } else { SEED };
    let (elapsed, (attempt, steps)) = stopwatch.time(|| finder.find(black_box(n), seed));
    if let Err(fault) = judge_attempt(n, &attempt) {
        return Reply::wrong(fault);
    }
    let is_solved = matches!(attempt, Attempt::Found(_));
    if let Job::Trial { .. } = job {
        Reply::Tried(Trial { elapsed, is_solved, steps: Some(steps), boards: None })
    } else if is_solved || matches!(attempt, Attempt::Impossible) {
        Reply::Right { elapsed, solutions: is_solved.into() }
    } else {
        Reply::GaveUp
    }
}

fn tally(entry: RegistryEntry, search: &Search, task: Task) -> Option<Reply> {
    let tally = search.tally(goal_of(task));
    // At n = 0 nobody tries a square, so a board of one square shows whether this variant ever does.
    let tries_squares = Search::new(entry, 1)?.tally(Goal::All).squares_tried > 0;
    let has_unit = !entry.about().unit.is_empty();
    Some(Reply::Tallied {
        squares_tried: if tries_squares { Some(tally.squares_tried) } else { None },
        work: if has_unit { Some(tally.work) } else { None },
        levels: tally.levels,
    })
}

fn peak_memory(entry: RegistryEntry, task: Task, n: usize) -> Option<Peak> {
    if let Some(search) = Search::new(entry, n) {
        return Some(search.peak_memory(goal_of(task)));
    }
    if let Some(finder) = entry.finder() {
        return Some(measure(|| drop(black_box(finder.follow(n, SEED, &mut |_| mark_stack())))));
    }
    // It reports no steps, so its stack is seen only where it reports progress.
    let counter = entry.counter()?;
    let n = Size::new(n).ok()?;
    Some(measure(|| _ = black_box(counter.count_with_progress(n, &|_| mark_stack()))))
}

fn goal_of(task: Task) -> Goal {
    if task == Task::First { Goal::First } else { Goal::All }
}
