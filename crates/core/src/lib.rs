//! What every N-Queens solver shares: the trait, the events of a search, and the checks on answers.
//!
//! An author implements [`Solver`], whose one method reports each step to an [`Observer`].
//! Counting, timing and tracing are different observers of that same code.
//!
//! A board is a slice of columns, one for each row. Rows and columns start at 0 in code and at 1
//! in everything that a user sees or types.

mod about;
pub mod draw;
mod finder;
pub mod judge;
mod listeners;
mod observer;
mod opening;
pub mod published;
mod puzzle;
mod size;
mod solver;
mod square;
pub mod symmetry;
pub mod validator;

pub use about::{About, Technique};
pub use finder::{Attempt, Finder};
pub use listeners::Tally;
pub use observer::{Observer, Work};
pub use opening::{Foul, Opening};
pub use puzzle::{Puzzle, PuzzleError};
pub use size::{Size, TooLarge};
pub use solver::{Goal, OnBoard, Searcher, Solver, Variant};
pub use square::{Line, Square};
