//! The samples of one measurement, and what they add up to.

use std::time::Duration;

use nqueens_run::time::Time;

/// In the order in which they were taken, each with whether it was disturbed.
#[derive(Default)]
pub struct Samples(Vec<(Duration, bool)>);

pub struct Summary {
    pub typical: Time,
    pub median: Time,
    /// Too few samples were undisturbed, so the figures are from all of them.
    pub is_disturbed: bool,
}

impl Samples {
    pub fn add(&mut self, time: Duration, is_disturbed: bool) {
        self.0.push((time, is_disturbed));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn undisturbed(&self) -> usize {
        self.0.iter().filter(|(_, is_disturbed)| !is_disturbed).count()
    }

    pub fn quickest(&self) -> Duration {
        self.0.iter().map(|&(time, _)| time).min().unwrap_or_default()
    }

    pub fn summary(&self, clock_step_ns: u64) -> Option<Summary> {
        let needed = if self.0.len() < Time::FEWEST_SAMPLES { 1 } else { Time::FEWEST_SAMPLES };
        let is_disturbed = self.undisturbed() < needed;
        let mut times = Vec::new();
        for &(time, was_held_up) in &self.0 {
            if is_disturbed || !was_held_up {
                times.push(time.as_nanos() as f64);
            }
        }
        let typical = Time::typical_of(&times, clock_step_ns as f64)?;
        Some(Summary { typical, median: Time::median_of(&times)?, is_disturbed })
    }
}
