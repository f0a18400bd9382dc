//! What a run's own files are called.

/// The version of the files that is written. Every earlier one must stay readable.
pub const FORMAT: u64 = 1;

pub const RUN: &str = "run.json";
pub const TIMINGS: &str = "timings.csv";
pub const SAMPLES: &str = "samples.csv";
pub const WORK: &str = "work.csv";
pub const LEVELS: &str = "levels.csv";
pub const NODE_COST: &str = "node_cost.csv";
pub const MEMORY: &str = "memory.csv";
pub const TRIALS: &str = "trials.csv";
pub const TRACE: &str = "trace.json";
/// Where files go that were in the way, and that may hold somebody's work.
pub const EARLIER: &str = "earlier";
pub const LOCK: &str = ".lock";
pub const CHECKSUMS: &str = ".nqueens-checksums";

/// A column of `timings.csv`. `run.json` counts its rows, so that it cannot be dropped unnoticed.
pub const DISTURBED: &str = "disturbed";

/// `run.json` counts the trials that found a board under this name, for the same reason.
pub const SOLVED: &str = "solved";

/// The data files, in the order in which they move. `run.json` is last, so its place tells how far
/// a move came.
pub const DATA: [&str; 9] = [TIMINGS, SAMPLES, WORK, LEVELS, NODE_COST, MEMORY, TRIALS, TRACE, RUN];
