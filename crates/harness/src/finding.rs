//! Judges the answer to "find one board", for a board of any size.

use nqueens_core::validator::{validate, validate_compact};
use nqueens_core::{Attempt, Size, judge};

/// Giving up is never wrong.
pub fn judge_attempt(n: usize, attempt: &Attempt) -> Result<(), String> {
    match attempt {
        Attempt::Found(board) => validate_compact(n, board).map_err(|flaw| flaw.to_string()),
        Attempt::Impossible => judge_first(n, None),
        _ => Ok(()),
    }
}

pub fn judge_first(n: usize, found: Option<&[usize]>) -> Result<(), String> {
    match (Size::new(n), found) {
        (Ok(n), _) => judge::first(n, found).map_err(|fault| fault.to_string()),
        (_, Some(board)) => validate(n, board).map_err(|flaw| flaw.to_string()),
        (_, None) => Err(judge::Fault::NoBoard.to_string()),
    }
}
