//! One variant's time against another's.

use std::fmt;

use nqueens_run::time::{Contest, Ratio, Time};
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::time;

use super::words::code;

/// A join uses one thread below this size, however many it is offered.
pub const SMALLEST_SHARED: usize = 12;

/// Two variants at one size, where both have a trusted time.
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

    pub fn contest(&self) -> Contest {
        self.ratio.contest()
    }

    pub fn winner(&self) -> Option<&'a Variant> {
        match self.contest() {
            Contest::Faster => Some(self.challenger),
            Contest::Slower => Some(self.baseline),
            Contest::Tie | Contest::Unknown => None,
        }
    }

    pub fn is_won(&self) -> bool {
        self.contest() == Contest::Faster
    }

    /// Is most of either time the start-up of a process?
    pub fn is_mostly_startup(&self) -> bool {
        self.challenger.startup_dominates(self.times[0].ns)
            || self.baseline.startup_dominates(self.times[1].ns)
    }
}

/// "To count all solutions at n = 12, `a` is 2.1× as fast as `b`", with no full stop.
impl fmt::Display for Duel<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A tie has no larger side, so its interval is that of the challenger's time.
        let shown = if self.is_won() { self.ratio.inverse() } else { self.ratio };
        let relation = match self.contest() {
            Contest::Faster => format!("is {} as fast as", shown.text()),
            Contest::Slower => format!("takes {} as long as", shown.text()),
            Contest::Tie => "shows no clear difference from".to_owned(),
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
