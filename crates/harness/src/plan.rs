//! How much to measure: the sizes, the limit and the number of samples.
//!
//! A run with none of `--n`, `--limit` and `--trials` has a time budget. Its limit shrinks as variants are
//! added, so that the run ends in time however many there are.

use std::time::Duration;

use nqueens_core::{Size, Technique, published};
use nqueens_extras::ColumnSet;
use nqueens_run::job::SEED;
use nqueens_run::time::Time;
use nqueens_run::{Cell, Options, Run, Task, Variant};

/// The limit when no budget calls for a shorter one.
pub const USUAL_LIMIT: Duration = Duration::from_secs(1);
/// The least time allowed for a tiny board: enough for a Java compiler to start.
pub(crate) const PATIENCE: Duration = Duration::from_secs(3);

/// `check` goes up to this size, which every backtracking variant lists within a few milliseconds.
pub(crate) const LARGEST_CHECKED: usize = 10;

/// A lane is one variant doing one task. It takes about this many limits, if it ends before a timeout.
const LIMITS_A_LANE: u32 = 2;
/// One that climbs until it times out also pays for that, and for samples that are nearly as long.
const LIMITS_A_FAR_LANE: u32 = 6;
/// A program may take this many times its start-up, so that most of the limit is left for solving.
const STARTUPS_A_LIMIT: u32 = 10;
/// The share of the budget that a task may borrow from those after it. The first one also pays
/// for the cross-check and the cost of a node.
const BORROWED_SHARE: f64 = 0.2;
/// The smallest board with several solutions.
const FIRST_TIMED_SIZE: usize = 4;
/// The share of the budget that is kept for sampling, when whole searches are timed.
const SAMPLING_SHARE: f64 = 0.3;

/// What a measurement may use of each round. The report is about the four, and its answer is about
/// one size of their whole searches. Somebody's own solver counts as one of the four.
const FOR_THE_HEADLINE: Duration = Duration::from_millis(20);
const FOR_A_MAIN_SEARCH: Duration = Duration::from_millis(4);
const FOR_A_MAIN_OPENING: Duration = Duration::from_micros(1200);
const FOR_A_MAIN_FIRST_BOARD: Duration = Duration::from_micros(300);
const FOR_ANY_OTHER: Duration = Duration::from_micros(100);

/// Enough placements that setting up the board does not show, even at n = 256.
pub(crate) const OPENING_PLACEMENTS: u64 = 5000;
/// Several times what the scan needs for those. A budget does not shrink it.
const OPENING_LIMIT: Duration = Duration::from_secs(2);

/// The most trials of one size that `--trials` may name.
pub const MOST_TRIALS: u64 = 100_000;
/// The most that a size gets if none are named.
pub const USUAL_TRIALS: usize = 100;
/// Progress is shown after this many trials of one size.
pub(crate) const TRIALS_A_MESSAGE: u64 = 500;
/// Where backtracking meets its wall, sizes lie close. After these they go 1, 2, 5 a decade.
const CLOSE_SIZES: [usize; 7] = [8, 12, 16, 22, 30, 40, 64];

/// What sets a quick run apart from a full one.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pace {
    /// What is left of the promised time is for the last solve and for drawing.
    budget: Duration,
    /// The same when the one task is to find a board, and the point is how far each variant gets.
    far_budget: Duration,
    longest_limit: Duration,
    /// Brute force must be able to list this size within the limit.
    largest_checked: usize,
    /// The most time that goes on further samples, once every size has had its first.
    sampling_time: Duration,
    /// An outside program is slow to start, so it gets a fixed number of samples.
    program_samples: usize,
    /// The fewest that a whole search or an opening of a main variant gets.
    main_samples: usize,
    /// The widths at which the cost of a node is measured. They lie closest where the sets
    /// overtake the scan, and take in the widest mask.
    opening_sizes: &'static [usize],
    /// The most trials of a size, unless a number is named.
    trials: usize,
    /// The largest board, unless a limit is named.
    farthest: usize,
}

const FULL: Pace = Pace {
    budget: Duration::from_secs(27),
    far_budget: Duration::from_secs(54),
    longest_limit: USUAL_LIMIT,
    largest_checked: 8,
    sampling_time: Duration::from_secs(24),
    program_samples: 9,
    main_samples: 5,
    opening_sizes: &[10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64, 128, 256],
    trials: USUAL_TRIALS,
    farthest: 5_000_000,
};
const QUICK: Pace = Pace {
    budget: Duration::from_secs(7),
    far_budget: Duration::from_secs(7),
    longest_limit: Duration::from_millis(100),
    largest_checked: 7,
    sampling_time: Duration::from_secs(3),
    program_samples: 5,
    main_samples: Time::FEWEST_SAMPLES,
    opening_sizes: &[12, 16, 24, 32, 64, 128, 256],
    trials: 20,
    farthest: 1_000_000,
};

