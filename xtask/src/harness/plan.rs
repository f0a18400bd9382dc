//! How much to measure: the sizes, the limit and the number of samples.
//!
//! A run with none of `--n`, `--limit` and `--trials` has a time budget. Its limit shrinks as variants are
//! added, so that the run ends in time however many there are.

use std::time::Duration;

use nqueens_core::{ColumnSet, published};
use nqueens_study::stats::Spread;
use nqueens_study::{Options, Task};

use crate::worker::SEED;

/// The limit when no budget calls for a shorter one.
pub const USUAL_LIMIT: Duration = Duration::from_secs(1);

/// A lane takes about this many limits: a timeout or two, and several samples of its largest sizes.
const LIMITS_A_LANE: u32 = 6;
/// A program may take this many times its start-up, so that most of the limit is left for solving.
const STARTUPS_A_LIMIT: u32 = 10;
/// The share of the budget that a task may borrow from those after it. The first one also pays
/// for the cross-check and the cost of a node.
const BORROWED_SHARE: f64 = 0.2;
/// The smallest board with several solutions.
const FIRST_TIMED_SIZE: usize = 4;
/// A sample of short solves aims at this length, which is far above the clock's graininess.
const BATCH_LENGTH: Duration = Duration::from_millis(2);

/// Enough placements that setting up the board does not show, even at n = 256.
pub const OPENING_PLACEMENTS: u64 = 5000;
/// Several times what the scan needs for those. A budget does not shrink it.
const OPENING_LIMIT: Duration = Duration::from_secs(2);

/// The most trials of one size that `--trials` may name.
pub const MOST_TRIALS: u64 = 100_000;
/// The most that a size gets if none are named.
pub const USUAL_TRIALS: usize = 100;
/// Where backtracking meets its wall, sizes lie close. After these they go 1, 2, 5 a decade.
const CLOSE_SIZES: [usize; 7] = [8, 12, 16, 22, 30, 40, 64];

/// What sets a quick run apart from a full one.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pace {
    /// What is left of the promised time is for the last solve and for drawing.
    budget: Duration,
    longest_limit: Duration,
    /// Brute force must be able to list this size within the limit.
    largest_checked: usize,
    rounds: usize,
    /// Each solve of a batch first costs half a millisecond of forgetting branches.
    largest_batch: u64,
    /// The widths at which the cost of a node is measured. They lie closest where the sets
    /// overtake the scan, and take in the widest mask.
    opening_sizes: &'static [usize],
    opening_rounds: usize,
    /// The most trials of a size, unless a number is named.
    trials: usize,
    /// The largest board, unless a limit is named.
    farthest: usize,
}

