//! Judges a finished board. It uses no solver's code, and works for any size.
//!
//! A solver asks "may this square be used?" as it goes. The validator instead takes the whole
//! board and, one direction at a time, looks for two queens whose shadows fall on the same spot.

use crate::{Line, Mistake, Square};

/// Checks that `board` is a solution of size `n`, in time linear in `n`.
pub fn validate(n: usize, board: &[usize]) -> Result<(), Mistake> {
    check(n, board.len(), |row| board[row])
}

/// The same, for a board of four bytes a queen. It needs three more bits for each.
pub fn validate_compact(n: usize, board: &[u32]) -> Result<(), Mistake> {
    check(n, board.len(), |row| board[row] as usize)
}

fn check(n: usize, queens: usize, column: impl Fn(usize) -> usize) -> Result<(), Mistake> {
    if queens != n {
        return Err(Mistake::Queens { found: queens, needed: n });
    }
    let queen = |row: usize| Square::new(row, column(row));
    if let Some(row) = (0..n).find(|&row| column(row) >= n) {
        return Err(Mistake::OffBoard(queen(row)));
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
        Some((lower, upper, line)) => Err(Mistake::Attack(queen(upper), queen(lower), line)),
        None => Ok(()),
    }
}
