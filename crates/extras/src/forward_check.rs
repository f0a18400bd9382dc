//! # Forward checking: see a dead end before reaching it
//!
//! Keep the free squares of *every* later row, and strike out those that each new queen attacks. If
//! some row has none left, no solution lies below, however many rows could still be filled above it.
//!
//! ```text
//!     Q x x x x x
//!     x x Q x x x      x  attacked
//!     x x x x Q x      ?  free
//!     x Q x x x x
//!     x x x ? x x      backtracking would go on to fill this row,
//!     x x x x x x      but this one is already empty: undo the fourth queen
//! ```
//!
//! ```text
//!     fill_row(the free squares of each row that is left):
//!         if no row is left: a solution
//!         for each free square of the top one:
//!             strike out what it attacks in the others
//!             if each of them still has a free square: fill_row(the others)
//! ```
//!
//! **Cost.** A smaller tree, but O(n) a node where `bitmask` pays O(1): O(n·n!) in all.
//! Each of up to n calls has its own copy of the rows below: O(n²) memory.

use std::ops::ControlFlow;

use nqueens_core::{About, Square, Technique};

use crate::{ColumnSet, Event, Explorer, Halt, TreeWatcher};

/// Backtracking that looks ahead.
pub struct ForwardCheck;

impl Explorer for ForwardCheck {
    const ABOUT: About =
        About::new("forward-check", "Backtrack as soon as any later row has no free square")
            .bound("O(n·n!)")
            .space("O(n²)")
            .technique(Technique::LookAhead);
    const LARGEST_SIZE: usize = ColumnSet::WIDEST;

    fn explore(&self, free: &[ColumnSet], tell: &mut impl TreeWatcher) -> ControlFlow<Halt> {
        fill_row(&mut vec![0; free.len()], free, tell)
    }
}

fn fill_row(
    board: &mut [usize],
    rows_left: &[ColumnSet],
    tell: &mut impl TreeWatcher,
) -> ControlFlow<Halt> {
    let Some((top, others)) = rows_left.split_first() else { return tell(Event::Solved(board)) };
    let row = board.len() - rows_left.len();
    for column in top.columns() {
        board[row] = column;
        tell(Event::Placed { queen: Square::new(row, column), queens: row + 1 })?;
        let strike_out = |(index, free): (usize, &ColumnSet)| free.safe_from(column, index + 1);
        let below: Vec<_> = others.iter().enumerate().map(strike_out).collect();
        match below.iter().position(|free| free.is_empty()) {
            Some(index) => tell(Event::Emptied(row + 1 + index))?,
            None => fill_row(board, &below, tell)?,
        }
        tell(Event::Removed)?;
    }
    ControlFlow::Continue(())
}
