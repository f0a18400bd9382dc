//! The side of a board, checked once so that no solver has to.

use std::fmt;

/// The side of a board, from 0 to [`Size::MAX`].
///
/// Solvers take this rather than a number: a 32-bit mask cannot hold a wider row, and would give
/// a wrong count without any error. Only a solver that raises its
/// [`WIDEST`](crate::Solver::WIDEST) is ever given a wider board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(pub(crate) usize);

impl Size {
    /// The largest side: one bit of a `u32` for each column.
    pub const MAX: usize = u32::BITS as usize;

    /// The size `n`, unless it is above [`Size::MAX`].
    pub const fn new(n: usize) -> Result<Self, TooLarge> {
        if n <= Self::MAX { Ok(Self(n)) } else { Err(TooLarge(n)) }
    }

    /// Every size from 0 to `last`, or to [`Size::MAX`] if that comes first.
    pub fn up_to(last: usize) -> impl Iterator<Item = Self> {
        (0..=last).map_while(|n| Self::new(n).ok())
    }

    /// The number of rows, of columns and of queens.
    #[inline]
    pub const fn get(self) -> usize {
        self.0
    }

    /// A mask with one bit set for each column.
    #[inline]
    pub const fn full_mask(self) -> u32 {
        // In 32 bits, `1 << 32` would wrap round to 1.
        ((1u64 << self.0) - 1) as u32
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A side above [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge(usize);

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "n = {} is too large: use a size from 0 to {}", self.0, Size::MAX)
    }
}

impl std::error::Error for TooLarge {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mask_has_one_bit_a_column_up_to_the_word_size() {
        for n in Size::up_to(99) {
            assert_eq!(n.full_mask().trailing_ones() as usize, n.get());
            assert_eq!(n.full_mask().count_ones() as usize, n.get());
        }
        assert_eq!(Size::up_to(99).count(), 33);
    }

    #[test]
    fn sizes_that_would_wrap_are_refused() {
        for n in [33, 40, 256, 264, usize::MAX] {
            assert_eq!(Size::new(n), Err(TooLarge(n)));
        }
    }
}
