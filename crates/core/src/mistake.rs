//! What can be wrong with a solver's answer, and the words for it.

use std::fmt;

use crate::{Line, Square, draw, published};

/// It prints as one sentence, and then the board in question if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mistake {
    /// A board has too few or too many queens.
    Queens { found: usize, needed: usize },
    /// A queen's column does not exist.
    OffBoard(Square),
    /// The topmost two queens that attack each other.
    Attack(Square, Square, Line),
    /// One of those three, together with the board that has it.
    Invalid { n: usize, board: Vec<usize>, cause: Box<Mistake> },
    /// The count is not the published one.
    Count { found: u128, published: u128 },
    /// No board was found, though there are solutions.
    NoBoard,
    /// A list holds a board twice, at these places from 0.
    Repeat { board: Vec<usize>, earlier: usize, later: usize },
    /// A list of `listed` boards lacks this solution.
    Missing { board: Vec<usize>, listed: usize },
    /// A search put a queen where it is attacked, or off the board, or for a second time.
    Placed(Square),
    /// A search went back up without trying this free square.
    Skipped(Square),
}

impl Mistake {
    /// The same mistake, shown on the board that has it.
    pub fn on_board(self, n: usize, board: &[usize]) -> Self {
        Self::Invalid { n, board: board.to_vec(), cause: Box::new(self) }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = |board: &[usize]| draw::grid(board.len(), board, &[]);
        match self {
            Self::Queens { found, needed } => {
                write!(f, "the number of queens is {found} where {needed} are needed")
            }
            Self::OffBoard(queen) => {
                write!(f, "the queen in row {} is off the board", queen.row + 1)
            }
            Self::Attack(a, b, line) => {
                let rows = format!("rows {} and {}", a.row + 1, b.row + 1);
                write!(f, "the queens in {rows} share a {line}: {a} attacks {b}")
            }
            Self::Invalid { n, board, cause } => {
                let attackers = match **cause {
                    Self::Attack(a, b, _) => vec![a.row, b.row],
                    _ => Vec::new(),
                };
                write!(f, "{cause}\n{}", draw::grid(*n, board, &attackers))
            }
            Self::Count { found, published } => {
                write!(f, "it counts {found}, but the published number of solutions is {published}")
            }
            Self::NoBoard => write!(f, "it finds no solution, but this size has some"),
            Self::Repeat { board, earlier, later } => {
                write!(f, "board {} repeats board {}\n{}", later + 1, earlier + 1, grid(board))
            }
            Self::Missing { board, listed } => {
                write!(f, "it lists {listed}")?;
                if let Some(total) = published::solutions(board.len()) {
                    write!(f, " of {total}")?;
                }
                let columns = draw::vector(board);
                write!(f, " solutions; this one is missing: {columns}\n{}", grid(board))
            }
            Self::Placed(square) => write!(f, "it puts a queen on {square}, which is not free"),
            Self::Skipped(square) => {
                write!(f, "it backtracks without trying {square}, which is free")
            }
        }
    }
}
