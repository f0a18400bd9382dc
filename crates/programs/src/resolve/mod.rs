//! Gets to know a program, by running it on small boards. Nothing here is recorded as a time.

mod candidate;
mod fixed_size;
mod function;
mod probe;
mod random;
mod source;
mod survey;

use std::rc::Rc;
use std::time::Duration;

use nqueens_core::Size;
use nqueens_study::{Outcome, Task};

use self::candidate::Candidate;
use self::probe::Probe;
use self::survey::{AnswerKind, Survey};
use crate::command::Command;
use crate::launch::{Delivery, Launch};
use crate::program::{Failure, LARGEST_SIZE, Program, SMALLEST_USUAL_SIZE};
use crate::protocol::{Executor, Interrupted, Quirk};
use crate::source::{OpenError, Source, SourceFile};

/// What the user asked of the run.
pub struct Options {
    /// On one run of the program.
    pub limit: Duration,
    pub smallest_size: usize,
    /// The run has boards that are wider than a mask.
    pub goes_far: bool,
    pub has_trials: bool,
}

/// A program as the user named it, before it has been run.
pub struct Submission(Program);

impl Submission {
    pub fn of_command(command: &Command, delivery: Delivery) -> Self {
        let launch = Launch::of_command(command.words.clone(), delivery);
        let mut program = untried(&command.name, &command.text, launch);
        program.shell_syntax = command.shell_syntax();
        Self(program)
    }

    pub fn of_source(name: &str, file: &SourceFile, delivery: Delivery) -> Result<Self, OpenError> {
        let source = Source::open(file, delivery)?;
        let mut program = untried(name, &file.path.to_string_lossy(), source.unchanged().launch);
        program.needs_a_new_second = source.outline().is_seeded_by_clock();
        program.source = Some(Rc::new(source));
        Ok(Self(program))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// For a run that was stopped before it came to this program.
    pub fn untried(&self) -> Program {
        self.0.clone()
    }

    /// Finds out how it is run, which task it does, and whether it is random.
    pub fn resolve(
        &self,
        executor: &mut dyn Executor,
        options: &Options,
    ) -> Result<Program, Interrupted> {
        let probe = &mut Probe { executor, limit: options.limit };
        let mut program = self.untried();
        // Few programs agree about the empty board, and the tiny ones are run only if asked for.
        program.sizes = options.smallest_size.clamp(1, SMALLEST_USUAL_SIZE)..=Size::MAX;
        program.may_be_random = options.has_trials || program.takes_a_seed();
        let Candidate { mut program, found, .. } = match program.source.clone() {
            Some(file) => source::best_way(probe, &program, &file)?,
            None if program.may_be_random => random_command(probe, program)?,
            None => command(probe, program)?,
        };
        match found {
            Ok(kind) => finish(probe, &mut program, kind, options)?,
            Err(failure) => program.failure = Some(failure),
        }
        Ok(program)
    }
}

fn untried(name: &str, command: &str, launch: Launch) -> Program {
    Program {
        name: name.to_owned(),
        command: command.to_owned(),
        task: None,
        sizes: 1..=Size::MAX,
        is_random: false,
        own_size: None,
        own_unit: None,
        remarks: Vec::new(),
        failure: None,
        early_failure: None,
        returns_its_answer: false,
        launch,
        may_be_random: false,
        needs_a_new_second: false,
        shell_syntax: None,
        source: None,
    }
}

fn finish(
    probe: &mut Probe<'_>,
    program: &mut Program,
    kind: AnswerKind,
    options: &Options,
) -> Result<(), Interrupted> {
    program.task = Some(kind.task);
    program.own_unit = kind.own_unit;
    program.returns_its_answer = program.launch.is_driven() && kind.quirk.is_none();
    if kind.task == Task::First {
        if program.may_be_random {
            random::detect(probe, program)?;
        }
        let has_fixed_size = *program.sizes.end() != Size::MAX;
        if program.is_random && !has_fixed_size {
            // Most random searches never end where there is no solution.
            program.sizes = SMALLEST_USUAL_SIZE.max(*program.sizes.start())..=LARGEST_SIZE;
        } else if options.goes_far && !has_fixed_size {
            program.sizes = *program.sizes.start()..=LARGEST_SIZE;
        }
    }
    let remark = match kind.quirk {
        None => return Ok(()),
        Some(Quirk::OddStatus) => {
            "Its exit status is not 0, which is let pass where its answer is right."
        }
        Some(Quirk::SecondQuestion) => {
            "It asks for more input after its answer, and ends with an error, which is let pass where that answer is right."
        }
        Some(Quirk::PrintsInsteadOfReturning) => {
            "The function prints its answer, so its times include that printing."
        }
    };
    program.remarks.push(remark.to_owned());
    Ok(())
}

/// A search that may give up cannot be known by one run of each size.
fn random_command(probe: &mut Probe<'_>, mut program: Program) -> Result<Candidate, Interrupted> {
    if let Some(found) = random::first_board(probe, &mut program)? {
        return Ok(Candidate::new(program, found));
    }
    let mut candidate = command(probe, program)?;
    if let Err(failure) = &mut candidate.found
        && failure.outcome == Outcome::Wrong
        && candidate.program.takes_a_seed()
    {
        let why =
            "it gave up on every small board that it was given, so it has shown no board to judge.";
        *failure = Failure::unjudged(failure.n, why);
    }
    Ok(candidate)
}

/// A command that gives no answer may be waiting for n on the other channel.
fn command(probe: &mut Probe<'_>, program: Program) -> Result<Candidate, Interrupted> {
    let survey = Survey::of(probe, &program)?;
    let mut found = survey.conclude(probe, &program)?;
    let other = Program { launch: program.launch.by_other_channel(), ..program.clone() };
    if let Err(failure) = &mut found
        && failure.outcome != Outcome::Hangs
        && program.shell_syntax.is_none()
        && let Survey::Answers(_) = Survey::of(probe, &other)?
    {
        let advice = if program.launch.input.is_empty() {
            "it reads n from standard input, and is given it as an argument. Leave {n} out of the command."
        } else {
            "it takes n as an argument, and is given it on standard input. Add {n} to the command."
        };
        *failure = Failure::unjudged(SMALLEST_USUAL_SIZE, advice);
    }
    Ok(Candidate::new(program, found))
}
