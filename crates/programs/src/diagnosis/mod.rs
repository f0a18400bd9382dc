//! Turns a failure into something that a student can act on. A cause is named only if it was
//! observed, in the program's own errors or in further runs.

mod errors;
mod input;
mod mistakes;
pub mod transcript;

use std::fs;
use std::path::Path;
use std::time::Duration;

use nqueens_core::published;
use nqueens_run::job::{Failure, Job, Reply};
use nqueens_run::{Outcome, Task};
use nqueens_text::decode;

use crate::executor::{Executor, Request};
use crate::launch::Launch;
use crate::pattern::pattern;
use crate::program::{Program, SMALLEST_USUAL_SIZE};
use crate::source::{Language, Outline};

/// For one more run on a small board.
const LIMIT: Duration = Duration::from_secs(3);

/// A failure, and the means to run its program again.
struct Inquiry<'a> {
    program: &'a Program,
    executor: &'a mut dyn Executor,
    failure: Failure,
    task: Option<Task>,
}

impl Program {
    /// `task` is the one that it failed in, if that is known.
    pub fn explain(
        &self,
        executor: &mut dyn Executor,
        failure: Failure,
        task: Option<Task>,
    ) -> Failure {
        let n = failure.n;
        let mut inquiry = Inquiry { program: self, executor, failure, task };
        if let Some(syntax) = self.shell_syntax {
            // A command that needs a shell is at fault before anything else is.
            let advice = format!(
                "its command has `{syntax}`, which needs a shell, and none is used. `|`, `>` and `NAME=value` mean nothing here.\n\
                 Leave out {{n}}, and n is sent to standard input. For anything more, put the line in a script and name that."
            );
            inquiry.failure = Failure::unjudged(n, advice);
        } else if let (Some(task), true) = (task, n < SMALLEST_USUAL_SIZE) {
            inquiry.try_a_usual_size(task);
        }
        let seen = self.transcript(inquiry.failure.n);
        inquiry.doubt_this_machine();
        inquiry.doubt_its_input(&seen);
        if inquiry.failure.outcome == Outcome::Wrong {
            inquiry.find_mistake();
        } else {
            errors::explain(self, &mut inquiry.failure);
        }
        let mut failure = inquiry.failure;
        if let Some(warning) = self.missing_return(failure.n) {
            failure.add(&format!(
                "A function that ends without its `return` can do anything once it is optimised. Add the `return` that the compiler asks for:\n    {warning}"
            ));
            if failure.outcome == Outcome::Wrong {
                failure.outcome = Outcome::Unjudged;
            }
        }
        if let Some(own_size) = self.own_size.filter(|&own_size| own_size != failure.n) {
            failure.doubt(&format!("That was a copy that we edited, so the edit may be the cause. Its own size is n = {own_size}."));
        }
        if let Some(source) = &self.source {
            if let Some(place) = source.left_out_line() {
                failure.doubt(&format!("Only Jupyter can run {place}, so it was left out."));
            }
            failure.evidence = source.with_cells(&failure.evidence);
        }
        failure.evidence += &transcript::describe(self, &failure, &seen);
        failure
    }

    /// Adds only what was run.
    pub fn with_transcript(&self, mut failure: Failure) -> Failure {
        failure.evidence += &transcript::describe(self, &failure, &self.transcript(failure.n));
        failure
    }

    /// The compiler's warning of it. In C it does no harm unless the function's value is used.
    pub(crate) fn missing_return(&self, n: usize) -> Option<String> {
        let outline = self.outline()?;
        let mut warnings = self.transcript(n).warnings.into_iter();
        warnings.find(|warning| outline.language != Language::C || value_is_used(outline, warning))
    }
}

/// Of the C function that a compiler's warning points into. It may be in another file than `main`.
fn value_is_used(main: &Outline, warning: &str) -> bool {
    let Some(place) = pattern(r"^(.*?):(\d+):").captures(warning) else { return true };
    let file = Path::new(&place[1]);
    let mut text = main.text.clone();
    if file.is_absolute() {
        let Ok(other) = fs::read(file) else { return true };
        text = format!("{}\n{text}", decode(&other));
    }
    Outline::of(text, Language::C).uses_value_at(place[2].parse().unwrap_or(0))
}

impl Inquiry<'_> {
    /// A failure on a board of 1 to 3 may be about such boards alone, or may hide a plainer one.
    fn try_a_usual_size(&mut self, task: Task) {
        let n = SMALLEST_USUAL_SIZE;
        match self.ask(Job::Check(task), n) {
            Reply::Right { .. } => self.failure.add(match published::solutions(self.failure.n) {
                Some(0) => "It is right at n = 4. n = 2 and 3 have no solution, which it must allow for. --n 4..8 skips them.",
                _ => "It is right at n = 4. n = 1 has one solution, and n = 2 and 3 have none. --n 4..8 skips them.",
            }),
            wrong @ Reply::Failed(Outcome::Wrong, _) if !self.failure.outcome.is_proven_fault() => {
                self.failure = wrong.into_failure(n);
            }
            _ => {}
        }
    }

    /// A program that does nothing can fail only if the tools or the disk are at fault.
    fn doubt_this_machine(&mut self) {
        let has_never_run = self.program.task.is_none()
            && matches!(self.failure.outcome, Outcome::Unbuilt | Outcome::Crashed | Outcome::Hangs);
        if let (Some(source), true) = (&self.program.source, has_never_run)
            && let Reply::Failed(..) | Reply::Excused(_) | Reply::Timeout =
                self.ask_with(&source.empty_program(), Job::Identify, 1)
        {
            self.failure.doubt("An empty program fails here too, so the cause is this computer. Check its tools, and the room in its temporary folder.");
        }
    }

    fn ask(&mut self, job: Job, n: usize) -> Reply {
        self.program.ask(self.executor, job, n, LIMIT).map_or(Reply::Unable, |answer| answer.reply)
    }

    /// After a Ctrl-C nothing is observed, and the caller's next run notices the interruption.
    fn ask_with(&mut self, launch: &Launch, job: Job, n: usize) -> Reply {
        let answer =
            self.executor.execute(&Request { launch: launch.clone(), job, n, limit: LIMIT });
        answer.map_or(Reply::Unable, |answer| answer.reply)
    }
}
