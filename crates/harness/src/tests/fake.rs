//! A machine for tests. Its clock moves only when it solves, and by as much as the test says.

use std::rc::Rc;
use std::time::Duration;

use nqueens_core::published;
use nqueens_programs::{self as programs, Command, Executor, Program, Settings};
use nqueens_run::job::{Answer, Interrupted, Job, Printed, Reply, Tried};
use nqueens_run::{Cell, Machine, Run, Task, WorkCount};

use crate::context::{Context, Progress};
use crate::ledger::Ledger;
use crate::runnable::{Code, Runnable};
use crate::worker::{Request, Runner};
use crate::{Lineup, comparison};

type Script = Box<dyn FnMut(&Request, Duration) -> Option<Reply>>;

pub struct FakeMachine {
    pub clock: Duration,
    /// Every job that was asked for, in order.
    pub asked: Vec<Request>,
    /// How often the workers were replaced.
    pub renewals: usize,
    /// Ctrl-C comes at this time.
    pub stop_at: Duration,
    /// Whenever this says so, other programs make a solve of over 3 ms take four times as long.
    pub is_busy: fn(Duration) -> bool,
    /// As named with `--trials`.
    pub trials: Option<usize>,
    /// A command whose program takes part, as after `--program`.
    pub program: Option<&'static str>,
    /// The size that is written in that program's source.
    pub own_size: Option<usize>,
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
            renewals: 0,
            stop_at: Duration::MAX,
            is_busy: |_| false,
            trials: None,
            program: None,
            own_size: None,
            script,
            time_of,
        }
    }

    pub fn except(self, script: impl FnMut(&Request, Duration) -> Option<Reply> + 'static) -> Self {
        Self { script: Box::new(script), ..self }
    }

    /// Runs a whole comparison of `variants`, with the usual limit and budget.
    pub fn compare(
        &mut self,
        variants: Vec<Runnable>,
        tasks: &[Task],
        sizes: Option<&[usize]>,
    ) -> Run {
        let mut run = Run::default();
        run.machine.profile = Machine::OPTIMISED.to_owned();
        run.options.tasks = tasks.to_vec();
        run.options.sizes = sizes.map(Vec::from);
        run.options.trials = self.trials;
        let submit =
            |text| Program::of_command(&Command::parse(text).unwrap(), &Settings::default());
        let lineup = Lineup { variants, programs: self.program.into_iter().map(submit).collect() };
        let own_size = self.own_size;

        let mut ledger = Ledger { run };
        let context = &mut Context { runner: self, ledger: &mut ledger, progress: &mut Silent };
        let Ok(mut variants) = lineup.resolve(context, None) else { return ledger.close(false) };
        for variant in &mut variants {
            if let Code::Program(program) = &mut variant.code {
                Rc::make_mut(program).own_size = own_size;
            }
        }
        let finished = comparison::measure(context, &variants, None).is_ok();
        ledger.close(finished)
    }

    fn right_answer(&self, request: &Request, time: Duration) -> Reply {
        let n = request.n;
        match request.job {
            Job::InspectOpening | Job::Memory(_) => Reply::Unable,
            _ if time > request.limit => Reply::Timeout,
            Job::Time(task) | Job::Check(task) => {
                let all = published::solutions(n).unwrap_or(1);
                let solutions = if task == Task::First { all.min(1) } else { all };
                Reply::Right { elapsed: time, solutions }
            }
            Job::Trial { .. } => tried(time, !matches!(n, 2 | 3), Some(n as u64)),
            Job::Tally(task) => Reply::Tallied(WorkCount {
                cell: Cell::new(&request.built_in, task, n),
                placements: n as u64,
                squares_tried: None,
                work: None,
                levels: vec![1; n + 1],
            }),
            _ => Reply::Unable,
        }
    }
}

impl Runner for FakeMachine {
    fn solve(&mut self, request: &Request) -> Result<Answer, Interrupted> {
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
            Reply::Timeout => request.limit,
            Reply::Unable => Duration::ZERO,
            _ => reply.elapsed().unwrap_or(time),
        };
        Ok(Answer { is_disturbed, ..reply.into() })
    }

    fn renew_workers(&mut self) {
        self.renewals += 1;
    }

    fn is_crowded(&mut self) -> bool {
        (self.is_busy)(self.clock)
    }

    fn now(&mut self) -> Duration {
        self.clock
    }
}

/// A program is a counter, unless it is given trials. The script sees its jobs as a solver's.
impl Executor for FakeMachine {
    fn execute(&mut self, request: &programs::Request) -> Result<Answer, Interrupted> {
        let programs::Request { job, n, limit, .. } = *request;
        if job == Job::Identify {
            let count = published::solutions(n).unwrap_or(1);
            return Ok(Reply::prints(Printed::Count(count)).into());
        }
        let variant = request.launch.words[0].clone();
        self.solve(&Request { variant, built_in: String::new(), threads: None, job, n, limit })
    }

    fn wait(&mut self, time: Duration) {
        self.clock += time;
    }
}

pub fn name_of(request: &Request) -> &str {
    &request.variant
}

pub fn variants(names: &[&str]) -> Vec<Runnable> {
    names.iter().map(|name| Runnable::built_in(nqueens_registry::named(name).unwrap())).collect()
}

pub fn tried(elapsed: Duration, is_solved: bool, steps: Option<u64>) -> Reply {
    Reply::Tried(Tried { elapsed, is_solved, steps, boards: None })
}

struct Silent;

impl Progress for Silent {
    fn stage(&mut self, done: f64, _: String) {
        assert!((0.0..=1.0).contains(&done));
    }

    fn note(&mut self, _: String) {}

    fn results(&mut self, _: &Run, _: bool) {}
}
