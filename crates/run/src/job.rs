//! What can be asked of a variant, and what can come of that.

use std::collections::BTreeMap;
use std::time::Duration;

use nqueens_text::units::round_time;
use nqueens_trace::Trace;
use serde::{Deserialize, Serialize};

use crate::explanation::Counts;
use crate::{Bytes, Outcome, Task, WorkCount};

/// The seed of a random search, unless another is named.
pub const SEED: u64 = 1;

/// The user has pressed Ctrl-C.
#[derive(Debug)]
pub struct Interrupted;

/// Each job is one run. The last three look inside the search, so no program is given them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Run a program's compiler.
    Compile,
    /// Say what kind of answer a program prints.
    Identify,
    /// Solve once, keeping what is needed to show a mistake.
    Check(Task),
    /// Time one solve, after any warm-up that its language needs, then verify its answer.
    Time(Task),
    /// Time one random search for a board, which may give up, then verify it.
    Trial { seed: u64 },
    /// Count the work, untimed. A program gives its own count.
    Tally(Task),
    /// Count how often each line of a source runs.
    CountLines(Task),
    /// Measure the peak memory of a solve, untimed.
    Memory(Task),
    /// Check the first placements of the search, and measure their work and memory.
    InspectOpening,
    /// Time those placements.
    TimeOpening { fingerprint: u64 },
    /// Record the whole search.
    Trace,
}

impl Job {
    pub fn task(self) -> Option<Task> {
        match self {
            Self::Check(task)
            | Self::Time(task)
            | Self::Tally(task)
            | Self::Memory(task)
            | Self::CountLines(task) => Some(task),
            Self::Trial { .. } => Some(Task::First),
            _ => None,
        }
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Time(_) | Self::Trial { .. } | Self::TimeOpening { .. })
    }
}

/// A reply, and how far its time can be trusted.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    pub reply: Reply,
    /// Other programs held the job up, so its time or its timeout says little.
    pub is_disturbed: bool,
    /// Empty for one of our own solvers.
    pub transcript: Transcript,
}

/// What was observed of one run of a program, apart from its answer.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Transcript {
    /// It was built, and we tried to start it.
    pub was_run: bool,
    pub first_lines: Vec<String>,
    /// The kind of line that two of its queens share, such as `column`.
    pub attack: Option<String>,
    /// It gave no right board, and did not claim to have one.
    pub gave_up: bool,
    /// The compiler's warnings about functions that can end without their `return`.
    pub warnings: Vec<String>,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self { reply, is_disturbed: false, transcript: Transcript::default() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Compiled {
        warnings: Vec<String>,
    },
    Prints {
        printed: Printed,
        /// What it counts, if it reports its own work.
        own_unit: Option<String>,
        quirk: Option<Quirk>,
    },
    Right {
        elapsed: Duration,
        solutions: u128,
    },
    Tried(Tried),
    Tallied(WorkCount),
    /// Each count of its own work, after its unit.
    OwnCounts(Vec<(String, u64)>),
    /// By line, from 1; or why they cannot be read.
    Counted(Result<BTreeMap<usize, Counts>, String>),
    Measured(Bytes),
    Inspected {
        work: Option<u64>,
        bytes: Bytes,
        fingerprint: u64,
    },
    Traced(Box<Trace>),
    /// The board is too wide for it, or this cannot be measured.
    Unable,
    Timeout,
    /// A search that is not exhaustive stopped looking. That is no wrong answer.
    GaveUp,
    /// This size says nothing for or against the program, for this reason.
    Excused(String),
    /// It answered, but the answer cannot be verified, for this reason in plain ASCII.
    Unverifiable(String),
    Failed(Outcome, String),
}

/// A random search that ended in time, with a right board or with none.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tried {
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

    pub fn hang(limit: Duration, may_wait_for_input: bool) -> Self {
        let limit = round_time(limit.as_nanos() as f64);
        let input = if may_wait_for_input { ", or a wait for more input" } else { "" };
        let evidence = format!(
            "it timed out on this tiny board, with no answer in {limit}. Look for a loop that never ends{input}."
        );
        Self::Failed(Outcome::Hangs, evidence)
    }

    /// The reply to a count that passed the judge.
    pub fn counted(n: usize, elapsed: Duration, solutions: u128) -> Self {
        match nqueens_core::published::solutions(n) {
            Some(_) => Self::Right { elapsed, solutions },
            None => Self::Unverifiable("with no published count to check against".to_owned()),
        }
    }

    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right { .. })
    }

    /// The time of an answer that was not wrong.
    pub fn elapsed(&self) -> Option<Duration> {
        match *self {
            Self::Right { elapsed, .. } | Self::Tried(Tried { elapsed, .. }) => Some(elapsed),
            _ => None,
        }
    }

    /// For a reply that its job has no other use for: a failure, or one that cannot happen.
    pub fn into_failure(self, n: usize) -> Failure {
        match self {
            Self::Failed(outcome, evidence) => Failure { outcome, n, evidence },
            Self::Excused(why) | Self::Unverifiable(why) => Failure::unjudged(n, why),
            _ => Failure::unjudged(
                n,
                format!(
                    "nqueens did not expect the reply {self:?}. That is a fault in nqueens, so please report it."
                ),
            ),
        }
    }
}

/// What went wrong, and at which size.
#[derive(Clone)]
pub struct Failure {
    pub outcome: Outcome,
    pub n: usize,
    pub evidence: String,
}

impl Failure {
    pub fn unjudged(n: usize, evidence: impl ToString) -> Self {
        Self { outcome: Outcome::Unjudged, n, evidence: evidence.to_string() }
    }

    pub fn add(&mut self, sentence: &str) {
        self.evidence += &format!("\n{sentence}");
    }

    /// For a failure that has an innocent explanation.
    pub fn doubt(&mut self, sentence: &str) {
        self.outcome = Outcome::Unjudged;
        self.add(sentence);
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
        count: usize,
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
    MarksItsAnswer,
}
