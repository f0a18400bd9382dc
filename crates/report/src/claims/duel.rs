//! One variant's time against another's.

use std::fmt;

use nqueens_run::time::Contest;
use nqueens_run::time::{Ratio, Time};
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::time;

use super::shared::{BY_PREFERENCE, SMALLEST_TELLING_SIZE};
use super::words::{code, factor_and_interval};

/// A join uses one thread below this size, however many it is offered.
pub const SMALLEST_SHARED: usize = 12;
pub const NO_CLEAR_DIFFERENCE: &str = "no clear difference";
/// With this many samples, a typical time has met the machine in all its states.
const MANY_SAMPLES: usize = 30;
/// On a smaller board, the set-up of a quick solver can decide who wins.
pub const MOSTLY_SEARCH: usize = 8;

/// Two variants at one size, where both have a settled time.
#[derive(Clone, Copy)]
pub struct Duel<'a> {
    pub challenger: &'a Variant,
    pub baseline: &'a Variant,
    pub task: Task,
    pub n: usize,
    /// The challenger's time divided by the baseline's.
    pub ratio: Ratio,
    /// The challenger's, then the baseline's.
    pub times: [Time; 2],
}

impl<'a> Duel<'a> {
    /// One for each size, ascending. A variant that has failed is ranked against nobody.
    pub fn each(
        run: &Run,
        challenger: &'a Variant,
        baseline: &'a Variant,
        task: Task,
    ) -> Vec<Self> {
        let at = |n| {
            let times = [
                run.trusted_time(&challenger.name, task, n)?,
                run.trusted_time(&baseline.name, task, n)?,
            ];
            let ratio = Ratio::of(times[0], times[1]);
            Some(Self { challenger, baseline, task, n, ratio, times })
        };
        let is_right = [challenger, baseline].iter().all(|side| !side.verdict.outcome.is_failure());
        // Two joins run the very same code on a board that is too small to share out.
        let smallest =
            if challenger.joins_halves() && baseline.joins_halves() { SMALLEST_SHARED } else { 0 };
        run.sizes(task).into_iter().filter(|&n| is_right && n >= smallest).filter_map(at).collect()
    }

    /// The one size that speaks for the pair in this task, in every table and sentence.
    ///
    /// It is the largest, with two exceptions for typical times. A size that is too noisy to tell
    /// gives way to a smaller one. Two of the four prefer a size with many samples, so that the next
    /// run says the same.
    pub fn largest(
        run: &Run,
        challenger: &'a Variant,
        baseline: &'a Variant,
        task: Task,
    ) -> Option<Self> {
        let mut duels = Self::each(run, challenger, baseline, task);
        let smallest = duels.last()?.n.clamp(SMALLEST_TELLING_SIZE, MOSTLY_SEARCH);
        duels.retain(|duel| duel.n >= smallest);
        duels.into_iter().max_by_key(|duel| {
            let is_telling = duel.contest() != Contest::Unknown && duel.ratio.is_of_typical_times();
            let are_main = challenger.is_main() && baseline.is_main();
            (is_telling, are_main && duel.has_many_samples())
        })
    }

    /// That of the most telling task with a clear result. An unoptimised build tells nothing.
    pub fn best(run: &Run, challenger: &'a Variant, baseline: &'a Variant) -> Option<Self> {
        let each = BY_PREFERENCE.map(|task| Self::largest(run, challenger, baseline, task));
        let mut duels = each.into_iter().flatten().filter(|_| run.machine.is_optimised());
        duels.find(|duel| duel.contest() != Contest::Unknown)
    }

    pub fn contest(&self) -> Contest {
        self.ratio.contest()
    }

    pub fn winner(&self) -> Option<&'a Variant> {
        match self.contest() {
            Contest::Faster(_) => Some(self.challenger),
            Contest::Slower(_) => Some(self.baseline),
            Contest::Tie | Contest::Unknown => None,
        }
    }

    fn has_many_samples(&self) -> bool {
        self.times.iter().all(|time| time.is_typical && time.samples >= MANY_SAMPLES)
    }

    /// How many times as fast the challenger is. Exactly 1 unless there is a winner.
    pub fn speed_up(&self) -> f64 {
        match self.contest() {
            Contest::Faster(ratio) => ratio,
            Contest::Slower(ratio) => 1.0 / ratio,
            Contest::Tie | Contest::Unknown => 1.0,
        }
    }

    /// Is most of either time the start-up of a process?
    pub fn is_mostly_startup(&self) -> bool {
        self.challenger.startup_dominates(self.times[0].ns)
            || self.baseline.startup_dominates(self.times[1].ns)
    }

    /// For a table: `2.1× faster (2.0 to 2.2)`.
    pub fn verdict(&self) -> String {
        match self.contest() {
            Contest::Unknown => "too noisy to tell".to_owned(),
            Contest::Tie => NO_CLEAR_DIFFERENCE.to_owned(),
            Contest::Faster(_) => factor_and_interval(self.ratio, "faster"),
            Contest::Slower(_) => factor_and_interval(self.ratio, "slower"),
        }
    }
}

/// "To count all solutions at n = 12, `a` is 2.1× as fast as `b`", with no full stop.
impl fmt::Display for Duel<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A tie has no larger side, so its interval is that of the challenger's time.
        let shown = if self.speed_up() > 1.0 { self.ratio.inverse() } else { self.ratio };
        let relation = match self.contest() {
            Contest::Faster(_) => format!("is {} as fast as", shown.text()),
            Contest::Slower(_) => format!("takes {} as long as", shown.text()),
            Contest::Tie => format!("shows {NO_CLEAR_DIFFERENCE} from"),
            Contest::Unknown => "is too noisy to tell from".to_owned(),
        };
        write!(f, "To {} at n = {}, ", self.task.job(), self.n)?;
        write!(f, "{} {relation} {}", code(self.challenger), code(self.baseline))?;
        if shown.is_of_typical_times() {
            write!(f, " (the next run should give a ratio of {})", shown.interval_text())?;
        }
        for (side, own) in [self.challenger, self.baseline].into_iter().zip(self.times) {
            let Some(startup) = side.startup_ns.map(time) else { continue };
            let whose = format!("time of {}", code(side));
            if !side.startup_dominates(own.ns) {
                write!(f, ". The {whose} includes a start-up of {startup}")?;
            } else if self.winner() == Some(side) {
                write!(
                    f,
                    ". Most of the {whose} is its start-up of {startup}, which hides part of its lead"
                )?;
            } else {
                write!(
                    f,
                    ". But most of the {whose} is its start-up of {startup}, so that says little about its algorithm"
                )?;
            }
        }
        Ok(())
    }
}
