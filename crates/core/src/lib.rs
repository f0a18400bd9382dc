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
//! You write [`Solver`], and it talks to an [`Observer`]. In return, your solver gets the two traits
//! that the harness calls: [`Variant`], which has `count`, and [`Searcher`], which has `first`.
//! That is all that you need to read the four solvers, or to write your own.
//!
//! The modules [`validator`], [`judge`] and [`published`] check a solver's answers.

#![warn(missing_docs)]

mod about;
pub mod draw;
pub mod judge;
mod listeners;
mod look_ahead;
mod mistake;
mod observer;
mod opening;
pub mod published;
mod puzzle;
mod size;
mod solver;
mod square;
pub mod symmetry;
mod technique;
#[cfg(test)]
mod tests;
pub mod validator;

pub use about::About;
pub use listeners::{Goal, OnBoard, Tally};
pub use mistake::Mistake;
pub use observer::{Observer, Work};
pub use opening::Opening;
pub use puzzle::Puzzle;
pub use size::{Size, TooLarge};
pub use solver::{Searcher, Solver, Variant};
pub use square::{Line, Square};
pub use technique::{Bounds, Technique};
