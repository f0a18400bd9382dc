//! One board, from a variant that does not search them all.

use std::hint::black_box;
use std::time::Duration;

use nqueens_core::{Attempt, Finder, published};
use nqueens_harness::judge_attempt;
use nqueens_programs::SEED;
use nqueens_study::units::{exact, round_bytes};

use super::SolveArguments;
use crate::console;
use crate::error::{Error, Fallible};

pub fn find(arguments: &SolveArguments, finder: &dyn Finder, n: usize) -> Fallible {
    let name = finder.about().name;
    let seed = arguments.seed.unwrap_or(SEED);
    check_memory(name, n)?;
    let status = |elapsed: Duration| {
        Some(format!("solving n = {}: {} s (Ctrl-C stops)", exact(n as u64), elapsed.as_secs()))
    };
    let judged = console::with_status(status, |_| {
        let (attempt, _) = finder.find(n, seed);
        judge_attempt(n, &attempt).map(|()| attempt)
    });
    let mut writer = arguments.writer();
    let solutions = match judged.map_err(|fault| Error::of_solver(name, n, fault))? {
        Attempt::Found(board) => writer.write_compact(&board).map(|()| 1)?,
        Attempt::Impossible => 0,
        // An empty list would say that there is no solution.
        _ => return arguments.remark(gave_up(name, n, seed)),
    };
    writer.finish()?;
    arguments.conclude(n, solutions)
}

fn gave_up(name: &str, n: usize, seed: u64) -> String {
    let advice = match published::solutions(n) {
        Some(0) => "A whole search can: leave out --variant.",
        _ => "Try another --seed.",
    };
    format!(
        "{name} gave up on n = {n} with seed {seed}, which does not show that there is no solution. {advice}"
    )
}

/// Rust ends the process when memory is refused, so this asks first in a way that can fail.
fn check_memory(name: &str, n: usize) -> Fallible {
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
        "{name} needs at least {} of memory for n = {}, and this computer will not give it that much. Use a smaller n",
        round_bytes(bytes),
        exact(n as u64)
    )))
}