const FULL: Pace = Pace {
    budget: Duration::from_secs(54),
    longest_limit: USUAL_LIMIT,
    largest_checked: 8,
    rounds: 9,
    largest_batch: 6,
    opening_sizes: &[10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64, 128, 256],
    opening_rounds: 5,
    trials: USUAL_TRIALS,
    farthest: 5_000_000,
};
const QUICK: Pace = Pace {
    budget: Duration::from_secs(8),
    longest_limit: Duration::from_millis(100),
    largest_checked: 7,
    rounds: 5,
    largest_batch: 2,
    opening_sizes: &[12, 16, 24, 32, 64, 128, 256],
    opening_rounds: Spread::FEWEST_SAMPLES,
    trials: 20,
    farthest: 1_000_000,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// As named with `--n`.
    pub sizes: Option<Vec<usize>>,
    pub limit: Duration,
    /// When to stop measuring, counted from the start of the command.
    budget: Option<Duration>,
    pace: Pace,
    named_limit: Option<Duration>,
    named_trials: Option<usize>,
    first_seed: u64,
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
        let pace = if quick { QUICK } else { FULL };
        let Pace { budget, longest_limit: longest, .. } = pace;
        let affordable = round_down((budget / LIMITS_A_LANE / lanes.max(1) as u32).min(longest));
        let (fitting, has_budget) =
            if sizes.is_none() { (affordable, limit.is_none()) } else { (longest, false) };
        // A program has to start before it can solve anything, so it stretches limit and budget.
        let stretched =
            startup.map_or(fitting, |startup| round_down(STARTUPS_A_LIMIT * startup).max(longest));
        let budget = has_budget.then(|| budget.mul_f64(stretched.div_duration_f64(fitting)));
        Self {
            sizes,
            limit: limit.unwrap_or(stretched),
            budget,
            pace,
            named_limit: limit,
            named_trials: None,
            first_seed: SEED,
        }
    }

    pub fn with_trials(self, options: &Options) -> Self {
        // What the user names is never cut short.
        let budget = self.budget.filter(|_| options.trials.is_none());
        Self {
            budget,
            named_trials: options.trials,
            first_seed: options.seed.unwrap_or(SEED),
            ..self
        }
    }

    /// The seed of a size's trial, counting from 0.
    pub fn seed(&self, trial: usize) -> u64 {
        self.first_seed.wrapping_add(trial as u64)
    }

    /// For a run that is not recorded. No trial has this seed.
    pub fn pilot_seed(&self) -> u64 {
        self.seed(MOST_TRIALS as usize)
    }

    /// How many trials a size gets, if a pilot took this long. The number is settled first, because
    /// stopping by the trials' own times would favour quick ones.
    pub fn trials_of(&self, pilot: Duration) -> usize {
        let in_half_a_limit = (self.limit / 2).div_duration_f64(pilot) as usize;
        self.named_trials.unwrap_or(in_half_a_limit.clamp(Spread::FEWEST_SAMPLES, self.pace.trials))
    }

    /// Are that many solves too long for a size that nobody named?
    pub fn is_too_dear(&self, trials: usize, solve: Duration) -> bool {
        const LIMITS: u32 = 20;
        self.sizes.is_none() && solve * trials as u32 > LIMITS * self.limit
    }

    /// When task `index` of `tasks` must stop. Time that a task does not use passes on to the next.
    pub fn deadline(&self, index: usize, tasks: usize) -> Option<Duration> {
        let share = (index + 1) as f64 / tasks as f64 + BORROWED_SHARE;
        Some(self.budget?.mul_f64(share.min(1.0)))
    }

    /// How long a whole run may spend on taking disturbed samples again.
    pub fn time_for_retakes(&self) -> Duration {
        /// A fifth of the budget, or else this many limits.
        const LIMITS: u32 = 20;
        self.budget.map_or(LIMITS * self.limit.max(USUAL_LIMIT), |budget| budget / 5)
    }

    /// For counting work, which is slower than solving but must not hang a run either.
    pub fn untimed_limit(&self) -> Duration {
        Self::untimed(self.limit)
    }

    pub fn untimed(limit: Duration) -> Duration {
        const SLOWDOWN: u32 = 4;
        SLOWDOWN * limit.max(QUICK.longest_limit)
    }

    pub fn has_budget(&self) -> bool {
        self.budget.is_some()
    }

    /// Unoptimised code would take minutes on the widest boards, for times that mislead anyway.
    pub fn opening_sizes(&self, is_optimised: bool) -> impl Iterator<Item = usize> + use<> {
        const WIDEST_UNOPTIMISED: usize = 24;
        self.pace
            .opening_sizes
            .iter()
            .copied()
            .filter(move |&n| is_optimised || n <= WIDEST_UNOPTIMISED)
    }

    pub fn opening_rounds(&self) -> usize {
        self.pace.opening_rounds
    }

    pub fn opening_limit(&self) -> Duration {
        self.named_limit.unwrap_or(OPENING_LIMIT)
    }

    /// The cost of a node comes first, and must leave most of the budget to the tasks.
    pub fn opening_deadline(&self) -> Option<Duration> {
        const SHARE: f64 = 0.4;
        Some(self.budget?.mul_f64(SHARE))
    }

    /// `largest` is the largest size that any entrant of the task accepts.
    pub fn sizes(&self, task: Task, largest: usize) -> Vec<usize> {
        let can_be_verified = |&n: &usize| task == Task::First || published::solutions(n).is_some();
        if let Some(named) = &self.sizes {
            named.iter().copied().filter(|&n| n <= largest).collect()
        } else if largest <= ColumnSet::WIDEST {
            (FIRST_TIMED_SIZE..=largest).take_while(can_be_verified).collect()
        } else {
            let largest =
                if self.named_limit.is_none() { largest.min(self.pace.farthest) } else { largest };
            far_sizes(largest).collect()
        }
    }

    /// The boards of the cross-check that comes first.
    pub fn checked_sizes(&self) -> Vec<usize> {
        (0..=self.pace.largest_checked).collect()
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
        (BATCH_LENGTH.div_duration_f64(solve) as u64).clamp(1, self.pace.largest_batch)
    }

    pub fn rounds(&self) -> usize {
        self.pace.rounds
    }

    /// Long solves are steadier, and get fewer samples.
    pub fn samples_of(&self, solve: Duration) -> usize {
        /// One size of backtracking takes about five times as long as the one before, so these
        /// shares of the limit mark a lane's last size and the one before that.
        const LAST_SIZE: f64 = 1.0 / 5.0;
        const LAST_BUT_ONE: f64 = 1.0 / 25.0;
        match solve.div_duration_f64(self.limit) {
            LAST_SIZE.. => Spread::FEWEST_SAMPLES,
            LAST_BUT_ONE.. => QUICK.rounds,
            _ => self.rounds(),
        }
    }
}

/// Sizes up to `largest` that suit a logarithmic axis.
pub fn far_sizes(largest: usize) -> impl Iterator<Item = usize> {
    let round = (2..=8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    CLOSE_SIZES.into_iter().chain(round).take_while(move |&n| n <= largest)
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
