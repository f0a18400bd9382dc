//! Cross-checks the solvers, and measures them.
//!
//! Start reading at `comparison.rs`, which calls the stages in order.
//!
//! | Module | Its job |
//! |---|---|
//! | `lineup`, `runnable` | Who takes part, and how each one is run |
//! | `plan` | The sizes, the time limit and the number of samples |
//! | `cross_check` | Is each variant right? |
//! | `node_cost`, `schedule`, `own_work` | Find out what can be measured, and take the first samples |
//! | `sampler`, `samples`, `retakes` | Time further samples over the run, and sum them up |
//! | `line_counts`, `trees` | Count the lines of a source, and find the tree that it walks |
//! | `ledger` | The results so far |
//! | `worker` | The child process that solves, and its stopwatch |
//!
//! No stage starts a process, reads a clock, prints or saves. Each works through a `Context`, so
//! the tests can give it a fake machine.

mod comparison;
mod context;
mod cross_check;
pub mod interrupt;
mod ledger;
mod line_counts;
mod lineup;
pub mod machine;
mod node_cost;
mod own_work;
mod panics;
pub mod plan;
mod privacy;
mod recording;
mod retakes;
mod runnable;
mod sampler;
mod samples;
mod schedule;
#[cfg(test)]
mod tests;
mod trees;
mod worker;

pub use comparison::{check, compare, explain};
pub use context::Progress;
pub use lineup::Lineup;
pub use panics::catch_panic;
pub use recording::record;
pub use runnable::{Runnable, tasks_of};
pub use worker::{WORKER_COMMAND, serve};

/// It is here and not in the program, because solvers allocate through it and the program's own
/// code is not optimised.
#[global_allocator]
static ALLOCATOR: nqueens_meter::CountingAllocator = nqueens_meter::CountingAllocator;
