//! Runs a program that is not yet known.

use std::ops::RangeInclusive;
use std::time::Duration;

use nqueens_core::published;
use nqueens_run::job::{Failure, Interrupted, Job, Printed, Reply};
use nqueens_run::{Outcome, Task};

use crate::executor::Executor;
use crate::program::{Program, SMALLEST_USUAL_SIZE};
use crate::source::Way;

/// The smallest boards with several solutions, which tell one board from all.
pub const SIZES: RangeInclusive<usize> = SMALLEST_USUAL_SIZE..=6;

pub struct Probe<'a> {
    pub executor: &'a mut dyn Executor,
    pub limit: Duration,
    /// With what has been learnt of it so far.
    pub program: Program,
}

impl Probe<'_> {
    /// A probe of the same program, run in this way.
    pub fn run_as(&mut self, Way { launch, description }: Way) -> Probe<'_> {
        let program = Program { launch, remarks: vec![description], ..self.program.clone() };
        program.transcripts.take();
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

    /// Its first failure, if it is right on none of [`SIZES`]. One right answer suggests that it
    /// takes n as the size, and that its output means what we take it to.
    pub fn never_right(&mut self, task: Task) -> Result<Option<Failure>, Interrupted> {
        let mut first = None;
        for n in SIZES {
            match self.ask(Job::Check(task), n)? {
                Reply::Right { .. } => return Ok(None),
                Reply::Failed(outcome, evidence) if first.is_none() => {
                    first = Some(Failure { outcome, n, evidence });
                }
                _ => {}
            }
        }
        Ok(first)
    }
}
