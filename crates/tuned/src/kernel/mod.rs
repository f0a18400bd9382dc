//! The two inner loops, once for each instruction set. The best one is chosen at run time.
//!
//! A vector kernel can only be had from its `detect`, so holding one proves that the processor
//! can run it.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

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

/// The kernels that this processor can run, best first.
pub fn available() -> impl Iterator<Item = &'static dyn Kernel> {
    #[cfg(target_arch = "x86_64")]
    let vector = [avx512::detect(), avx2::detect()];
    #[cfg(not(target_arch = "x86_64"))]
    let vector: [Option<&'static dyn Kernel>; 0] = [];
    vector.into_iter().flatten().chain([&portable::Portable as &dyn Kernel])
}

pub fn best() -> &'static dyn Kernel {
    available().next().unwrap_or(&portable::Portable)
}
