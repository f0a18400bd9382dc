//! The jobs of a registered variant.

use std::collections::HashMap;
use std::hint::black_box;
use std::ops::ControlFlow;

use nqueens_core::validator::validate;
use nqueens_core::{Attempt, Finder, Goal, Searcher, Size, Variant, judge, published};
use nqueens_registry::{REFERENCE, RegistryEntry};
use nqueens_study::Task;

use super::memory;
use super::openings::Openings;
use super::protocol::{Job, Reply, SEED};
use super::stopwatch::Stopwatch;
use crate::recording::record;

/// Up to n = 14, a check keeps every board so that it can show the one at fault.
const MOST_BOARDS_KEPT: u128 = 400_000;

#[derive(Default)]
pub struct BuiltIn {
    right_fingerprints: HashMap<Size, Fingerprint>,
    openings: Openings,
}

impl BuiltIn {
    /// `None` if the job is not one that it can do.
    pub fn run(
        &mut self,
        entry: RegistryEntry,
        job: Job,
        n: usize,
        stopwatch: &Stopwatch<'_>,
    ) -> Option<Reply> {
        match (entry.finder(), job) {
            (None, Job::InspectOpening { placements }) => {
                Some(self.openings.inspect(entry, n, placements)?)
            }
            (None, Job::TimeOpening { placements }) => {
                Some(self.openings.time(entry.searcher()?, n, placements, stopwatch))
            }
            (_, Job::Memory(task)) => Some(Reply::Measured(memory::of_solve(entry, task, n)?)),
            (None, _) => self.search(entry.counter()?, job, Size::new(n).ok()?, stopwatch),
            (Some(finder), Job::Check(Task::First)) => Some(find(finder, n, 1, stopwatch)),
            (Some(finder), Job::Time { task: Task::First, batch }) => {
                Some(find(finder, n, batch, stopwatch))
            }
            _ => None,
        }
    }

    fn search(
        &mut self,
        variant: &dyn Variant,
        job: Job,
        n: Size,
        stopwatch: &Stopwatch<'_>,
    ) -> Option<Reply> {
        let searcher = variant.searcher();
        let solutions = published::solutions(n.get()).unwrap_or(u128::MAX);
        let judged = match job {
            Job::Check(Task::All) if solutions <= MOST_BOARDS_KEPT => {
                check_all(searcher?, n, solutions, stopwatch)
            }
            Job::Check(task) => {
                return self.search(variant, Job::Time { task, batch: 1 }, n, stopwatch);
            }
            Job::Time { task: Task::Count, batch } => {
                let (elapsed, counts) = stopwatch.time(batch, || variant.count(black_box(n)));
                counts
                    .iter()
                    .try_for_each(|&count| judge::count(n, count))
                    .map(|()| Reply::counted(n.get(), elapsed, counts[0]))
            }
            Job::Time { task: Task::First, batch } => {
                let searcher = searcher?;
                let (elapsed, boards) = stopwatch.time(batch, || searcher.first(black_box(n)));
                let judged = boards.iter().try_for_each(|board| judge::first(n, board.as_deref()));
                judged.map(|()| Reply::Right { elapsed, solutions: boards[0].is_some().into() })
            }
            Job::Time { task: Task::All, batch } => {
                return Some(self.time_all(searcher?, n, batch, stopwatch));
            }
            Job::Tally(task) => Ok(tally(searcher?, n, task, !variant.about().unit.is_empty())),
            Job::Trace { most_steps } => {
                Ok(Reply::Traced(Box::new(record(variant, n, Goal::All, most_steps)?)))
            }
            _ => return None,
        };
        Some(judged.unwrap_or_else(Reply::wrong))
    }

