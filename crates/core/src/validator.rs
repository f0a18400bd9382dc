//! Judges a finished board. It uses no solver's code, and works for any size.
//!
//! A solver asks "may this square be used?" as it goes. The validator instead takes the whole
//! board and, one direction at a time, looks for two queens whose shadows fall on the same spot.

use std::fmt;

use crate::{Line, Square};

/// Checks that `board` is a solution of size `n`, in time linear in `n`.
pub fn validate(n: usize, board: &[usize]) -> Result<(), Flaw> {
    check(n, board.len(), |row| board[row])
}

/// The same, for a board of four bytes a queen. It needs three more bits for each.
pub fn validate_compact(n: usize, board: &[u32]) -> Result<(), Flaw> {
    check(n, board.len(), |row| board[row] as usize)
}

fn check(n: usize, queens: usize, column: impl Fn(usize) -> usize) -> Result<(), Flaw> {
    if queens != n {
        return Err(Flaw::Queens { found: queens, needed: n });
    }
    let queen = |row: usize| Square::new(row, column(row));
    if let Some(row) = (0..n).find(|&row| column(row) >= n) {
        return Err(Flaw::OffBoard(queen(row)));
    }
    // Each direction slides a queen down to the bottom row, by 0, +1 or -1 columns a row.
    let directions = [(Line::Column, 1), (Line::Diagonal, 2), (Line::AntiDiagonal, 0)];
    let mut shadows = vec![0u8; (3 * n).div_ceil(8)];
    let clashes = directions.into_iter().filter_map(|(line, slope)| {
        shadows.fill(0);
        let spot = |row: usize| column(row) + row + slope * (n - 1 - row);
        let lower = (0..n).find(|&row| {
            let (byte, bit) = (&mut shadows[spot(row) / 8], 1 << (spot(row) % 8));
            *byte ^= bit;
            *byte & bit == 0
        })?;
        Some((lower, (0..lower).find(|&upper| spot(upper) == spot(lower))?, line))
    });
    match clashes.min() {
        Some((lower, upper, line)) => Err(Flaw::Attack(queen(upper), queen(lower), line)),
        None => Ok(()),
    }
}

/// What makes a board no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// Too few or too many queens.
    Queens {
        /// On the board.
        found: usize,
        /// The size of the board.
        needed: usize,
    },
    /// A queen's column does not exist.
    OffBoard(Square),
    /// The topmost two queens that attack each other.
    Attack(Square, Square, Line),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Queens { found, needed } => {
                write!(f, "the number of queens is {found} where {needed} are needed")
            }
            Self::OffBoard(square) => {
                write!(f, "the queen in row {} is off the board", square.row + 1)
            }
            Self::Attack(a, b, line) => write!(
                f,
                "the queens in rows {} and {} share a {line}: {a} attacks {b}",
                a.row + 1,
                b.row + 1
            ),
        }
    }
}

impl std::error::Error for Flaw {}
