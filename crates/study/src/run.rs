//! A whole comparison: everything that its report is made from.

use nqueens_core::{About, Size, Technique};
use serde::{Deserialize, Serialize};

use crate::stats::Spread;
use crate::trace::Trace;
use crate::{Bytes, Cell, NodeCost, Sample, Task, Timing, WorkCount};

/// One run of `compare`. The serialised fields are `run.json`; the others have files of their own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// False while it runs, and after it was interrupted.
    pub finished: bool,
    /// When it began, in UTC, as in `2026-12-25T09:30:00Z`.
    pub date: String,
    /// Where it ran.
    pub machine: Machine,
    /// What was asked for.
    pub options: Options,
    /// Who took part, in the order of the ladder.
    pub variants: Vec<Subject>,
    /// `timings.csv`.
    #[serde(skip)]
    pub timings: Vec<Timing>,
    /// `samples.csv`.
    #[serde(skip)]
    pub samples: Vec<Sample>,
    /// `work.csv` and `levels.csv`.
    #[serde(skip)]
    pub work: Vec<WorkCount>,
    /// The rest of `work.csv`: what outside programs report of their work, each in its own unit.
    #[serde(skip)]
    pub own_counts: Vec<(Cell, u64)>,
    /// `node_cost.csv`.
    #[serde(skip)]
    pub node_costs: Vec<NodeCost>,
    /// `memory.csv`.
    #[serde(skip)]
    pub memory: Vec<(Cell, Bytes)>,
    /// `trace.json`: the small search that the report draws.
    #[serde(skip)]
    pub trace: Option<Trace>,
    /// What looked odd when the files were read.
    #[serde(skip)]
    pub warnings: Vec<String>,
    /// What it holds, in words, if it is only a [chosen](crate::Choice) part of a saved run.
    #[serde(skip)]
    pub part: Option<String>,
}

impl Run {
    /// The row of one cell.
    pub fn timing(&self, variant: &str, task: Task, n: usize) -> Option<&Timing> {
        self.timings.iter().find(|timing| timing.cell.n == n && timing.cell.is_of(variant, task))
    }

    /// The time of one cell, if it was measured.
    pub fn time(&self, variant: &str, task: Task, n: usize) -> Option<Spread> {
        self.timing(variant, task, n)?.time
    }

    /// The time of one cell, if a claim can rest on it.
    pub fn settled_time(&self, variant: &str, task: Task, n: usize) -> Option<Spread> {
        self.timing(variant, task, n).filter(|timing| self.doubt(timing).is_none())?.time
    }

    /// Why no claim can rest on a row, if there is a reason.
    pub fn doubt(&self, timing: &Timing) -> Option<Doubt> {
        match timing.time {
            _ if timing.is_disturbed => Some(Doubt::Disturbed),
            Some(time) if time.samples < Spread::FEWEST_SAMPLES => Some(Doubt::FewSamples),
            Some(time) if time.median < self.machine.shortest_time_ns() => Some(Doubt::TooShort),
            _ => None,
        }
    }

    /// A variant's measured sizes, ascending, with their times.
    pub fn times(&self, variant: &str, task: Task) -> Vec<(usize, Spread)> {
        self.sizes(task)
            .into_iter()
            .filter_map(|n| Some((n, self.time(variant, task, n)?)))
            .collect()
    }

    /// The work of one cell, if it was counted.
    pub fn work_count(&self, variant: &str, task: Task, n: usize) -> Option<&WorkCount> {
        self.work.iter().find(|work| work.cell.n == n && work.cell.is_of(variant, task))
    }

    /// What an outside program reported of its work in one cell.
    pub fn own_count(&self, variant: &str, task: Task, n: usize) -> Option<u64> {
        self.own_counts
            .iter()
            .find(|(cell, _)| cell.n == n && cell.is_of(variant, task))
            .map(|row| row.1)
    }

    /// The peak memory of one cell, if it was measured.
    pub fn bytes(&self, variant: &str, task: Task, n: usize) -> Option<Bytes> {
        self.memory
            .iter()
            .find(|(cell, _)| cell.n == n && cell.is_of(variant, task))
            .map(|row| row.1)
    }

    /// A variant's rows of `node_cost.csv`, by ascending size.
    pub fn costs_of(&self, variant: &str) -> Vec<&NodeCost> {
        let mut costs: Vec<_> =
            self.node_costs.iter().filter(|cost| cost.variant == variant).collect();
        costs.sort_by_key(|cost| cost.n);
        costs
    }

