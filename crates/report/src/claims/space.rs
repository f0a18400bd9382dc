//! Claims about memory.

use nqueens_core::Technique;
use nqueens_study::units::{bytes, exact};
use nqueens_study::{NodeCost, Run, Task};

use super::scaling::{Slope, is_wide_enough, measured_using, points};
use super::shared::SMALLEST_TELLING_SIZE;
use super::words::code;

pub fn total(cost: &NodeCost) -> Option<f64> {
    Some(cost.bytes?.total() as f64)
}

pub fn heap(cost: &NodeCost) -> Option<f64> {
    Some(cost.bytes?.parts()?[0] as f64)
}

/// The board's memory grows faster than the sets'.
pub fn board_grows(run: &Run) -> Option<String> {
    let scan = measured_using(run, Technique::Scan)?;
    let sets = measured_using(run, Technique::Sets)?;
    // The widest board that both were measured on.
    let peaks_of_sets = points(run, sets, total);
    let (n, of_scan, of_sets) =
        points(run, scan, total).into_iter().rev().find_map(|(n, own)| {
            let other = peaks_of_sets.iter().find(|other| other.0 == n)?;
            Some((n, bytes(own), bytes(other.1)))
        })?;
    let board = Slope::of(&points(run, scan, heap)).filter(is_wide_enough)?;
    let keys = Slope::of(&points(run, sets, heap))?;
    Some(format!(
        "At n = {n} {} holds {of_scan} and {} {of_sets}, their calls included. Without the calls, which are O(n) in both, the board grows like n to the \
         power {board} (proven: 2), and the sets to the power {keys} (proven: 1).",
        code(scan),
        code(sets)
    ))
}

/// What recursion holds, beside an explicit stack.
///
/// It rests on whole solves, because an opening on a wide board never reaches the last row.
pub fn call_memory(run: &Run) -> Option<String> {
    let subjects = [run.using(Technique::Masks)?, run.using(Technique::Stack)?];
    let shared = run.memory.iter().filter(|(cell, _)| cell.n >= SMALLEST_TELLING_SIZE);
    let peaks = shared.filter_map(|(cell, _)| {
        let [calls, rows] = subjects.map(|subject| {
            run.trusted_time(&subject.name, cell.task, cell.n)?;
            Some(bytes(run.bytes(&subject.name, cell.task, cell.n)?.total() as f64))
        });
        Some((cell.n, calls?, rows?))
    });
    let (n, of_calls, of_rows) = peaks.max_by_key(|peaks| peaks.0)?;
    let [calls, rows] = subjects.map(code);
    Some(format!(
        "To solve n = {n} the calls of {calls} hold {of_calls}, and {rows} with its own stack holds {of_rows}."
    ))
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
