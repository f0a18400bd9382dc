//! A horizontal cut through the board, and the diagonals that cross it.
//!
//! Queens on opposite sides of a cut share a diagonal only if that diagonal crosses the cut on
//! the board. Give each such diagonal a bit, and any set of queens shrinks to one word, its *key*.
//! Two sets in different columns are at peace exactly when `a & b == 0`.

use nqueens_core::Square;

/// Separates the rows before `upper_end` from the rows from `lower_start` on.
#[derive(Clone, Copy)]
pub struct Cut {
    pub n: usize,
    pub upper_end: usize,
    pub lower_start: usize,
}

impl Cut {
    /// The diagonals that cross in each direction: at most 31, so a key fits in 64 bits.
    pub fn width(self) -> usize {
        (self.n + self.upper_end).saturating_sub(self.lower_start + 1)
    }

    /// The key of one queen, on either side.
    pub fn key(self, queen: Square) -> u64 {
        // A diagonal is numbered by its column at the left-hand end of its way across.
        let falling = (queen.column + self.upper_end).checked_sub(queen.row + 1);
        let rising = (queen.column + queen.row).checked_sub(self.lower_start);
        let bit =
            |diagonal: Option<usize>| diagonal.filter(|&d| d < self.width()).map_or(0, |d| 1 << d);
        bit(falling) | bit(rising) << self.width()
    }
}
