//! Who the user asked for, and how they become the variants of a run.

use std::time::Duration;

use nqueens_core::Size;
use nqueens_programs::{Options, Program};
use nqueens_run::job::Interrupted;
use nqueens_run::{Task, Variant};

use crate::context::Context;
use crate::plan::PATIENCE;
use crate::runnable::Runnable;

pub struct Lineup {
    pub variants: Vec<Runnable>,
    /// Nothing is known of these until they have been run.
    pub programs: Vec<Program>,
}

impl Lineup {
    /// Gets to know each program, and enrols everyone in the ledger.
    pub(crate) fn resolve(
        self,
        context: &mut Context<'_>,
        limit: Option<Duration>,
    ) -> Result<Vec<Runnable>, Interrupted> {
        let mut variants = self.variants;
        for variant in &variants {
            context.ledger.enrol(variant);
        }
        context.publish(true);
        let run = &context.ledger.run;
        let sizes = run.options.sizes.as_deref().unwrap_or_default();
        let options = Options {
            limit: limit.unwrap_or_default().max(PATIENCE),
            sizes: run.options.sizes.clone(),
            goes_far: run.variants.iter().any(Variant::goes_far)
                || sizes.iter().any(|&n| n > Size::MAX),
            has_trials: run.options.trials.is_some(),
        };
        for (place, untried) in self.programs.iter().enumerate() {
            context.progress.stage(0.0, format!("trying the programs: {}", untried.name));
            let Ok(program) = untried.resolve(context.runner, &options) else {
                for waiting in &self.programs[place..] {
                    context.ledger.enrol(&Runnable::of_program(waiting.clone()));
                }
                return Err(Interrupted);
            };
            if let Some(task) = program.task {
                context.progress.note(announcement(&program, task));
            }
            let failure = program.failure.clone();
            let task = program.task;
            let variant = Runnable::of_program(program);
            context.ledger.enrol(&variant);
            if let Some(failure) = failure {
                context.fail(&variant, failure, task);
            }
            variants.push(variant);
        }
        Ok(variants)
    }
}

fn announcement(program: &Program, task: Task) -> String {
    let verb = if program.returns_its_answer() { "returns" } else { "prints" };
    let answer = match task {
        Task::Count => "a count",
        Task::First => "one board",
        Task::All => "all boards",
    };
    format!("{} {verb} {answer}, so it enters the task {task}.", program.name)
}
