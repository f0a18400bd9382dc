//! Algorithms that only look for one board.
//!
//! As with `Solver`, authors implement one generic method, and the harness calls
//! the object-safe [`Finder`] that is made from it.

use nqueens_core::validator::validate_compact;
use nqueens_core::{About, Mistake, Square, judge};

/// An algorithm that looks for one solution without visiting them all.
///
/// It cannot count, but it needs no bit mask either, so its boards may be of any size.
pub trait Seeker: Sync {
    /// Its name and description. Its unit is what it calls a step.
    const ABOUT: About;
    const LARGEST_SIZE: usize;
    /// Does the seed matter?
    const IS_RANDOM: bool = true;

    /// Looks for a solution of size `n`, and passes each change of the board to `tell`.
    /// The same `seed` must give the same changes on every system.
    fn seek(&self, n: usize, seed: u64, tell: &mut impl FnMut(Change)) -> Attempt;
}

/// What a [`Seeker`] does to its board. Moves and swaps are its *steps*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The next row got its queen.
    Put(Square),
    /// A row's queen moved to this square, which may be the one that it was on.
    Moved(Square),
    /// Two queens exchanged their columns, and now stand on these squares.
    Swapped(Square, Square),
    Restarted,
}

impl Change {
    #[inline]
    pub fn is_step(self) -> bool {
        matches!(self, Self::Moved(_) | Self::Swapped(..))
    }
}

/// How a [`Seeker`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The column of each row, from 0. Four bytes a queen matter on a board of millions.
    Found(Vec<u32>),
    /// There is no solution.
    Impossible,
    /// It stopped looking, which says nothing about whether there is a solution.
    GaveUp,
}

impl Attempt {
    /// Giving up is never a mistake.
    pub fn judge(&self, n: usize) -> Result<(), Mistake> {
        match self {
            Self::Found(board) if validate_compact(n, board).is_err() => {
                judge::board(n, &Vec::from_iter(board.iter().map(|&column| column as usize)))
            }
            Self::Impossible => judge::first(n, None),
            Self::Found(_) | Self::GaveUp => Ok(()),
        }
    }
}

/// What the harness can ask of a [`Seeker`]. No n may be above [`Finder::largest_size`].
pub trait Finder: Sync {
    fn about(&self) -> About;

    fn largest_size(&self) -> usize;

    /// Does the seed matter?
    fn is_random(&self) -> bool;

    /// Looks for a solution, and counts its steps.
    fn find(&self, n: usize, seed: u64) -> (Attempt, u64);

    /// The same search, with every change told. Calls through `dyn` are slow, so never time this.
    fn follow(&self, n: usize, seed: u64, tell: &mut dyn FnMut(Change)) -> Attempt;
}

impl<S: Seeker> Finder for S {
    fn about(&self) -> About {
        S::ABOUT
    }

    fn largest_size(&self) -> usize {
        S::LARGEST_SIZE
    }

    fn is_random(&self) -> bool {
        S::IS_RANDOM
    }

    fn find(&self, n: usize, seed: u64) -> (Attempt, u64) {
        let mut steps = 0;
        let attempt = self.seek(n, seed, &mut |change| {
            steps += u64::from(change.is_step());
        });
        (attempt, steps)
    }

    fn follow(&self, n: usize, seed: u64, mut tell: &mut dyn FnMut(Change)) -> Attempt {
        self.seek(n, seed, &mut tell)
    }
}
