//! # Fewest first: fill the tightest row next
//!
//! Forward checking knows how many free squares each row has. So instead of the next row down, fill
//! the one with the fewest. The tree then branches least near its root, and a mistake shows soon.
//! Textbooks call this "minimum remaining values".
//!
//! ```text
//!     Q x x x x x x x              x  attacked
//!     x x Q x x x x x              ?  free
//!     x x x x Q x x x
//!     x ? x x x x ? ?    3 free
//!     x ? x ? x x x ?    3
//!     x x x ? x x x x    1         fill this row next
//!     x ? x ? x ? x x    3
//!     x ? x ? x ? ? x    4
//! ```
//!
//! ```text
//!     fill_row(the free squares of each row that is left):
//!         if no row is left: a solution
//!         for each free square of the row with the fewest (the topmost, in a tie):
//!             strike out what it attacks in the others
//!             if each of them still has a free square: fill_row(the others)
//! ```
//!
//! **Cost.** The bounds are those of `forward-check`: O(n·n!) time and O(n²) memory. What changes is
//! luck. The first board of n = 30 takes 147 placements, and backtracking's takes 56 million.

use std::ops::ControlFlow;

use nqueens_core::{About, Square, Technique};

use crate::{ColumnSet, Event, Explorer, Halt, TreeWatcher};

/// Forward checking that chooses its next row.
pub struct FewestFirst;

impl Explorer for FewestFirst {
    const ABOUT: About = About::new(
        "fewest-first",
        "Look ahead, and fill the row with the fewest free squares next",
    )
    .bound("O(n·n!)")
    .space("O(n²)")
    .technique(Technique::FewestFirst);
    const LARGEST_SIZE: usize = ColumnSet::WIDEST;

    fn explore(&self, free: &[ColumnSet], tell: &mut impl TreeWatcher) -> ControlFlow<Halt> {
        let rows: Vec<_> = free.iter().copied().enumerate().collect();
        fill_row(&mut vec![0; free.len()], &rows, tell)
    }
}

/// `rows_left` has the number of each row without a queen, and its free squares.
fn fill_row(
    board: &mut [usize],
    rows_left: &[(usize, ColumnSet)],
    tell: &mut impl TreeWatcher,
) -> ControlFlow<Halt> {
    let Some(&(row, free)) = rows_left.iter().min_by_key(|(_, free)| free.len()) else {
        return tell(Event::Solved(board));
    };
    tell(Event::Chose { row, free: free.len() })?;
    for column in free.columns() {
        board[row] = column;
        let queens = board.len() - rows_left.len() + 1;
        tell(Event::Placed { queen: Square::new(row, column), queens })?;
        let mut others = rows_left.to_vec();
        others.retain(|&(other, _)| other != row);
        for (other, free) in &mut others {
            *free = free.safe_from(column, other.abs_diff(row));
        }
        match others.iter().find(|(_, free)| free.is_empty()) {
            Some(&(other, _)) => tell(Event::Emptied(other))?,
            None => fill_row(board, &others, tell)?,
        }
        tell(Event::Removed)?;
    }
    ControlFlow::Continue(())
}
