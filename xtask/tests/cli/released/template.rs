//! # {name}
//!
//! This solver already works. It keeps a list of the queens' columns, and compares a square with
//! each of them.
//!
//! ```text
//!     place(queens):
//!         if there are n queens: a solution
//!         for each column that is_safe:
//!             push it, place(queens), pop it
//! ```
//!
//! To try an idea of your own, change `is_safe`, and then run:
//!
//! ```text
//! cargo xtask check --variants {name}
//! cargo xtask trace 4 --variant {name}
//! cargo xtask compare --variants board-scan,bitmask,{name}
//! ```

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Work};

const NAME: &str = "{name}";

/// The solver. It is listed in `crates/registry/src/lib.rs`.
pub struct MySolver;

impl Solver for MySolver {
    // The report prints these, so keep them true as your solver changes.
    const ABOUT: About = About::new(NAME, "Compares a square with each earlier queen")
        .bound("O(n²·n!)")
        .space("O(n)")
        .unit("queens compared");

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        place(n.get(), &mut Vec::with_capacity(n.get()), observer)
    }
}

/// May a queen go in `column` of the next row? `queens[row]` is the column of the queen in `row`.
/// Rows and columns count from 0.
fn is_safe(queens: &[usize], column: usize, observer: &mut impl Observer) -> bool {
    let row = queens.len();
    for (other_row, &other_column) in queens.iter().enumerate() {
        observer.worked(Work::Step); // one unit of work in the report
        if other_column == column || other_column.abs_diff(column) == row - other_row {
            return false;
        }
    }
    true
}

/// Choose, recurse, undo. The observer hears each step, and that is how one function serves for
/// counting, listing and tracing. When the observer has seen enough, `?` returns early.
fn place(n: usize, queens: &mut Vec<usize>, observer: &mut impl Observer) -> ControlFlow<()> {
    if queens.len() == n {
        return observer.solved();
    }
    for column in 0..n {
        observer.tried(column);
        if is_safe(queens, column, observer) && observer.allows(column) {
            queens.push(column);
            observer.placed(column)?;
            place(n, queens, observer)?;
            queens.pop();
            observer.removed();
        }
    }
    ControlFlow::Continue(())
}
