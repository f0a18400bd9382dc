//! A clock that stands still while the computer sleeps or the run is suspended.

use std::time::{Duration, Instant};

/// The harness looks at the clock many times in this long, so a longer gap is a pause.
const LONGEST_GAP: Duration = Duration::from_millis(300);

pub struct AwakeClock {
    last_look: Instant,
    awake: Duration,
    pauses: usize,
}

impl Default for AwakeClock {
    fn default() -> Self {
        Self { last_look: Instant::now(), awake: Duration::ZERO, pauses: 0 }
    }
}

impl AwakeClock {
    /// The time since it started, without the pauses.
    pub fn now(&mut self) -> Duration {
        self.look(Instant::now())
    }

    pub fn pauses(&mut self) -> usize {
        self.now();
        self.pauses
    }

    fn look(&mut self, now: Instant) -> Duration {
        let gap = now - std::mem::replace(&mut self.last_look, now);
        self.pauses += usize::from(gap > LONGEST_GAP);
        self.awake += gap.min(LONGEST_GAP);
        self.awake
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_is_counted_and_takes_almost_no_time() {
        let mut clock = AwakeClock::default();
        let start = clock.last_look;
        let readings = [50, 100, 25_100, 25_150]
            .map(|ms| clock.look(start + Duration::from_millis(ms)).as_millis());
        assert_eq!((readings, clock.pauses), ([50, 100, 400, 450], 1));
    }
}
