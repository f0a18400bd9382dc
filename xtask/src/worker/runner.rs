//! The machine that a comparison runs on, as the harness sees it.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use nqueens_study::Outcome;

use super::build::Builds;
use super::client::Worker;
use super::clock::AwakeClock;
use super::crowding;
use super::protocol::{Answer, Job, Reply, Request, Target};
use crate::interrupt::{self, Interrupted};
use crate::launch::Launch;

/// A machine that seems to pause in this many tries running is starving us, not sleeping.
const TRIES: usize = 3;
/// A solve this short is over before the system would give its processor to anyone else.
const UNINTERRUPTED: Duration = Duration::from_millis(2);
/// A Ctrl-C that reached a program too can take this long to reach us.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);

pub trait Runner {
    fn ask(&mut self, request: &Request) -> Result<Answer, Interrupted>;

    /// The time since the run began, without any that the computer spent asleep, or that went on
    /// building, starting and checking outside programs.
    fn now(&mut self) -> Duration;

    fn wait(&mut self, time: Duration);

    /// Would a thread have to wait for a processor just now?
    fn is_crowded(&mut self) -> bool;
}

/// The real machine: a worker process for each target, started when it is first needed.
pub struct Workers {
    idle: HashMap<Target, Worker>,
    builds: Builds,
    clock: AwakeClock,
    /// What a program took beyond its timed solves. No budget could plan for that.
    off_the_clock: Duration,
}

impl Workers {
    pub fn new() -> Self {
        Self {
            idle: HashMap::new(),
            builds: Builds::default(),
            clock: AwakeClock::start(),
            off_the_clock: Duration::ZERO,
        }
    }

    fn ask_program(&mut self, launch: &Launch, request: &Request) -> Result<Answer, Interrupted> {
        let start = self.clock.now();
        let answer = match self.builds.prepare(launch, request.n) {
            // Ctrl-C reaches a compiler too.
            Err(_) if is_interrupted() => return Err(Interrupted),
            Err(error) => Reply::Failed(Outcome::Unbuilt, error).into(),
            Ok(warning) => {
                let mut answer = self.ask_until_unpaused(request)?;
                if let (Reply::Failed(outcome, evidence), Some(warning)) =
                    (&mut answer.reply, warning)
                {
                    *evidence = format!("{evidence}\n{warning}");
                    *outcome =
                        if *outcome == Outcome::Wrong { Outcome::Unjudged } else { *outcome };
                }
                answer
            }
        };
        let timed = match answer.reply {
            _ if !request.job.is_timed() => Duration::ZERO,
            Reply::Timeout => request.limit,
            _ => answer.reply.elapsed().unwrap_or_default(),
        };
        self.off_the_clock += (self.clock.now() - start).saturating_sub(timed);
        Ok(answer)
    }

    /// A job that a pause fell into is done again.
    fn ask_until_unpaused(&mut self, request: &Request) -> Result<Answer, Interrupted> {
        let mut tries = 1..=TRIES;
        loop {
            let (mut answer, was_paused) = self.try_once(request)?;
            if !was_paused || tries.next() == Some(TRIES) {
                answer.is_disturbed |= was_paused || is_crowded_for(request, &answer);
                return Ok(answer);
            }
        }
    }

    /// Also says whether a pause fell into it.
    fn try_once(&mut self, request: &Request) -> Result<(Answer, bool), Interrupted> {
        // A program's peak can be told from its earlier ones only by a worker that has run none.
        let needs_new =
            matches!((&request.target, request.job), (Target::Program(_), Job::Memory(_)));
        let idle = self.idle.remove(&request.target).filter(|_| !needs_new);
        let mut worker = match idle.map_or_else(Worker::start, Ok) {
            Ok(worker) => worker,
            Err(error) => {
                let evidence = format!("no worker process could be started: {error}");
                return Ok((Reply::Failed(Outcome::Crashed, evidence).into(), false));
            }
        };
        let pauses = self.clock.pauses();
        let mut answer = worker.exchange(request, &mut self.clock)?;
        let was_paused = self.clock.pauses() > pauses;
        match (&answer.reply, request.job) {
            (Reply::Failed(..), _) => self.wait(SIGNAL_DELAY),
            // Tracing fills the heap, and the worker that did it would be timed on that heap.
            (Reply::Timeout, _) | (_, Job::Trace { .. }) => {}
            _ => drop(self.idle.insert(request.target.clone(), worker)),
        }
        if answer.reply.elapsed().is_some_and(|elapsed| elapsed / request.solves() > request.limit)
        {
            answer.reply = Reply::Timeout;
        }
        if interrupt::was_requested() { Err(Interrupted) } else { Ok((answer, was_paused)) }
    }
}

impl Runner for Workers {
    fn ask(&mut self, request: &Request) -> Result<Answer, Interrupted> {
        match &request.target {
            Target::Program(launch) => self.ask_program(launch, request),
            Target::BuiltIn { .. } => self.ask_until_unpaused(request),
        }
    }

    fn now(&mut self) -> Duration {
        self.clock.now().saturating_sub(self.off_the_clock)
    }

    fn wait(&mut self, time: Duration) {
        thread::sleep(time);
    }

    fn is_crowded(&mut self) -> bool {
        crowding::is_crowded(1)
    }
}

fn is_interrupted() -> bool {
    thread::sleep(SIGNAL_DELAY);
    interrupt::was_requested()
}

/// Tests the machine after a timed solve that could not tell for itself.
fn is_crowded_for(request: &Request, answer: &Answer) -> bool {
    let is_timed = request.job.is_timed();
    let elapsed = match (answer.reply.elapsed(), &answer.reply) {
        (Some(elapsed), _) if is_timed || matches!(request.job, Job::TimeOpening { .. }) => {
            elapsed / request.solves()
        }
        (_, Reply::Timeout) if is_timed => request.limit,
        _ => return false,
    };
    let threads = match request.target {
        _ if answer.is_disturbed || elapsed < UNINTERRUPTED => return false,
        Target::BuiltIn { threads: Some(threads @ 2..), .. } => {
            threads.min(thread::available_parallelism().map_or(1, usize::from))
        }
        Target::BuiltIn { .. } if !crowding::is_too_brief_to_judge(elapsed) => return false,
        _ => 1,
    };
    crowding::is_crowded(threads)
}
