//! What every stage of a comparison works with.

use std::time::Duration;

use nqueens_run::job::{Answer, Failure, Interrupted, Job, Reply};
use nqueens_run::{Outcome, Run, Task};
use nqueens_text::units;

use crate::ledger::Ledger;
use crate::privacy::without_folders;
use crate::runnable::{Code, Runnable};
use crate::worker::{Request, Runner};

pub struct Context<'a> {
    pub runner: &'a mut dyn Runner,
    pub ledger: &'a mut Ledger,
    pub progress: &'a mut dyn Progress,
}

/// Is told how a run is going.
pub trait Progress {
    /// This share of the run is done. `message` names the stage, then has a colon and the details.
    fn stage(&mut self, _done: f64, _message: String) {}

    fn note(&mut self, _text: String) {}

    /// There are new results. A milestone completes a size or a stage.
    fn results(&mut self, _run: &Run, _is_milestone: bool) {}
}

impl Context<'_> {
    pub fn ask(
        &mut self,
        variant: &Runnable,
        job: Job,
        n: usize,
        limit: Duration,
    ) -> Result<Answer, Interrupted> {
        let mut answer = match &variant.code {
            Code::BuiltIn(built_in) => self.runner.solve(&Request {
                variant: variant.name.clone(),
                built_in: built_in.about().name.to_owned(),
                threads: variant.threads,
                job,
                n,
                limit,
            })?,
            Code::Program(program) => program.ask(self.runner, job, n, limit)?,
        };
        // The evidence names the seed, so that the failure can be seen again.
        if let (Job::Trial { seed }, Reply::Failed(_, evidence)) = (job, &mut answer.reply)
            && variant.takes_a_seed()
        {
            *evidence = format!("with seed {seed}, {evidence}");
        }
        Ok(answer)
    }

    /// Gives a variant its verdict.
    pub fn fail(&mut self, variant: &Runnable, mut failure: Failure, task: Option<Task>) {
        if let Some(program) = variant.program() {
            failure = program.explain(self.runner, failure, task);
        }
        self.record_failure(variant, failure, task);
    }

    /// The same, for a failure that needs no explaining.
    pub fn record_failure(&mut self, variant: &Runnable, mut failure: Failure, task: Option<Task>) {
        let verdict = &mut self.ledger.variant_mut(&variant.name).verdict;
        if let Some(task) = task {
            verdict.tasks = variant.tasks.clone();
            failure.evidence = format!("Asked to {}: {}", task.job(), failure.evidence);
        }
        if let Some(program) = variant.program().filter(|_| failure.outcome != Outcome::Unbuilt) {
            let mut right = program.right_sizes.borrow().clone();
            right.extend(&verdict.passed);
            if program.own_size != Some(failure.n) || failure.outcome != Outcome::Unjudged {
                right.remove(&failure.n);
            }
            verdict.passed = right.into_iter().collect();
            let right = match verdict.passed[..] {
                [] => "It was right for none of the sizes that we tried.".to_owned(),
                _ => format!("It was right for n = {}.", units::sizes(&verdict.passed)),
            };
            failure.evidence =
                failure.evidence.replacen("\n\nWe ran", &format!("\n{right}\n\nWe ran"), 1);
        }
        verdict.fail(failure.outcome, failure.n, without_folders(&failure.evidence));
        verdict.private_evidence = Some(failure.evidence).filter(|all| *all != verdict.evidence);
    }

    pub fn publish(&mut self, is_milestone: bool) {
        self.progress.results(&self.ledger.run, is_milestone);
    }
}
