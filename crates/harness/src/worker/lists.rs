//! The task `all`: checks and times a stream of every solution.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;

use nqueens_core::validator::validate;
use nqueens_core::{OnBoard, Size, judge, published};
use nqueens_programs::Reply;
use nqueens_registry::REFERENCE;

use super::stopwatch::Stopwatch;
use crate::search::Search;

/// Up to n = 14, a check keeps every board so that it can show the one at fault.
const MOST_BOARDS_KEPT: u128 = 400_000;

thread_local! {
    /// Kept, because the reference would have to search again for every sample.
    static RIGHT_FINGERPRINTS: RefCell<HashMap<Size, Fingerprint>> = RefCell::default();
}

pub fn check(search: &Search, n: Size, stopwatch: &Stopwatch<'_>) -> Reply {
    let Some(solutions) = published::solutions(n.get()).filter(|&all| all <= MOST_BOARDS_KEPT)
    else {
        return time(search, n, stopwatch);
    };
    let mut boards = Vec::new();
    let (elapsed, _) = stopwatch.time(|| {
        search.each_board(&mut |board| {
            boards.push(board.to_vec());
            // One board too many is enough to hold an invalid or a repeated one.
            if boards.len() as u128 > solutions {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    });
    match judge::all(n, &boards, REFERENCE) {
        Ok(()) => Reply::Right { elapsed, solutions },
        Err(fault) => Reply::wrong(fault),
    }
}

pub fn time(search: &Search, n: Size, stopwatch: &Stopwatch<'_>) -> Reply {
    let (elapsed, fingerprint) =
        stopwatch.time(|| Fingerprint::of(|on_board| search.each_board(on_board), |_| true));
    // First, because a search that stopped early may be on a board that the reference cannot finish.
    if let Err(fault) = judge::count(n, fingerprint.boards.into()) {
        return Reply::wrong(fault);
    } else if published::solutions(n.get()).is_none() {
        return Reply::counted(n.get(), elapsed, 0);
    }
    let is_valid = |board: &[usize]| validate(n.get(), board).is_ok();
    let reference = |on_board: OnBoard<'_>| REFERENCE.each_board(n, on_board);
    let right = RIGHT_FINGERPRINTS.with_borrow_mut(|known| {
        *known.entry(n).or_insert_with(|| Fingerprint::of(reference, is_valid))
    });
    if fingerprint == right {
        Reply::counted(n.get(), elapsed, right.boards.into())
    } else {
        Reply::wrong("it builds the right number of boards, but they are not the solutions")
    }
}

/// Stands for a whole set of boards, in any order, without keeping them.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fingerprint {
    boards: u64,
    sum: u64,
}

impl Fingerprint {
    fn of(each_board: impl Fn(OnBoard<'_>), counts: impl Fn(&[usize]) -> bool) -> Self {
        /// Multiplying by 2⁶⁴/φ spreads a column over the high bits, and rotating brings them
        /// down to meet the next column.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        const HIGH_BITS_DOWN: u32 = 29;
        let mut fingerprint = Self::default();
        each_board(&mut |board| {
            if counts(board) {
                let mix = |hash: u64, &column: &usize| {
                    (hash ^ column as u64).wrapping_mul(GOLDEN_RATIO).rotate_left(HIGH_BITS_DOWN)
                };
                fingerprint.boards += 1;
                fingerprint.sum = fingerprint.sum.wrapping_add(board.iter().fold(u64::MAX, mix));
            }
            ControlFlow::Continue(())
        });
        fingerprint
    }
}
