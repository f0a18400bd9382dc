//! The diagonals that have a queen, one bit each.

use nqueens_core::Square;

/// Both kinds are numbered so that the next square of a row is on the next diagonal. So the
/// diagonals of 64 neighbouring squares are 64 neighbouring bits.
pub struct Diagonals {
    n: usize,
    /// `\`, by `column − row + n`.
    falling: Vec<u64>,
    /// `/`, by `column + row`.
    rising: Vec<u64>,
}

impl Diagonals {
    pub fn new(n: usize) -> Self {
        // The last word is for reading on past the edge of the board.
        let words = 2 * n / 64 + 2;
        Self { n, falling: vec![0; words], rising: vec![0; words] }
    }

    /// A bit for `square` and for each of the 63 to its right, set where a queen attacks it.
    #[inline]
    pub fn attacks(&self, Square { row, column }: Square) -> u64 {
        bits_from(&self.falling, column + self.n - row) | bits_from(&self.rising, column + row)
    }

    #[inline]
    pub fn is_safe(&self, square: Square) -> bool {
        self.attacks(square) & 1 == 0
    }

    /// Puts a queen on a safe square, or takes it off again.
    #[inline]
    pub fn flip(&mut self, Square { row, column }: Square) {
        let (falling, rising) = (column + self.n - row, column + row);
        self.falling[falling / 64] ^= 1 << (falling % 64);
        self.rising[rising / 64] ^= 1 << (rising % 64);
    }
}

#[inline]
fn bits_from(words: &[u64], first: usize) -> u64 {
    let (low, high) = (words[first / 64], words[first / 64 + 1]);
    ((u128::from(high) << 64 | u128::from(low)) >> (first % 64)) as u64
}
