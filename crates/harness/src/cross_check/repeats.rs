//! Runs a program again and again, because it may be random, and so right by luck.

use std::mem;
use std::time::Duration;

use nqueens_programs::{Program, RUNS};
use nqueens_run::job::{Interrupted, Reply};
use nqueens_text::units;

use super::Check;

/// A size that takes longer than this, beyond the program's start, is run once.
const LONGEST_REPEATED: Duration = Duration::from_secs(1);
/// A run that takes less than this costs nothing worth saving.
const INSTANT: Duration = Duration::from_millis(10);
/// The largest board that even a slow language solves at once.
const USUAL_SIZE: usize = 8;

impl Check<'_, '_> {
    /// `passed` has the time of each size's first run. A size may be excused after all.
    pub fn repeat(&mut self, passed: &[(usize, Duration)]) -> Result<(), Interrupted> {
        let Some(program) = self.variant.program() else { return Ok(()) };
        let Some(task) = program.task else { return Ok(()) };
        let mut repeated = worth_repeating(program, passed);
        for run in 2..=RUNS {
            if repeated.is_empty() {
                break;
            }
            program.wait_for_a_new_seed(self.context.runner);
            for n in mem::take(&mut repeated) {
                match self.solve(task, n)? {
                    Reply::Right { .. } => repeated.push(n),
                    Reply::Timeout | Reply::Unverifiable(_) => {}
                    Reply::Excused(why) => {
                        let verdict = &mut self.context.ledger.variant_mut(&program.name).verdict;
                        verdict.passed.retain(|&passed| passed != n);
                        let excuse = format!("it was right at first, but in run {run} {why}");
                        self.excuses.insert(n, excuse);
                    }
                    other => {
                        let mut failure = other.into_failure(n);
                        failure.evidence = format!(
                            "its answers vary. It was right at first, but in run {run} of this size: {}",
                            failure.evidence
                        );
                        self.context.fail(self.variant, failure, Some(task));
                        return Ok(());
                    }
                }
            }
        }
        // No odds are given, because nothing shows that one run is independent of the next.
        if !repeated.is_empty() {
            let sizes = units::sizes(&repeated);
            let remark = format!("It ran {RUNS} times for n = {sizes}, and was right each time.");
            self.context.ledger.remark(&program.name, &remark);
        }
        Ok(())
    }
}

/// Every quick size of a program that shows a sign of chance. Chance may also hide, so any other
/// program is repeated at one size, or at two if its text cannot be read.
fn worth_repeating(program: &Program, passed: &[(usize, Duration)]) -> Vec<usize> {
    let quickest = passed.iter().map(|&(_, time)| time).min().unwrap_or_default();
    let mut quick = passed.to_vec();
    quick.retain(|&(_, time)| time <= 2 * quickest + LONGEST_REPEATED);
    let usual = quick.iter().rposition(|&(n, _)| n <= USUAL_SIZE).unwrap_or(0);
    let mut sizes = Vec::new();
    for (place, &(n, time)) in quick.iter().enumerate() {
        let is_chosen = match program.mentions_chance {
            Some(true) => true,
            Some(false) => place == usual,
            None => place + 2 >= quick.len(),
        };
        let is_spared = program.is_checked_briefly && program.mentions_chance != Some(true);
        if !is_spared && (is_chosen || time < INSTANT) {
            sizes.push(n);
        }
    }
    sizes
}
