//! AVX-512: eight lanes, with single instructions to pack lanes and to count bits.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::interface::Kernel;
use crate::sieve::Sieve;
use crate::vector::Vectors;
use crate::{block, sieve};

/// Made only by [`detect`]. That is why each `unsafe` block below may use these instructions.
#[derive(Clone, Copy)]
struct Avx512;

pub fn detect() -> Option<&'static dyn Kernel> {
    let is_supported = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512vpopcntdq")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    is_supported.then_some(&Avx512)
}

impl Kernel for Avx512 {
    fn name(&self) -> &'static str {
        "AVX-512"
    }

    fn block_size(&self) -> usize {
        64 * Self::LANES
    }

    fn count_block(&self, tops: &[u64], bottoms: &[u64], key_bits: usize) -> u64 {
        #[target_feature(enable = "avx512f,avx512vpopcntdq,bmi2,popcnt")]
        fn compiled(tops: &[u64], bottoms: &[u64], key_bits: usize) -> u64 {
            block::count(Avx512, tops, bottoms, key_bits)
        }
        // SAFETY: `detect` found these features.
        unsafe { compiled(tops, bottoms, key_bits) }
    }

    fn sift(&self, sieves: &[Sieve<'_>], out: &mut [u64]) -> usize {
        #[target_feature(enable = "avx512f,bmi2,popcnt")]
        fn compiled(sieves: &[Sieve<'_>], out: &mut [u64]) -> usize {
            sieve::sift(Avx512, sieves, out)
        }
        // SAFETY: `detect` found these features.
        unsafe { compiled(sieves, out) }
    }
}

impl Vectors for Avx512 {
    type Vector = __m512i;

    const LANES: usize = 8;

    #[inline(always)]
    fn splat(self, word: u64) -> __m512i {
        // SAFETY: `self` proves support.
        unsafe { _mm512_set1_epi64(word as i64) }
    }

    #[inline(always)]
    fn load(self, words: &[u64], padding: u64) -> __m512i {
        let lanes_in_words = ((1u32 << words.len().min(Self::LANES)) - 1) as u8;
        // SAFETY: `self` proves support, and only the lanes inside `words` are read.
        unsafe {
            _mm512_mask_loadu_epi64(self.splat(padding), lanes_in_words, words.as_ptr().cast())
        }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves support.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves support.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m512i, bits: usize) -> __m512i {
        // SAFETY: `self` proves support.
        unsafe { _mm512_sllv_epi64(a, self.splat(bits as u64)) }
    }

    #[inline(always)]
    fn shift_right(self, a: __m512i, bits: usize) -> __m512i {
        // SAFETY: `self` proves support.
        unsafe { _mm512_srlv_epi64(a, self.splat(bits as u64)) }
    }

    #[inline(always)]
    fn add_ones(self, totals: __m512i, a: __m512i) -> __m512i {
        // SAFETY: `self` proves support.
        unsafe { _mm512_add_epi64(totals, _mm512_popcnt_epi64(a)) }
    }

    #[inline(always)]
    fn sum(self, a: __m512i) -> u64 {
        // SAFETY: `self` proves support.
        unsafe { _mm512_reduce_add_epi64(a) as u64 }
    }

    #[inline(always)]
    fn prefetch(self, word: &u64) {
        // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(word).cast()) }
    }

    #[inline(always)]
    fn pack(self, values: __m512i, tests: __m512i, out: &mut [u64]) -> usize {
        let out = out[..Self::LANES].as_mut_ptr();
        // SAFETY: `self` proves support, `out` is one vector long, and the store may be unaligned.
        unsafe {
            let wanted = _mm512_testn_epi64_mask(tests, tests);
            _mm512_storeu_si512(out.cast(), _mm512_mask_compress_epi64(values, wanted, values));
            wanted.count_ones() as usize
        }
    }
}
