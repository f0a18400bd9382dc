//! The jobs of a variant that only finds one board, and the judgement of such a board.

use std::hint::black_box;

use nqueens_core::validator::{validate, validate_compact};
use nqueens_core::{Attempt, Finder, Size, judge};

use super::protocol::{Job, Reply};
use super::stopwatch::Stopwatch;

pub fn run(finder: &dyn Finder, job: Job, n: usize, stopwatch: &Stopwatch<'_>) -> Option<Reply> {
    let batch = match job {
        Job::Time { batch, .. } => batch,
        Job::Trial { .. } => 1,
        _ => return None,
    };
    let (elapsed, ends) = stopwatch.time(batch, || finder.find(black_box(n), job.seed()));
    if let Err(fault) = ends.iter().try_for_each(|(attempt, _)| judge_attempt(n, attempt)) {
        return Some(Reply::wrong(fault));
    }
    let (attempt, steps) = &ends[0];
    let is_solved = matches!(attempt, Attempt::Found(_));
    Some(match (job, attempt) {
        (Job::Trial { .. }, _) => {
            Reply::Tried { elapsed, is_solved, steps: Some(*steps), boards: None }
        }
        (_, Attempt::GaveUp) => Reply::GaveUp,
        _ => Reply::Right { elapsed, solutions: is_solved.into() },
    })
}

/// Giving up is never wrong.
pub fn judge_attempt(n: usize, attempt: &Attempt) -> Result<(), String> {
    match attempt {
        Attempt::Found(board) => validate_compact(n, board).map_err(|flaw| flaw.to_string()),
        Attempt::Impossible => judge_first(n, None),
        _ => Ok(()),
    }
}

/// As [`judge::first`], for a board of any size.
pub fn judge_first(n: usize, found: Option<&[usize]>) -> Result<(), String> {
    match (Size::new(n), found) {
        (Ok(n), _) => judge::first(n, found).map_err(|fault| fault.to_string()),
        (_, Some(board)) => validate(n, board).map_err(|flaw| flaw.to_string()),
        (_, None) => Err(judge::Fault::NoBoard.to_string()),
    }
}
