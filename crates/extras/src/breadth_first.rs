//! # Breadth first: the same tree, a level at a time
//!
//! Backtracking follows one board down, and so holds one board. This search extends every board of
//! one queen, then every board of two, and so on. The boards that wait their turn stand in a queue.
//!
//! ```text
//!     level 1    1   2   3   4                      n = 4; a board is the column of each row
//!     level 2    13  14  24  31  41  42             the widest level: all six wait at once
//!     level 3    142  241  314  413
//!     level 4    2413  3142                         the first solution comes almost last
//! ```
//!
//! ```text
//!     queue = [the empty board]
//!     while the queue is not empty:
//!         board = take from its front
//!         if board is full: a solution
//!         for each free square of its next row:
//!             add board + that square at the back
//! ```
//!
//! **Cost.** The very same nodes as `bitmask`, and each copies a board: O(n·n!). But the queue holds
//! a whole level, so memory is O(n·n!) too, against O(n). It stops rather than pass 1 GB.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use nqueens_core::{About, Size, Square, Technique};

use crate::{ColumnSet, Event, Explorer, Halt, TreeWatcher};

const MOST_BYTES: usize = 1_000_000_000;

/// The search from a queue.
pub struct BreadthFirst;

/// A partial board, and the squares of its next row that are attacked, as in `bitmask`.
#[derive(Clone, Copy, Default)]
struct PartialBoard {
    board: [u8; Size::MAX],
    columns: u32,
    diagonals: u32,
    anti_diagonals: u32,
}

impl Explorer for BreadthFirst {
    const ABOUT: About =
        About::new("breadth-first", "The backtracking tree, a level at a time, from a queue")
            .bound("O(n·n!)")
            .space("O(n·n!)")
            .technique(Technique::Queue);
    const LARGEST_SIZE: usize = Size::MAX;

    fn explore(&self, free: &[ColumnSet], tell: &mut impl TreeWatcher) -> ControlFlow<Halt> {
        let mut queue = VecDeque::from([PartialBoard::default()]);
        while let Some(parent) = queue.pop_front() {
            let row = parent.columns.count_ones() as usize;
            tell(Event::Dequeued { board: &parent.board[..row], waiting: queue.len() })?;
            if row == free.len() {
                tell(Event::Solved(&parent.board.map(usize::from)[..row]))?;
                continue;
            }
            let attacked = parent.columns | parent.diagonals | parent.anti_diagonals;
            for column in free[row].without(attacked).columns() {
                tell(Event::Placed { queen: Square::new(row, column), queens: row + 1 })?;
                make_room(&mut queue)?;
                queue.push_back(parent.with_queen(row, column));
            }
        }
        ControlFlow::Continue(())
    }
}

impl PartialBoard {
    fn with_queen(mut self, row: usize, column: usize) -> Self {
        let queen = 1 << column;
        self.board[row] = column as u8;
        self.columns |= queen;
        self.diagonals = (self.diagonals | queen) << 1;
        self.anti_diagonals = (self.anti_diagonals | queen) >> 1;
        self
    }
}

/// A full queue doubles, so that growing it costs O(1) a board on average.
fn make_room(queue: &mut VecDeque<PartialBoard>) -> ControlFlow<Halt> {
    if queue.len() < queue.capacity() {
        ControlFlow::Continue(())
    } else if 2 * queue.len() * size_of::<PartialBoard>() > MOST_BYTES {
        ControlFlow::Break(Halt::OutOfMemory(MOST_BYTES))
    } else if queue.try_reserve_exact(queue.len()).is_err() {
        ControlFlow::Break(Halt::MemoryRefused)
    } else {
        ControlFlow::Continue(())
    }
}
