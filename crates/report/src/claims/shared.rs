//! What claims have in common: the variants, tasks and sizes to speak of.

use std::cmp::Reverse;

use nqueens_run::time::{Ratio, Time};
use nqueens_run::{Run, Status, Task, Timing, Variant};
use nqueens_text::units::round_time;

/// Smaller boards are all set-up and no search.
pub const SMALLEST_TELLING_SIZE: usize = 4;
/// On a smaller board, the set-up of a quick solver can decide who wins.
pub const MOSTLY_SEARCH: usize = 8;

/// The tasks from most to least telling: counting is nothing but search.
pub const BY_PREFERENCE: [Task; 3] = [Task::Count, Task::All, Task::First];

/// The variants that have not failed a check.
pub fn right(run: &Run) -> impl Iterator<Item = &Variant> {
    run.variants.iter().filter(|variant| !variant.has_failed())
}

/// A time that a claim can rest on. A variant that has failed has none, nor has an unoptimised build.
pub fn trusted(run: &Run, variant: &Variant, task: Task, n: usize) -> Option<Time> {
    let is_sound = run.machine.is_optimised() && !variant.has_failed();
    run.trusted_time(&variant.name, task, n).filter(|_| is_sound)
}

/// The time of the first of `pair`, divided by that of the second.
pub fn ratio(run: &Run, pair: [&Variant; 2], task: Task, n: usize) -> Option<Ratio> {
    Some(Ratio::of(trusted(run, pair[0], task, n)?, trusted(run, pair[1], task, n)?))
}

/// The sizes at which a variant's solve passed the limit. A hang in the cross-check is not one of them.
pub fn timeouts(run: &Run, variant: &Variant, task: Task) -> Vec<usize> {
    let is_timeout = |timing: &Timing| {
        timing.status == Status::Timeout && (timing.note.is_empty() || !variant.has_failed())
    };
    let mut sizes = run.sizes(task);
    sizes.retain(|&n| run.timing(&variant.name, task, n).is_some_and(is_timeout));
    sizes
}

/// The limit on one solve, such as "500 ms".
pub fn limit(run: &Run) -> String {
    round_time(run.options.limit_ns as f64)
}

/// The best task in which work was counted.
pub fn counted_task(run: &Run) -> Option<Task> {
    BY_PREFERENCE.into_iter().find(|&task| run.work.iter().any(|work| work.cell.task == task))
}

/// A variant's nodes, by ascending size.
pub fn nodes(run: &Run, variant: &Variant, task: Task) -> Vec<(usize, u64)> {
    let at = |n| Some((n, run.work_count(&variant.name, task, n)?.nodes()));
    run.sizes(task).into_iter().filter_map(at).collect()
}

/// The variant that stands for plain backtracking: the first of those that went furthest.
pub fn backtracker(run: &Run, task: Task) -> Option<&Variant> {
    let backtrackers = right(run).filter(|variant| variant.backtracks());
    backtrackers.min_by_key(|variant| Reverse(nodes(run, variant, task).len()))
}
