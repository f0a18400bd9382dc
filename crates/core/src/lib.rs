//! What every N-Queens solver shares: the trait, the events of a search, and the checks on answers.
//!
//! An author implements [`Solver`], whose one method reports each step to an [`Observer`].
//! Counting, timing and tracing are different observers of that same code.
//!
//! Algorithms that do not go down the rows implement [`Explorer`] or [`Seeker`] instead.
//!
//! A board is a slice of columns, one for each row. Rows and columns start at 0 in code and at 1
//! in everything that a user sees or types.

mod about;
mod column_set;
pub mod draw;
mod explorer;
mod finder;
pub mod judge;
mod listeners;
mod look_ahead;
mod loose_board;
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
pub use column_set::ColumnSet;
pub use explorer::{Explorer, Halt, Lister, TreeWatcher};
pub use finder::{Attempt, Change, Finder, Seeker};
pub use listeners::Tally;
pub use loose_board::LooseBoard;
pub use observer::{Observer, Work};
pub use opening::{Foul, Opening};
pub use puzzle::{Puzzle, PuzzleError};
pub use size::{Size, TooLarge};
pub use solver::{Goal, OnBoard, Searcher, Solver, Variant};
pub use square::{Line, Square};
