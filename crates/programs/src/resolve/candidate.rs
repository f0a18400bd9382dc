//! One way to run a program, and what came of trying it.

use nqueens_run::job::{Failure, Quirk, Reply};
use nqueens_run::{Outcome, Task};

use crate::program::Program;

/// How a program answers.
pub struct AnswerKind {
    pub task: Task,
    pub own_unit: Option<String>,
    pub quirk: Option<Quirk>,
}

impl AnswerKind {
    pub fn plain(task: Task) -> Self {
        Self { task, own_unit: None, quirk: None }
    }

    /// `None` unless the reply shows a count or a board.
    pub fn of(reply: Reply) -> Option<Self> {
        let Reply::Prints { printed, own_unit, quirk } = reply else { return None };
        Some(Self { task: printed.task()?, own_unit, quirk })
    }
}

pub struct Candidate {
    pub program: Program,
    pub found: Result<AnswerKind, Failure>,
    /// It gave nothing at all, as a way that was a wrong guess does.
    pub is_silent: bool,
}

impl Candidate {
    pub fn new(program: Program, found: Result<AnswerKind, Failure>) -> Self {
        Self { program, found, is_silent: false }
    }

    /// How far it got. The furthest gives the best evidence, and so the verdict.
    pub fn progress(&self) -> u8 {
        match &self.found {
            Ok(_) if self.program.own_size.is_some() => 5,
            Ok(_) => 4,
            Err(_) if self.is_silent => 0,
            Err(Failure { outcome: Outcome::Unbuilt, .. }) => 1,
            Err(Failure { outcome: Outcome::Crashed | Outcome::Hangs, .. }) => 2,
            Err(_) => 3,
        }
    }
}
