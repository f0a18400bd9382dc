//! What every stage of a comparison works with.

use std::time::Duration;

use nqueens_core::published;
use nqueens_study::{Outcome, Run, Task};

use super::advice::{self, Lapse};
use super::entrant::Entrant;
use super::ledger::Ledger;
use crate::interrupt::Interrupted;
use crate::worker::{Answer, Job, Printed, Reply, Request, Runner};

pub struct Lab<'a> {
    pub runner: &'a mut dyn Runner,
    pub ledger: &'a mut Ledger,
    pub audience: &'a mut dyn Audience,
}

/// Hears how a run is going.
pub trait Audience {
    /// A stage begins, with this share of the run behind it.
    fn stage(&mut self, done: f64, message: String);

    fn note(&mut self, text: String);

    /// There are new results. `is_milestone` says that they complete a size or a stage.
    fn results(&mut self, run: &Run, is_milestone: bool);
}

impl Lab<'_> {
    pub fn ask(
        &mut self,
        entrant: &Entrant,
        job: Job,
        n: usize,
        limit: Duration,
    ) -> Result<Reply, Interrupted> {
        /// A search that succeeds half the time fails this many runs once in 256.
        const CHANCES: usize = 8;
        let may_try_again = entrant.gets_second_chances
            && matches!(job, Job::Identify | Job::Check(Task::First))
            && published::solutions(n) != Some(0);
        let mut chances = 1..if may_try_again { CHANCES } else { 1 };
        loop {
            let reply = self.ask_timed(entrant, job, n, limit)?.reply;
            let has_no_board = matches!(
                reply,
                Reply::Failed(Outcome::Wrong, _)
                    | Reply::Prints { printed: Printed::Denial | Printed::Words, .. }
            );
            if !has_no_board || chances.next().is_none() {
                return Ok(reply);
            }
            self.wait_for_a_new_seed(entrant);
        }
    }

    pub fn wait_for_a_new_seed(&mut self, entrant: &Entrant) {
        if entrant.needs_a_new_second {
            self.runner.wait(Duration::from_secs(1));
        }
    }

    /// For a job where it matters whether other programs held it up.
    pub fn ask_timed(
        &mut self,
        entrant: &Entrant,
        job: Job,
        n: usize,
        limit: Duration,
    ) -> Result<Answer, Interrupted> {
        let answer = self.runner.ask(&Request { target: entrant.target.clone(), job, n, limit })?;
        Ok(Answer { reply: advice::excused_if_edited(entrant, n, answer.reply), ..answer })
    }

    /// Gives an entrant its verdict, with whatever advice fits.
    pub fn fail(&mut self, entrant: &Entrant, lapse: Lapse, task: Option<Task>) {
        let has_trials = self.ledger.run().options.trials.is_some();
        let Lapse { outcome, n, evidence } = advice::advised(entrant, lapse, has_trials);
        self.ledger.fail(&entrant.name, outcome, n, task, &evidence);
    }

    pub fn publish(&mut self, is_milestone: bool) {
        self.audience.results(self.ledger.run(), is_milestone);
    }
}
