//! Times solves as if each were the first.
//!
//! A processor that repeats a small search learns all of its branches, and then runs it up to six
//! times as fast as any program would that solves once. Larger searches do not fit in its memory,
//! so the curve of time against n would get a false step near n = 9.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::crowding::{self, LEAST_LOSS, Waiting};

pub struct Stopwatch<'a> {
    /// Is told that the solver has returned, and whether other programs held it up.
    /// A rehearsal has nobody to tell, and its time is not used.
    pub on_stop: Option<&'a dyn Fn(bool)>,
}

impl Stopwatch<'_> {
    /// Times one solve, and returns its answer too.
    pub fn time<T>(&self, solve: impl FnOnce() -> T) -> (Duration, T) {
        let waiting = Waiting::start();
        if self.on_stop.is_some() {
            forget_branches();
        }
        let start = Instant::now();
        let answer = black_box(solve());
        let elapsed = start.elapsed();
        // The wait may have come before the solve, but one too short to hold any was not hit.
        let lost = waiting.so_far(LEAST_LOSS).min(elapsed.saturating_sub(LEAST_LOSS));
        if let Some(on_stop) = self.on_stop {
            on_stop(crowding::is_too_much(lost, elapsed));
        }
        (elapsed, answer)
    }
}

/// Writes a block out 16 times, so that each copy's branch has an address of its own.
macro_rules! sixteen_copies {
    ($block:block) => {{
        $block $block $block $block $block $block $block $block
        $block $block $block $block $block $block $block $block
    }};
}

/// Floods the branch predictor with coin tosses, which takes about half a millisecond. A predictor
/// files a branch by its address, so tosses at a single address would leave much of it as it was.
fn forget_branches() {
    /// Several times the branches that a current processor can remember.
    const TOSSES: u32 = 100_000;
    for _ in 0..TOSSES / (16 * 16) {
        sixteen_copies!({
            let mut tosses = fastrand::u16(..);
            sixteen_copies!({
                tosses = tosses.rotate_left(1);
                if tosses & 1 == 1 {
                    black_box(tosses);
                }
            });
        });
    }
}
