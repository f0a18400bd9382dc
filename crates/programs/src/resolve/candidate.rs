//! One way to run a program, and what came of trying it.

use nqueens_study::Outcome;

use super::probe::Probe;
use super::survey::{AnswerKind, Survey};
use crate::program::{Failure, Program};
use crate::protocol::{Interrupted, Printed};
use crate::source::Way;

pub struct Candidate {
    pub program: Program,
    pub found: Result<AnswerKind, Failure>,
    /// It gave nothing at all, as a way that was a wrong guess does.
    pub is_silent: bool,
}

/// The same program, run in this way.
pub fn run_as(program: &Program, way: Way) -> Program {
    Program { launch: way.launch, remarks: vec![way.description], ..program.clone() }
}

impl Candidate {
    pub fn new(program: Program, found: Result<AnswerKind, Failure>) -> Self {
        Self { program, found, is_silent: false }
    }

    pub fn of_survey(
        probe: &mut Probe<'_>,
        program: Program,
        survey: Survey,
    ) -> Result<Self, Interrupted> {
        let is_silent = matches!(survey, Survey::Constant(Printed::Nothing));
        let found = survey.conclude(probe, &program)?;
        Ok(Self { program, found, is_silent })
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
