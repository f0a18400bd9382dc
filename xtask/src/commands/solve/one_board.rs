//! One board, with no squares given or blocked.

use std::hint::black_box;
use std::time::Duration;

use nqueens_core::published;
use nqueens_extras::Attempt;
use nqueens_registry::BuiltIn;
use nqueens_run::job::SEED;
use nqueens_text::units::{exact, round_bytes};

use super::options::SolveArguments;
use crate::console;
use crate::error::{Error, Fallible};

pub fn find(arguments: &SolveArguments, variant: BuiltIn, n: usize) -> Fallible {
    let name = variant.about().name;
    let seed = arguments.seed.unwrap_or(SEED);
    check_memory(name, n)?;
    let status = |elapsed: Duration| {
        Some(format!("solving n = {}: {} s (Ctrl-C stops)", exact(n as u64), elapsed.as_secs()))
    };
    let attempt = console::with_status(status, |_| -> Fallible<_> {
        let (attempt, _) =
            variant.find(n, seed).map_err(|why| Error::of_no_answer(name, n, why))?;
        attempt.judge(n).map_err(|mistake| Error::of_solver(name, n, mistake))?;
        Ok(attempt)
    })?;
    let mut writer = arguments.writer();
    let solutions = match attempt {
        Attempt::Found(board) => writer.write_compact(&board).map(|()| 1)?,
        Attempt::Impossible => 0,
        // An empty list would say that there is no solution.
        Attempt::GaveUp => return arguments.remark(gave_up(name, n, seed)),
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
