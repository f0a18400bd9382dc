//! Runs a program that is not yet known.

use std::time::Duration;

use nqueens_core::published;
use nqueens_run::job::{Interrupted, Job, Printed, Reply};
use nqueens_run::{Outcome, Task};

use crate::executor::Executor;
use crate::program::{Program, SMALL_SIZES};
use crate::source::Way;

pub struct Probe<'a> {
    pub executor: &'a mut dyn Executor,
    pub limit: Duration,
    /// With what has been learnt of it so far.
    pub program: Program,
}

impl Probe<'_> {
    /// A probe of the same program, run in this way.
    pub fn run_as(&mut self, Way { launch, description }: Way) -> Probe<'_> {
        let program = Program { remarks: vec![description], ..self.program.launched(launch) };
        Probe { executor: self.executor, limit: self.limit, program }
    }

    /// A program that may be random is run again if it gives no board.
    pub fn ask(&mut self, job: Job, n: usize) -> Result<Reply, Interrupted> {
        /// A search that succeeds half the time fails this many runs once in 256.
        const MOST_TRIES: usize = 8;
        let may_try_again = self.program.may_be_random
            && matches!(job, Job::Identify | Job::Check(Task::First))
            && published::solutions(n) != Some(0);
        let mut tries = 1;
        loop {
            let reply = self.program.ask(self.executor, job, n, self.limit)?.reply;
            let has_no_board = matches!(
                reply,
                Reply::Failed(Outcome::Wrong, _)
                    | Reply::Prints { printed: Printed::Denial | Printed::Words, .. }
            );
            if !has_no_board || !may_try_again || tries == MOST_TRIES {
                return Ok(reply);
            }
            tries += 1;
            self.program.wait_for_a_new_seed(self.executor);
        }
    }

    pub fn is_right(&mut self, task: Task, n: usize) -> Result<bool, Interrupted> {
        Ok(matches!(self.ask(Job::Check(task), n)?, Reply::Right { .. }))
    }

    /// One right answer suggests that it takes n as the size, and that its output means what we
    /// take it to.
    pub fn is_ever_right(&mut self, task: Task) -> Result<bool, Interrupted> {
        for n in SMALL_SIZES {
            if self.is_right(task, n)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
