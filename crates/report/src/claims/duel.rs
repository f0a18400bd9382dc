//! One variant's time against another's.

use std::fmt;

use nqueens_core::Technique;
use nqueens_study::stats::{Contest, Spread};
use nqueens_study::units::{factor, time};
use nqueens_study::{Run, Subject, Task};

use super::shared::{BY_PREFERENCE, SMALLEST_TELLING_SIZE};
use super::words::code;

/// A join uses one thread below this size, however many it is offered.
pub const SMALLEST_SHARED: usize = 12;

/// Two variants at one size, where both have a settled time.
#[derive(Clone, Copy)]
pub struct Duel<'a> {
    pub challenger: &'a Subject,
    pub baseline: &'a Subject,
    pub task: Task,
    pub n: usize,
    pub contest: Contest,
    /// The challenger's, then the baseline's.
    pub times: [Spread; 2],
}

impl<'a> Duel<'a> {
    /// One for each size, ascending. A variant that has failed is ranked against nobody.
    pub fn each(
        run: &Run,
        challenger: &'a Subject,
        baseline: &'a Subject,
        task: Task,
    ) -> Vec<Self> {
        let at = |n| {
            let times = [
                run.settled_time(&challenger.name, task, n)?,
                run.settled_time(&baseline.name, task, n)?,
            ];
            Some(Self {
                challenger,
                baseline,
                task,
                n,
                contest: Contest::between(times[0], times[1]),
                times,
            })
        };
        let is_right = [challenger, baseline].iter().all(|side| !side.verdict.outcome.is_failure());
        // Two joins run the very same code on a board that is too small to share out.
        let smallest =
            if challenger.joins_halves() && baseline.joins_halves() { SMALLEST_SHARED } else { 0 };
        run.sizes(task).into_iter().filter(|&n| is_right && n >= smallest).filter_map(at).collect()
    }

    pub fn largest(
        run: &Run,
        challenger: &'a Subject,
        baseline: &'a Subject,
        task: Task,
    ) -> Option<Self> {
        Self::each(run, challenger, baseline, task).pop()
    }

    /// At the largest size that gives a verdict, in the most telling task. An unoptimised build tells nothing.
    pub fn best(run: &Run, challenger: &'a Subject, baseline: &'a Subject) -> Option<Self> {
        let decided = |task| {
            let mut duels = Self::each(run, challenger, baseline, task).into_iter();
            duels.rfind(|duel| duel.n >= SMALLEST_TELLING_SIZE && duel.contest != Contest::Unknown)
        };
        BY_PREFERENCE.into_iter().find_map(decided).filter(|_| run.machine.is_optimised())
    }

    pub fn of_techniques(run: &'a Run, challenger: Technique, baseline: Technique) -> Option<Self> {
        Self::best(run, run.using(challenger)?, run.using(baseline)?)
    }

    /// How many times as fast the challenger is. Exactly 1 unless there is a winner.
    pub fn speed_up(&self) -> f64 {
        match self.contest {
            Contest::Faster(ratio) => ratio,
            Contest::Slower(ratio) => 1.0 / ratio,
            Contest::Tie | Contest::Unknown => 1.0,
        }
    }

    /// Is most of either time the start-up of a process?
    pub fn is_mostly_startup(&self) -> bool {
        self.challenger.startup_dominates(self.times[0].median)
            || self.baseline.startup_dominates(self.times[1].median)
    }

    /// For a table: `2.1× faster`.
    pub fn verdict(&self) -> String {
        match self.contest {
            Contest::Unknown => "too noisy to tell".to_owned(),
            Contest::Tie => "a tie".to_owned(),
            Contest::Faster(ratio) => format!("{} faster", factor(ratio)),
            Contest::Slower(ratio) => format!("{} slower", factor(ratio)),
        }
    }
}

/// "`a` is 2.1× as fast as `b` (count, n = 12)", with no full stop.
impl fmt::Display for Duel<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let relation = match self.contest {
            Contest::Faster(ratio) => format!("is {} as fast as", factor(ratio)),
            Contest::Slower(ratio) => format!("takes {} as long as", factor(ratio)),
            Contest::Tie => "ties, within the noise, with".to_owned(),
            Contest::Unknown => "is too noisy to tell from".to_owned(),
        };
        let (challenger, baseline) = (code(self.challenger), code(self.baseline));
        write!(f, "{challenger} {relation} {baseline} ({}, n = {})", self.task, self.n)?;
        let Some(startup) = self.challenger.startup_ns.map(time) else { return Ok(()) };
        match (self.challenger.startup_dominates(self.times[0].median), self.contest) {
            (false, _) => write!(f, ", its start-up of {startup} included"),
            (true, Contest::Faster(_)) => {
                write!(
                    f,
                    ", although most of its time is its start-up of {startup}, which hides part of its lead"
                )
            }
            (true, _) => write!(
                f,
                ", but most of its time is its start-up of {startup}, so that says little about its algorithm"
            ),
        }
    }
}

/// How a variant's lead changes between the smallest and the largest size.
pub struct Trend<'a> {
    first: Duel<'a>,
    last: Duel<'a>,
}

impl<'a> Trend<'a> {
    /// Noise in four medians can move a ratio of ratios by about this factor.
    const LEAST_CHANGE: f64 = 1.5;

    pub fn up_to(run: &Run, last: Duel<'a>) -> Option<Self> {
        let duels = Duel::each(run, last.challenger, last.baseline, last.task);
        let first = duels
            .into_iter()
            .find(|duel| duel.n >= SMALLEST_TELLING_SIZE && duel.speed_up() > 1.0)?;
        let change = last.speed_up() / first.speed_up();
        (last.speed_up() > 1.0 && change.max(1.0 / change) >= Self::LEAST_CHANGE)
            .then_some(Self { first, last })
    }
}

impl fmt::Display for Trend<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last } = self;
        write!(
            f,
            "The lead of {} over {} {} from {} at n = {} to {} at n = {}.",
            code(last.challenger),
            code(last.baseline),
            if last.speed_up() > first.speed_up() { "grows" } else { "shrinks" },
            factor(first.speed_up()),
            first.n,
            factor(last.speed_up()),
            last.n
        )
    }
}