    /// The sizes that have a row in this task, ascending.
    pub fn sizes(&self, task: Task) -> Vec<usize> {
        let cells = self.timings.iter().map(|timing| &timing.cell);
        let mut sizes: Vec<_> = cells.filter(|cell| cell.task == task).map(|cell| cell.n).collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }

    /// The variants that have a row in this task.
    pub fn entrants(&self, task: Task) -> Vec<&Subject> {
        let entered =
            |subject: &&Subject| self.timings.iter().any(|t| t.cell.is_of(&subject.name, task));
        self.variants.iter().filter(entered).collect()
    }

    /// The variant with this name.
    pub fn subject(&self, name: &str) -> Option<&Subject> {
        self.variants.iter().find(|subject| subject.name == name)
    }

    /// The variant that stands for a technique in this run.
    pub fn using(&self, technique: Technique) -> Option<&Subject> {
        self.variants.iter().find(|subject| subject.uses(technique))
    }

    /// The largest size at which all of these variants were measured.
    pub fn largest_shared_size(&self, variants: &[&Subject], task: Task) -> Option<usize> {
        let is_shared = |&n: &usize| variants.iter().all(|v| self.time(&v.name, task, n).is_some());
        self.sizes(task).into_iter().rfind(is_shared)
    }
}

/// A reason not to trust a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// Other programs held it up.
    Disturbed,
    /// There is no telling it from noise.
    FewSamples,
    /// The clock cannot resolve it.
    TooShort,
}

/// The computer and the build. It holds no host or user name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Machine {
    /// The processor's model.
    pub cpu: String,
    /// Threads that can run at once.
    pub cores: usize,
    /// The operating system and architecture.
    pub os: String,
    /// As printed by `rustc --version`.
    pub compiler: String,
    /// [`Machine::OPTIMISED`], or anything else for a build whose times mislead.
    pub profile: String,
    /// The least difference between two readings of the clock.
    #[serde(default)]
    pub clock_step_ns: Option<u64>,
}

impl Machine {
    /// The profile of an optimised build.
    pub const OPTIMISED: &str = "release";

    /// Below this, one step of the clock is over a tenth of a time.
    pub fn shortest_time_ns(&self) -> f64 {
        /// The first release did not record the step.
        const WINDOWS_STEP_NS: u64 = 100;
        let known = self.os.starts_with("windows").then_some(WINDOWS_STEP_NS);
        10.0 * self.clock_step_ns.or(known).unwrap_or(0) as f64
    }

    /// Can the times be trusted?
    pub fn is_optimised(&self) -> bool {
        self.profile == Self::OPTIMISED
    }
}

/// The options of a run, after defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The jobs.
    pub tasks: Vec<Task>,
    /// The sizes named with `--n`; none means as far as the limit allows.
    pub sizes: Option<Vec<usize>>,
    /// The limit on one solve.
    pub limit_ns: u64,
    /// Fewer and shorter samples.
    pub quick: bool,
    /// The number named with `--threads`, if there was just one.
    pub threads: Option<usize>,
}

/// A variant or an outside program, as the run saw it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subject {
    /// Passes [`check_name`].
    pub name: String,
    /// Its idea.
    pub summary: String,
    /// Its proven bound, or empty.
    pub bound: String,
    /// Its proven bound on memory, or empty.
    #[serde(default)]
    pub space: String,
    /// Its unit of work, or empty.
    pub unit: String,
    /// A [`Technique::key`].
    pub technique: String,
    /// Instruction set and threads, where those depend on the machine.
    pub engine: Option<String>,
    /// An outside program's command. It is a record, and is never run from a saved file.
    pub command: Option<String>,
    /// An outside program's time when it has next to nothing to solve.
    pub startup_ns: Option<f64>,
    /// The largest n that it accepts, if that is not the width of a mask.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size_cap: Option<usize>,
    /// Its threads, where the run times one variant with several numbers of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threads: Option<usize>,
    /// How an outside program was run and checked, a sentence each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
    /// Which of our own figures an outside program's count of its work equals, in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_count_is: Option<String>,
    /// Whether its answers are right.
    pub verdict: Verdict,
}

impl Subject {
    /// A subject that has not been checked yet.
    pub fn new(about: About) -> Self {
        Self {
            name: about.name.to_owned(),
            summary: about.summary.to_owned(),
            bound: about.bound.to_owned(),
            space: about.space.to_owned(),
            unit: about.unit.to_owned(),
            technique: about.technique.key().to_owned(),
            ..Self::default()
        }
    }

