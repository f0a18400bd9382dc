//! Gets to know a program, by running it on small boards. Nothing here is recorded as a time.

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

use self::probe::Probe;
use crate::command::Command;
use crate::executor::Executor;
use crate::launch::{Launch, Settings};
use crate::program::{LARGEST_SIZE, Program, SMALL_SIZES, SMALLEST_USUAL_SIZE};
use crate::source::{OpenError, Source, SourceFile, read};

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
        let outline = command.words.iter().find_map(|word| read(word.as_ref()).ok());
        Self {
            command: command.text.clone(),
            shell_syntax: command.shell_syntax(),
            mentions_chance: outline.map(|(outline, _)| outline.mentions_chance()),
            launch: Launch::of_command(command.words.clone(), settings),
            ..untried(&command.name, settings)
        }
    }

    pub fn of_source(file: &SourceFile, settings: &Settings) -> Result<Self, OpenError> {
        let source = Source::open(file, settings)?;
        Ok(Self {
            command: source.path.to_string_lossy().into_owned(),
            needs_a_new_second: source.outline.is_seeded_by_clock(),
            mentions_chance: Some(source.outline.mentions_chance()),
            launch: source.unchanged(),
            source: Some(Rc::new(source)),
            ..untried(&file.name, settings)
        })
    }

    /// Finds out how it is run, which task it does, and whether it is random.
    pub fn resolve(
        &self,
        executor: &mut dyn Executor,
        options: &Options,
    ) -> Result<Program, Interrupted> {
        let mut untried = self.clone();
        // Few programs agree about the empty board, and the tiny ones are run only if asked for.
        let smallest = options.sizes.iter().flatten().copied().min().unwrap_or(0);
        untried.smallest_size = smallest.clamp(1, SMALLEST_USUAL_SIZE);
        untried.may_be_random = options.has_trials || untried.takes_a_seed();
        let program = untried.clone();
        let mut probe =
            Probe { executor, limit: options.limit, untried, program, is_interrupted: false };
        match &self.source {
            Some(source) => source::find_a_way(&mut probe, source),
            None => try_command(&mut probe),
        }
        if let (Some(task), None) = (probe.program.task, &probe.program.failure) {
            finish(&mut probe, task, options);
        }
        if probe.is_interrupted { Err(Interrupted) } else { Ok(probe.program) }
    }
}

fn untried(name: &str, settings: &Settings) -> Program {
    let has_named_input = settings.input.is_some();
    let name = name.to_owned();
    Program {
        name,
        has_named_input,
        smallest_size: 1,
        largest_size: Size::MAX,
        ..Default::default()
    }
}

fn finish(probe: &mut Probe<'_>, task: Task, options: &Options) {
    if task == Task::First && probe.program.may_be_random {
        random::detect(probe);
    }
    // An attacked board counts, even on a size that the user did not name.
    let attacked = SMALL_SIZES.into_iter().find(|&n| probe.program.transcript(n).attack.is_some());
    if let Some(n) = attacked.filter(|_| !probe.program.may_be_random)
        && let wrong @ Reply::Failed(Outcome::Wrong, _) = probe.ask(Job::Check(task), n)
    {
        probe.program.early_failure = Some(wrong.into_failure(n));
    }
    let program = &mut probe.program;
    if options.sizes.is_none() && program.function.as_ref().is_some_and(|found| found.is_leetcodes)
    {
        program.largest_asked = Some(LARGEST_ON_LEETCODE);
    }
    let has_one_size = program.smallest_size == program.largest_size;
    let has_fixed_size = has_one_size || program.largest_size != Size::MAX;
    if task == Task::First && !has_fixed_size && (program.is_random || options.goes_far) {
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
    let remark = match program.quirk {
        Some(Quirk::MarksItsAnswer) => {
            program.launch.marks_its_answer = true;
            "Only its lines that start with `nqueens-board` or `nqueens-count` are read."
        }
        None => return,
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
}

fn try_command(probe: &mut Probe<'_>) {
    // A search that may give up cannot be known by one run of each size.
    if probe.program.may_be_random && random::find_a_board(probe) {
        return;
    }
    probe.survey();
    let mut given = probe.program.clone();
    let takes_a_seed = given.takes_a_seed();
    let Some(failure) = &mut given.failure else { return };
    if failure.outcome == Outcome::Wrong && takes_a_seed {
        *failure = Failure::unjudged(
            failure.n,
            "it gave up on every small board that it was given, so it has shown no board to judge.",
        );
    }
    // It may be waiting for n on the other channel.
    if given.shell_syntax.is_none() && !given.has_named_input {
        probe.run_as(given.launch.by_other_channel());
        probe.survey();
    }
    if probe.program.task.is_some() {
        let advice = if given.launch.input.is_empty() {
            "it reads n from standard input, and is given it as an argument. Leave {n} out of the command."
        } else {
            "it takes n as an argument, and is given it on standard input. Add {n} to the command."
        };
        *failure = Failure::unjudged(SMALLEST_USUAL_SIZE, advice);
    }
    probe.program = given;
}
