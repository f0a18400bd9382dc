//! What the harness and a worker say to each other, one line of JSON at a time.

use std::time::Duration;

use nqueens_run::job::Job;
use serde::{Deserialize, Serialize};

/// The hidden subcommand that starts a worker.
pub const WORKER_COMMAND: &str = "__worker";
/// Starts every reply, and so sets it apart from whatever a solver prints.
pub const MARK: &str = "\u{1e}nqueens ";

#[derive(Serialize, Deserialize)]
pub enum Message {
    Solver(Request),
    Program(Box<nqueens_programs::Request>),
}

impl Message {
    /// How long the worker lets the whole job run. The solver's own clock decides whether it
    /// was in time.
    pub fn deadline(&self) -> Duration {
        const FOR_WAKING_THREADS: Duration = Duration::from_millis(10);
        match self {
            Self::Solver(request) => request.limit + FOR_WAKING_THREADS,
            Self::Program(request) => request.limit,
        }
    }
}

/// A job for a built-in variant.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    /// Its name in the run. Each has a worker of its own.
    pub variant: String,
    /// Its name in the registry.
    pub built_in: String,
    pub threads: Option<usize>,
    pub job: Job,
    pub n: usize,
    /// On one solve.
    pub limit: Duration,
}
