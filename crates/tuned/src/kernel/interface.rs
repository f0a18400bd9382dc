//! What each instruction set provides.

use crate::sieve::Sieve;

pub trait Kernel: Sync {
    fn name(&self) -> &'static str;

    /// The most tops that [`Kernel::count_block`] takes.
    fn block_size(&self) -> usize;

    /// Counts the pairs of a top and a bottom that share no bit. Keys have `key_bits` bits.
    fn count_block(&self, tops: &[u64], bottoms: &[u64], key_bits: usize) -> u64;

    /// Writes what passes the sieve to `out`, in any order, and returns how many keys that is.
    /// `out` has room for every pair and for one vector more.
    fn sift(&self, sieves: &[Sieve<'_>], out: &mut [u64]) -> usize;
}
