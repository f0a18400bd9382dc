//! Establishes that each entrant is right, smallest board first.
//!
//! Every task's answer is held against the same solution set and published count. So entrants
//! that pass agree with each other, and each one's three tasks agree among themselves.

use std::time::Duration;

use nqueens_study::Outcome;
use nqueens_study::units::round_time;

use super::entrant::Entrant;
use super::lab::Lab;
use crate::interrupt::Interrupted;
use crate::worker::{Job, Reply};

/// Even brute force in a slow language finishes such a board at once, so silence is a hang.
const TINY: usize = 5;
/// The least time allowed for a tiny board: enough for a Java compiler to start.
pub const PATIENCE: Duration = Duration::from_secs(3);

/// Gives every entrant that has not failed yet its verdict.
pub fn cross_check(
    lab: &mut Lab<'_>,
    entrants: &[Entrant],
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    for (done, entrant) in entrants.iter().enumerate() {
        if !lab.ledger.has_failed(&entrant.name) {
            let share = done as f64 / entrants.len() as f64;
            lab.audience.stage(share, format!("checking {}", entrant.name));
            check(lab, entrant, sizes, limit)?;
        }
    }
    lab.publish(true);
    Ok(())
}

fn check(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    let mut is_too_slow = false;
    for &n in sizes.iter().filter(|n| entrant.sizes.contains(n)) {
        let limit = if n <= TINY { limit.max(PATIENCE) } else { limit };
        let mut is_right = !is_too_slow;
        // The list comes first, because it gives the best evidence: a board.
        for &task in entrant.tasks.iter().rev() {
            if !is_right {
                break;
            }
            let (outcome, evidence) = match lab.ask(entrant, Job::Check(task), n, limit)? {
                Reply::Right { .. } => continue,
                Reply::Failed(outcome, evidence) => (outcome, evidence),
                Reply::Timeout if n <= TINY => (Outcome::Hangs, silence(entrant, limit)),
                _ => {
                    (is_right, is_too_slow) = (false, task.grows_steadily());
                    continue;
                }
            };
            lab.ledger.fail(&entrant.name, outcome, n, Some(task), &evidence);
            return Ok(());
        }
        lab.ledger.checked(entrant, n, is_right);
    }
    Ok(())
}

/// The evidence of a hang.
pub fn silence(entrant: &Entrant, limit: Duration) -> String {
    let suspect = if entrant.is_program() {
        "a loop that never ends, or a wait for more input"
    } else {
        "a loop that never ends"
    };
    format!(
        "it timed out on this tiny board, with no answer in {}. Look for {suspect}.",
        round_time(limit.as_nanos() as f64)
    )
}
