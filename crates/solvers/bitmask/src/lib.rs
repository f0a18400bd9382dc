//! # Bit masks: a whole row at once
//!
//! Keep the attacked squares of the *next row* in three integers, one bit a column. Going down a
//! row moves each diagonal's attack one column sideways, which is a shift. One `|` and one `!`
//! then give every free square, so an attacked square is never even looked at.
//!
//! ```text
//!     . Q . . .                          drawn with bit 0 on the left, like the board
//!     . . . Q .     columns         0 1 0 1 0
//!     ? ? ? ? ?     diagonals       0 0 0 1 1     \ moves right: << 1
//!                   anti_diagonals  0 0 1 0 0     / moves left:  >> 1
//!                   free            1 0 0 0 0
//! ```
//!
//! ```text
//!     fill_row(columns, diagonals, anti_diagonals):
//!         if every column is taken: a solution
//!         free = not (columns | diagonals | anti_diagonals)
//!         while free is not 0:
//!             queen = take the lowest bit out of free
//!             fill_row(columns | queen, (diagonals | queen) << 1, (anti_diagonals | queen) >> 1)
//! ```
//!
//! The code is that, with calls to an [`Observer`] added. Most of them report a step, so that one
//! function can be counted, traced and timed. Some also steer the search: `allows` is false for a
//! square that `solve --queen` or `--block` forbids, and `placed` and `solved` end the search when
//! the observer has seen enough. As you read, take `allows` as true and skip the other calls.
//!
//! **Cost.** A node costs Θ(1), as long as a row fits in one machine word. So a tree of V nodes
//! takes Θ(V), and V is O(n!). Each of up to n calls holds a few words: Θ(n) memory.

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Technique, Work};

/// The recursive bit-mask solver.
pub struct Bitmask;

impl Solver for Bitmask {
    const ABOUT: About =
        About::new("bitmask", "Three bit masks give all free squares of a row at once")
            .unit("masks computed")
            .technique(Technique::Masks);

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        fill_row(n.full_mask(), 0, 0, 0, observer)
    }
}

/// The masks are passed by value, so returning from a call is all the undoing there is.
fn fill_row(
    full: u32,
    columns: u32,
    diagonals: u32,
    anti_diagonals: u32,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    if columns == full {
        return observer.solved();
    }
    observer.worked(Work::Masks(columns, diagonals, anti_diagonals));
    let mut free = full & !(columns | diagonals | anti_diagonals);
    while free != 0 {
        let queen = free & free.wrapping_neg(); // x & -x keeps only the lowest set bit
        free ^= queen;
        let column = queen.trailing_zeros() as usize;
        if observer.allows(column) {
            observer.placed(column)?;
            let (diagonals, anti_diagonals) =
                ((diagonals | queen) << 1, (anti_diagonals | queen) >> 1);
            fill_row(full, columns | queen, diagonals, anti_diagonals, observer)?;
            observer.removed();
        }
    }
    ControlFlow::Continue(())
}
