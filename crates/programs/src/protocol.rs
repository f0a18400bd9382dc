//! What can be asked of a program, and what can come of that.

use std::time::Duration;

use nqueens_study::{Outcome, Task};
use serde::{Deserialize, Serialize};

use crate::launch::Launch;

/// The seed of a random search, unless another is named.
pub const SEED: u64 = 1;

/// The last line of the evidence against a program that gives no board.
pub const MAY_HAVE_GIVEN_UP: &str = "If it is a random search that gave up, add --trials 20.";

/// Builds and runs programs. The harness does that in a worker process, and tests fake it.
pub trait Executor {
    fn execute(&mut self, request: &Request) -> Result<Answer, Interrupted>;

    fn wait(&mut self, time: Duration);
}

/// The user has pressed Ctrl-C.
#[derive(Debug)]
pub struct Interrupted;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub launch: Launch,
    pub job: Job,
    pub n: usize,
    pub limit: Duration,
    /// The user has said so, with `--trials` or `{seed}`.
    pub may_be_random: bool,
}

/// Each job is one run of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Say what kind of answer it prints.
    Identify,
    /// Judge its answer.
    Check(Task),
    /// The same, after any warm-up that its language needs.
    Time(Task),
    /// Judge a random search, which may give up.
    Trial { seed: u64 },
    /// Read the count that it gives of its own work.
    OwnCount(Task),
    /// Measure its peak memory.
    Memory(Task),
}

impl Job {
    pub fn task(self) -> Option<Task> {
        match self {
            Self::Identify => None,
            Self::Trial { .. } => Some(Task::First),
            Self::Check(task) | Self::Time(task) | Self::OwnCount(task) | Self::Memory(task) => {
                Some(task)
            }
        }
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Time(_) | Self::Trial { .. })
    }
}

/// A reply, and how far its time can be trusted.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer<R = Reply> {
    pub reply: R,
    /// Other programs held the job up, so its time or its timeout says little.
    pub is_disturbed: bool,
}

impl<R> From<R> for Answer<R> {
    fn from(reply: R) -> Self {
        Self { reply, is_disturbed: false }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Prints {
        printed: Printed,
        /// `nodes` or `steps`, if it reports a count of its own work.
        own_unit: Option<String>,
        quirk: Option<Quirk>,
    },
    Right {
        elapsed: Duration,
        solutions: u128,
    },
    Tried(Trial),
    OwnCount(Option<u64>),
    PeakBytes(Option<u64>),
    Timeout,
    /// This size says nothing for or against the program, for this reason.
    Excused(String),
    /// It answered, but the answer cannot be verified, for this reason in plain ASCII.
    Unverifiable(String),
    Failed(Outcome, String),
}

/// A random search that ended in time, with a right board or with none.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub elapsed: Duration,
    pub is_solved: bool,
    pub steps: Option<u64>,
    /// A hash of the boards that a program printed, if it printed any.
    pub boards: Option<u64>,
}

impl Reply {
    pub fn prints(printed: Printed) -> Self {
        Self::Prints { printed, own_unit: None, quirk: None }
    }

    pub fn wrong(why: impl ToString) -> Self {
        Self::Failed(Outcome::Wrong, why.to_string())
    }

    pub fn unreadable(why: impl ToString) -> Self {
        Self::Failed(Outcome::Unreadable, why.to_string())
    }

    pub fn unjudged(why: impl ToString) -> Self {
        Self::Failed(Outcome::Unjudged, why.to_string())
    }

    /// The reply to a count that passed the judge.
    pub fn counted(n: usize, elapsed: Duration, solutions: u128) -> Self {
        match nqueens_core::published::solutions(n) {
            Some(_) => Self::Right { elapsed, solutions },
            None => Self::Unverifiable("with no published count to check against".to_owned()),
        }
    }

    /// The time of an answer that was not wrong.
    pub fn elapsed(&self) -> Option<Duration> {
        match *self {
            Self::Right { elapsed, .. } | Self::Tried(Trial { elapsed, .. }) => Some(elapsed),
            _ => None,
        }
    }
}

/// The kind of answer in a program's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Printed {
    Nothing,
    /// With no board and no count among them.
    Words,
    /// "No solution", or a count of 0, which suits every task.
    Denial,
    Count(u128),
    /// Boards of which none has one queen a row, so that their size is in doubt.
    Misshapen {
        are_several: bool,
    },
    Boards {
        size: usize,
        are_several: bool,
    },
}

impl Printed {
    pub fn task(self) -> Option<Task> {
        match self {
            Self::Count(_) => Some(Task::Count),
            Self::Boards { are_several, .. } | Self::Misshapen { are_several } => {
                Some(if are_several { Task::All } else { Task::First })
            }
            _ => None,
        }
    }
}

/// Something odd that was let pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quirk {
    OddStatus,
    SecondQuestion,
    PrintsInsteadOfReturning,
}
