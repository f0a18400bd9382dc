//! Counts and boards from a search of the whole tree, printed as they are found.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use nqueens_core::{Halt, OnBoard, Puzzle, Size, Variant, judge, published};
use nqueens_registry::RegistryEntry;
use nqueens_study::units::{counted, rough_time, round_bytes};

use super::{SolveArguments, Solved};
use crate::console;
use crate::failure::{Failure, Fallible};
use crate::worker::judge_first;

/// Often enough to look immediate, and seldom enough to cost nothing.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

pub fn count(variant: &dyn Variant, n: usize) -> Fallible<Solved> {
    let n = Size::new(n).map_err(|error| Failure::Usage(error.to_string()))?;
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
    let count = console::with_status(status, |_| variant.count_with_progress(n, &progress));
    Ok(judge::count(n, count)
        .map_or_else(|fault| Solved::Fault(fault.to_string()), |()| Solved::Solutions(count)))
}

pub fn list(
    arguments: &SolveArguments,
    entry: RegistryEntry,
    n: usize,
    puzzle: Option<&Puzzle>,
) -> Fallible<Solved> {
    let name = entry.about().name;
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
        (found == 0 || !boards_are_on_screen).then_some(text)
    };

    let (mut judged, mut written, mut last_flush) = (Ok(()), Ok(()), None::<Instant>);
    let ending = console::with_status(status, |status_line| {
        stream(entry, n, puzzle, &mut |board| {
            judged = judge_first(n, Some(board));
            if found.fetch_add(1, Relaxed) == 0 && boards_are_on_screen {
                status_line.finish_and_clear();
            }
            if judged.is_ok() && !arguments.count {
                written = writer.write(board);
                // On a large board, filling the buffer could take minutes.
                if written.is_ok()
                    && (boards_are_on_screen
                        || last_flush.is_none_or(|at| at.elapsed() > FLUSH_EVERY))
                {
                    (written, last_flush) = (writer.flush(), Some(Instant::now()));
                }
            }
            let go_on = judged.is_ok() && written.is_ok() && arguments.wants_every_solution();
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    if let ControlFlow::Break(Halt::OutOfMemory(cap)) = ending {
        return Err(Failure::Failed(format!(
            "{name} stopped at n = {n}, because it needs more memory than its cap of {}. Use a smaller n, or leave out --variant",
            round_bytes(cap)
        )));
    }
    written.and_then(|()| writer.finish())?;
    let found = found.into_inner().into();
    let judged =
        judged.and_then(|()| judge_total(arguments, n, found).map_err(|fault| fault.to_string()));
    Ok(judged.map_or_else(Solved::Fault, |()| Solved::Solutions(found)))
}

fn stream(
    entry: RegistryEntry,
    n: usize,
    puzzle: Option<&Puzzle>,
    on_board: OnBoard<'_>,
) -> ControlFlow<Halt> {
    match (entry.lister(), entry.searcher().zip(Size::new(n).ok()), puzzle) {
        (Some(lister), _, Some(puzzle)) => lister.complete(puzzle, on_board)?,
        (Some(lister), _, None) => lister.each_board(n, on_board)?,
        (_, Some((searcher, _)), Some(puzzle)) => searcher.complete(puzzle, on_board),
        (_, Some((searcher, n)), None) => searcher.each_board(n, on_board),
        (None, None, _) => {}
    }
    ControlFlow::Continue(())
}

fn judge_total(arguments: &SolveArguments, n: usize, found: u128) -> Result<(), judge::Fault> {
    let published = match arguments.unique {
        _ if arguments.has_given_squares() => return Ok(()),
        true => published::unique_solutions(n),
        false => published::solutions(n).filter(|_| arguments.wants_every_solution()),
    };
    match published {
        Some(published) if published != found => Err(judge::Fault::Count { found, published }),
        _ if found == 0 && published::solutions(n) != Some(0) => Err(judge::Fault::NoBoard),
        _ => Ok(()),
    }
}
