//! Turns a failure into something that a student can act on. A cause is named only if it was
//! observed, in the program's own errors or in further runs.

mod errors;
mod mistakes;
mod transcript;

use std::time::Duration;

use nqueens_core::published;
use nqueens_study::{Outcome, Task};

use crate::program::{Failure, Program, SMALLEST_USUAL_SIZE};
use crate::protocol::{Executor, Job, Reply};
use crate::source::Language;

/// For one more run on a small board.
const LIMIT: Duration = Duration::from_secs(3);

impl Failure {
    pub(crate) fn add(&mut self, sentence: &str) {
        self.evidence += &format!("\n{sentence}");
    }

    /// For a failure that has an innocent explanation.
    fn doubt(&mut self, sentence: &str) {
        self.outcome = Outcome::Unjudged;
        self.add(sentence);
    }
}

impl Program {
    /// `task` is the one that it failed in, if that is known.
    pub fn explain(
        &self,
        executor: &mut dyn Executor,
        mut failure: Failure,
        task: Option<Task>,
    ) -> Failure {
        if let Some(syntax) = self.shell_syntax {
            // A command that needs a shell is at fault before anything else is.
            let advice = format!(
                "its command has `{syntax}`, which needs a shell, and none is used. `|`, `>` and `NAME=value` mean nothing here.\n\
                 Leave out {{n}}, and n is sent to standard input. For anything more, put the line in a script and name that."
            );
            failure = Failure::unjudged(failure.n, advice);
        } else if let (Some(task), true) = (task, failure.n < SMALLEST_USUAL_SIZE) {
            self.try_a_usual_size(executor, &mut failure, task);
        }
        let seen = self.transcript(failure.n);
        if failure.outcome == Outcome::Wrong {
            mistakes::find(self, executor, &mut failure, task);
        } else {
            errors::explain(self, &mut failure);
        }
        if let Some(warning) = self.missing_return(failure.n) {
            failure.add(&format!(
                "A function that ends without its `return` can do anything once it is optimised. Add the `return` that the compiler asks for:\n    {warning}"
            ));
            if failure.outcome == Outcome::Wrong {
                failure.outcome = Outcome::Unjudged;
            }
        }
        if let Some(source) = &self.source {
            failure.evidence = source.with_cells(&failure.evidence);
        }
        if failure.outcome != Outcome::Wrong {
            failure.evidence += &format!("\n\n{}", transcript::describe(self, &failure, &seen));
        }
        failure
    }

    /// The compiler's warning of it. In C it does no harm unless the function's value is used.
    pub(crate) fn missing_return(&self, n: usize) -> Option<String> {
        let outline = &self.source.as_ref()?.outline;
        self.transcript(n).warnings.into_iter().find(|warning| {
            let line = warning.split(':').find_map(|part| part.parse().ok());
            outline.language != Language::C || line.is_none_or(|line| outline.uses_value_at(line))
        })
    }

    /// A failure on a board of 1 to 3 may be about such boards alone, or may hide a plainer one.
    fn try_a_usual_size(&self, executor: &mut dyn Executor, failure: &mut Failure, task: Task) {
        let n = SMALLEST_USUAL_SIZE;
        match self.run_again(executor, Job::Check(task), n) {
            Reply::Right { .. } => failure.add(match published::solutions(failure.n) {
                Some(0) => "It is right at n = 4. n = 2 and 3 have no solution, which it must allow for. --n 4..8 skips them.",
                _ => "It is right at n = 4. n = 1 has one solution, and n = 2 and 3 have none. --n 4..8 skips them.",
            }),
            wrong @ Reply::Failed(Outcome::Wrong, _) if !failure.outcome.is_proven_fault() => {
                *failure = wrong.into_failure(n);
            }
            _ => {}
        }
    }

    /// After a Ctrl-C nothing is observed, and the caller's next run notices the interruption.
    fn run_again(&self, executor: &mut dyn Executor, job: Job, n: usize) -> Reply {
        self.ask(executor, job, n, LIMIT).map_or(Reply::Unable, |answer| answer.reply)
    }
}
