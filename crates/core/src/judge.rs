//! Judges a variant's answer to each task, and says what is wrong with evidence.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use crate::validator::validate;
use crate::{Mistake, Searcher, Size, published, symmetry};

/// Checks a count against the published one. Past the published sizes any count passes.
pub fn count(n: usize, found: u128) -> Result<(), Mistake> {
    match published::solutions(n) {
        Some(published) if published != found => Err(Mistake::Count { found, published }),
        _ => Ok(()),
    }
}

/// Accepts any valid board, and "none" only where there is no solution.
pub fn first(n: usize, found: Option<&[usize]>) -> Result<(), Mistake> {
    match found {
        Some(board) => self::board(n, board),
        None if published::solutions(n) == Some(0) => Ok(()),
        None => Err(Mistake::NoBoard),
    }
}

/// Checks a whole list: every board valid, none repeated, none of `reference`'s boards missing,
/// and as many as published.
pub fn all(n: usize, boards: &[Vec<usize>], reference: &dyn Searcher) -> Result<(), Mistake> {
    let mut places = HashMap::with_capacity(boards.len());
    for (place, board) in boards.iter().enumerate() {
        self::board(n, board)?;
        if let Some(earlier) = places.insert(&board[..], place) {
            return Err(Mistake::Repeat { board: board.clone(), earlier, later: place });
        }
    }
    match missing_board(n, &places.into_keys().collect(), reference) {
        Some(board) => Err(Mistake::Missing { board, listed: boards.len() }),
        None => count(n, boards.len() as u128),
    }
}

/// A solution that is not among the valid boards in `listed`, if one can be found.
pub fn missing_board(
    n: usize,
    listed: &HashSet<&[usize]>,
    reference: &dyn Searcher,
) -> Option<Vec<usize>> {
    let is_missing = |board: &[usize]| !listed.contains(board) && validate(n, board).is_ok();
    // A mirror image costs nothing to find, even at sizes that no search could manage.
    let mut missing = listed.iter().min().and_then(|b| symmetry::images(b).find(|b| is_missing(b)));
    if let (None, Ok(size)) = (&missing, Size::new(n)) {
        reference.each_board(size, &mut |board| {
            if !is_missing(board) {
                return ControlFlow::Continue(());
            }
            missing = Some(board.to_vec());
            ControlFlow::Break(())
        });
    }
    missing
}

/// As the validator does, but a mistake comes with a picture of the board.
pub fn board(n: usize, board: &[usize]) -> Result<(), Mistake> {
    validate(n, board).map_err(|mistake| mistake.on_board(n, board))
}
