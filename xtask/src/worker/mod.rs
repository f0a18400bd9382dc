//! Solving in a child process.
//!
//! Rust cannot stop a thread, and polling a flag would distort the loop being timed. So every
//! solve of `compare` and `check` runs in a worker: this same executable, which times itself and
//! exits at the limit. It also exits when its standard input closes, so it never outlives us.

mod built_in;
mod client;
mod family;
mod outside;
mod process;
mod protocol;
mod server;
mod stopwatch;

pub use client::Worker;
pub use protocol::{Job, Reply, Target};
pub use server::serve;

/// The hidden subcommand that starts one.
pub const COMMAND: &str = "__worker";
