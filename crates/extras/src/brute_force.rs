//! # Brute force: fill the board, then look
//!
//! Put one queen in each row in every possible way, and judge a board only when it is full.
//!
//! ```text
//!     Q . . .     The first two queens already attack each other, but nothing
//!     Q . . .     notices. All 4 × 4 ways to fill the last two rows are built
//!     ? ? ? ?     and judged, and every one fails for the same reason.
//!     ? ? ? ?
//! ```
//!
//! ```text
//!     fill(row):
//!         if row = n: a solution, unless two queens attack each other
//!         else for each column:
//!             columns[row] = column
//!             fill(row + 1)
//! ```
//!
//! **Cost.** The tree has nⁿ leaves and judging one compares up to n(n − 1)/2 pairs: O(n²·nⁿ).
//! Most boards fail within the first few pairs, so the time follows nⁿ. Memory is O(n).

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Technique, Work};

/// Judges all nⁿ boards.
pub struct BruteForce;

impl Solver for BruteForce {
    const ABOUT: About =
        About::new("brute-force", "One queen a row; a board is judged only when full")
            .bound("O(n²·nⁿ)")
            .space("O(n)")
            .unit("pairs compared")
            .technique(Technique::Exhaustive);

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        fill(0, &mut vec![0; n.get()], observer)
    }
}

/// Tries every column for `row` and for all the rows below it.
fn fill(row: usize, columns: &mut [usize], observer: &mut impl Observer) -> ControlFlow<()> {
    if row == columns.len() {
        if is_solution(columns, observer) {
            observer.solved()?;
        }
        return ControlFlow::Continue(());
    }
    for column in 0..columns.len() {
        observer.tried(column);
        if observer.allows(column) {
            columns[row] = column;
            observer.placed(column)?;
            fill(row + 1, columns, observer)?;
            observer.removed();
        }
    }
    ControlFlow::Continue(())
}

/// Compares pairs of queens until two share a column or a diagonal.
fn is_solution(columns: &[usize], observer: &mut impl Observer) -> bool {
    for lower in 1..columns.len() {
        for upper in 0..lower {
            observer.worked(Work::Step);
            let sideways = columns[upper].abs_diff(columns[lower]);
            if sideways == 0 || sideways == lower - upper {
                return false;
            }
        }
    }
    true
}
