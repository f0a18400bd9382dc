//! The task `all`: checks and times a stream of every solution.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;

use nqueens_core::validator::validate;
use nqueens_core::{judge, published};
use nqueens_registry::{BuiltIn, LISTER, NoAnswer, REFERENCE};
use nqueens_run::job::Reply;

use super::stopwatch::Stopwatch;

/// Up to n = 14, a check keeps every board so that it can show the one at fault.
const MOST_BOARDS_KEPT: u128 = 400_000;

thread_local! {
    /// Kept, because the reference would have to search again for every sample.
    static RIGHT_FINGERPRINTS: RefCell<HashMap<usize, Option<Fingerprint>>> = RefCell::default();
}

pub fn check(variant: BuiltIn, n: usize, stopwatch: &Stopwatch<'_>) -> Result<Reply, NoAnswer> {
    let Some(solutions) = published::solutions(n).filter(|&all| all <= MOST_BOARDS_KEPT) else {
        return time(variant, n, stopwatch);
    };
    let mut boards = Vec::new();
    let keep = &mut |board: &[usize]| {
        boards.push(board.to_vec());
        // One board too many is enough to hold an invalid or a repeated one.
        if boards.len() as u128 > solutions {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let (elapsed, listed) = stopwatch.time(|| variant.each_board(n, keep));
    listed?;
    Ok(judge::all(n, &boards, REFERENCE)
        .map_or_else(Reply::wrong, |()| Reply::Right { elapsed, solutions }))
}

pub fn time(variant: BuiltIn, n: usize, stopwatch: &Stopwatch<'_>) -> Result<Reply, NoAnswer> {
    let (elapsed, fingerprint) = stopwatch.time(|| Fingerprint::of(variant, n, |_| true));
    let fingerprint = fingerprint?;
    // First, because a search that stopped early may be on a board that the reference cannot finish.
    if let Err(mistake) = judge::count(n, fingerprint.boards.into()) {
        return Ok(Reply::wrong(mistake));
    } else if published::solutions(n).is_none() {
        return Ok(Reply::counted(n, elapsed, 0));
    }
    let of_the_reference =
        || Fingerprint::of(BuiltIn::of(LISTER), n, |board| validate(n, board).is_ok()).ok();
    let right = RIGHT_FINGERPRINTS
        .with_borrow_mut(|known| *known.entry(n).or_insert_with(of_the_reference));
    if right == Some(fingerprint) {
        Ok(Reply::counted(n, elapsed, fingerprint.boards.into()))
    } else {
        Ok(Reply::wrong("it builds the right number of boards, but they are not the solutions"))
    }
}

/// Stands for a whole set of boards, in any order, without keeping them.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fingerprint {
    boards: u64,
    sum: u64,
}

impl Fingerprint {
    fn of(variant: BuiltIn, n: usize, counts: impl Fn(&[usize]) -> bool) -> Result<Self, NoAnswer> {
        /// Multiplying by 2⁶⁴/φ spreads a column over the high bits, and rotating brings them
        /// down to meet the next column.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        const HIGH_BITS_DOWN: u32 = 29;
        let mut fingerprint = Self::default();
        variant.each_board(n, &mut |board| {
            if counts(board) {
                let mix = |hash: u64, &column: &usize| {
                    (hash ^ column as u64).wrapping_mul(GOLDEN_RATIO).rotate_left(HIGH_BITS_DOWN)
                };
                fingerprint.boards += 1;
                fingerprint.sum = fingerprint.sum.wrapping_add(board.iter().fold(u64::MAX, mix));
            }
            ControlFlow::Continue(())
        })?;
        Ok(fingerprint)
    }
}
