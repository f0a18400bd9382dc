//! Plain arrays of words, for any processor. The compiler vectorises them with what every
//! processor of the kind has, which on Arm includes NEON.

use std::array::from_fn;

use super::interface::Kernel;
use crate::sieve::Sieve;
use crate::vector::Vectors;
use crate::{block, sieve};

type Words = [u64; Portable::LANES];

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    fn name(&self) -> &'static str {
        "portable"
    }

    fn block_size(&self) -> usize {
        64 * Self::LANES
    }

    fn count_block(&self, tops: &[u64], bottoms: &[u64], key_bits: usize) -> u64 {
        block::count(Self, tops, bottoms, key_bits)
    }

    fn sift(&self, sieves: &[Sieve<'_>], out: &mut [u64]) -> usize {
        sieve::sift(Self, sieves, out)
    }
}

impl Vectors for Portable {
    type Vector = Words;

    const LANES: usize = 4;

    fn splat(self, word: u64) -> Words {
        [word; Self::LANES]
    }

    fn load(self, words: &[u64], padding: u64) -> Words {
        words
            .first_chunk()
            .copied()
            .unwrap_or_else(|| from_fn(|lane| words.get(lane).copied().unwrap_or(padding)))
    }

    fn and(self, a: Words, b: Words) -> Words {
        from_fn(|lane| a[lane] & b[lane])
    }

    fn xor(self, a: Words, b: Words) -> Words {
        from_fn(|lane| a[lane] ^ b[lane])
    }

    fn shift_left(self, a: Words, bits: usize) -> Words {
        a.map(|word| word << bits)
    }

    fn shift_right(self, a: Words, bits: usize) -> Words {
        a.map(|word| word >> bits)
    }

    fn add_ones(self, totals: Words, a: Words) -> Words {
        from_fn(|lane| totals[lane] + u64::from(a[lane].count_ones()))
    }

    fn sum(self, a: Words) -> u64 {
        a.iter().sum()
    }

    fn pack(self, values: Words, tests: Words, out: &mut [u64]) -> usize {
        let mut kept = 0;
        for (value, test) in values.into_iter().zip(tests) {
            // Always write, and only sometimes move on: a branch here could not be predicted.
            out[kept] = value;
            kept += usize::from(test == 0);
        }
        kept
    }
}
