//! Some of the squares of one row.

/// A set of columns, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnSet(pub(crate) u128);

impl ColumnSet {
    /// The widest row that it can hold.
    pub const WIDEST: usize = u128::BITS as usize;

    /// Each row of an empty board, whose side must be at most [`ColumnSet::WIDEST`].
    pub(crate) fn empty_board(n: usize) -> Vec<Self> {
        vec![Self(u128::MAX.unbounded_shr((Self::WIDEST - n) as u32)); n]
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its columns, from the left.
    #[inline]
    pub fn columns(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let column = (rest != 0).then_some(rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
            column
        })
    }

    /// What is left without the columns of a mask.
    #[inline]
    pub fn without(self, mask: u32) -> Self {
        Self(self.0 & !u128::from(mask))
    }

    /// What is left once a queen stands in `column`, `distance` rows away.
    #[inline]
    pub fn safe_from(self, column: usize, distance: usize) -> Self {
        let queen = 1 << column;
        Self(self.0 & !(queen | queen << distance | queen >> distance))
    }
}
