//! Filters keys without a branch: test a vector of them, and pack the survivors together.
//!
//! ```text
//!     values         a b c d
//!     tests & mask   0 4 0 0     →   a c d
//! ```

use crate::vector::Vectors;

/// Yields `additions[i] ^ values[j]` for every `i` and `j` where `masks[i] & tests[j] == 0`.
#[derive(Clone, Copy)]
pub struct Sieve<'a> {
    pub masks: &'a [u64],
    pub additions: &'a [u64],
    pub tests: &'a [u64],
    pub values: &'a [u64],
    /// Each test is XORed with this first, which can turn "lacks a bit" into "has it".
    pub flip: u64,
}

/// Sieves lie scattered through tables that outgrow the cache, so fetch this many ahead.
const LOOK_AHEAD: usize = 3;
const WORDS_IN_CACHE_LINE: usize = 8;

#[inline(always)]
pub fn sift<V: Vectors>(v: V, sieves: &[Sieve<'_>], out: &mut [u64]) -> usize {
    let mut kept = 0;
    for (index, &sieve) in sieves.iter().enumerate() {
        if let Some(coming) = sieves.get(index + LOOK_AHEAD) {
            for words in [coming.masks, coming.additions, coming.tests, coming.values] {
                words
                    .iter()
                    .step_by(WORDS_IN_CACHE_LINE)
                    .chain(words.last())
                    .for_each(|word| v.prefetch(word));
            }
        }
        kept = match (sieve.masks, sieve.additions) {
            // A copy of the loop for one mask, from which the compiler drops the inner loop.
            (&[mask], &[addition]) => {
                sift_one(v, Sieve { masks: &[mask], additions: &[addition], ..sieve }, out, kept)
            }
            _ => sift_one(v, sieve, out, kept),
        };
    }
    kept
}

#[inline(always)]
fn sift_one<V: Vectors>(v: V, sieve: Sieve<'_>, out: &mut [u64], mut kept: usize) -> usize {
    let (tests, values) = (sieve.tests.chunks_exact(V::LANES), sieve.values.chunks_exact(V::LANES));
    let rest = Sieve { tests: tests.remainder(), values: values.remainder(), ..sieve };
    for (tests, values) in tests.zip(values) {
        kept = sift_vector(v, Sieve { tests, values, ..sieve }, out, kept);
    }
    if rest.tests.is_empty() { kept } else { sift_vector(v, rest, out, kept) }
}

/// There is at most one vector of tests.
#[inline(always)]
fn sift_vector<V: Vectors>(v: V, sieve: Sieve<'_>, out: &mut [u64], mut kept: usize) -> usize {
    let tests = v.xor(v.load(sieve.tests, sieve.flip), v.splat(sieve.flip));
    let values = v.load(sieve.values, 0);
    // 1 in the lanes past the end, so that they never pass.
    let padding = v.load(&[0; 8][..sieve.tests.len()], 1);
    for (&mask, &addition) in sieve.masks.iter().zip(sieve.additions) {
        let clashes = v.xor(v.and(tests, v.splat(mask)), padding);
        kept += v.pack(v.xor(values, v.splat(addition)), clashes, &mut out[kept..kept + V::LANES]);
    }
    kept
}
