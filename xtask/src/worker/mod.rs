//! Solving in a child process.
//!
//! Rust cannot stop a thread, and polling a flag would distort the loop being timed. So every
//! solve of `compare` and `check` runs in a worker: this same executable, which times itself and
//! exits at the limit. It also exits when its standard input closes, so it never outlives us.

mod build;
mod built_in;
mod client;
mod clock;
mod crowding;
mod ending;
mod family;
mod finding;
mod lists;
mod memory;
mod openings;
mod outside;
mod process;
mod protocol;
mod runner;
mod server;
mod stopwatch;

#[cfg(test)]
pub use built_in::BuiltIn;
pub use finding::{judge_attempt, judge_first};
pub use protocol::{Answer, COMMAND, Job, Printed, Quirk, Reply, Request, SEED, Target};
pub use runner::{Runner, Workers};
pub use server::serve;
#[cfg(test)]
pub use stopwatch::Stopwatch;
