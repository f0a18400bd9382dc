//! Checks a search that may give up. Only a board that it does give can be wrong.

use std::time::Duration;

use nqueens_core::published;
use nqueens_run::Task;
use nqueens_run::job::{Interrupted, Job, Reply};

use super::Check;
use crate::plan::TRIALS_A_MESSAGE;

/// Plain hill climbing solves one start in twenty at n = 10, so this many seeds nearly always give
/// a board.
const MOST_SEEDS: u64 = 200;
/// A slow size is checked on fewer seeds.
const LIMITS_A_SIZE: u32 = 5;

impl Check<'_, '_> {
    pub fn try_seeds(&mut self, runs: u64) -> Result<(), Interrupted> {
        let Self { variant, sizes, limit, .. } = *self;
        for &n in sizes.iter().filter(|n| variant.sizes.contains(n)) {
            let is_hopeless = published::solutions(n) == Some(0);
            let seeds =
                if variant.is_program() || is_hopeless { runs } else { MOST_SEEDS.max(runs) };
            let mut has_solved = false;
            let mut has_given_up = false;
            let mut spent = Duration::ZERO;
            for seed in 1..=seeds {
                if seed.is_multiple_of(TRIALS_A_MESSAGE) {
                    let message = format!(
                        "checking the answers: {}, n = {n}, seed {seed} of {seeds}",
                        variant.name
                    );
                    self.context.progress.stage(seed as f64 / seeds as f64, message);
                }
                let reply = self.context.ask(variant, Job::Trial { seed }, n, limit)?.reply;
                spent += reply.elapsed().unwrap_or(limit);
                match reply {
                    Reply::Tried(trial) if trial.is_solved => has_solved = true,
                    Reply::Tried(_) => has_given_up = true,
                    Reply::Timeout | Reply::Excused(_) | Reply::Unverifiable(_) => {}
                    other => {
                        self.context.fail(variant, other.into_failure(n), Some(Task::First));
                        return Ok(());
                    }
                }
                if has_solved && seed >= runs || spent >= LIMITS_A_SIZE * limit {
                    break;
                }
            }
            self.context.ledger.checked_by_seeds(variant, n, has_solved, has_given_up);
        }
        Ok(())
    }
}
