//! Exhaustive searches that do more than go down the rows and back up.
//!
//! As with `Solver`, authors implement one generic method, and the harness calls
//! the object-safe [`Lister`] that is made from it.

use std::ops::ControlFlow;

use nqueens_core::{About, Goal, OnBoard, Puzzle, Square, Tally};

use crate::ColumnSet;

/// An algorithm that visits every solution, in an order of its own.
pub trait Explorer: Sync {
    const ABOUT: About;
    /// The largest n that it accepts, up to [`ColumnSet::WIDEST`].
    const LARGEST_SIZE: usize;

    /// Visits every solution that keeps to `free`, which has the usable squares of each row.
    fn explore(&self, free: &[ColumnSet], tell: &mut impl TreeWatcher) -> ControlFlow<Halt>;
}

/// Why a search ended before its tree did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Its watcher had seen enough.
    Asked,
    /// It needed more memory than it may have. Its cap is this many bytes.
    OutOfMemory(usize),
    /// It needed more memory than the computer would give it.
    MemoryRefused,
}

/// What an [`Explorer`] does.
pub enum Event<'a> {
    /// This row is to be filled next, and has this many free squares.
    Chose { row: usize, free: usize },
    /// This board came off the front of the queue, and left so many others waiting.
    Dequeued { board: &'a [u8], waiting: usize },
    /// A queen was placed, making `queens` on its board.
    Placed { queen: Square, queens: usize },
    /// The latest queen has left this row without a free square.
    Emptied(usize),
    /// The latest queen was taken off again.
    Removed,
    /// This is a solution, as the column of each row.
    Solved(&'a [usize]),
}

/// Any closure that hears each [`Event`]. Pass its `Break` on with `?`.
pub trait TreeWatcher: FnMut(Event<'_>) -> ControlFlow<Halt> {}

impl<F: FnMut(Event<'_>) -> ControlFlow<Halt>> TreeWatcher for F {}

/// What the harness can ask of an [`Explorer`]. No n may be above [`Lister::largest_size`].
pub trait Lister: Sync {
    fn about(&self) -> About;

    fn largest_size(&self) -> usize;

    /// Streams every solution.
    fn each_board(&self, n: usize, on_board: OnBoard<'_>) -> ControlFlow<Halt>;

    /// Streams the solutions that fit a puzzle.
    fn complete(&self, puzzle: &Puzzle, on_board: OnBoard<'_>) -> ControlFlow<Halt>;

    /// Counts its placements exactly, calling `at_step` from inside the solver after each.
    fn tally(&self, n: usize, goal: Goal, at_step: fn(), tally: &mut Tally) -> ControlFlow<Halt>;

    /// Sends every event to `tell`. Calls through `dyn` are slow, so never time this.
    fn watch(&self, n: usize, tell: &mut dyn TreeWatcher) -> ControlFlow<Halt>;
}

impl<E: Explorer> Lister for E {
    fn about(&self) -> About {
        E::ABOUT
    }

    fn largest_size(&self) -> usize {
        E::LARGEST_SIZE
    }

    fn each_board(&self, n: usize, on_board: OnBoard<'_>) -> ControlFlow<Halt> {
        self.explore(&ColumnSet::empty_board(n), &mut solutions(on_board))
    }

    fn complete(&self, puzzle: &Puzzle, on_board: OnBoard<'_>) -> ControlFlow<Halt> {
        let if_it_fits = &mut |board: &[usize]| {
            if puzzle.admits(board) { on_board(board) } else { ControlFlow::Continue(()) }
        };
        let free = puzzle.open_squares().iter().map(|&open| ColumnSet(open.into()));
        self.explore(&Vec::from_iter(free), &mut solutions(if_it_fits))
    }

    // Inlined, the solver's first frame would hide in its caller's.
    #[inline(never)]
    fn tally(&self, n: usize, goal: Goal, at_step: fn(), tally: &mut Tally) -> ControlFlow<Halt> {
        tally.levels.resize(n + 1, 0);
        tally.levels[0] = 1;
        self.explore(&ColumnSet::empty_board(n), &mut |event: Event<'_>| {
            if let Event::Placed { queens, .. } = event {
                tally.levels[queens] += 1;
                at_step();
            } else if let Event::Solved(_) = event {
                tally.solutions += 1;
                if goal == Goal::First {
                    return ControlFlow::Break(Halt::Asked);
                }
            }
            ControlFlow::Continue(())
        })
    }

    fn watch(&self, n: usize, mut tell: &mut dyn TreeWatcher) -> ControlFlow<Halt> {
        self.explore(&ColumnSet::empty_board(n), &mut tell)
    }
}

fn solutions(on_board: OnBoard<'_>) -> impl TreeWatcher {
    |event: Event<'_>| match event {
        Event::Solved(board) => on_board(board).map_break(|()| Halt::Asked),
        _ => ControlFlow::Continue(()),
    }
}
