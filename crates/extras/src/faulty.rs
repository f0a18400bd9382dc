//! # Three wrong solvers, on purpose
//!
//! The lecture notes that `board-scan` follows have three slips, each a single character. Every
//! solver here is `board-scan` with one left in, so that the cross-check has something to catch:
//!
//! ```text
//!                       the notes say          it should be
//!     faulty-column     for k in 1..j          1..i        misses queens in the column
//!     faulty-diagonal   while … l >= 1         l <= N      reads past the right edge
//!     faulty-undo       board[row][j] = 1      = 0         never takes a queen off
//! ```
//!
//! They run only when named: `cargo xtask check --variants faulty-undo`.

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Square, Work};

/// Scans the wrong rows of the column.
pub type FaultyColumn = Faulty<COLUMN>;
/// Tests the wrong edge on the up-right diagonal, and panics.
pub type FaultyDiagonal = Faulty<DIAGONAL>;
/// Leaves the queen on the board when it backtracks.
pub type FaultyUndo = Faulty<UNDO>;

const COLUMN: u8 = 0;
const DIAGONAL: u8 = 1;
const UNDO: u8 = 2;

/// The board scan with one mistake.
pub struct Faulty<const MISTAKE: u8>;

impl<const MISTAKE: u8> Solver for Faulty<MISTAKE> {
    const ABOUT: About = match MISTAKE {
        COLUMN => {
            About::new("faulty-column", "Wrong on purpose: scans rows 1 to j−1 of the column")
        }
        DIAGONAL => About::new("faulty-diagonal", "Wrong on purpose: scans past the right edge"),
        _ => About::new("faulty-undo", "Wrong on purpose: backtracking leaves the queen in place"),
    }
    .unit("cells read");

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        // Exactly as wide as the board, so that reading past its edge is caught.
        Self::n_queen(1, &mut vec![vec![0; n.get() + 1]; n.get() + 1], observer)
    }
}

impl<const MISTAKE: u8> Faulty<MISTAKE> {
    fn n_queen(row: usize, board: &mut [Vec<u8>], observer: &mut impl Observer) -> ControlFlow<()> {
        if row == board.len() {
            return observer.solved();
        }
        for j in 1..board.len() {
            observer.tried(j - 1);
            if !Self::is_attack(row, j, board, observer) {
                board[row][j] = 1;
                observer.placed(j - 1)?;
                Self::n_queen(row + 1, board, observer)?;
                board[row][j] = if MISTAKE == UNDO { 1 } else { 0 };
                if board[row][j] == 1 {
                    observer.left_behind();
                }
                observer.removed();
            }
        }
        ControlFlow::Continue(())
    }

    fn is_attack(i: usize, j: usize, board: &[Vec<u8>], observer: &mut impl Observer) -> bool {
        let column_end = if MISTAKE == COLUMN { j } else { i };
        let in_bounds = |l: usize| if MISTAKE == DIAGONAL { l >= 1 } else { l < board.len() };

        let column = (1..column_end).map(|k| (k, j));
        let up_left = (1..i).rev().zip((1..j).rev());
        let up_right = (1..i).rev().zip(j + 1..).take_while(|&(_, l)| in_bounds(l));
        column.chain(up_left).chain(up_right).any(|(k, l)| {
            observer.worked(Work::Cell(Square::new(k - 1, l - 1)));
            board[k][l] == 1
        })
    }
}
