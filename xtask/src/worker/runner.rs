//! The machine that a comparison runs on, as the harness sees it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use nqueens_study::Outcome;

use super::client::Worker;
use super::protocol::{Job, Reply, Request, Target};
use crate::interrupt::Interrupted;

pub trait Runner {
    fn ask(&mut self, request: &Request) -> Result<Reply, Interrupted>;

    /// The time since the run began.
    fn now(&mut self) -> Duration;
}

/// The real machine: a worker process for each target, started when it is first needed.
pub struct Workers {
    idle: HashMap<Target, Worker>,
    start: Instant,
}

impl Workers {
    pub fn new() -> Self {
        Self { idle: HashMap::new(), start: Instant::now() }
    }
}

impl Runner for Workers {
    fn ask(&mut self, request: &Request) -> Result<Reply, Interrupted> {
        let mut worker = match self.idle.remove(&request.target).map_or_else(Worker::start, Ok) {
            Ok(worker) => worker,
            Err(error) => {
                let evidence = format!("no worker process could be started: {error}");
                return Ok(Reply::Failed(Outcome::Crashed, evidence));
            }
        };
        let reply = worker.exchange(request)?;
        let is_spent = matches!(reply, Reply::Timeout | Reply::Failed(..));
        // Tracing fills the heap, and the worker that did it would be timed on that heap.
        if !is_spent && !matches!(request.job, Job::Trace { .. }) {
            self.idle.insert(request.target.clone(), worker);
        }
        Ok(match reply {
            Reply::Right { elapsed, .. } if elapsed / request.solves() > request.limit => {
                Reply::Timeout
            }
            reply => reply,
        })
    }

    fn now(&mut self) -> Duration {
        self.start.elapsed()
    }
}
