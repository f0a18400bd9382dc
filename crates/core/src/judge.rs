//! Judges a variant's answer to each task, and says what is wrong with evidence.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::ops::ControlFlow;

use crate::validator::{Flaw, validate};
use crate::{Searcher, Size, draw, published, symmetry};

/// Checks a count against the published one. Past the published sizes any count passes.
pub fn count(n: Size, found: u128) -> Result<(), Fault> {
    match published::solutions(n.get()) {
        Some(published) if published != found => Err(Fault::Count { found, published }),
        _ => Ok(()),
    }
}

/// Accepts any valid board, and "none" only where there is no solution.
pub fn first(n: Size, found: Option<&[usize]>) -> Result<(), Fault> {
    match found {
        Some(board) => valid(n, board),
        None if published::solutions(n.get()) == Some(0) => Ok(()),
        None => Err(Fault::NoBoard),
    }
}

/// Checks a whole list: every board valid, none repeated, none of `reference`'s boards missing,
/// and as many as published.
pub fn all(n: Size, boards: &[Vec<usize>], reference: &dyn Searcher) -> Result<(), Fault> {
    let mut places = HashMap::with_capacity(boards.len());
    for (place, board) in boards.iter().enumerate() {
        valid(n, board)?;
        if let Some(earlier) = places.insert(&board[..], place) {
            return Err(Fault::Repeat { board: board.clone(), earlier, later: place });
        }
    }
    match missing_board(n.get(), &places.into_keys().collect(), reference) {
        Some(board) => Err(Fault::Missing { board, listed: boards.len() }),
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

fn valid(n: Size, board: &[usize]) -> Result<(), Fault> {
    validate(n.get(), board).map_err(|flaw| Fault::Invalid { n, board: board.to_vec(), flaw })
}

/// A wrong answer. It prints as one sentence, then the board in question if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Fault {
    /// The count is not the published one.
    Count { found: u128, published: u128 },
    /// No board was found, though there are solutions.
    NoBoard,
    /// A board is no solution.
    Invalid { n: Size, board: Vec<usize>, flaw: Flaw },
    /// The list holds a board twice, at these places from 0.
    Repeat { board: Vec<usize>, earlier: usize, later: usize },
    /// The list, of `listed` boards, lacks this solution.
    Missing { board: Vec<usize>, listed: usize },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = |board: &[usize]| draw::grid(board.len(), board, None);
        match self {
            Self::Count { found, published } => {
                write!(f, "it counts {found}, but the published number of solutions is {published}")
            }
            Self::NoBoard => write!(f, "it finds no solution, but this size has some"),
            Self::Invalid { n, board, flaw } => {
                write!(f, "{flaw}\n{}", draw::grid(n.get(), board, Some(*flaw)))
            }
            Self::Repeat { board, earlier, later } => {
                write!(f, "board {} repeats board {}\n{}", later + 1, earlier + 1, grid(board))
            }
            Self::Missing { board, listed } => {
                write!(f, "it lists {listed}")?;
                if let Some(total) = published::solutions(board.len()) {
                    write!(f, " of {total}")?;
                }
                write!(
                    f,
                    " solutions; this one is missing: {}\n{}",
                    draw::vector(board),
                    grid(board)
                )
            }
        }
    }
}

impl std::error::Error for Fault {}
