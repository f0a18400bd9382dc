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
    pub on_stop: &'a dyn Fn(bool),
}

impl Stopwatch<'_> {
    /// Times `batch` solves one by one, and returns their total time and their answers.
    pub fn time<T>(&self, batch: u64, mut solve: impl FnMut() -> T) -> (Duration, Vec<T>) {
        let (mut total, mut lost) = (Duration::ZERO, Duration::ZERO);
        let timed = |_| {
            let waiting = Waiting::start();
            forget_branches();
            let start = Instant::now();
            let answer = black_box(solve());
            let elapsed = start.elapsed();
            total += elapsed;
            // The wait may have come before the solve, but one too short to hold any was not hit.
            lost += waiting.so_far(LEAST_LOSS).min(elapsed.saturating_sub(LEAST_LOSS));
            answer
        };
        let answers = (0..batch.max(1)).map(timed).collect();
        (self.on_stop)(crowding::is_too_much(lost, total));
        (total, answers)
    }
}

/// Floods the branch predictor with coin tosses, which takes about half a millisecond.
fn forget_branches() {
    /// Several times the branches that a current processor can remember.
    const TOSSES: u32 = 100_000;
    for _ in 0..TOSSES / u64::BITS {
        let tosses = fastrand::u64(..);
        for bit in 0..u64::BITS {
            if tosses >> bit & 1 == 1 {
                black_box(bit);
            }
        }
    }
}
