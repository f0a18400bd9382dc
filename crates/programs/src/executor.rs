//! What this crate needs from its caller in order to run a program.

use std::time::Duration;

use nqueens_run::job::{Answer, Interrupted, Job};
use serde::{Deserialize, Serialize};

use crate::launch::Launch;

/// Builds and runs programs. The harness does that in a worker process, and tests fake it.
pub trait Executor {
    fn execute(&mut self, request: &Request) -> Result<Answer, Interrupted>;

    fn wait(&mut self, time: Duration);
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub launch: Launch,
    pub job: Job,
    pub n: usize,
    pub limit: Duration,
}
