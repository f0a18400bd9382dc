//! A machine for tests. Its clock moves only when it solves, and by as much as the test says.

use std::time::Duration;

use nqueens_core::published;
use nqueens_study::{Machine, Run, Task};

use super::{Audience, Entrant, Lab, Ledger, comparison};
use crate::interrupt::Interrupted;
use crate::worker::{Answer, Job, Printed, Reply, Request, Runner, Target};

type Script = Box<dyn FnMut(&Request, Duration) -> Option<Reply>>;

pub struct FakeMachine {
    pub clock: Duration,
    /// Every job that was asked for, in order.
    pub asked: Vec<Request>,
    /// Ctrl-C comes at this time.
    pub stop_at: Duration,
    /// Whenever this says so, other programs make a solve of over 3 ms take four times as long.
    pub is_busy: fn(Duration) -> bool,
    /// As named with `--trials`.
    pub trials: Option<usize>,
    /// Is given each request and the time. Where it says nothing, the answer is right.
    script: Script,
    time_of: fn(usize) -> Duration,
}

impl FakeMachine {
    /// A machine on which a solve of size n takes `time_of(n)`.
    pub fn new(time_of: fn(usize) -> Duration) -> Self {
        let script = Box::new(|_: &Request, _| None);
        Self {
            clock: Duration::ZERO,
            asked: Vec::new(),
            stop_at: Duration::MAX,
            is_busy: |_| false,
            trials: None,
            script,
            time_of,
        }
    }

    pub fn except(self, script: impl FnMut(&Request, Duration) -> Option<Reply> + 'static) -> Self {
        Self { script: Box::new(script), ..self }
    }

    /// Runs a whole comparison of `entrants`, with the usual limit and budget.
    pub fn compare(
        &mut self,
        mut entrants: Vec<Entrant>,
        tasks: &[Task],
        sizes: Option<&[usize]>,
    ) -> Run {
        let mut run = Run::default();
        run.machine.profile = Machine::OPTIMISED.to_owned();
        (run.options.tasks, run.options.sizes) = (tasks.to_vec(), sizes.map(Vec::from));
        run.options.trials = self.trials;
        let mut ledger = Ledger::new(run, &entrants);
        let lab = &mut Lab { runner: self, ledger: &mut ledger, audience: &mut Nobody };
        let finished = comparison::conduct(lab, &mut entrants, None).is_ok();
        ledger.close(finished)
    }

    fn right_answer(&self, request: &Request, time: Duration) -> Reply {
        let n = request.n;
        match request.job {
            Job::InspectOpening { .. } | Job::Memory(_) => Reply::Unable,
            _ if time > request.limit => Reply::Timeout,
            Job::Time { task, .. } | Job::Check(task) => {
                let all = published::solutions(n).unwrap_or(1);
                let solutions = if task == Task::First { all.min(1) } else { all };
                Reply::Right { elapsed: time * request.solves(), solutions }
            }
            Job::Trial { .. } => Reply::Tried {
                elapsed: time,
                is_solved: !matches!(n, 2 | 3),
                steps: Some(n as u64),
                boards: None,
            },
            Job::Tally(_) => {
                Reply::Tallied { squares_tried: None, work: None, levels: vec![1; n + 1] }
            }
            _ => Reply::prints(Printed::Count(published::solutions(n).unwrap_or(1))),
        }
    }
}

impl Runner for FakeMachine {
    fn ask(&mut self, request: &Request) -> Result<Answer, Interrupted> {
        if self.clock >= self.stop_at {
            return Err(Interrupted);
        }
        self.asked.push(request.clone());
        let alone = (self.time_of)(request.n);
        let is_disturbed = (self.is_busy)(self.clock) && alone > Duration::from_millis(3);
        let time = if is_disturbed { 4 * alone } else { alone };
        let reply =
            (self.script)(request, self.clock).unwrap_or_else(|| self.right_answer(request, time));
        self.clock += match reply {
            Reply::Right { elapsed, .. } | Reply::Tried { elapsed, .. } => elapsed,
            Reply::Timeout => request.limit,
            Reply::Unable => Duration::ZERO,
            _ => time,
        };
        Ok(Answer { reply, is_disturbed })
    }

    fn is_crowded(&mut self) -> bool {
        (self.is_busy)(self.clock)
    }

    fn wait(&mut self, time: Duration) {
        self.clock += time;
    }

    fn now(&mut self) -> Duration {
        self.clock
    }
}

pub fn name_of(request: &Request) -> &str {
    match &request.target {
        Target::BuiltIn { name, .. } => name,
        Target::Program(launch) => &launch.words[0],
    }
}

struct Nobody;

impl Audience for Nobody {
    fn stage(&mut self, done: f64, _: String) {
        assert!((0.0..=1.0).contains(&done));
    }

    fn note(&mut self, _: String) {}

    fn results(&mut self, _: &Run, _: bool) {}
}
