//! AVX2: four lanes. It can neither pack lanes nor count bits, so small tables do both.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::interface::Kernel;
use crate::sieve::Sieve;
use crate::vector::Vectors;
use crate::{block, sieve};

/// Made only by [`detect`]. That is why each `unsafe` block below may use these instructions.
#[derive(Clone, Copy)]
struct Avx2;

pub fn detect() -> Option<&'static dyn Kernel> {
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    is_supported.then_some(&Avx2)
}

impl Kernel for Avx2 {
    fn name(&self) -> &'static str {
        "AVX2"
    }

    fn block_size(&self) -> usize {
        64 * Self::LANES
    }

    fn count_block(&self, tops: &[u64], bottoms: &[u64], key_bits: usize) -> u64 {
        #[target_feature(enable = "avx2,bmi2,popcnt")]
        fn compiled(tops: &[u64], bottoms: &[u64], key_bits: usize) -> u64 {
            block::count(Avx2, tops, bottoms, key_bits)
        }
        // SAFETY: `detect` found these features.
        unsafe { compiled(tops, bottoms, key_bits) }
    }

    fn sift(&self, sieves: &[Sieve<'_>], out: &mut [u64]) -> usize {
        #[target_feature(enable = "avx2,bmi2,popcnt")]
        fn compiled(sieves: &[Sieve<'_>], out: &mut [u64]) -> usize {
            sieve::sift(Avx2, sieves, out)
        }
        // SAFETY: `detect` found these features.
        unsafe { compiled(sieves, out) }
    }
}

/// For each set of lanes, the shuffle of 32-bit halves that moves those lanes to the front.
const PACKINGS: [[u64; 4]; 16] = {
    let mut packings = [[0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        let (set, lane) = (index / 4, (index % 4) as u64);
        if set >> lane & 1 == 1 {
            packings[set][(set % (1 << lane)).count_ones() as usize] =
                (2 * lane + 1) << 32 | (2 * lane);
        }
        index += 1;
    }
    packings
};

/// Byte i is the number of set bits in i, for i below 16; then the same again.
const ONES_IN_NIBBLE: [u64; 4] =
    [0x0302_0201_0201_0100, 0x0403_0302_0302_0201, 0x0302_0201_0201_0100, 0x0403_0302_0302_0201];

impl Vectors for Avx2 {
    type Vector = __m256i;

    const LANES: usize = 4;

    #[inline(always)]
    fn splat(self, word: u64) -> __m256i {
        // SAFETY: `self` proves support.
        unsafe { _mm256_set1_epi64x(word as i64) }
    }

    #[inline(always)]
    fn load(self, words: &[u64], padding: u64) -> __m256i {
        let lanes: [u64; 4] = match words.first_chunk() {
            Some(&lanes) => lanes,
            None => std::array::from_fn(|lane| words.get(lane).copied().unwrap_or(padding)),
        };
        // SAFETY: any four words are a valid vector.
        unsafe { std::mem::transmute(lanes) }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves support.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves support.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m256i, bits: usize) -> __m256i {
        // SAFETY: `self` proves support.
        unsafe { _mm256_sllv_epi64(a, self.splat(bits as u64)) }
    }

    #[inline(always)]
    fn shift_right(self, a: __m256i, bits: usize) -> __m256i {
        // SAFETY: `self` proves support.
        unsafe { _mm256_srlv_epi64(a, self.splat(bits as u64)) }
    }

    #[inline(always)]
    fn add_ones(self, totals: __m256i, a: __m256i) -> __m256i {
        let (table, nibbles) = (self.load(&ONES_IN_NIBBLE, 0), self.splat(0x0f0f_0f0f_0f0f_0f0f));
        let (low, high) = (self.and(a, nibbles), self.and(self.shift_right(a, 4), nibbles));
        // SAFETY: `self` proves support.
        unsafe {
            let ones_in_bytes =
                _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high));
            _mm256_add_epi64(totals, _mm256_sad_epu8(ones_in_bytes, self.splat(0)))
        }
    }

    #[inline(always)]
    fn sum(self, a: __m256i) -> u64 {
        // SAFETY: any vector is four valid words.
        unsafe { std::mem::transmute::<__m256i, [u64; 4]>(a) }.iter().sum()
    }

    #[inline(always)]
    fn prefetch(self, word: &u64) {
        // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(word).cast()) }
    }

    #[inline(always)]
    fn pack(self, values: __m256i, tests: __m256i, out: &mut [u64]) -> usize {
        let out = out[..Self::LANES].as_mut_ptr();
        // SAFETY: `self` proves support, `out` is one vector long, and the store may be unaligned.
        unsafe {
            let wanted =
                _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(tests, self.splat(0))));
            let packing = self.load(&PACKINGS[wanted as usize % 16], 0);
            _mm256_storeu_si256(out.cast(), _mm256_permutevar8x32_epi32(values, packing));
            wanted.count_ones() as usize
        }
    }
}
