//! The stages of a comparison: who takes part, whether they are right, and how long they take.
//!
//! No stage starts a process, reads a clock, prints or saves. Each works through a [`Lab`], whose
//! runner solves, whose ledger holds the results, and whose audience hears of progress. So the
//! tests can put a fake machine in the runner's place.

mod advice;
pub mod comparison;
pub mod cross_check;
mod entrant;
#[cfg(test)]
mod fake;
pub mod identify;
mod lab;
mod lane;
mod ledger;
mod node_cost;
pub mod own_work;
mod patience;
pub mod plan;
mod privacy;
pub mod random_check;
mod rounds;
mod schedule;
mod survey;
#[cfg(test)]
mod tests;
mod trial_lane;
#[cfg(test)]
mod trial_tests;
mod ways;

pub use entrant::{Entrant, is_random, tasks_of};
pub use lab::{Audience, Lab};
pub use ledger::Ledger;
