//! The trait of a solver that only looks for one board.

use crate::About;

/// An algorithm that looks for one solution without visiting them all.
///
/// It cannot count, but it needs no bit mask either, so its boards may be of any size.
pub trait Finder: Sync {
    /// Its name and description.
    fn about(&self) -> About;

    /// The largest n that it accepts.
    fn largest_size(&self) -> usize;

    /// Looks for a solution of size `n`. The same `seed` must give the same result.
    fn find(&self, n: usize, seed: u64) -> Attempt;
}

/// How a [`Finder`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    /// The column of each row, from 0. Four bytes a queen matter on a board of millions.
    Found(Vec<u32>),
    /// It has shown that there is no solution.
    Impossible,
    /// It stopped looking, which says nothing about whether there is a solution.
    GaveUp,
}
