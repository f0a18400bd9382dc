//! The four main N-Queens solvers share one trait, [`Solver`].
//!
//! A solver has a name and a `search`, which puts one queen in each row and tells an [`Observer`]
//! what it does. This is a whole solver:
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use nqueens_core::{About, Observer, Searcher, Size, Solver, Variant};
//!
//! struct Simple;
//!
//! impl Solver for Simple {
//!     const ABOUT: About = About::new("simple", "Compare a square with each queen above it");
//!
//!     fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
//!         place(n.get(), &mut Vec::new(), observer)
//!     }
//! }
//!
//! fn place(n: usize, queens: &mut Vec<usize>, observer: &mut impl Observer) -> ControlFlow<()> {
//!     if queens.len() == n {
//!         return observer.solved();
//!     }
//!     for column in 0..n {
//!         if is_safe(queens, column) {
//!             queens.push(column);
//!             observer.placed(column)?; // `?` returns when the observer has seen enough
//!             place(n, queens, observer)?;
//!             queens.pop();
//!             observer.removed();
//!         }
//!     }
//!     ControlFlow::Continue(())
//! }
//!
//! fn is_safe(queens: &[usize], column: usize) -> bool {
//!     let row = queens.len();
//!     (0..row).all(|above| queens[above] != column && queens[above].abs_diff(column) != row - above)
//! }
//!
//! // The same search counts the solutions or stops at the first. Only the observer differs.
//! assert_eq!(Simple.count(Size::new(8)?), 92);
//! assert_eq!(Simple.first(Size::new(4)?), Some(vec![1, 3, 0, 2]));
//! # Ok::<(), nqueens_core::TooLarge>(())
//! ```
//!
//! A board is a slice of columns, one for each row. Rows and columns start at 0 in code and at 1
//! in everything that a user sees or types.
//!
//! That is all that you need to read the four solvers, or to write your own.
//!
//! # The other traits
//!
//! Two other kinds of algorithm have traits of their own. You write the trait in the second column,
//! and get those in the last column with no more code. `count` and `first` above come from there.
//!
//! | The algorithm | You write | It reports to | The harness calls |
//! |---|---|---|---|
//! | Goes down the rows | [`Solver`] | an [`Observer`] | [`Variant`] and [`Searcher`] |
//! | Finds every solution in another order | [`Explorer`] | a [`TreeWatcher`] | [`Lister`] |
//! | Looks for one solution | [`Seeker`] | a closure | [`Finder`] |
//!
//! The modules [`validator`] and [`judge`] check the answers of all three kinds.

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
pub use listeners::{Goal, OnBoard, Tally};
pub use loose_board::LooseBoard;
pub use observer::{Observer, Work};
pub use opening::{Foul, Opening};
pub use puzzle::{Puzzle, PuzzleError};
pub use size::{Size, TooLarge};
pub use solver::{Searcher, Solver, Variant};
pub use square::{Line, Square};
