//! Tests one bottom key against a block of hundreds of top keys at once.
//!
//! Turn the block on its side, so that each *diagonal* has a bit vector: which tops leave it free.
//! The tops that suit a bottom are the AND of the vectors of the bottom's diagonals.
//!
//! ```text
//!                  top: a b c d
//!     diagonal 0 free   1 0 1 1      A bottom uses diagonals 0 and 2:
//!     diagonal 1 free   0 1 1 0          1011 & 1110 = 1010
//!     diagonal 2 free   1 1 1 0      so it goes with tops a and c.
//! ```
//!
//! The ANDs are also done ahead of time, for every combination within each *chunk* of six
//! diagonals. A bottom then costs one table look-up a chunk, and one count of set bits.

use crate::vector::Vectors;

const CHUNK_BITS: usize = 6;
const COMBINATIONS: usize = 1 << CHUNK_BITS;

/// Counts the pairs that share no bit. There is at most one top for each bit of a vector.
#[inline(always)]
pub fn count<V: Vectors>(v: V, tops: &[u64], bottoms: &[u64], key_bits: usize) -> u64 {
    let free = free_diagonals(v, tops);
    // With the number of chunks known, the compiler unrolls the loop over them.
    match key_bits.div_ceil(CHUNK_BITS) {
        ..=3 => count_in_chunks::<V, 3>(v, &free, bottoms),
        4 => count_in_chunks::<V, 4>(v, &free, bottoms),
        5 => count_in_chunks::<V, 5>(v, &free, bottoms),
        6 => count_in_chunks::<V, 6>(v, &free, bottoms),
        _ => count_in_chunks::<V, 7>(v, &free, bottoms),
    }
}

#[inline(always)]
fn count_in_chunks<V: Vectors, const CHUNKS: usize>(
    v: V,
    free: &[V::Vector; 64],
    bottoms: &[u64],
) -> u64 {
    // No key has the last bit, so every real top leaves it free, and none of the padding does.
    let mut tables = [[free[63]; COMBINATIONS]; CHUNKS];
    for (chunk, table) in tables.iter_mut().enumerate() {
        for bit in 0..CHUNK_BITS {
            for without in 0..1 << bit {
                table[without + (1 << bit)] = v.and(table[without], free[chunk * CHUNK_BITS + bit]);
            }
        }
    }

    let mut totals = v.splat(0);
    for &bottom in bottoms {
        let mut suited = v.splat(u64::MAX);
        for (chunk, table) in tables.iter().enumerate() {
            suited = v.and(suited, table[(bottom >> (chunk * CHUNK_BITS)) as usize % COMBINATIONS]);
        }
        totals = v.add_ones(totals, suited);
    }
    v.sum(totals)
}

/// Transposes 64 × 64 bits in each lane, by swapping ever smaller corners.
#[inline(always)]
fn free_diagonals<V: Vectors>(v: V, tops: &[u64]) -> [V::Vector; 64] {
    let mut rows = [v.splat(0); 64];
    for (row, tops) in rows.iter_mut().zip(tops.chunks(V::LANES)) {
        *row = v.xor(v.load(tops, u64::MAX), v.splat(u64::MAX));
    }
    let mut low_halves = u64::from(u32::MAX);
    for distance in [32, 16, 8, 4, 2, 1] {
        for square in rows.chunks_exact_mut(2 * distance) {
            let (uppers, lowers) = square.split_at_mut(distance);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                let differences =
                    v.and(v.xor(v.shift_right(*upper, distance), *lower), v.splat(low_halves));
                *upper = v.xor(*upper, v.shift_left(differences, distance));
                *lower = v.xor(*lower, differences);
            }
        }
        low_halves ^= low_halves << (distance / 2);
    }
    rows
}
