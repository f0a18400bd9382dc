//! The columns that have no queen yet, one bit each.

use fastrand::Rng;

/// Columns are drawn from only so many groups at a time, whose diagonals then stay in the cache.
const OPEN_GROUPS: usize = 256;
/// Past this, setting a queen aside is quicker than trying on.
const MOST_TRIES: usize = 64;

/// Groups of 64 neighbouring columns, in a random order: the first column of each, and a bit for
/// each that is unused. The last few are open. One that is used up leaves, which opens another.
pub struct UnusedColumns(Vec<(usize, u64)>);

impl UnusedColumns {
    pub fn new(n: usize, random: &mut Rng) -> Self {
        let group = |first: usize| (first, u64::MAX >> (first + 64).saturating_sub(n));
        let mut groups: Vec<_> = (0..n).step_by(64).map(group).collect();
        // `Rng::shuffle` draws a `usize`, whose width differs between systems.
        for index in 1..groups.len() {
            groups.swap(index, random.u32(..=index as u32) as usize);
        }
        Self(groups)
    }

    /// Takes a random column, a safe one if it can find one, and says whether it did.
    /// `attacks` gives the attacked squares among the 64 from a column on.
    #[inline]
    pub fn take(&mut self, attacks: impl Fn(usize) -> u64, random: &mut Rng) -> (usize, bool) {
        let open = OPEN_GROUPS.min(self.0.len());
        let mut tries = 0;
        loop {
            let index = self.0.len() - 1 - random.u32(..open as u32) as usize;
            let (first, unused) = self.0[index];
            let safe = unused & !attacks(first);
            tries += 1;
            if safe != 0 || tries == MOST_TRIES || open == 1 {
                let bit = any_bit(if safe != 0 { safe } else { unused }, open == 1, random);
                self.0[index].1 ^= 1 << bit;
                if self.0[index].1 == 0 {
                    self.0.swap_remove(index);
                }
                return (first + bit, safe != 0);
            }
        }
    }
}

/// The first set bit from a random place on, going round the end. That favours a bit after a gap,
/// so while the board is small enough for it to show, the bits are counted off instead.
#[inline]
fn any_bit(bits: u64, is_only_group: bool, random: &mut Rng) -> usize {
    let from = match is_only_group {
        true => (0..random.u32(..bits.count_ones()))
            .fold(bits, |rest, _| rest & (rest - 1))
            .trailing_zeros(),
        false => random.u32(..) % 64,
    };
    ((bits.rotate_right(from).trailing_zeros() + from) % 64) as usize
}
