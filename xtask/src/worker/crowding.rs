//! Notices when other programs take the processor away from a solve.

use std::thread;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

/// A time that lost more than this share to other programs is disturbed.
const MOST_LOST: f64 = 0.1;
/// The least loss that the processor's clock can show. Windows counts in ticks of 15.6 ms, and
/// elsewhere a shorter loss is an interrupt, which an idle machine has too.
pub const LEAST_LOSS: Duration = Duration::from_micros(if cfg!(windows) { 16_000 } else { 200 });
/// The time of a thread that is still running is up to a tick of the scheduler behind.
pub const RUNNING_LAG: Duration = Duration::from_millis(16);

/// Wall time against the processor time of this process.
pub struct Waiting {
    wall: Instant,
    processor: Option<ProcessTime>,
}

impl Waiting {
    pub fn start() -> Self {
        Self { processor: ProcessTime::try_now().ok(), wall: Instant::now() }
    }

    /// How long the process has been without a processor, less what the clock could have missed.
    pub fn so_far(&self, slack: Duration) -> Duration {
        let wall = self.wall.elapsed();
        let used = self.processor.and_then(|start| start.try_elapsed().ok()).unwrap_or(wall);
        wall.saturating_sub(used + slack)
    }
}

pub fn is_too_much(lost: Duration, of: Duration) -> bool {
    lost > of.mul_f64(MOST_LOST)
}

/// Is the processor's clock too coarse to show that a solve this long was disturbed?
pub fn is_too_brief_to_judge(elapsed: Duration) -> bool {
    is_too_much(LEAST_LOSS, elapsed)
}

/// Asks whether this many threads would be kept waiting just now, by running some and seeing.
///
/// It is for solves whose own processor time says nothing: a program may wait for its disk, and
/// several threads use more than the wall time even when they are starved.
pub fn is_crowded(threads: usize) -> bool {
    /// Several of a scheduler's time slices.
    const WINDOW: Duration = Duration::from_millis(10);
    /// Starting the threads costs a little of the window even on an idle machine.
    const LEAST_SHARE: f64 = 0.8;

    let end = Instant::now() + WINDOW;
    let spin = || {
        let (mut last, mut running) = (Instant::now(), Duration::ZERO);
        while last < end {
            let now = Instant::now();
            running += Some(now - last).filter(|&gap| gap < WINDOW / 50).unwrap_or_default();
            last = now;
        }
        running
    };
    let running: Duration = thread::scope(|scope| {
        let spinners: Vec<_> = (0..threads).map(|_| scope.spawn(spin)).collect();
        spinners.into_iter().filter_map(|spinner| spinner.join().ok()).sum()
    });
    running < WINDOW.mul_f64(LEAST_SHARE * threads as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn far_more_threads_than_cores_are_a_crowd() {
        assert!(is_crowded(4 * thread::available_parallelism().unwrap().get()));
    }
}
