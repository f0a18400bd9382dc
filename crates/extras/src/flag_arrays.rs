//! # Flag arrays: the sets without the hashing
//!
//! The keys of the three sets are small whole numbers, so each can be an index into an array of
//! booleans. Only `col − row` can be negative, and adding n − 1 cures that.
//!
//! ```text
//!     . Q . .      columns         [ . x . . ]          index col
//!     . . . .      diagonals       [ . . . . x . . ]    index col − row + n − 1
//!     . . . .      anti_diagonals  [ . x . . . . . ]    index col + row
//!     . . . .
//! ```
//!
//! ```text
//!     place_queen(row):
//!         if row = n: a solution
//!         for each col:
//!             if the flags of its column and its two diagonals are clear:
//!                 set the three            choose
//!                 place_queen(row + 1)     recurse
//!                 clear the three          undo
//! ```
//!
//! **Cost.** The very same lookups as with hash sets, so a tree of V nodes takes Θ(n·V).
//! Only the constant changes: a lookup is now one read from memory. The arrays take Θ(n).

use std::ops::ControlFlow;

use nqueens_core::{About, Line, Observer, Size, Solver, Technique, Work};

/// The hash-set solver with arrays in place of its sets.
pub struct FlagArrays;

impl Solver for FlagArrays {
    const ABOUT: About =
        About::new("flag-arrays", "Backtrack, and ask three boolean arrays which lines are taken")
            .unit("array lookups")
            .technique(Technique::Arrays);
    const WIDEST: usize = usize::MAX; // no mask limits the width of a row

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        let n = n.get();
        // A board has 2n − 1 diagonals each way.
        let clear = || vec![false; 2 * n];
        let mut lines =
            LineFlags { n, columns: vec![false; n], diagonals: clear(), anti_diagonals: clear() };
        lines.place_queen(0, observer)
    }
}

/// The lines that the queens on the board attack.
struct LineFlags {
    n: usize,
    columns: Vec<bool>,
    diagonals: Vec<bool>,
    anti_diagonals: Vec<bool>,
}

impl LineFlags {
    fn place_queen(&mut self, row: usize, observer: &mut impl Observer) -> ControlFlow<()> {
        if row == self.n {
            return observer.solved();
        }
        for col in 0..self.n {
            observer.tried(col);
            if self.is_safe(row, col, observer) && observer.allows(col) {
                self.update(row, col, true);
                observer.placed(col)?;
                self.place_queen(row + 1, observer)?;
                self.update(row, col, false);
                observer.removed();
            }
        }
        ControlFlow::Continue(())
    }

    /// Asks the three arrays in turn, and stops at the first hit.
    fn is_safe(&self, row: usize, col: usize, observer: &mut impl Observer) -> bool {
        let mut is_free = |flags: &[bool], line, index: usize| {
            observer.worked(Work::Lookup(line, index as isize));
            !flags[index]
        };
        is_free(&self.columns, Line::Column, col)
            && is_free(&self.diagonals, Line::Diagonal, col + self.n - 1 - row)
            && is_free(&self.anti_diagonals, Line::AntiDiagonal, col + row)
    }

    fn update(&mut self, row: usize, col: usize, put_on: bool) {
        self.columns[col] = put_on;
        self.diagonals[col + self.n - 1 - row] = put_on;
        self.anti_diagonals[col + row] = put_on;
    }
}
