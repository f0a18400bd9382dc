//! # Permutations: use each column once
//!
//! Two queens can never share a column, so a solution is an ordering of the columns. Build every
//! ordering, and test only the diagonals. A board is still judged only when it is full.
//!
//! ```text
//!     columns = [ 2 4 | 1 3 ]      Rows above the bar have their columns. The
//!                 taken  unused    next row takes each unused one in turn.
//! ```
//!
//! ```text
//!     permute(row):
//!         if row = n: a solution, unless two queens share a diagonal
//!         else for each unused column:
//!             swap it into columns[row]
//!             permute(row + 1)
//! ```
//!
//! **Cost.** The tree has n! leaves and judging one compares up to n(n − 1)/2 pairs: O(n²·n!).
//! Memory is O(n).

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Technique, Work};

/// Judges all n! orderings of the columns.
pub struct Permutations;

impl Solver for Permutations {
    const ABOUT: About =
        About::new("permutations", "Each column is used once; a board is judged when full")
            .bound("O(n²·n!)")
            .space("O(n)")
            .unit("pairs compared")
            .technique(Technique::Permutations);

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        permute(0, &mut Vec::from_iter(0..n.get()), observer)
    }
}

/// Visits every ordering of `columns[row..]`, which starts and ends in ascending order.
fn permute(row: usize, columns: &mut [usize], observer: &mut impl Observer) -> ControlFlow<()> {
    if row == columns.len() {
        if diagonals_are_clear(columns, observer) {
            observer.solved()?;
        }
        return ControlFlow::Continue(());
    }
    for next in row..columns.len() {
        // Trading this row's column for the next larger one leaves the unused ones ascending,
        // so the boards come in the same order as in the other solvers.
        columns.swap(row, next);
        observer.tried(columns[row]);
        if observer.allows(columns[row]) {
            observer.placed(columns[row])?;
            permute(row + 1, columns, observer)?;
            observer.removed();
        }
    }
    // The largest column is now at the front: carry it to the back.
    for next in row + 1..columns.len() {
        columns.swap(next - 1, next);
    }
    ControlFlow::Continue(())
}

/// Two queens share a diagonal when they are as many columns apart as rows.
fn diagonals_are_clear(columns: &[usize], observer: &mut impl Observer) -> bool {
    (1..columns.len()).all(|lower| {
        (0..lower).all(|upper| {
            observer.worked(Work::Step);
            columns[upper].abs_diff(columns[lower]) != lower - upper
        })
    })
}
