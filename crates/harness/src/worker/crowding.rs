//! Notices when other programs take the processor away from a solve.

use std::sync::OnceLock;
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
/// How long a test of the machine takes: several of a scheduler's time slices.
const WINDOW: Duration = Duration::from_millis(10);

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
    let end = OnceLock::new();
    let spin = || running_time(*end.wait(), Instant::now);
    let running: Vec<_> = thread::scope(|scope| {
        let spinners: Vec<_> = (0..threads).map(|_| scope.spawn(spin)).collect();
        // Only now, because creating many threads would take much of the window.
        end.get_or_init(|| Instant::now() + WINDOW);
        spinners.into_iter().map(|spinner| spinner.join().unwrap_or_default()).collect()
    });
    were_kept_waiting(&running)
}

/// Reads `clock` until `end`. A long gap between two readings is time without a processor.
fn running_time(end: Instant, mut clock: impl FnMut() -> Instant) -> Duration {
    let mut last = clock();
    let mut running = Duration::ZERO;
    while last < end {
        let now = clock();
        if now - last < WINDOW / 50 {
            running += now - last;
        }
        last = now;
    }
    running
}

fn were_kept_waiting(running: &[Duration]) -> bool {
    /// Waking the threads costs a little of the window even on an idle machine.
    const LEAST_SHARE: f64 = 0.8;
    running.iter().sum::<Duration>() < WINDOW.mul_f64(LEAST_SHARE * running.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A thread that starts `late`, and has no processor from 2 ms until `back`. Both are in µs.
    fn thread(late: u64, back: u64) -> Duration {
        let start = Instant::now();
        let mut readings = (late..).step_by(10).filter(|time| !(2000..back).contains(time));
        running_time(start + WINDOW, || start + Duration::from_micros(readings.next().unwrap()))
    }

    #[test]
    fn threads_that_take_turns_or_start_late_are_a_crowd() {
        assert_eq!(thread(0, 0), WINDOW);
        assert!(!were_kept_waiting(&[thread(100, 0), thread(200, 2500)]));
        assert!(were_kept_waiting(&[thread(0, 6000)]));
        assert!(were_kept_waiting(&[thread(0, 0), thread(11_000, 0)]));
    }
}
