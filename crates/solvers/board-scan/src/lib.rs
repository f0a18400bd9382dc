//! # Board scan: `is_attack`
//!
//! Place one queen a row, and test each square *before* using it. A square that is attacked is
//! dropped together with every board that would have grown from it. That is backtracking,
//! as algorithms lectures present it. The names here are those of one such lecture's notes.
//!
//! The board is a grid of 0 and 1, numbered from 1 as in the notes. Only the rows above can
//! hold a queen, so the test reads three lines, and stops at the first queen that it meets:
//!
//! ```text
//!     . . 1 . .     1-3  the column, from the top row down
//!     5 . 2 . 7     4-5  the diagonal up and to the left, outwards
//!     . 4 3 6 .     6-7  the diagonal up and to the right, outwards
//!     . . ? . .
//! ```
//!
//! ```text
//!     n_queen(row):
//!         if no queen is left: a solution
//!         for each column j:
//!             if not is_attack(row, j):
//!                 board[row][j] = 1        choose
//!                 n_queen(row + 1)         recurse
//!                 board[row][j] = 0        undo
//! ```
//!
//! The code is that, with calls to an `observer` added. It hears of each square `tried`, cell read
//! (`worked`) and queen `placed` or `removed`, so that one function can be counted, traced and
//! timed. `allows` is true unless `solve --queen` forbids the square, and `?` returns when the
//! observer has seen enough. Skip them as you read: the compiler drops those that nobody hears.
//!
//! **Cost.** A node tests n squares, and on most of the tree a test reads Θ(n) cells. So a tree of
//! V nodes takes Θ(n²·V), and V is O(n!). The board takes Θ(n²) memory.

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Square, Technique, Work};

/// Row 0 and column 0 are unused, so that the indices are those of the notes.
type Board = [Vec<u8>];

/// The solver that scans the board.
pub struct BoardScan;

impl Solver for BoardScan {
    const ABOUT: About = About::new("board-scan", "Backtrack, and scan the board with is_attack")
        .unit("cells read")
        .technique(Technique::Scan);
    const WIDEST: usize = usize::MAX; // no mask limits the width of a row

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        let n = n.get();
        n_queen(1, n, n, &mut vec![vec![0; n + 1]; n + 1], observer)
    }
}

/// The notes' `N-Queen(row, n, N, board)`, with `queens_left` for its n and `size` for its N.
/// Where the notes return at the first solution, the observer decides, and `?` returns.
fn n_queen(
    row: usize,
    queens_left: usize,
    size: usize,
    board: &mut Board,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    if queens_left == 0 {
        return observer.solved();
    }
    for j in 1..size + 1 {
        observer.tried(j - 1);
        if !is_attack(row, j, board, size, observer) && observer.allows(j - 1) {
            board[row][j] = 1;
            observer.placed(j - 1)?;
            n_queen(row + 1, queens_left - 1, size, board, observer)?;
            board[row][j] = 0;
            observer.removed();
        }
    }
    ControlFlow::Continue(())
}

/// Does a queen in the rows above attack the square in row `i`, column `j`?
fn is_attack(i: usize, j: usize, board: &Board, size: usize, observer: &mut impl Observer) -> bool {
    let mut has_queen = |k: usize, l: usize| {
        observer.worked(Work::Cell(Square::new(k - 1, l - 1)));
        board[k][l] == 1
    };

    for k in 1..i {
        if has_queen(k, j) {
            return true;
        }
    }

    let (mut k, mut l) = (i - 1, j - 1);
    while k >= 1 && l >= 1 {
        if has_queen(k, l) {
            return true;
        }
        (k, l) = (k - 1, l - 1);
    }

    let (mut k, mut l) = (i - 1, j + 1);
    while k >= 1 && l <= size {
        if has_queen(k, l) {
            return true;
        }
        (k, l) = (k - 1, l + 1);
    }

    false
}
