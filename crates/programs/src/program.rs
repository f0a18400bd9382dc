//! The description of a program: how to call it, its task, its sizes, and whether it is random.
//! `resolve` fills it in. After that, only the record of its runs changes.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use nqueens_run::job::{Answer, Failure, Interrupted, Job, Quirk, Reply, SEED, Transcript};
use nqueens_run::time::Time;
use nqueens_run::{Outcome, Task};

use crate::executor::{Executor, Request};
use crate::launch::{Launch, SEED_MARK};
use crate::source::{Function, Outline, Source};

/// The largest board that a program is asked for.
pub const LARGEST_SIZE: usize = 1_000_000;
/// Many programs are not meant for a smaller board than this.
pub const SMALLEST_USUAL_SIZE: usize = 4;
/// The smallest boards with several solutions, which tell one board from all.
pub const SMALL_SIZES: RangeInclusive<usize> = SMALLEST_USUAL_SIZE..=6;
/// How often a program is run on one size, in case it is right by luck.
pub const RUNS: usize = 17;

#[derive(Clone, Default)]
pub struct Program {
    pub name: String,
    /// The command as it was typed, or the path of the source.
    pub command: String,
    /// `None` if it is untried, or failed before it showed its task.
    pub task: Option<Task>,
    pub smallest_size: usize,
    pub largest_size: usize,
    /// The largest size that its judge asks for, unless the user named the sizes.
    pub largest_asked: Option<usize>,
    /// It is measured by trials, and may give up.
    pub is_random: bool,
    /// The size written in a source that ignores n. Any other size runs a copy that we edited.
    pub own_size: Option<usize>,
    /// What it counts, if it reports its own work.
    pub own_unit: Option<String>,
    /// How it is run, a sentence each.
    pub remarks: Vec<String>,
    /// Why it cannot be measured.
    pub failure: Option<Failure>,
    /// A wrong board that it gave while we got to know it. It stands if the check finds no other.
    pub early_failure: Option<Failure>,
    /// Its text speaks of random numbers. `None` if there is no text to read.
    pub mentions_chance: Option<bool>,
    /// No mark rests on its check, which may then leave out the runs and builds that seldom find a fault.
    pub is_checked_briefly: bool,
    pub(crate) launch: Launch,
    /// We edit the one line that holds its size, so a copy's wrong answer is the program's own.
    pub(crate) is_edit_complete: bool,
    /// The function that a driver calls.
    pub(crate) function: Option<Function>,
    pub(crate) quirk: Option<Quirk>,
    /// It gave nothing at all, as a way that was a wrong guess does.
    pub(crate) is_silent: bool,
    /// The latest run at each size, for explaining a failure.
    pub(crate) transcripts: RefCell<BTreeMap<usize, Transcript>>,
    /// The sizes at which it has been right.
    pub right_sizes: RefCell<BTreeSet<usize>>,
    /// The user gave its input, with `--input`.
    pub(crate) has_named_input: bool,
    pub(crate) may_be_random: bool,
    /// It may seed itself from the clock, so that runs within one second are the same run.
    pub(crate) needs_a_new_second: bool,
    /// Something in its command that only a shell would understand.
    pub(crate) shell_syntax: Option<&'static str>,
    /// What `--source` named. It also keeps the scratch folder alive.
    pub(crate) source: Option<Rc<Source>>,
}

impl Program {
    /// Runs it once.
    pub fn ask(
        &self,
        executor: &mut dyn Executor,
        job: Job,
        n: usize,
        limit: Duration,
    ) -> Result<Answer, Interrupted> {
        if let Job::Trial { .. } = job {
            self.wait_for_a_new_seed(executor);
        }
        let answer = executor.execute(&Request { launch: self.launch.clone(), job, n, limit })?;
        self.transcripts.borrow_mut().insert(n, answer.transcript.clone());
        if answer.reply.is_right() {
            self.right_sizes.borrow_mut().insert(n);
        }
        Ok(Answer { reply: self.excuse(n, answer.reply), ..answer })
    }

    pub fn is_a_source(&self) -> bool {
        self.source.is_some()
    }

    /// Is its answer what a function returns, and not what it prints?
    pub fn returns_its_answer(&self) -> bool {
        self.function.is_some() && self.quirk.is_none()
    }

    pub(crate) fn outline(&self) -> Option<&Outline> {
        self.source.as_ref().map(|source| &source.outline)
    }

    /// Of the latest run at this size.
    pub fn transcript(&self, n: usize) -> Transcript {
        self.transcripts.borrow().get(&n).cloned().unwrap_or_default()
    }

    pub fn wait_for_a_new_seed(&self, executor: &mut dyn Executor) {
        if self.needs_a_new_second {
            executor.wait(Duration::from_secs(1));
        }
    }

    /// If not, a random program must seed itself.
    pub fn takes_a_seed(&self) -> bool {
        self.launch.words.iter().any(|word| word.contains(SEED_MARK))
    }

    /// A failure of our edited copy counts only where the edit cannot explain it. A program that was
    /// written for one size need not allow for the boards that have no solution, but it may not show
    /// an attacked board for them.
    pub fn excuse(&self, n: usize, reply: Reply) -> Reply {
        /// Enough for a compiler's first error, or the end of a traceback.
        const MOST_LINES: usize = 10;
        let Reply::Failed(outcome, evidence) = &reply else { return reply };
        if let Some(largest) = self.largest_asked.filter(|&largest| n > largest) {
            let first_line = evidence.lines().next().unwrap_or_default();
            return Reply::Excused(format!(
                "it fails, but LeetCode asks only for n up to {largest}: {first_line}"
            ));
        }
        let is_own_fault = self.transcript(n).attack.is_some()
            || *outcome == Outcome::Wrong && n >= SMALLEST_USUAL_SIZE && self.is_edit_complete;
        if is_own_fault || self.own_size.is_none_or(|own| own == n) {
            return reply;
        }
        let evidence: Vec<_> = evidence.lines().take(MOST_LINES).collect();
        Reply::Excused(format!(
            "our edited copy broke, either from the edit or from a fault of the program's own: {}",
            evidence.join("\n")
        ))
    }

    /// Its time in nanoseconds where there is next to nothing to solve. A function has none,
    /// because its driver times only the call.
    pub fn time_startup(
        &self,
        executor: &mut dyn Executor,
        limit: Duration,
    ) -> Result<Option<f64>, Interrupted> {
        /// Enough for a median that a cold first start does not move.
        const SAMPLES: usize = 5;
        let Some(task) = self.task else { return Ok(None) };
        if self.launch.is_driven() {
            return Ok(None);
        }
        let mut attempts = Vec::new();
        for n in [1, SMALLEST_USUAL_SIZE] {
            if (self.smallest_size..=self.largest_size).contains(&n) {
                attempts.push((self.launch.clone(), task, n));
            }
        }
        if let Some(source) = &self.source {
            // An empty program is silent, which is the right first board of n = 2.
            attempts.push((source.empty_program(), Task::First, 2));
        }
        for (launch, task, n) in attempts {
            let job = if self.is_random { Job::Trial { seed: SEED } } else { Job::Time(task) };
            // Runs that repeat each other do no harm here, so there is no waiting between them.
            let program = Self { launch, needs_a_new_second: false, ..self.clone() };
            let mut times = Vec::new();
            while times.len() < SAMPLES
                && let Some(elapsed) = program.ask(executor, job, n, limit)?.reply.elapsed()
            {
                times.push(elapsed.as_nanos() as f64);
            }
            if let Some(median) = Time::median_of(&times) {
                return Ok(Some(median.ns));
            }
        }
        Ok(None)
    }
}
