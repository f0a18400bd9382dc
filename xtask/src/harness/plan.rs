//! How much to measure: the sizes, the limit and the number of samples.
//!
//! A run with neither `--n` nor `--limit` has a time budget. Its limit shrinks as variants are
//! added, so that the run ends in time however many there are.

use std::time::Duration;

use nqueens_core::{Size, published};
use nqueens_study::Task;
use nqueens_study::stats::Spread;

/// The limit when no budget calls for a shorter one.
pub const USUAL_LIMIT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// As named with `--n`.
    pub sizes: Option<Vec<usize>>,
    pub limit: Duration,
    /// When to stop measuring, counted from the start of the command.
    pub budget: Option<Duration>,
    pub quick: bool,
}

impl Plan {
    /// `lanes` is the number of variant and task pairs. `startup` is the slowest program's.
    pub fn new(
        sizes: Option<Vec<usize>>,
        limit: Option<Duration>,
        quick: bool,
        lanes: usize,
        startup: Option<Duration>,
    ) -> Self {
        // What is left of 10 s or 60 s is for the last solve and for drawing.
        let budget = Duration::from_secs(if quick { 8 } else { 54 });
        let longest = if quick { USUAL_LIMIT / 10 } else { USUAL_LIMIT };
        // A lane takes about six limits: a timeout or two, and several samples of its largest sizes.
        let affordable = round_down((budget / 6 / lanes.max(1) as u32).min(longest));
        let (fitting, has_budget) =
            if sizes.is_none() { (affordable, limit.is_none()) } else { (longest, false) };
        // A program has to start before it can solve anything, so it stretches limit and budget.
        let stretched = startup.map_or(fitting, |startup| round_down(10 * startup).max(longest));
        let budget = has_budget.then(|| budget.mul_f64(stretched.div_duration_f64(fitting)));
        Self { sizes, limit: limit.unwrap_or(stretched), budget, quick }
    }

    pub fn sizes(&self, task: Task) -> Vec<usize> {
        let can_be_verified = |&n: &usize| task == Task::First || published::solutions(n).is_some();
        self.sizes.clone().unwrap_or_else(|| (4..=Size::MAX).filter(can_be_verified).collect())
    }

    /// The boards of the cross-check that comes first.
    pub fn checked_sizes(&self) -> Vec<usize> {
        (0..=if self.quick { 7 } else { 8 }).collect()
    }

    /// A lane ends after this many timeouts in a row. `first` zigzags, so one says little about
    /// the next size, and sizes that the user named are all tried.
    pub fn timeouts_to_end(&self, task: Task) -> usize {
        match (task.grows_steadily(), &self.sizes) {
            (true, _) => 1,
            (false, None) => 2,
            (false, Some(_)) => usize::MAX,
        }
    }

    /// How many solves make one sample. Averaging a few short ones hides the clock's graininess.
    pub fn batch_of(&self, solve: Duration) -> u64 {
        let most = if self.quick { 2 } else { 6 };
        (Duration::from_millis(2).div_duration_f64(solve) as u64).clamp(1, most)
    }

    pub fn rounds(&self) -> usize {
        if self.quick { 5 } else { 9 }
    }

    /// Long solves are steadier, and get fewer samples.
    pub fn samples_of(&self, solve: Duration) -> usize {
        match solve.div_duration_f64(self.limit) {
            0.2.. => Spread::FEWEST_SAMPLES,
            0.04.. => 5,
            _ => self.rounds(),
        }
    }
}

/// To 1, 2 or 5 times a power of ten.
fn round_down(time: Duration) -> Duration {
    let round = (0..7)
        .flat_map(|power| [1, 2, 5].map(|digit| Duration::from_millis(digit * 10u64.pow(power))));
    round.take_while(|&round| round <= time).last().unwrap_or(Duration::from_millis(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_shrinks_to_keep_the_budget() {
        let limit = |quick, lanes| Plan::new(None, None, quick, lanes, None).limit.as_millis();
        assert_eq!(
            [limit(false, 4), limit(false, 16), limit(false, 40), limit(true, 16)],
            [1000, 500, 200, 50]
        );
    }

    #[test]
    fn what_the_user_names_is_never_cut_by_a_budget() {
        let limit = Duration::from_secs(30);
        let plan = Plan::new(None, Some(limit), false, 16, None);
        assert_eq!((plan.limit, plan.budget), (limit, None));
        let plan = Plan::new(Some(vec![22, 23]), None, false, 16, None);
        assert_eq!(
            (plan.limit, plan.budget, plan.timeouts_to_end(Task::First)),
            (USUAL_LIMIT, None, usize::MAX)
        );
    }

    #[test]
    fn a_slow_starting_program_gets_time_to_solve() {
        assert_eq!(
            Plan::new(None, None, true, 16, Some(Duration::from_millis(400))).limit,
            Duration::from_secs(2)
        );
    }
}
