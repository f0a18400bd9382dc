//! What the harness and a worker say to each other, one line of JSON at a time.

use std::time::Duration;

use nqueens_meter::Peak;
use nqueens_programs::{self as programs, Failure, Trial};
use nqueens_study::trace::Trace;
use nqueens_study::{Bytes, Outcome, Task};
use serde::{Deserialize, Serialize};

/// The hidden subcommand that starts a worker.
pub const WORKER_COMMAND: &str = "__worker";
/// Starts every reply, and so sets it apart from whatever a solver prints.
pub const MARK: &str = "\u{1e}nqueens ";

#[derive(Serialize, Deserialize)]
pub enum Message {
    Solver(Request),
    Program(Box<programs::Request>),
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

/// One of our own solvers.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Target {
    /// Each has a worker of its own.
    pub entrant: String,
    pub solver: String,
    pub threads: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub target: Target,
    pub job: Job,
    pub n: usize,
    /// On one solve.
    pub limit: Duration,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Time one solve, then verify its answer.
    Time(Task),
    /// Solve once, keeping what is needed to show a mistake.
    Check(Task),
    /// Time one random search for a board, then verify it.
    Trial { seed: u64 },
    /// Count the work, untimed.
    Tally(Task),
    /// Measure the memory of a solve, untimed.
    Memory(Task),
    /// Check the first placements of the search, and measure their work and memory.
    InspectOpening,
    /// Time those placements.
    TimeOpening { fingerprint: u64 },
    /// Record the whole search.
    Trace,
}

impl Job {
    /// `None` for a job that has to look inside the search.
    pub fn for_a_program(self) -> Option<programs::Job> {
        match self {
            Self::Time(task) => Some(programs::Job::Time(task)),
            Self::Check(task) => Some(programs::Job::Check(task)),
            Self::Trial { seed } => Some(programs::Job::Trial { seed }),
            Self::Tally(task) => Some(programs::Job::OwnCount(task)),
            Self::Memory(task) => Some(programs::Job::Memory(task)),
            Self::InspectOpening | Self::TimeOpening { .. } | Self::Trace => None,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Right {
        elapsed: Duration,
        solutions: u128,
    },
    Tried(Trial),
    Tallied {
        squares_tried: Option<u64>,
        work: Option<u64>,
        levels: Vec<u64>,
    },
    OwnCount(u64),
    Measured(Bytes),
    Inspected {
        work: Option<u64>,
        bytes: Bytes,
        fingerprint: u64,
    },
    Traced(Box<Trace>),
    /// The board is too wide for it, or the system cannot measure this.
    Unable,
    /// This size says nothing for or against the program, for this reason.
    Excused(String),
    Timeout,
    /// A search that is not exhaustive stopped looking. That is no wrong answer.
    GaveUp,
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
        programs::Reply::counted(n, elapsed, solutions).into()
    }

    /// The time of an answer that was not wrong.
    pub fn elapsed(&self) -> Option<Duration> {
        match *self {
            Self::Right { elapsed, .. } | Self::Tried(Trial { elapsed, .. }) => Some(elapsed),
            _ => None,
        }
    }

    /// For a reply that its job has no other use for: a failure, or one that cannot happen.
    pub fn into_failure(self, n: usize) -> Failure {
        if let Self::Failed(outcome, evidence) = self {
            return Failure { outcome, n, evidence };
        }
        let evidence = format!(
            "nqueens did not expect the reply {self:?}. That is a fault in nqueens, so please report it."
        );
        Failure { outcome: Outcome::Unjudged, n, evidence }
    }
}

impl From<programs::Reply> for Reply {
    fn from(reply: programs::Reply) -> Self {
        match reply {
            programs::Reply::Right { elapsed, solutions } => Self::Right { elapsed, solutions },
            programs::Reply::Tried(trial) => Self::Tried(trial),
            programs::Reply::OwnCount(Some(count)) => Self::OwnCount(count),
            programs::Reply::PeakBytes(Some(bytes)) => Self::Measured(Bytes::Process(bytes)),
            programs::Reply::OwnCount(None)
            | programs::Reply::PeakBytes(None)
            | programs::Reply::Prints { .. } => Self::Unable,
            programs::Reply::Timeout => Self::Timeout,
            programs::Reply::Excused(why) => Self::Excused(why),
            programs::Reply::Unverifiable(why) => Self::Unverifiable(why),
            programs::Reply::Failed(outcome, evidence) => Self::Failed(outcome, evidence),
        }
    }
}

pub fn solver_bytes(Peak { heap, stack }: Peak) -> Bytes {
    Bytes::Solver { heap, stack }
}
