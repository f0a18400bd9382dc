//! The events of a search.

use std::ops::ControlFlow;

use crate::{Line, Square};

/// Hears what a solver does.
///
/// Queens go down the board a row at a time, so an event names only its column (from 0): the row
/// is the number of queens on the board. Every method does nothing by default, and the compiler
/// removes the calls that an observer does not listen to.
pub trait Observer {
    /// A square of the next row is about to be tested.
    #[inline]
    fn tried(&mut self, _column: usize) {}

    /// The solver did one unit of its own work.
    #[inline]
    fn worked(&mut self, _work: Work) {}

    /// May a queen go in this column of the next row? This is how `solve --queen` and `--block`
    /// prune. A solver that never asks still gives the right boards, only more slowly.
    #[inline]
    fn allows(&mut self, _column: usize) -> bool {
        true
    }

    /// A queen was put in the next row. `Break` asks the solver to stop: pass it on with `?`.
    #[inline]
    fn placed(&mut self, _column: usize) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// The latest queen was taken off again.
    #[inline]
    fn removed(&mut self) {}

    /// The queens on the board are a solution. `Break` asks the solver to stop.
    #[inline]
    fn solved(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// The board's mirror image, with left and right swapped, is a solution too, and the search
    /// will not visit it. Call this after `solved`. It counts a solution, and no node.
    #[inline]
    fn mirrored(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Only `faulty-undo` calls this, to tell the player that its next removal does not happen.
    #[inline]
    fn left_behind(&mut self) {}
}

/// One unit of a solver's own work, with the detail that the step-through player shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// A cell of the board was read.
    Cell(Square),
    /// A set or an array was asked whether the line with this key is taken.
    Lookup(Line, isize),
    /// The attacked squares of the next row were computed: by column, by `\` and by `/`.
    Masks(u32, u32, u32),
    /// Anything else, such as comparing two queens.
    Step,
}

impl<O: Observer + ?Sized> Observer for &mut O {
    fn tried(&mut self, column: usize) {
        (**self).tried(column);
    }

    fn worked(&mut self, work: Work) {
        (**self).worked(work);
    }

    fn allows(&mut self, column: usize) -> bool {
        (**self).allows(column)
    }

    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        (**self).placed(column)
    }

    fn removed(&mut self) {
        (**self).removed();
    }

    fn left_behind(&mut self) {
        (**self).left_behind();
    }

    fn solved(&mut self) -> ControlFlow<()> {
        (**self).solved()
    }

    fn mirrored(&mut self) -> ControlFlow<()> {
        (**self).mirrored()
    }
}