    /// Does it use this technique?
    pub fn uses(&self, technique: Technique) -> bool {
        self.technique == technique.key()
    }

    /// The largest n that it accepts.
    pub fn largest_size(&self) -> usize {
        self.size_cap.unwrap_or(Size::MAX)
    }

    /// Does it walk a tree that is cut short at every attacked square?
    pub fn backtracks(&self) -> bool {
        use Technique::{Arrays, Masks, Scan, Sets, Stack};
        [Scan, Sets, Arrays, Masks, Stack].into_iter().any(|technique| self.uses(technique))
    }

    /// Does it judge a board only when the board is full?
    pub fn never_prunes(&self) -> bool {
        self.uses(Technique::Exhaustive) || self.uses(Technique::Permutations)
    }

    /// Does it count by joining half-boards, and so walk no tree?
    pub fn joins_halves(&self) -> bool {
        self.uses(Technique::Tuned) || self.uses(Technique::Threads)
    }

    /// Is it one of the four that the project is about?
    pub fn is_main(&self) -> bool {
        self.backtracks() && !self.uses(Technique::Arrays)
    }

    /// Is it a step of the lesson, rather than somebody's own solver?
    pub fn is_rung(&self) -> bool {
        !self.uses(Technique::Other)
    }

    /// Is most of a time this long the start-up of a process?
    pub fn startup_dominates(&self, time_ns: f64) -> bool {
        self.startup_ns.is_some_and(|startup| time_ns < 2.0 * startup)
    }
}

/// The rule for names. It keeps them plain text in every file, and never a spreadsheet formula.
pub fn check_name(name: &str) -> Result<(), &'static str> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.+".contains(c);
    if name.len() <= 32
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(is_allowed)
    {
        Ok(())
    } else {
        Err("a name starts with a letter and has at most 32 ASCII letters, digits and - _ . +")
    }
}

/// What the checks made of a subject.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// In a word.
    pub outcome: Outcome,
    /// The tasks that it was checked in.
    pub tasks: Vec<Task>,
    /// The sizes at which it passed all of those.
    pub passed: Vec<usize>,
    /// The sizes that the limit kept from being checked.
    pub unchecked: Vec<usize>,
    /// The smallest size at which it failed.
    pub failed_at: Option<usize>,
    /// What it did there: a sentence, then perhaps a board or its error output.
    pub evidence: String,
}

impl Verdict {
    /// Records a failure.
    pub fn fail(&mut self, outcome: Outcome, n: usize, evidence: String) {
        (self.outcome, self.failed_at, self.evidence) = (outcome, Some(n), evidence);
    }

    /// One line, such as `ok: count, first and all are right for n = 0..8`.
    pub fn summary(&self) -> String {
        use crate::units::{list, sizes};
        let n = self.failed_at.unwrap_or(0);
        let unchecked = format!("n = {} not checked within the limit", sizes(&self.unchecked));
        match self.outcome {
            Outcome::Unchecked if self.unchecked.is_empty() => "not checked".to_owned(),
            Outcome::Unchecked => unchecked,
            Outcome::Passed => {
                let right =
                    format!("ok: {} right for n = {}", list(&self.tasks), sizes(&self.passed));
                if self.unchecked.is_empty() { right } else { format!("{right}; {unchecked}") }
            }
            Outcome::Wrong => format!("WRONG at n = {n}"),
            Outcome::Unreadable => format!("UNREADABLE output at n = {n}"),
            Outcome::Crashed => format!("CRASHED at n = {n}"),
            Outcome::Hangs => format!("HANGS at n = {n}"),
            Outcome::Unbuilt => "DOES NOT COMPILE".to_owned(),
            Outcome::Unjudged => format!("NOT JUDGED at n = {n}"),
        }
    }
}

/// A verdict in a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// No size was checked.
    #[default]
    Unchecked,
    /// Every answer was right.
    Passed,
    /// An answer was wrong.
    Wrong,
    /// A program's output could not be understood, or never ended.
    Unreadable,
    /// It panicked, could not be started, or exited with an error.
    Crashed,
    /// It gave no answer on a tiny board.
    Hangs,
    /// A source did not compile.
    Unbuilt,
    /// A program may be right, but must be changed or run in another way to show that.
    Unjudged,
}

impl Outcome {
    /// Has the solver itself been shown to be at fault, rather than how it talks or is run?
    pub fn is_proven_fault(self) -> bool {
        matches!(self, Self::Wrong | Self::Crashed | Self::Hangs)
    }

    /// Is there something to mend?
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Unchecked | Self::Passed)
    }
}
