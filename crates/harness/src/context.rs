//! What every stage of a comparison works with.

use std::time::Duration;

use nqueens_programs::{Answer, Failure, Interrupted, Job, Reply};
use nqueens_study::{Run, Task};

use crate::entrant::{Entrant, Kind};
use crate::ledger::Ledger;
use crate::worker::{Request, Runner, Target};

pub struct Context<'a> {
    pub runner: &'a mut dyn Runner,
    pub ledger: &'a mut Ledger,
    pub progress: &'a mut dyn Progress,
}

/// Is told how a run is going.
pub trait Progress {
    /// A stage begins, with this share of the run behind it.
    fn stage(&mut self, _done: f64, _message: String) {}

    fn note(&mut self, _text: String) {}

    /// There are new results. A milestone completes a size or a stage.
    fn results(&mut self, _run: &Run, _is_milestone: bool) {}
}

impl Context<'_> {
    pub fn ask(
        &mut self,
        entrant: &Entrant,
        job: Job,
        n: usize,
        limit: Duration,
    ) -> Result<Answer, Interrupted> {
        let mut answer = match &entrant.kind {
            Kind::BuiltIn { entry, threads } => {
                let target = Target {
                    entrant: entrant.name.clone(),
                    solver: entry.about().name.to_owned(),
                    threads: *threads,
                };
                self.runner.solve(&Request { target, job, n, limit })?
            }
            Kind::Program(program) => program.ask(self.runner, job, n, limit)?,
        };
        // The evidence names the seed, so that the failure can be seen again.
        if let (Job::Trial { seed }, Reply::Failed(_, evidence)) = (job, &mut answer.reply)
            && entrant.takes_a_seed()
        {
            *evidence = format!("with seed {seed}, {evidence}");
        }
        Ok(answer)
    }

    /// Gives an entrant its verdict.
    pub fn fail(&mut self, entrant: &Entrant, mut failure: Failure, task: Option<Task>) {
        if let Some(program) = entrant.program() {
            failure = program.explain(self.runner, failure, task);
        }
        if let Some(task) = task {
            self.ledger.subject_mut(&entrant.name).verdict.tasks = entrant.tasks.clone();
            failure.evidence = format!("Asked to {}: {}", task.job(), failure.evidence);
        }
        self.ledger.fail(&entrant.name, failure);
    }

    pub fn publish(&mut self, is_milestone: bool) {
        self.progress.results(&self.ledger.run, is_milestone);
    }
}
