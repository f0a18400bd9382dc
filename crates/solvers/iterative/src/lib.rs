//! # Iterative: bit masks without recursion
//!
//! The same search as `bitmask`. What a recursive call kept in its local variables is a `Row`
//! here: going down pushes the current row onto a stack, and backtracking pops it.
//!
//! ```text
//!     . Q . . .     stack[0]   free 0 0 1 1 1     the squares still to try in each row
//!     . . . Q .     stack[1]   free 0 0 0 0 1
//!     ? . . . .     row        free 1 0 0 0 0     when this is 0, pop
//! ```
//!
//! ```text
//!     row = the first row, with every square free
//!     repeat:
//!         while row.free is 0: row = pop, or stop if the stack is empty
//!         queen = take the lowest bit out of row.free
//!         if that fills every column: a solution
//!         else: push row, and row = the masks of the next row
//! ```
//!
//! The code is that, with calls to an [`Observer`] added. Most of them report a step, so that one
//! function can be counted, traced and timed. Some also steer the search: `allows` is false for a
//! square that `solve --queen` or `--block` forbids, and `placed` and `solved` end the search when
//! the observer has seen enough. As you read, take `allows` as true and skip the other calls.
//!
//! **Cost.** As for `bitmask`, a node costs Θ(1), and a tree of V nodes takes Θ(V). Only the calls
//! are gone, so expect a small difference in either direction. Memory is Θ(n) too, but less: a
//! `Row` is 16 bytes, where a call also saves registers and a return address.

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Technique, Work};

/// The bit-mask solver with an explicit stack.
pub struct Iterative;

/// The attacked squares of one row, and the free ones that have not had their turn.
#[derive(Clone, Copy, Default)]
struct Row {
    columns: u32,
    diagonals: u32,
    anti_diagonals: u32,
    free: u32,
}

impl Solver for Iterative {
    const ABOUT: About =
        About::new("iterative", "Bit masks with an explicit stack instead of recursion")
            .unit("masks computed")
            .technique(Technique::Stack);

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        let full = n.full_mask();
        if full == 0 {
            return observer.solved(); // the empty board is the one solution of n = 0
        }
        let mut stack = vec![Row::default(); n.get()];
        let mut depth = 0;
        let mut row = Row { free: full, ..Row::default() };
        observer.worked(Work::Masks(0, 0, 0));

        loop {
            while row.free == 0 {
                if depth == 0 {
                    return ControlFlow::Continue(());
                }
                depth -= 1;
                row = stack[depth];
                observer.removed();
            }

            let queen = row.free & row.free.wrapping_neg(); // the lowest set bit
            row.free ^= queen;
            let column = queen.trailing_zeros() as usize;
            if !observer.allows(column) {
                continue;
            }
            observer.placed(column)?;

            let columns = row.columns | queen;
            if columns == full {
                observer.solved()?;
                observer.removed();
                continue;
            }
            stack[depth] = row;
            depth += 1;

            let diagonals = (row.diagonals | queen) << 1;
            let anti_diagonals = (row.anti_diagonals | queen) >> 1;
            observer.worked(Work::Masks(columns, diagonals, anti_diagonals));
            let free = full & !(columns | diagonals | anti_diagonals);
            row = Row { columns, diagonals, anti_diagonals, free };
        }
    }
}
