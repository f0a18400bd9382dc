//! Solving in a child process.
//!
//! Rust cannot stop a thread, and polling a flag would distort the loop being timed. So every
//! solve of `compare` and `check` runs in a worker: this same executable, which times itself and
//! exits at the limit. It also exits when its standard input closes, so it never outlives us.
//!
//! ```text
//! runner → client ── protocol ──→ server → jobs → stopwatch
//!   the harness's process            the worker's process
//! ```

mod client;
mod clock;
mod crowding;
pub mod jobs;
mod lists;
mod protocol;
mod runner;
mod server;
pub mod stopwatch;

pub use protocol::{Request, WORKER_COMMAND};
pub use runner::{Runner, Workers};
pub use server::serve;
