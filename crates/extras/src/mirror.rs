//! # Mirror: search half of the first row
//!
//! Swap left and right in a solution, and you get another solution. So search only the boards whose
//! first queen is in the left half, and count each of them twice.
//!
//! ```text
//!     . Q . . │ . . Q .
//!     . . . Q │ Q . . .      The search finds the left board.
//!     Q . . . │ . . . Q      The right board is its mirror image.
//!     . . Q . │ . Q . .
//! ```
//!
//! If n is odd, a first queen in the middle stays there in the mirror. The search finds both of
//! those boards itself, so it counts each once.
//!
//! **Cost.** A node costs Θ(1), as in `bitmask`. The tree has about V/2 nodes, which is still Θ(V).

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Technique, Work};

/// The bit-mask solver, on half of the tree.
pub struct Mirror;

impl Solver for Mirror {
    const ABOUT: About =
        About::new("mirror", "Bit masks on half of the first row; count each board twice")
            .bound("Θ(V)")
            .space("Θ(n)")
            .unit("masks computed")
            .technique(Technique::Mirror);

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        if n.get() == 0 {
            return observer.solved();
        }
        observer.worked(Work::Masks(0, 0, 0));
        for column in 0..n.get().div_ceil(2) {
            let queen = 1 << column;
            let has_image = column < n.get() / 2;
            observer.placed(column)?;
            fill_row(n.full_mask(), [queen, queen << 1, queen >> 1], has_image, observer)?;
            observer.removed();
        }
        ControlFlow::Continue(())
    }
}

/// As in `bitmask`. The masks are the attacked columns, `\` diagonals and `/` diagonals.
fn fill_row(
    full: u32,
    [columns, down, up]: [u32; 3],
    has_image: bool,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    if columns == full {
        observer.solved()?;
        return if has_image { observer.mirrored() } else { ControlFlow::Continue(()) };
    }
    observer.worked(Work::Masks(columns, down, up));
    let mut free = full & !(columns | down | up);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        let masks = [columns | queen, (down | queen) << 1, (up | queen) >> 1];
        observer.placed(queen.trailing_zeros() as usize)?;
        fill_row(full, masks, has_image, observer)?;
        observer.removed();
    }
    ControlFlow::Continue(())
}
