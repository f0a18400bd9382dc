//! The jobs of a registered variant.

use std::cell::Cell;
use std::hint::black_box;
use std::ops::ControlFlow;

use nqueens_core::{Goal, Halt, Lister, Searcher, Size, Tally, Variant, judge};
use nqueens_registry::RegistryEntry;
use nqueens_study::{Task, units};

use super::lists::{EachBoard, Lists};
use super::openings::Openings;
use super::protocol::{Job, Reply};
use super::stopwatch::Stopwatch;
use super::{finding, memory};
use crate::recording::record;

#[derive(Default)]
pub struct BuiltIn {
    lists: Lists,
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
        match (job, entry.finder(), entry.lister()) {
            (Job::Memory(task), ..) => Some(Reply::Measured(memory::of_solve(entry, task, n)?)),
            (Job::Check(task @ (Task::Count | Task::First)), ..) => {
                self.run(entry, Job::Time { task, batch: 1 }, n, stopwatch)
            }
            (Job::Trace { most_steps }, ..) => {
                Some(Reply::Traced(Box::new(record(entry, n, Goal::All, most_steps))))
            }
            (_, Some(finder), _) => finding::run(finder, job, n, stopwatch),
            (_, _, Some(lister)) => self.explore(lister, job, n, stopwatch),
            (Job::InspectOpening { placements }, ..) => self.openings.inspect(entry, n, placements),
            (Job::TimeOpening { placements }, ..) => {
                Some(self.openings.time(entry.searcher()?, n, placements, stopwatch))
            }
            _ => self.search(entry.counter()?, job, Size::new(n).ok()?, stopwatch),
        }
    }

    fn search(
        &mut self,
        variant: &dyn Variant,
        job: Job,
        n: Size,
        stopwatch: &Stopwatch<'_>,
    ) -> Option<Reply> {
        if let Job::Time { task: Task::Count, batch } = job {
            return Some(count(n, batch, stopwatch, || variant.count(black_box(n))));
        }
        let searcher = variant.searcher()?;
        let each_board: EachBoard<'_> = &|on_board| searcher.each_board(black_box(n), on_board);
        Some(match job {
            Job::Time { task: Task::First, batch } => {
                first(n.get(), batch, stopwatch, || searcher.first(black_box(n)))
            }
            Job::Time { task: Task::All, batch } => {
                self.lists.time(each_board, n, batch, stopwatch)
            }
            Job::Check(Task::All) => self.lists.check(each_board, n, stopwatch),
            Job::Tally(task) => tally(searcher, n, task, !variant.about().unit.is_empty()),
            _ => return None,
        })
    }

    fn explore(
        &mut self,
        lister: &dyn Lister,
        job: Job,
        n: usize,
        stopwatch: &Stopwatch<'_>,
    ) -> Option<Reply> {
        let cap = Cell::new(None);
        let note = |ending| {
            if let ControlFlow::Break(Halt::OutOfMemory(bytes)) = ending {
                cap.set(Some(bytes));
            }
        };
        let each_board: EachBoard<'_> = &|on_board| note(lister.each_board(black_box(n), on_board));
        let size = Size::new(n).ok();
        let reply = match job {
            Job::Time { task: Task::Count, batch } => count(size?, batch, stopwatch, || {
                let mut solutions = 0;
                each_board(&mut |_| {
                    solutions += 1;
                    ControlFlow::Continue(())
                });
                solutions
            }),
            Job::Time { task: Task::First, batch } => first(n, batch, stopwatch, || {
                let mut found = None;
                each_board(&mut |board| {
                    found = Some(board.to_vec());
                    ControlFlow::Break(())
                });
                found
            }),
            Job::Time { task: Task::All, batch } => {
                self.lists.time(each_board, size?, batch, stopwatch)
            }
            Job::Check(Task::All) => self.lists.check(each_board, size?, stopwatch),
            Job::Tally(task) => {
                let mut tally = Tally::default();
                note(lister.tally(n, memory::goal_of(task), || {}, &mut tally));
                Reply::Tallied { squares_tried: None, work: None, levels: tally.levels }
            }
            _ => Reply::Unable,
        };
        Some(cap.get().map_or(reply, |bytes| {
            Reply::Unverifiable(format!(
                "as it needs more memory than its cap of {}",
                units::round_bytes(bytes)
            ))
        }))
    }
}

fn count(n: Size, batch: u64, stopwatch: &Stopwatch<'_>, solve: impl FnMut() -> u128) -> Reply {
    let (elapsed, counts) = stopwatch.time(batch, solve);
    let judged = counts.iter().try_for_each(|&count| judge::count(n, count));
    judged.map_or_else(Reply::wrong, |()| Reply::counted(n.get(), elapsed, counts[0]))
}

fn first(
    n: usize,
    batch: u64,
    stopwatch: &Stopwatch<'_>,
    solve: impl FnMut() -> Option<Vec<usize>>,
) -> Reply {
    let (elapsed, boards) = stopwatch.time(batch, solve);
    let judged = boards.iter().try_for_each(|board| finding::judge_first(n, board.as_deref()));
    judged.map_or_else(Reply::wrong, |()| Reply::Right {
        elapsed,
        solutions: boards[0].is_some().into(),
    })
}

fn tally(searcher: &dyn Searcher, n: Size, task: Task, has_unit: bool) -> Reply {
    let tally = searcher.tally(n, memory::goal_of(task));
    // At n = 0 nobody tries a square, so ask a larger board whether this variant ever does.
    let tries_squares =
        Size::up_to(1).any(|small| searcher.tally(small, Goal::All).squares_tried > 0);
    Reply::Tallied {
        squares_tried: tries_squares.then_some(tally.squares_tried),
        work: has_unit.then_some(tally.work),
        levels: tally.levels,
    }
}
