//! Runs a program that is not yet known.

use std::time::Duration;

use nqueens_core::published;
use nqueens_run::job::{Failure, Job, Printed, Reply};
use nqueens_run::{Outcome, Task};

use crate::executor::Executor;
use crate::launch::Launch;
use crate::program::{Program, SMALL_SIZES};

pub struct Probe<'a> {
    pub executor: &'a mut dyn Executor,
    pub limit: Duration,
    pub untried: Program,
    /// The same in the way that is being tried, with what has been learnt of that way.
    pub program: Program,
    /// After a Ctrl-C nothing more is run, and what was learnt is of no use.
    pub is_interrupted: bool,
}

impl Probe<'_> {
    /// Starts again, with another way to run it.
    pub fn run_as(&mut self, launch: Launch) {
        let remarks = Vec::from_iter(launch.description.clone());
        self.program = Program { launch, remarks, ..self.untried.clone() };
    }

    /// A program that may be random is run again if it gives no board.
    pub fn ask(&mut self, job: Job, n: usize) -> Reply {
        /// A search that succeeds half the time fails this many runs once in 256.
        const MOST_TRIES: usize = 8;
        let may_try_again = self.program.may_be_random
            && matches!(job, Job::Identify | Job::Check(Task::First))
            && published::solutions(n) != Some(0);
        let mut tries = 1;
        while !self.is_interrupted
            && let Ok(answer) = self.program.ask(self.executor, job, n, self.limit)
        {
            let has_no_board = matches!(
                answer.reply,
                Reply::Failed(Outcome::Wrong, _)
                    | Reply::Prints { printed: Printed::Denial | Printed::Words, .. }
            );
            if !has_no_board || !may_try_again || tries == MOST_TRIES {
                return answer.reply;
            }
            tries += 1;
            self.program.wait_for_a_new_seed(self.executor);
        }
        self.is_interrupted = true;
        Reply::Unable
    }

    /// One right answer suggests that it takes n as the size, and that its output means what we
    /// take it to.
    pub fn is_ever_right(&mut self) -> bool {
        let Some(job) = self.program.task.map(Job::Check) else { return false };
        SMALL_SIZES.into_iter().any(|n| self.ask(job, n).is_right())
    }

    /// Takes its task from a reply that shows a count or a board. One board on some size and several
    /// on another is a list with boards missing.
    pub fn learn(&mut self, reply: Reply) {
        if let Reply::Prints { printed, own_unit, quirk } = reply
            && printed.task() >= self.program.task
        {
            self.program.task = printed.task();
            self.program.own_unit = own_unit;
            self.program.quirk = quirk;
        }
    }

    /// This way has shown no task.
    pub fn fail(&mut self, failure: Failure) {
        self.program.task = None;
        self.program.failure = Some(failure);
    }
}
