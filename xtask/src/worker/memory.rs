//! The peak memory of a registered solver.

use std::hint::black_box;

use nqueens_core::{Goal, Searcher, Size, Tally};
use nqueens_meter::{Peak, mark_stack, measure};
use nqueens_registry::RegistryEntry;
use nqueens_study::{Bytes, Task};

use super::protocol::SEED;

fn bytes(work: impl FnOnce()) -> Bytes {
    let Peak { heap, stack } = measure(work);
    Bytes::Solver { heap, stack }
}

pub fn goal_of(task: Task) -> Goal {
    if task == Task::First { Goal::First } else { Goal::All }
}

pub fn of_search(searcher: &dyn Searcher, n: usize, goal: Goal, placements: u64) -> Bytes {
    bytes(|| searcher.probe(n, goal, placements, mark_stack))
}

pub fn of_solve(entry: RegistryEntry, task: Task, n: usize) -> Option<Bytes> {
    if let Some(searcher) = entry.searcher() {
        Some(of_search(searcher, n, goal_of(task), u64::MAX))
    } else if let Some(lister) = entry.lister() {
        // The tally's own memory is not the solver's.
        let mut tally = Tally::default();
        tally.levels.reserve(n + 1);
        Some(bytes(|| _ = lister.tally(n, goal_of(task), mark_stack, &mut tally)))
    } else if let Some(finder) = entry.finder() {
        Some(bytes(|| drop(black_box(finder.follow(n, SEED, &mut |_| mark_stack())))))
    } else {
        // It reports no steps, so its stack is seen only where it reports progress.
        let (counter, n) = (entry.counter()?, Size::new(n).ok()?);
        Some(bytes(|| _ = black_box(counter.count_with_progress(n, &|_| mark_stack()))))
    }
}
