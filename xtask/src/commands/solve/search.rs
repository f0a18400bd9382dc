//! Counts and boards from a search of the whole tree, printed as they are found.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use nqueens_core::{Mistake, Puzzle, judge, published};
use nqueens_registry::BuiltIn;
use nqueens_text::units::{counted, rough_time};

use super::options::SolveArguments;
use crate::console;
use crate::error::{Error, Fallible};

/// Often enough to look immediate, and seldom enough to cost nothing.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

pub fn count(arguments: &SolveArguments, variant: BuiltIn, n: usize) -> Fallible {
    let name = variant.about().name;
    let share_bits = AtomicU64::new(0);
    let status = |elapsed: Duration| {
        let share = f64::from_bits(share_bits.load(Relaxed));
        let left = rough_time(elapsed.as_nanos() as f64 * (1.0 - share) / share);
        let outlook = if share > 0.0 {
            format!(", {:.2}% done, {left} left", 100.0 * share)
        } else {
            String::new()
        };
        Some(format!("counting n = {n}: {} s{outlook} (Ctrl-C stops)", elapsed.as_secs()))
    };
    // Positive floats order as their bits do, so late news from a slow thread changes nothing.
    let progress = |share: f64| _ = share_bits.fetch_max(share.to_bits(), Relaxed);
    let count = console::with_status(status, |_| variant.count(n, &progress));
    let count = count.map_err(|why| Error::of_no_answer(name, n, why))?;
    judge::count(n, count).map_err(|mistake| Error::of_solver(name, n, mistake))?;
    arguments.conclude(n, count)
}

pub fn list(
    arguments: &SolveArguments,
    variant: BuiltIn,
    n: usize,
    puzzle: Option<&Puzzle>,
) -> Fallible {
    let name = variant.about().name;
    let mut writer = arguments.writer();
    let boards_are_on_screen = !arguments.count && io::stdout().is_terminal();
    let found = AtomicU64::new(0);
    let status = |elapsed: Duration| {
        let found = found.load(Relaxed);
        let text = format!(
            "searching n = {n}: {} s, {} so far (Ctrl-C stops)",
            elapsed.as_secs(),
            counted(found, "solution")
        );
        if found > 0 && boards_are_on_screen { None } else { Some(text) }
    };

    let mut judged = Ok(());
    let mut written = Ok(());
    let mut next_flush = Instant::now();
    let listed = console::with_status(status, |status_line| {
        let on_board = &mut |board: &[usize]| {
            judged = judge::board(n, board);
            if found.fetch_add(1, Relaxed) == 0 && boards_are_on_screen {
                status_line.finish_and_clear();
            }
            if judged.is_ok() && !arguments.count {
                written = writer.write(board);
                // On a large board, filling the buffer could take minutes.
                if written.is_ok() && (boards_are_on_screen || Instant::now() >= next_flush) {
                    written = writer.flush();
                    next_flush = Instant::now() + FLUSH_EVERY;
                }
            }
            let go_on = judged.is_ok() && written.is_ok() && arguments.wants_every_solution();
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        match puzzle {
            Some(puzzle) => variant.complete(puzzle, on_board),
            None => variant.each_board(n, on_board),
        }
    });
    listed.map_err(|why| Error::of_no_answer(name, n, why))?;
    written?;
    writer.finish()?;
    judged.map_err(|mistake| Error::of_solver(name, n, mistake))?;
    let found = found.into_inner().into();
    judge_total(arguments, n, found).map_err(|mistake| Error::of_solver(name, n, mistake))?;
    arguments.conclude(n, found)
}

fn judge_total(arguments: &SolveArguments, n: usize, found: u128) -> Result<(), Mistake> {
    let published =
        if arguments.unique { published::unique_solutions(n) } else { published::solutions(n) };
    match published {
        _ if arguments.has_given_squares() => Ok(()),
        Some(published) if published != found => Err(Mistake::Count { found, published }),
        None if found == 0 => Err(Mistake::NoBoard),
        _ => Ok(()),
    }
}
