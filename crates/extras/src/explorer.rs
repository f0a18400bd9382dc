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
    fn explore(
        &self,
        free: &[ColumnSet],
        watcher: &mut (impl TreeWatcher + ?Sized),
    ) -> ControlFlow<Halt>;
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

/// Hears what an [`Explorer`] does. Every method does nothing by default.
pub trait TreeWatcher {
    /// This row is to be filled next, and has this many free squares.
    #[inline]
    fn chose(&mut self, _row: usize, _free: usize) {}

    /// This board came off the front of the queue, and left so many others waiting.
    #[inline]
    fn dequeued(&mut self, _board: &[u8], _waiting: usize) {}

    /// A queen was placed, making `queens` on its board. Pass a `Break` on with `?`.
    #[inline]
    fn placed(&mut self, _queen: Square, _queens: usize) -> ControlFlow<Halt> {
        ControlFlow::Continue(())
    }

    /// The latest queen has left this row without a free square.
    #[inline]
    fn emptied(&mut self, _row: usize) {}

    /// The latest queen was taken off again.
    #[inline]
    fn removed(&mut self) {}

    /// This is a solution, as the column of each row.
    #[inline]
    fn solved(&mut self, _board: &[usize]) -> ControlFlow<Halt> {
        ControlFlow::Continue(())
    }
}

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

    /// Sends every event to `watcher`. Calls through `dyn` are slow, so never time this.
    fn watch(&self, n: usize, watcher: &mut dyn TreeWatcher) -> ControlFlow<Halt>;
}

impl<E: Explorer> Lister for E {
    fn about(&self) -> About {
        E::ABOUT
    }

    fn largest_size(&self) -> usize {
        E::LARGEST_SIZE
    }

    fn each_board(&self, n: usize, on_board: OnBoard<'_>) -> ControlFlow<Halt> {
        self.explore(&ColumnSet::empty_board(n), &mut Solutions(on_board))
    }

    fn complete(&self, puzzle: &Puzzle, on_board: OnBoard<'_>) -> ControlFlow<Halt> {
        let if_it_fits = &mut |board: &[usize]| {
            if puzzle.admits(board) { on_board(board) } else { ControlFlow::Continue(()) }
        };
        let free = puzzle.open_squares().iter().map(|&open| ColumnSet(open.into()));
        self.explore(&Vec::from_iter(free), &mut Solutions(if_it_fits))
    }

    // Inlined, the solver's first frame would hide in its caller's.
    #[inline(never)]
    fn tally(&self, n: usize, goal: Goal, at_step: fn(), tally: &mut Tally) -> ControlFlow<Halt> {
        tally.levels.resize(n + 1, 0);
        tally.levels[0] = 1;
        self.explore(&ColumnSet::empty_board(n), &mut LevelCounter { tally, goal, at_step })
    }

    fn watch(&self, n: usize, watcher: &mut dyn TreeWatcher) -> ControlFlow<Halt> {
        self.explore(&ColumnSet::empty_board(n), watcher)
    }
}

struct Solutions<'a>(OnBoard<'a>);

impl TreeWatcher for Solutions<'_> {
    #[inline]
    fn solved(&mut self, board: &[usize]) -> ControlFlow<Halt> {
        (self.0)(board).map_break(|()| Halt::Asked)
    }
}

struct LevelCounter<'a> {
    tally: &'a mut Tally,
    goal: Goal,
    at_step: fn(),
}

impl TreeWatcher for LevelCounter<'_> {
    #[inline]
    fn placed(&mut self, _queen: Square, queens: usize) -> ControlFlow<Halt> {
        self.tally.levels[queens] += 1;
        (self.at_step)();
        ControlFlow::Continue(())
    }

    #[inline]
    fn solved(&mut self, _board: &[usize]) -> ControlFlow<Halt> {
        self.tally.solutions += 1;
        match self.goal {
            Goal::First => ControlFlow::Break(Halt::Asked),
            Goal::All => ControlFlow::Continue(()),
        }
    }
}
