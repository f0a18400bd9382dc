//! One board, from a variant that does not search them all.

use std::time::Duration;

use nqueens_core::{Attempt, Finder};
use nqueens_study::units::exact;

use super::{SolveArguments, Solved};
use crate::console;
use crate::failure::Fallible;
use crate::worker::{SEED, judge_attempt};

pub fn find(arguments: &SolveArguments, finder: &dyn Finder, n: usize) -> Fallible<Solved> {
    let status = |elapsed: Duration| {
        Some(format!("solving n = {}: {} s (Ctrl-C stops)", exact(n as u64), elapsed.as_secs()))
    };
    let judged = console::with_status(status, |_| {
        let (attempt, _) = finder.find(n, arguments.seed.unwrap_or(SEED));
        judge_attempt(n, &attempt).map(|()| attempt)
    });
    let mut writer = arguments.writer();
    let solutions = match judged {
        Err(evidence) => return Ok(Solved::Fault(evidence)),
        Ok(Attempt::Found(board)) => writer.write_compact(&board).map(|()| 1)?,
        Ok(Attempt::Impossible) => 0,
        // An empty list would say that there is no solution.
        Ok(_) => return Ok(Solved::GaveUp),
    };
    writer.finish()?;
    Ok(Solved::Solutions(solutions))
}