    fn time_all(
        &mut self,
        searcher: &dyn Searcher,
        n: Size,
        batch: u64,
        stopwatch: &Stopwatch<'_>,
    ) -> Reply {
        let (elapsed, fingerprints) =
            stopwatch.time(batch, || Fingerprint::of(searcher, black_box(n), |_| true));
        let is_valid = |board: &[usize]| validate(n.get(), board).is_ok();
        let right = *self
            .right_fingerprints
            .entry(n)
            .or_insert_with(|| Fingerprint::of(REFERENCE, n, is_valid));
        match (
            judge::count(n, fingerprints[0].boards.into()),
            fingerprints.iter().all(|&fingerprint| fingerprint == right),
        ) {
            (Err(fault), _) => Reply::wrong(fault),
            (Ok(()), false) => {
                Reply::wrong("it builds the right number of boards, but they are not the solutions")
            }
            (Ok(()), true) => Reply::counted(n.get(), elapsed, right.boards.into()),
        }
    }
}

fn find(finder: &dyn Finder, n: usize, batch: u64, stopwatch: &Stopwatch<'_>) -> Reply {
    let (elapsed, attempts) = stopwatch.time(batch, || finder.find(black_box(n), SEED));
    let judge = |attempt: &Attempt| match attempt {
        Attempt::Found(columns) => {
            let board: Vec<_> = columns.iter().map(|&column| column as usize).collect();
            validate(n, &board).map(|()| 1).map_err(Reply::wrong)
        }
        Attempt::Impossible if published::solutions(n) == Some(0) => Ok(0),
        Attempt::Impossible => Err(Reply::wrong(judge::Fault::NoBoard)),
        _ => Err(Reply::GaveUp),
    };
    match attempts.iter().try_fold(0, |_, attempt| judge(attempt)) {
        Ok(solutions) => Reply::Right { elapsed, solutions },
        Err(reply) => reply,
    }
}

fn check_all(
    searcher: &dyn Searcher,
    n: Size,
    solutions: u128,
    stopwatch: &Stopwatch<'_>,
) -> Result<Reply, judge::Fault> {
    let mut boards = Vec::new();
    let (elapsed, _) = stopwatch.time(1, || {
        searcher.each_board(n, &mut |board| {
            boards.push(board.to_vec());
            // One board too many is enough to hold an invalid or a repeated one.
            if boards.len() as u128 > solutions {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    });
    judge::all(n, &boards, REFERENCE).map(|()| Reply::Right { elapsed, solutions })
}

fn tally(searcher: &dyn Searcher, n: Size, task: Task, has_unit: bool) -> Reply {
    let tally = searcher.tally(n, if task == Task::First { Goal::First } else { Goal::All });
    // At n = 0 nobody tries a square, so ask a larger board whether this variant ever does.
    let tries_squares =
        Size::up_to(1).any(|small| searcher.tally(small, Goal::All).squares_tried > 0);
    Reply::Tallied {
        squares_tried: tries_squares.then_some(tally.squares_tried),
        work: has_unit.then_some(tally.work),
        levels: tally.levels,
    }
}

/// Stands for a whole set of boards, in any order, without keeping them.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fingerprint {
    boards: u64,
    sum: u64,
}

impl Fingerprint {
    fn of(searcher: &dyn Searcher, n: Size, counts: impl Fn(&[usize]) -> bool) -> Self {
        /// Multiplying by 2⁶⁴/φ spreads a column over the high bits, and rotating brings them
        /// down to meet the next column.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        const HIGH_BITS_DOWN: u32 = 29;
        let mut fingerprint = Self::default();
        searcher.each_board(n, &mut |board| {
            if counts(board) {
                let mix = |hash: u64, &column: &usize| {
                    (hash ^ column as u64).wrapping_mul(GOLDEN_RATIO).rotate_left(HIGH_BITS_DOWN)
                };
                fingerprint.boards += 1;
                fingerprint.sum = fingerprint.sum.wrapping_add(board.iter().fold(u64::MAX, mix));
            }
            ControlFlow::Continue(())
        });
        fingerprint
    }
}
