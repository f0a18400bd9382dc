//! Claims about memory.

use std::fmt;

use nqueens_core::Technique;
use nqueens_study::units::{bytes, exact};
use nqueens_study::{NodeCost, Run, Subject, Task};

use super::scaling::{Slope, is_wide_enough, measured_using, points};
use super::shared::SMALLEST_TELLING_SIZE;
use super::words::code;

pub fn total(cost: &NodeCost) -> Option<f64> {
    Some(cost.bytes?.total() as f64)
}

pub fn heap(cost: &NodeCost) -> Option<f64> {
    Some(cost.bytes?.parts()?[0] as f64)
}

/// Two variants' peaks on the widest board that both were measured on.
struct Peaks<'a> {
    subjects: [&'a Subject; 2],
    n: usize,
    bytes: [f64; 2],
}

impl<'a> Peaks<'a> {
    fn of(run: &'a Run, techniques: [Technique; 2]) -> Option<Self> {
        let [first, second] = techniques.map(|technique| measured_using(run, technique));
        let subjects = [first?, second?];
        let [first, second] = subjects.map(|subject| points(run, subject, total));
        let shared = |&(n, own): &(usize, f64)| {
            Some(Self { subjects, n, bytes: [own, second.iter().find(|other| other.0 == n)?.1] })
        };
        first.iter().rev().find_map(shared)
    }
}

/// The board's memory grows faster than the sets'.
pub struct BoardGrows<'a> {
    peaks: Peaks<'a>,
    slopes: [Slope; 2],
}

impl<'a> BoardGrows<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let peaks = Peaks::of(run, [Technique::Scan, Technique::Sets])?;
        let [scan, sets] = peaks.subjects.map(|subject| Slope::of(&points(run, subject, heap)));
        Some(Self { peaks, slopes: [scan.filter(is_wide_enough)?, sets?] })
    }
}

impl fmt::Display for BoardGrows<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Peaks { subjects, n, bytes: peaks } = self.peaks;
        let ([scan, sets], [of_scan, of_sets], [board, keys]) =
            (subjects.map(code), peaks.map(bytes), self.slopes);
        write!(
            f,
            "At n = {n} {scan} holds {of_scan} and {sets} {of_sets}, their calls included. Without the calls, which are O(n) in both, the board grows like n to the \
             power {board} (proven: 2), and the sets to the power {keys} (proven: 1)."
        )
    }
}

/// What recursion holds, beside an explicit stack.
///
/// It rests on whole solves, because an opening on a wide board never reaches the last row.
pub struct CallsHold<'a>(Peaks<'a>);

impl<'a> CallsHold<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let subjects = [run.using(Technique::Masks)?, run.using(Technique::Stack)?];
        let shared = run.memory.iter().filter(|(cell, _)| cell.n >= SMALLEST_TELLING_SIZE);
        let peaks = shared.filter_map(|(cell, _)| {
            let [calls, rows] = subjects.map(|subject| {
                run.settled_time(&subject.name, cell.task, cell.n)?;
                Some(run.bytes(&subject.name, cell.task, cell.n)?.total() as f64)
            });
            Some(Peaks { subjects, n: cell.n, bytes: [calls?, rows?] })
        });
        peaks.max_by_key(|peaks| peaks.n).map(Self)
    }
}

impl fmt::Display for CallsHold<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([calls, rows], [of_calls, of_rows]) =
            (self.0.subjects.map(code), self.0.bytes.map(bytes));
        write!(
            f,
            "To solve n = {} the calls of {calls} hold {of_calls}, and {rows} with its own stack holds {of_rows}.",
            self.0.n
        )
    }
}

/// What it would take to keep all the solutions of the largest board that was counted.
pub struct EveryBoard {
    n: usize,
    solutions: u128,
}

impl EveryBoard {
    pub fn of(run: &Run) -> Option<Self> {
        let counted = run.timings.iter().filter(|timing| timing.cell.task != Task::First);
        let counts = counted
            .filter_map(|timing| Some(Self { n: timing.cell.n, solutions: timing.solutions? }));
        counts.filter(|count| count.n >= SMALLEST_TELLING_SIZE).max_by_key(|count| count.n)
    }
}

impl fmt::Display for EveryBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Keeping every board, as LeetCode 51 asks, would add O(n²) for each solution. The {} boards of n = {}, at one \
             byte a square, would take {} before any overhead.",
            exact(self.solutions),
            self.n,
            bytes(self.solutions as f64 * (self.n * self.n) as f64)
        )
    }
}
