//! Counts the pairs of a top and a bottom key that share no bit, without looking at most of them.
//!
//! Pick a diagonal that many keys of both lists use. Tops that use it can only go with bottoms
//! that do not, so one quarter of the table is known to be empty:
//!
//! ```text
//!                      bottoms without    bottoms with
//!     tops without     recurse            recurse
//!     tops with        recurse            skip
//! ```
//!
//! Repeat in each row of the table, until its tops fit in one block.

use crate::kernel::Kernel;
use crate::list::List;
use crate::sieve::Sieve;

/// Trying this many pairs one by one is quicker than setting up a block.
const FEW_PAIRS: usize = 2000;

pub struct Matcher {
    kernel: &'static dyn Kernel,
    key_bits: usize,
    /// Lists that are not in use, kept so that their memory is.
    spare: Vec<List>,
}

impl Matcher {
    pub fn new(kernel: &'static dyn Kernel, key_bits: usize) -> Self {
        Self { kernel, key_bits, spare: Vec::new() }
    }

    pub fn count(&mut self, tops: &[u64], bottoms: &[u64]) -> u64 {
        let block = self.kernel.block_size();
        if tops.len().saturating_mul(bottoms.len()) <= FEW_PAIRS {
            return tops
                .iter()
                .map(|top| bottoms.iter().filter(|&bottom| top & bottom == 0).count() as u64)
                .sum();
        }
        if tops.len() <= block {
            return self.kernel.count_block(tops, bottoms, self.key_bits);
        }
        let bit = best_diagonal(tops, bottoms, self.key_bits);

        // The tops that use the diagonal, then those that do not.
        let mut sorted = self.take_list();
        self.keep(tops, bit, true, &mut sorted);
        let users = sorted.len();
        self.keep(tops, bit, false, &mut sorted);

        // A block costs the same full or not. Every block tests every bit, so a few users can
        // move across to fill the other side's last block.
        let fits_anyway = users.div_ceil(block) + (tops.len() - users).div_ceil(block)
            == tops.len().div_ceil(block);
        let split = if fits_anyway { users } else { users / block * block };
        let mut clear = self.take_list();
        if split > 0 {
            self.keep(bottoms, bit, false, &mut clear);
        }
        let total = if split > 0 && clear.len() < bottoms.len() {
            self.count(&sorted[..split], &clear) + self.count(&sorted[split..], bottoms)
        } else {
            // Even the best diagonal rules nothing out.
            tops.chunks(block)
                .map(|tops| self.kernel.count_block(tops, bottoms, self.key_bits))
                .sum()
        };
        self.spare.push(clear);
        self.spare.push(sorted);
        total
    }

    fn take_list(&mut self) -> List {
        let mut list = self.spare.pop().unwrap_or_default();
        list.clear();
        list
    }

    /// Appends the keys that have `bit`, or those that lack it.
    fn keep(&self, keys: &[u64], bit: u64, with: bool, out: &mut List) {
        let sieve = Sieve {
            masks: &[bit],
            additions: &[0],
            tests: keys,
            values: keys,
            flip: if with { bit } else { 0 },
        };

        out.append(keys.len(), |room| self.kernel.sift(&[sieve], room));
    }
}

/// The diagonal that rules out the most pairs, judged from a sample of each list.
fn best_diagonal(tops: &[u64], bottoms: &[u64], key_bits: usize) -> u64 {
    let (top_users, bottom_users) = (users_in_sample(tops), users_in_sample(bottoms));
    let score = |&bit: &usize| u32::from(top_users[bit]) * u32::from(bottom_users[bit]);
    1 << (0..key_bits).max_by_key(score).unwrap_or(0)
}

const SAMPLE: usize = 64;

/// For each bit, how many keys of an evenly spread sample have it.
fn users_in_sample(keys: &[u64]) -> [u8; 64] {
    // Eight one-byte counters in each word: word i counts bits i, i + 8, i + 16 and so on.
    let mut counters = [0u64; 8];
    for key in keys.iter().step_by((keys.len() / SAMPLE).max(1)).take(SAMPLE) {
        for (shift, counter) in counters.iter_mut().enumerate() {
            *counter += key >> shift & 0x0101_0101_0101_0101;
        }
    }
    std::array::from_fn(|bit| counters[bit % 8].to_le_bytes()[bit / 8])
}
