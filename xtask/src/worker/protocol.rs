//! What the harness and a worker say to each other, one line of JSON at a time.

use std::time::Duration;

use nqueens_study::trace::Trace;
use nqueens_study::{Outcome, Task};
use serde::{Deserialize, Serialize};

/// Starts every reply, and so sets it apart from whatever a solver prints.
pub const MARK: &str = "\u{1e}nqueens ";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Target {
    Variant(String),
    Program(Vec<String>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub target: Target,
    pub job: Job,
    pub n: usize,
    /// On one solve.
    pub limit: Duration,
}

impl Request {
    /// How long the worker lets the whole job run. A batch is sized to take milliseconds, and the
    /// moment added is for waking threads; the solver's own clock decides whether it was in time.
    pub fn deadline(&self) -> Duration {
        let for_batch = if matches!(self.job, Job::Time { batch: 2.., .. }) { 500 } else { 10 };
        self.limit + Duration::from_millis(for_batch)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Time `batch` solves, then verify every answer.
    Time { task: Task, batch: u64 },
    /// Solve once, keeping what is needed to show a mistake.
    Check(Task),
    /// Count the work, untimed.
    Tally(Task),
    /// Record the whole search.
    Trace,
    /// Say what kind of answer a program prints.
    Identify,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Right {
        elapsed: Duration,
        solutions: u128,
    },
    Tallied {
        squares_tried: Option<u64>,
        work: u64,
        levels: Vec<u64>,
    },
    Traced(Box<Trace>),
    /// `None` for output such as "no solution", which suits every task.
    Prints(Option<Task>),
    Timeout,
    /// It answered, but the answer cannot be verified, for this reason in plain ASCII.
    Unverifiable(String),
    Failed(Outcome, String),
}

impl Reply {
    pub fn wrong(fault: impl ToString) -> Self {
        Self::Failed(Outcome::Wrong, fault.to_string())
    }

    /// The reply to a count that passed the judge.
    pub fn counted(n: usize, elapsed: Duration, solutions: u128) -> Self {
        match nqueens_core::published::solutions(n) {
            Some(_) => Self::Right { elapsed, solutions },
            None => Self::Unverifiable("with no published count to check against".to_owned()),
        }
    }
}