/// How much of the run a measurement gets.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    /// The time that it may use in each round. It saves up for a sample that takes longer.
    pub allowance: Duration,
    /// It gets this many samples, however long they take, unless the run ends first.
    pub least_samples: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub options: Options,
    pub limit: Duration,
    /// If not, the times mislead anyway, and as little is measured as will make a report.
    pub is_optimised: bool,
    /// When to stop measuring, counted from the start of the command.
    pub budget: Option<Duration>,
    /// Each lane's part of that, unless the lanes climb until they time out.
    lane_time: Option<Duration>,
    pace: Pace,
    named_limit: Option<Duration>,
}

impl Plan {
    /// `limit` is the one that the user named. `lanes` is the number of variant and task pairs.
    /// `startup` is the slowest program's.
    pub fn new(
        options: &Options,
        limit: Option<Duration>,
        lanes: usize,
        startup: Option<Duration>,
    ) -> Self {
        let pace = if options.quick { QUICK } else { FULL };
        let lanes = lanes.max(1) as u32;
        let is_far = options.tasks == [Task::First];
        let budget = if is_far { pace.far_budget } else { pace.budget };
        let limits = if is_far { LIMITS_A_FAR_LANE } else { LIMITS_A_LANE };
        let mut fitting = pace.longest_limit;
        if options.sizes.is_none() {
            fitting = round_down(fitting.min(budget / limits / lanes));
        }
        // A program has to start before it can solve anything, so it stretches limit and budget.
        let stretched = match startup {
            Some(startup) => round_down(STARTUPS_A_LIMIT * startup).max(pace.longest_limit),
            None => fitting,
        };
        // What the user names is never cut short.
        let is_named = options.sizes.is_some() || limit.is_some() || options.trials.is_some();
        let budget = budget.mul_f64(stretched.div_duration_f64(fitting));
        Self {
            options: options.clone(),
            limit: limit.unwrap_or(stretched),
            is_optimised: true,
            budget: if is_named { None } else { Some(budget) },
            lane_time: if is_named || is_far { None } else { Some(budget / lanes) },
            pace,
            named_limit: limit,
        }
    }

    /// The seed of a size's trial, counting from 0.
    pub fn seed(&self, trial: usize) -> u64 {
        self.options.seed.unwrap_or(SEED).wrapping_add(trial as u64)
    }

    /// For a run that is not recorded. No trial has this seed.
    pub fn pilot_seed(&self) -> u64 {
        self.seed(MOST_TRIALS as usize)
    }

    /// How many trials a size gets, if a pilot took this long. The number is settled first, because
    /// stopping by the trials' own times would favour quick ones.
    pub fn trials_of(&self, pilot: Duration) -> usize {
        let in_half_a_limit = (self.limit / 2).div_duration_f64(pilot) as usize;
        self.options.trials.unwrap_or(in_half_a_limit.clamp(Time::FEWEST_SAMPLES, self.pace.trials))
    }

    /// Are that many solves too long for a size that nobody named?
    pub fn is_too_long(&self, trials: usize, solve: Duration) -> bool {
        const LIMITS: u32 = 20;
        self.options.sizes.is_none() && solve * trials as u32 > LIMITS * self.limit
    }

    /// When task `index` of `tasks` must stop trying new sizes. Time that a task does not use
    /// passes on to the next.
    pub fn deadline(&self, index: usize, tasks: &[Task]) -> Option<Duration> {
        let share = (index + 1) as f64 / tasks.len() as f64 + BORROWED_SHARE;
        let kept = if tasks == [Task::First] { 0.0 } else { SAMPLING_SHARE };
        Some(self.budget?.mul_f64(share.min(1.0) * (1.0 - kept)))
    }

    /// A run that names its own sizes or limit has no budget to fill, and takes a third as long.
    pub fn sampling_time(&self) -> Duration {
        match self.budget {
            _ if !self.is_optimised => Duration::ZERO,
            Some(_) => self.pace.sampling_time,
            None => self.pace.sampling_time / 3,
        }
    }

    /// How long a whole run may spend on taking disturbed samples again.
    pub fn time_for_retakes(&self) -> Duration {
        /// A fifth of the budget, or else this many limits.
        const LIMITS: u32 = 20;
        match self.budget {
            Some(budget) => budget / 5,
            None => LIMITS * self.limit.max(USUAL_LIMIT),
        }
    }

    /// For counting work, which is slower than solving but must not hang a run either.
    pub fn untimed(limit: Duration) -> Duration {
        const SLOWDOWN: u32 = 4;
        SLOWDOWN * limit.max(QUICK.longest_limit)
    }

    pub fn opening_sizes(&self) -> Vec<usize> {
        /// Unoptimised code would take minutes on the widest boards.
        const WIDEST_UNOPTIMISED: usize = 24;
        let mut sizes = self.pace.opening_sizes.to_vec();
        sizes.retain(|&n| self.is_optimised || n <= WIDEST_UNOPTIMISED);
        sizes
    }

    pub fn opening_limit(&self) -> Duration {
        self.named_limit.unwrap_or(OPENING_LIMIT)
    }

