//! The small solvers beside the main four, a module each.
//!
//! | A solver that | Implements | Reports to | Modules |
//! |---|---|---|---|
//! | Goes down the rows | `Solver`, as the four do | an `Observer` | [`brute_force`], [`permutations`], [`flag_arrays`], [`fast_hash`], [`mirror`], [`faulty`] |
//! | Finds every solution in another order | [`Explorer`] | a [`TreeWatcher`] | [`breadth_first`], [`forward_check`], [`fewest_first`] |
//! | Looks for one solution | [`Seeker`] | the closure `tell` | [`hill_climb`], [`min_conflicts`], [`swap_repair`], [`construction`] |
//!
//! Each module opens with its idea, and then has that idea as code, with calls added that report
//! its steps. Skip those calls as you read. [`estimate`] solves nothing: it guesses a tree's size.

pub mod breadth_first;
pub mod brute_force;
mod column_set;
pub mod construction;
pub mod estimate;
mod explorer;
pub mod fast_hash;
pub mod faulty;
pub mod fewest_first;
mod finder;
pub mod flag_arrays;
pub mod forward_check;
pub mod hill_climb;
mod loose_board;
pub mod min_conflicts;
pub mod mirror;
pub mod permutations;
pub mod swap_repair;

pub use column_set::ColumnSet;
pub use explorer::{Event, Explorer, Halt, Lister, TreeWatcher};
pub use finder::{Attempt, Change, Finder, Seeker};
pub use loose_board::LooseBoard;
