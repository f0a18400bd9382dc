//! What the harness and a worker say to each other, one line of JSON at a time.

use std::time::Duration;

use nqueens_study::trace::Trace;
use nqueens_study::{Bytes, Outcome, Task};
use serde::{Deserialize, Serialize};

use crate::launch::Launch;

/// The hidden subcommand that starts a worker.
pub const COMMAND: &str = "__worker";
/// The seed of a random search, unless another is named.
pub const SEED: u64 = 1;
/// Starts every reply, and so sets it apart from whatever a solver prints.
pub const MARK: &str = "\u{1e}nqueens ";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    BuiltIn { name: String, threads: Option<usize> },
    Program(Box<Launch>),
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
    /// How long the worker lets the whole job run. The solver's own clock decides whether it
    /// was in time.
    pub fn deadline(&self) -> Duration {
        const FOR_WAKING_THREADS: Duration = Duration::from_millis(10);
        /// A batch is sized to take milliseconds, so this is ample.
        const FOR_A_BATCH: Duration = Duration::from_millis(500);
        self.limit + if self.solves() > 1 { FOR_A_BATCH } else { FOR_WAKING_THREADS }
    }

    pub fn solves(&self) -> u32 {
        if let Job::Time { batch, .. } = self.job { batch as u32 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Time `batch` solves, then verify every answer.
    Time { task: Task, batch: u64 },
    /// Solve once, keeping what is needed to show a mistake.
    Check(Task),
    /// Time one random search for a board, then verify it.
    Trial { seed: u64 },
    /// Count the work, untimed.
    Tally(Task),
    /// Measure the memory of a solve, untimed.
    Memory(Task),
    /// Check this many placements from the start of the search, and measure their work and memory.
    InspectOpening { placements: u64 },
    /// Time those placements.
    TimeOpening { placements: u64 },
    /// Record the whole search.
    Trace { most_steps: usize },
    /// Say what kind of answer a program prints.
    Identify,
}

impl Job {
    pub fn task(self) -> Option<Task> {
        match self {
            Self::Time { task, .. }
            | Self::Check(task)
            | Self::Tally(task)
            | Self::Memory(task) => Some(task),
            Self::Trial { .. } => Some(Task::First),
            _ => None,
        }
    }

    pub fn seed(self) -> u64 {
        if let Self::Trial { seed } = self { seed } else { SEED }
    }

    /// Is its time recorded?
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Time { .. } | Self::Trial { .. })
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

/// Something that was let pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quirk {
    OddStatus,
    SecondQuestion,
    PrintsInsteadOfReturning,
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

#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    pub reply: Reply,
    /// Other programs held the job up, so its time or its timeout says little.
    pub is_disturbed: bool,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self { reply, is_disturbed: false }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Right {
        elapsed: Duration,
        solutions: u128,
    },
    /// A trial that ended in time, with a right board or with none.
    Tried {
        elapsed: Duration,
        is_solved: bool,
        steps: Option<u64>,
        /// Stands for the boards that a program printed, if it printed any.
        boards: Option<u64>,
    },
    Tallied {
        squares_tried: Option<u64>,
        work: Option<u64>,
        levels: Vec<u64>,
    },
    Measured(Bytes),
    Inspected {
        work: Option<u64>,
        bytes: Bytes,
    },
    /// The board is too wide for it, or the system cannot measure this.
    Unable,
    Traced(Box<Trace>),
    Prints {
        printed: Printed,
        /// `nodes` or `steps`, if it reports a count of its own work.
        own_unit: Option<String>,
        quirk: Option<Quirk>,
    },
    OwnCount(u64),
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

    pub fn unreadable(why: impl ToString) -> Self {
        Self::Failed(Outcome::Unreadable, why.to_string())
    }

    pub fn prints(printed: Printed) -> Self {
        Self::Prints { printed, own_unit: None, quirk: None }
    }

    /// The time of an answer that was not wrong.
    pub fn elapsed(&self) -> Option<Duration> {
        match *self {
            Self::Right { elapsed, .. } | Self::Tried { elapsed, .. } => Some(elapsed),
            _ => None,
        }
    }

    /// The reply to a count that passed the judge.
    pub fn counted(n: usize, elapsed: Duration, solutions: u128) -> Self {
        match nqueens_core::published::solutions(n) {
            Some(_) => Self::Right { elapsed, solutions },
            None => Self::Unverifiable("with no published count to check against".to_owned()),
        }
    }
}
