//! Takes the samples of one size: in rounds across the entrants, so that a slow spell lands on all
//! of them, and again where other programs disturbed them.

use std::time::Duration;

use super::lab::Lab;
use super::patience::{MOST_RETAKES, Patience};
use crate::interrupt::Interrupted;

/// One entrant's measurement of the size in hand.
pub trait Sampler {
    fn is_due(&self, round: usize, rounds: usize) -> bool;

    fn sample(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted>;

    /// Has it too few samples for a time, because some were disturbed?
    fn is_short_of_samples(&self) -> bool;

    /// Marks the size as disturbed, if it stayed short of samples or the machine `is_crowded`.
    fn accept_disturbed(&mut self, lab: &mut Lab<'_>, is_crowded: bool);

    /// It was due, but the budget is spent.
    fn run_out_of_time(&mut self, lab: &mut Lab<'_>);
}

pub struct Rounds<'a> {
    pub count: usize,
    pub deadline: Option<Duration>,
    pub patience: &'a mut Patience,
}

impl Rounds<'_> {
    pub fn is_late(&self, lab: &mut Lab<'_>) -> bool {
        self.deadline.is_some_and(|deadline| lab.runner.now() > deadline)
    }

    pub fn take(
        &mut self,
        lab: &mut Lab<'_>,
        samplers: &mut [&mut (impl Sampler + ?Sized)],
    ) -> Result<(), Interrupted> {
        let was_quiet =
            samplers.is_empty() || self.is_late(lab) || self.patience.wait_for_quiet(lab);
        for round in 1..=self.count {
            for sampler in samplers.iter_mut().filter(|sampler| sampler.is_due(round, self.count)) {
                if self.is_late(lab) {
                    sampler.run_out_of_time(lab);
                } else {
                    sampler.sample(lab)?;
                    lab.publish(false);
                }
            }
            // Each round starts with another, so that none is always the first.
            samplers.rotate_left(samplers.len().min(1));
        }
        for retake in (0..MOST_RETAKES).filter(|_| was_quiet) {
            for sampler in samplers.iter_mut().filter(|sampler| sampler.is_short_of_samples()) {
                if !self.is_late(lab) {
                    self.patience.spend(lab, retake, |lab| sampler.sample(lab)).transpose()?;
                }
            }
        }
        // On a crowded machine even a solve that is never interrupted starts with cold caches.
        let is_doubtful =
            !was_quiet || samplers.iter().any(|sampler| sampler.is_short_of_samples());
        let is_crowded = is_doubtful && lab.runner.is_crowded();
        samplers.iter_mut().for_each(|sampler| sampler.accept_disturbed(lab, is_crowded));
        Ok(())
    }
}
