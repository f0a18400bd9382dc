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
use nqueens_run::job::{Failure, Interrupted, Job, Quirk, Reply};
use nqueens_run::{Outcome, Task};

use self::candidate::{AnswerKind, Candidate};
use self::probe::Probe;
use self::survey::Survey;
use crate::command::Command;
use crate::executor::Executor;
use crate::launch::{Launch, Settings};
use crate::program::{LARGEST_SIZE, Program, SMALL_SIZES, SMALLEST_USUAL_SIZE};
use crate::source::{OpenError, Outline, Source, SourceFile, read};

const LARGEST_ON_LEETCODE: usize = 9;

/// What the user asked of the run.
pub struct Options {
    /// On one run of the program.
    pub limit: Duration,
    /// As named with `--n`.
    pub sizes: Option<Vec<usize>>,
    /// The run has boards that are wider than a mask.
    pub goes_far: bool,
    pub has_trials: bool,
}

impl Program {
    pub fn of_command(command: &Command, settings: &Settings) -> Self {
        let launch = Launch::of_command(command.words.clone(), settings);
        let mut program = untried(&command.name, &command.text, launch, settings);
        program.shell_syntax = command.shell_syntax();
        let mut files = command.words.iter().map(|word| read(word.as_ref()));
        if let Some(Ok((outline, ..))) = files.find(Result::is_ok) {
            program.mentions_chance = Some(outline.mentions_chance());
        }
        program
    }

    pub fn of_source(file: &SourceFile, settings: &Settings) -> Result<Self, OpenError> {
        let source = Source::open(file, settings)?;
        let mut program = untried(
            &file.name,
            &source.path.to_string_lossy(),
            source.unchanged().launch,
            settings,
        );
        program.needs_a_new_second = source.outline.is_seeded_by_clock();
        program.mentions_chance = Some(source.outline.mentions_chance());
        program.source = Some(Rc::new(source));
        Ok(program)
    }

    /// Finds out how it is run, which task it does, and whether it is random.
    pub fn resolve(
        &self,
        executor: &mut dyn Executor,
        options: &Options,
    ) -> Result<Program, Interrupted> {
        let mut program = self.clone();
        // Few programs agree about the empty board, and the tiny ones are run only if asked for.
        let smallest = options.sizes.iter().flatten().copied().min().unwrap_or(0);
        program.smallest_size = smallest.clamp(1, SMALLEST_USUAL_SIZE);
        program.may_be_random = options.has_trials || program.takes_a_seed();
        let mut probe = Probe { executor, limit: options.limit, program };
        let best = match probe.program.source.clone() {
            Some(file) => source::best_way(&mut probe, &file)?,
            None if probe.program.may_be_random => random_command(&mut probe)?,
            None => command(&mut probe)?,
        };
        probe.program = best.program;
        match best.found {
            Ok(kind) => finish(&mut probe, kind, options)?,
            Err(failure) => probe.program.failure = Some(failure),
        }
        Ok(probe.program)
    }
}

fn untried(name: &str, command: &str, launch: Launch, settings: &Settings) -> Program {
    let name = name.to_owned();
    let command = command.to_owned();
    Program {
        name,
        command,
        launch,
        has_named_input: settings.input.is_some(),
        smallest_size: 1,
        largest_size: Size::MAX,
        ..Default::default()
    }
}

fn finish(probe: &mut Probe<'_>, kind: AnswerKind, options: &Options) -> Result<(), Interrupted> {
    if kind.task == Task::First && probe.program.may_be_random {
        random::detect(probe)?;
    }
    for n in SMALL_SIZES {
        if !probe.program.may_be_random
            && probe.program.transcript(n).attack.is_some()
            && let wrong @ Reply::Failed(Outcome::Wrong, _) = probe.ask(Job::Check(kind.task), n)?
        {
            probe.program.early_failure.get_or_insert(wrong.into_failure(n));
        }
    }
    let program = &mut probe.program;
    let function =
        program.outline().and_then(Outline::function).filter(|_| program.launch.is_driven());
    if options.sizes.is_none()
        && function.is_some_and(|function| function.is_for_a_judge || function.is_leetcodes())
    {
        program.largest_asked = Some(LARGEST_ON_LEETCODE);
    }
    program.task = Some(kind.task);
    program.own_unit = kind.own_unit;
    program.returns_its_answer = program.launch.is_driven() && kind.quirk.is_none();
    let has_one_size = program.smallest_size == program.largest_size;
    let has_fixed_size = has_one_size || program.largest_size != Size::MAX;
    if kind.task == Task::First && !has_fixed_size && (program.is_random || options.goes_far) {
        program.largest_size = LARGEST_SIZE;
        if program.is_random {
            // Most random searches never end where there is no solution.
            program.smallest_size = program.smallest_size.max(SMALLEST_USUAL_SIZE);
        }
    }
    if let Some(warning) = program.missing_return(SMALLEST_USUAL_SIZE) {
        program.remarks.push(format!(
            "A function of it can end without its `return`, so another compiler may give other answers. The compiler warned: {warning}"
        ));
    }
    let remark = match kind.quirk {
        Some(Quirk::MarksItsAnswer) => {
            program.launch.marks_its_answer = true;
            "Only its lines that start with `nqueens-board` or `nqueens-count` are read."
        }
        None => return Ok(()),
        Some(Quirk::OddStatus) => {
            "Its exit status is not 0, which is let pass where it prints an answer."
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
fn random_command(probe: &mut Probe<'_>) -> Result<Candidate, Interrupted> {
    if let Some(found) = random::first_board(probe)? {
        return Ok(Candidate::new(probe.program.clone(), found));
    }
    let mut candidate = command(probe)?;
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
fn command(probe: &mut Probe<'_>) -> Result<Candidate, Interrupted> {
    let mut candidate = Survey::of(probe)?.conclude(probe)?;
    let Program { launch, shell_syntax, .. } = &candidate.program;
    // Only the probe changes: the candidate keeps the launch that the user gave.
    probe.program.launch = launch.by_other_channel();
    if let Err(failure) = &mut candidate.found
        && shell_syntax.is_none()
        && !probe.program.has_named_input
        && let Survey::Answers(_) = Survey::of(probe)?
    {
        let advice = if launch.input.is_empty() {
            "it reads n from standard input, and is given it as an argument. Leave {n} out of the command."
        } else {
            "it takes n as an argument, and is given it on standard input. Add {n} to the command."
        };
        *failure = Failure::unjudged(SMALLEST_USUAL_SIZE, advice);
    }
    Ok(candidate)
}
