//! One board, from a variant that does not search them all.

use std::hint::black_box;
use std::time::Duration;

use nqueens_core::{Attempt, Finder};
use nqueens_harness::judge_attempt;
use nqueens_programs::SEED;
use nqueens_study::units::{exact, round_bytes};

use super::{SolveArguments, Solved};
use crate::console;
use crate::error::{Error, Fallible};

pub fn find(arguments: &SolveArguments, finder: &dyn Finder, n: usize) -> Fallible<Solved> {
    check_memory(finder, n)?;
    let status = |elapsed: Duration| {
        Some(format!("solving n = {}: {} s (Ctrl-C stops)", exact(n as u64), elapsed.as_secs()))
    };
    let judged = console::with_status(status, |_| {
        let (attempt, _) = finder.find(n, arguments.seed.unwrap_or(SEED));
        judge_attempt(n, &attempt).map(|()| attempt)
    });
    let mut writer = arguments.writer();
    let solutions = match judged {
        Err(evidence) => return Ok(Solved::Wrong(evidence)),
        Ok(Attempt::Found(board)) => writer.write_compact(&board).map(|()| 1)?,
        Ok(Attempt::Impossible) => 0,
        // An empty list would say that there is no solution.
        Ok(_) => return Ok(Solved::GaveUp),
    };
    writer.finish()?;
    Ok(Solved::Solutions(solutions))
}

/// Rust ends the process when memory is refused, so this asks first in a way that can fail.
fn check_memory(finder: &dyn Finder, n: usize) -> Fallible {
    /// Four for its column, and the rest for the validator's flags.
    const BYTES_FOR_A_QUEEN: usize = 5;
    let bytes = n * BYTES_FOR_A_QUEEN;
    let mut room = Vec::<u8>::new();
    if room.try_reserve_exact(bytes).is_ok() {
        // The compiler would remove a request whose memory is never used.
        black_box(room);
        return Ok(());
    }
    Err(Error::Failed(format!(
        "{} needs at least {} of memory for n = {}, and this computer will not give it that much. Use a smaller n",
        finder.about().name,
        round_bytes(bytes),
        exact(n as u64)
    )))
}