    /// The cost of a node comes first, and must leave most of the budget to the tasks.
    pub fn opening_deadline(&self) -> Option<Duration> {
        const SHARE: f64 = 0.4;
        Some(self.budget?.mul_f64(SHARE))
    }

    /// `largest` is the largest size that any variant of the task accepts.
    pub fn sizes(&self, task: Task, largest: usize) -> Vec<usize> {
        let can_be_verified = |&n: &usize| task == Task::First || published::solutions(n).is_some();
        if let Some(named) = &self.options.sizes {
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
    /// the next size, and sizes that the user named are all tried. `largest` is the lane's own.
    pub fn timeouts_to_end(&self, task: Task, largest: usize) -> usize {
        if task.grows_steadily() {
            1
        } else if self.options.sizes.is_some() {
            usize::MAX
        } else if self.budget.is_some() && largest <= Size::MAX {
            // The few lucky sizes past the first timeout would take a quarter of the budget.
            1
        } else {
            2
        }
    }

    /// Is this one of a lane's last two sizes? Each size takes about five times as long as the one
    /// before.
    pub fn is_long(&self, solve: Duration) -> bool {
        solve >= self.limit / 25
    }

    /// Has a lane gone far enough, when size `n` took this long? Larger sizes soon take five times
    /// as long in each sample, and again for their work and their memory. No finding needs them.
    pub fn is_far_enough(&self, variant: &Variant, task: Task, n: usize, solve: Duration) -> bool {
        /// Each is the size that a lane must reach, and how many of its last solves fit in its time.
        const NAMED: (usize, u32) = (Run::HEADLINE_SIZE + 1, 24);
        const IN_FOCUS: (usize, u32) = (Run::HEADLINE_SIZE + 1, 80);
        const ASIDE: (usize, u32) = (8, 200);

        let Some(lane_time) = self.lane_time else { return false };
        let (least, solves) = match is_in_focus(variant) && task.grows_steadily() {
            _ if self.options.names_variants => NAMED,
            true => IN_FOCUS,
            false => ASIDE,
        };
        variant.command.is_none() && n >= least && solve > lane_time / solves
    }

    pub fn share_of_solves(&self, variant: &Variant, cell: &Cell, solve: Duration) -> Share {
        let is_wanted = self.options.names_variants || is_in_focus(variant);
        let mut share = Share { allowance: FOR_ANY_OTHER, least_samples: Time::FEWEST_SAMPLES };
        if variant.command.is_some() {
            share.allowance = Duration::ZERO;
            if solve < self.limit / 5 {
                share.least_samples = self.pace.program_samples;
            }
        } else if is_wanted && cell.task.grows_steadily() {
            let named = self.options.sizes.as_ref();
            let lacks_it = named.is_some_and(|sizes| !sizes.contains(&Run::HEADLINE_SIZE));
            let may_be_the_headline = cell.n == Run::HEADLINE_SIZE || lacks_it;
            share.allowance =
                if may_be_the_headline { FOR_THE_HEADLINE } else { FOR_A_MAIN_SEARCH };
            share.least_samples = self.pace.main_samples;
        } else if is_in_focus(variant) {
            share.allowance = FOR_A_MAIN_FIRST_BOARD;
        }
        share
    }

    pub fn share_of_an_opening(&self, variant: &Variant) -> Share {
        if is_in_focus(variant) {
            Share { allowance: FOR_A_MAIN_OPENING, least_samples: self.pace.main_samples }
        } else {
            Share { allowance: FOR_ANY_OTHER, least_samples: Time::FEWEST_SAMPLES }
        }
    }
}

/// The report's argument is about these.
fn is_in_focus(variant: &Variant) -> bool {
    variant.is_main() || variant.uses(Technique::FastSets) || variant.uses(Technique::Other)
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

    fn options(sizes: Option<Vec<usize>>, quick: bool) -> Options {
        Options { sizes, quick, ..Options::default() }
    }

    #[test]
    fn the_limit_shrinks_to_keep_the_budget() {
        let limit =
            |quick, lanes| Plan::new(&options(None, quick), None, lanes, None).limit.as_millis();
        assert_eq!(
            [limit(false, 4), limit(false, 18), limit(false, 40), limit(true, 40)],
            [1000, 500, 200, 50]
        );
    }

    #[test]
    fn what_the_user_names_is_never_cut_by_a_budget() {
        let limit = Duration::from_secs(30);
        let plan = Plan::new(&options(None, false), Some(limit), 16, None);
        assert_eq!((plan.limit, plan.budget), (limit, None));
        let plan = Plan::new(&options(Some(vec![22, 23]), false), None, 16, None);
        assert_eq!(
            (plan.limit, plan.budget, plan.timeouts_to_end(Task::First, Size::MAX)),
            (USUAL_LIMIT, None, usize::MAX)
        );
    }

    #[test]
    fn a_slow_starting_program_gets_time_to_solve() {
        assert_eq!(
            Plan::new(&options(None, true), None, 16, Some(Duration::from_millis(400))).limit,
            Duration::from_secs(2)
        );
    }
}
