//! Claims about memory.

use nqueens_run::{NodeCost, Run, Task};
use nqueens_text::units::{bytes, exact};

use super::shared::SMALLEST_TELLING_SIZE;

pub fn total(cost: &NodeCost) -> Option<f64> {
    Some(cost.bytes?.total() as f64)
}

pub fn heap(cost: &NodeCost) -> Option<f64> {
    Some(cost.bytes?.parts()?[0] as f64)
}

/// What it would take to keep all the solutions of the largest board that was counted.
pub fn every_board(run: &Run) -> Option<String> {
    let counted = run.timings.iter().filter(|timing| timing.cell.task != Task::First);
    let counts = counted.filter_map(|timing| Some((timing.cell.n, timing.solutions?)));
    let (n, solutions) =
        counts.filter(|&(n, _)| n >= SMALLEST_TELLING_SIZE).max_by_key(|&(n, _)| n)?;
    Some(format!(
        "Keeping every board, as LeetCode 51 asks, would add O(n²) for each solution. The {} boards of n = {n}, at one \
         byte a square, would take {} before any overhead.",
        exact(solutions),
        bytes(solutions as f64 * (n * n) as f64)
    ))
}
