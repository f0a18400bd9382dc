//! What the inner loops need from a vector of 64-bit lanes.

/// An instruction set. Its methods take `self` because a value exists only where they can run.
pub trait Vectors: Copy {
    type Vector: Copy;

    const LANES: usize;

    fn splat(self, word: u64) -> Self::Vector;
    /// Up to `LANES` words. Lanes past the end of `words` hold `padding`.
    fn load(self, words: &[u64], padding: u64) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, bits: usize) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, bits: usize) -> Self::Vector;
    /// Adds the number of set bits in `a` to the lanes of `totals`.
    fn add_ones(self, totals: Self::Vector, a: Self::Vector) -> Self::Vector;
    fn sum(self, a: Self::Vector) -> u64;
    /// Starts bringing a word into the cache.
    fn prefetch(self, _word: &u64) {}
    /// Writes to the front of `out` the lanes of `values` where `tests` is 0, and returns how
    /// many. It may scribble on the rest of `out`, which is `LANES` long.
    fn pack(self, values: Self::Vector, tests: Self::Vector, out: &mut [u64]) -> usize;
}
