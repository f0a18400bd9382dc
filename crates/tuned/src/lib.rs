//! # Tuned: count by joining half-boards
//!
//! Backtracking fills the bottom of the board again for every way to fill the top. But the two
//! halves affect each other through only two things: which columns each takes, and which
//! diagonals cross from one to the other. So share out the columns, list each half once, and
//! count the pairs whose diagonals do not collide.
//!
//! ```text
//!     . Q . .     top half, in columns {2, 4}
//!     . . . Q       key:  \ 0 0 1   / 0 0 1       A key has a bit for each diagonal
//!     -------                                     that crosses the cut. These two share
//!     Q . . .       key:  \ 1 0 0   / 1 0 0       no bit, so they make a solution.
//!     . . Q .     bottom half, in columns {1, 3}
//! ```
//!
//! | File | Its one idea |
//! |---|---|
//! | `piece` | Cut the work into pieces, and do one of each four mirror images |
//! | `cut` | Reduce queens to the diagonals that cross a cut |
//! | `halves` | List half-boards by joining two bands from a table |
//! | `matcher` | Skip most pairs by splitting both lists on one diagonal |
//! | `block` | Test one key against hundreds at once |
//! | `sieve` | Filter keys without a branch |
//! | `kernel` | Do `block` and `sieve` with this processor's vector instructions |
//! | `driver` | Share the pieces among threads, and add up |
//!
//! **Cost.** There are C(n, n/2) ways to share the columns and at most (n/2)! halves on each side,
//! so at most n! pairs: still O(n!). Only the constant has changed, though by a lot.

mod block;
mod cut;
mod driver;
mod halves;
mod kernel;
mod list;
mod matcher;
mod piece;
mod sieve;
mod vector;

pub use driver::MOST_THREADS;
use nqueens_core::{About, Size, Technique, Variant};

/// The join on one thread.
pub struct Tuned;

impl Variant for Tuned {
    fn about(&self) -> About {
        About::new("tuned", "Joins half-boards, with symmetry and vector instructions")
            .bound("O(n!)")
            .space("O(2ⁿ + n·(n/2)!)")
            .technique(Technique::Tuned)
    }

    fn count(&self, n: Size) -> u128 {
        self.count_with_progress(n, &|_| {})
    }

    fn count_with_progress(&self, n: Size, progress: &(dyn Fn(f64) + Sync)) -> u128 {
        driver::count(piece::Layout::of(n), kernel::best(), 1, progress)
    }
}

/// The join on every core.
pub struct Parallel;

impl Variant for Parallel {
    fn about(&self) -> About {
        About::new("parallel", "Joins half-boards, sharing the pieces among threads")
            .bound("O(n!)")
            .space("O(2ⁿ + threads·n·(n/2)!)")
            .technique(Technique::Threads)
    }

    fn count(&self, n: Size) -> u128 {
        self.count_with_progress(n, &|_| {})
    }

    fn count_with_progress(&self, n: Size, progress: &(dyn Fn(f64) + Sync)) -> u128 {
        driver::count(piece::Layout::of(n), kernel::best(), rayon::current_num_threads(), progress)
    }
}

/// The threads that [`Parallel`] is offered: every core, unless [`use_threads`] said otherwise.
pub fn usual_threads() -> usize {
    rayon::current_num_threads()
}

/// The instruction set and the threads that a join runs on, when it is offered this many.
pub fn engine_with(threads: usize) -> String {
    let threads = threads.min(MOST_THREADS);
    format!("{}, {threads} thread{}", kernel::best().name(), if threads == 1 { "" } else { "s" })
}

/// Sets the number of threads for [`Parallel`]. It has no effect after the first count.
pub fn use_threads(threads: usize) {
    let _ = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
}

/// Counts on one thread with each instruction set that this processor has, for benchmarks.
pub fn instruction_sets() -> impl Iterator<Item = (&'static str, impl Fn(Size) -> u128)> {
    kernel::available().map(|kernel| {
        (kernel.name(), move |n| driver::count(piece::Layout::of(n), kernel, 1, &|_| {}))
    })
}

#[cfg(test)]
mod tests;
