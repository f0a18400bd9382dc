//! Checks one answer.

use std::collections::BTreeMap;
use std::time::Duration;

use nqueens_programs::SMALL_SIZES;
use nqueens_run::Task;
use nqueens_run::job::{Interrupted, Job, Reply};

use crate::context::Context;
use crate::plan::PATIENCE;
use crate::runnable::Runnable;

/// Even brute force in a slow language finishes such a board at once, so silence is a hang.
const TINY: usize = 5;

/// The sizes that say nothing for or against a program, each with its reason.
pub type Excuses = BTreeMap<usize, String>;

pub fn solve(
    context: &mut Context<'_>,
    variant: &Runnable,
    task: Task,
    n: usize,
    limit: Duration,
) -> Result<Reply, Interrupted> {
    // A program needs three of the small sizes, so a short limit must not take one away.
    let is_small = n <= TINY || variant.is_program() && SMALL_SIZES.contains(&n);
    let limit = if is_small { limit.max(PATIENCE) } else { limit };
    let reply = context.ask(variant, Job::Check(task), n, limit)?.reply;
    if n > TINY || !matches!(reply, Reply::Timeout) {
        return Ok(reply);
    }
    let hang = Reply::hang(limit, variant.is_program());
    Ok(match variant.program() {
        Some(program) => program.excuse(n, hang),
        None => hang,
    })
}
