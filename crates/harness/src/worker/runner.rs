//! The machine that a comparison runs on, as the harness sees it.

use std::collections::HashMap;
use std::time::Duration;
use std::{mem, thread};

use nqueens_programs::{self as programs, Builds, Executor};
use nqueens_run::job::{Answer, Interrupted, Job, Reply};

use super::client::Worker;
use super::clock::AwakeClock;
use super::crowding;
use super::protocol::{Message, Request};
use crate::interrupt;

/// A machine that seems to pause in this many tries running is starving us, not sleeping.
const TRIES: usize = 3;
/// A solve this short is over before the system would give its processor to anyone else.
const UNINTERRUPTED: Duration = Duration::from_millis(2);
const FOR_A_FIRST_START: Duration = Duration::from_millis(500);
/// A Ctrl-C that reached a program too can take this long to reach us.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);

/// Runs our own solvers, as well as other people's programs.
pub trait Runner: Executor {
    fn solve(&mut self, request: &Request) -> Result<Answer, Interrupted>;

    /// The time since the run began, without any that the computer spent asleep, or that went on
    /// building, starting and checking outside programs.
    fn now(&mut self) -> Duration;

    /// From now on, each solver runs in a new process.
    fn renew_workers(&mut self);

    /// Would a thread have to wait for a processor just now?
    fn is_crowded(&mut self) -> bool;
}

/// The real machine. Each solver has a worker process, started when it is first needed.
#[derive(Default)]
pub struct Workers {
    /// The one under `None` starts all the programs.
    idle: HashMap<Option<String>, Worker>,
    builds: Builds,
    clock: AwakeClock,
    /// What a program took beyond its timed solves. No budget could plan for that.
    off_the_clock: Duration,
}

impl Workers {
    /// A job that a pause fell into is done again, by a new worker.
    fn exchange(&mut self, key: &Option<String>, message: &Message) -> Result<Answer, Interrupted> {
        let mut tries = 1;
        loop {
            let mut worker = match self.idle.remove(key).map_or_else(Worker::start, Ok) {
                Ok(worker) => worker,
                Err(error) => {
                    let evidence = format!("no worker process could be started: {error}");
                    return Ok(Reply::unjudged(evidence).into());
                }
            };
            let pauses = self.clock.pauses();
            let mut answer = worker.exchange(message, &mut self.clock)?;
            let was_paused = self.clock.pauses() > pauses;
            if !was_paused || tries == TRIES {
                self.idle.insert(key.clone(), worker);
                answer.is_disturbed |= was_paused;
                return Ok(answer);
            }
            tries += 1;
        }
    }

    fn build_and_run(&mut self, request: &programs::Request) -> Result<Answer, Interrupted> {
        let mut builds = mem::take(&mut self.builds);
        let prepared = builds.prepare(request, self);
        self.builds = builds;
        let (warnings, is_new) = match prepared? {
            (Reply::Compiled { warnings }, is_new) => (warnings, is_new),
            (failure, _) => return Ok(failure.into()),
        };
        // macOS scans a new executable when it is first started, which can outlast a short limit.
        if is_new && !matches!(request.job, Job::Identify | Job::CountLines(_)) {
            let limit = request.limit + FOR_A_FIRST_START;
            let first_start = Box::new(programs::Request { limit, ..request.clone() });
            self.exchange(&None, &Message::Program(first_start))?;
        }
        // A program's peak can be told from earlier ones only by a worker that has run none.
        if let Job::Memory(_) = request.job {
            self.idle.remove(&None);
        }
        let mut answer = self.exchange(&None, &Message::Program(Box::new(request.clone())))?;
        answer.transcript.warnings = warnings;
        Ok(answer)
    }

    /// Ends a worker after a failure, which may have been the work of a Ctrl-C.
    fn dismiss_after_failure(&mut self, key: &Option<String>) -> Result<(), Interrupted> {
        self.idle.remove(key);
        thread::sleep(SIGNAL_DELAY);
        if interrupt::was_requested() { Err(Interrupted) } else { Ok(()) }
    }
}

impl Executor for Workers {
    fn execute(&mut self, request: &programs::Request) -> Result<Answer, Interrupted> {
        // This is a part of another request, which accounts for its time.
        if request.job == Job::Compile {
            return self.exchange(&None, &Message::Program(Box::new(request.clone())));
        }
        let start = self.clock.now();
        let mut answer = self.build_and_run(request)?;
        let mut elapsed = answer.reply.elapsed().unwrap_or_default();
        match answer.reply {
            Reply::Failed(..) => self.dismiss_after_failure(&None)?,
            Reply::Timeout => {
                self.idle.remove(&None);
                elapsed = request.limit;
            }
            _ => {}
        }
        let timed = if request.job.is_timed() { elapsed } else { Duration::ZERO };
        // A program's own processor time says nothing, because it may wait for its disk.
        if timed >= UNINTERRUPTED && !answer.is_disturbed {
            answer.is_disturbed = crowding::is_crowded(1);
        }
        self.off_the_clock += (self.clock.now() - start).saturating_sub(timed);
        Ok(answer)
    }

    fn wait(&mut self, time: Duration) {
        thread::sleep(time);
    }
}

impl Runner for Workers {
    fn solve(&mut self, request: &Request) -> Result<Answer, Interrupted> {
        let key = Some(request.variant.clone());
        let mut answer = self.exchange(&key, &Message::Solver(request.clone()))?;
        match answer.reply {
            Reply::Failed(..) => self.dismiss_after_failure(&key)?,
            // Tracing fills the heap, and the worker that did it would be timed on that heap.
            Reply::Timeout | Reply::Traced(_) => drop(self.idle.remove(&key)),
            _ => {}
        }
        let mut solve = answer.reply.elapsed().unwrap_or_default();
        if solve > request.limit || matches!(answer.reply, Reply::Timeout) {
            answer.reply = Reply::Timeout;
            solve = request.limit;
        }
        if request.job.is_timed() && solve >= UNINTERRUPTED && !answer.is_disturbed {
            answer.is_disturbed = is_crowded_for(request.threads, solve);
        }
        Ok(answer)
    }

    fn now(&mut self) -> Duration {
        self.clock.now().saturating_sub(self.off_the_clock)
    }

    fn renew_workers(&mut self) {
        self.idle.clear();
    }

    fn is_crowded(&mut self) -> bool {
        crowding::is_crowded(1)
    }
}

/// Tests the machine after a timed solve, if the solver's own stopwatch could not tell.
fn is_crowded_for(threads: Option<usize>, solve: Duration) -> bool {
    match threads {
        Some(threads @ 2..) => {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            crowding::is_crowded(threads.min(cores))
        }
        _ => crowding::is_too_brief_to_judge(solve) && crowding::is_crowded(1),
    }
}
