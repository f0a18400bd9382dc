//! A whole comparison: everything that its report is made from.

use nqueens_core::Technique;
use serde::{Deserialize, Serialize};

use crate::time::Time;
use crate::{Bytes, Cell, NodeCost, OwnCount, Sample, Task, Timing, Trial, Variant, WorkCount};
use nqueens_trace::Trace;

/// One run of `compare`. The serialised fields are `run.json`; the others have CSV files of their own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// False while it runs, and after it was interrupted.
    pub finished: bool,
    /// When it began, in UTC, as in `2026-12-25T09:30:00Z`.
    pub date: String,
    pub machine: Machine,
    pub options: Options,
    /// Who took part, in the order of the ladder.
    pub variants: Vec<Variant>,
    #[serde(skip)]
    pub timings: Vec<Timing>,
    #[serde(skip)]
    pub samples: Vec<Sample>,
    /// `work.csv` and `levels.csv`.
    #[serde(skip)]
    pub work: Vec<WorkCount>,
    #[serde(skip)]
    pub own_counts: Vec<OwnCount>,
    #[serde(skip)]
    pub node_costs: Vec<NodeCost>,
    #[serde(skip)]
    pub memory: Vec<(Cell, Bytes)>,
    #[serde(skip)]
    pub trials: Vec<Trial>,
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
    /// The size that a report's answer is about, if the run has it. Its tree is large enough to hide
    /// the set-up, and small enough for many samples on a slow laptop.
    pub const HEADLINE_SIZE: usize = 10;
    /// As many programs as a chart of lines can show.
    pub const MOST_LINES: usize = 8;

    pub fn timing(&self, variant: &str, task: Task, n: usize) -> Option<&Timing> {
        self.timings.iter().find(|timing| timing.cell.n == n && timing.cell.is_of(variant, task))
    }

    pub fn time(&self, variant: &str, task: Task, n: usize) -> Option<Time> {
        self.timing(variant, task, n)?.time
    }

    /// The time of one cell, if a claim can rest on it.
    pub fn trusted_time(&self, variant: &str, task: Task, n: usize) -> Option<Time> {
        self.timing(variant, task, n).filter(|timing| self.doubt(timing).is_none())?.time
    }

    /// Why no claim can rest on a row, if there is a reason.
    pub fn doubt(&self, timing: &Timing) -> Option<Doubt> {
        match timing.time {
            _ if timing.is_disturbed => Some(Doubt::Disturbed),
            Some(time) if time.samples < Time::FEWEST_SAMPLES => Some(Doubt::FewSamples),
            Some(time) if time.ns < self.machine.shortest_time_ns() => Some(Doubt::TooShort),
            _ => None,
        }
    }

    /// A variant's measured sizes, ascending, with their times.
    pub fn times(&self, variant: &str, task: Task) -> Vec<(usize, Time)> {
        let measured = |n| Some((n, self.time(variant, task, n)?));
        self.sizes(task).into_iter().filter_map(measured).collect()
    }

    pub fn work_count(&self, variant: &str, task: Task, n: usize) -> Option<&WorkCount> {
        self.work.iter().find(|work| work.cell.n == n && work.cell.is_of(variant, task))
    }

    /// A program's own counts by ascending size: its nodes, or its steps if it reports no nodes.
    pub fn main_own_counts(&self, variant: &str) -> Vec<&OwnCount> {
        let mut counts: Vec<_> =
            self.own_counts.iter().filter(|own| own.cell.variant == variant).collect();
        counts.sort_by_key(|own| (&own.unit, own.cell.n));
        counts.truncate(counts.partition_point(|own| own.unit == counts[0].unit));
        counts
    }

    pub fn bytes(&self, variant: &str, task: Task, n: usize) -> Option<Bytes> {
        let row = self.memory.iter().find(|(cell, _)| cell.n == n && cell.is_of(variant, task))?;
        Some(row.1)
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
    pub fn variants_in(&self, task: Task) -> Vec<&Variant> {
        let entered =
            |variant: &&Variant| self.timings.iter().any(|t| t.cell.is_of(&variant.name, task));
        self.variants.iter().filter(entered).collect()
    }

    pub fn variant(&self, name: &str) -> Option<&Variant> {
        self.variants.iter().find(|variant| variant.name == name)
    }

    /// The variant that stands for a technique in this run.
    pub fn using(&self, technique: Technique) -> Option<&Variant> {
        self.variants.iter().find(|variant| variant.uses(technique))
    }

    /// Does it hold a time or a trial of any whole solve?
    pub fn has_results(&self) -> bool {
        !self.trials.is_empty() || self.timings.iter().any(|timing| timing.time.is_some())
    }

    /// An argument about a few of so many programs would single them out for no reason.
    pub fn is_a_class(&self) -> bool {
        self.variants.iter().filter(|variant| variant.command.is_some()).count() > Self::MOST_LINES
    }

    /// Is its one task to find a board, and does some variant do that without searching a tree?
    pub fn is_beyond_backtracking(&self) -> bool {
        let is_first = |timing: &Timing| timing.cell.task == Task::First;
        self.variants.iter().any(Variant::goes_far) && self.timings.iter().all(is_first)
    }
}

/// A reason not to trust a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Machine {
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
    pub clock_step_ns: u64,
}

impl Machine {
    pub const OPTIMISED: &str = "release";

    /// Below this, one step of the clock is over a tenth of a time.
    pub fn shortest_time_ns(&self) -> f64 {
        10.0 * self.clock_step_ns as f64
    }

    /// Can the times be trusted?
    pub fn is_optimised(&self) -> bool {
        self.profile == Self::OPTIMISED
    }
}

/// The options of a run, after defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub tasks: Vec<Task>,
    /// The sizes named with `--n`; none means as far as the limit allows.
    pub sizes: Option<Vec<usize>>,
    /// The user chose the variants with `--variants`, and so wants to see them all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub names_variants: bool,
    /// The limit on one solve.
    pub limit_ns: u64,
    /// Fewer and shorter samples.
    pub quick: bool,
    /// The number named with `--threads`, if there was just one.
    pub threads: Option<usize>,
    /// The number named with `--trials`; none means as many as there is time for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trials: Option<usize>,
    /// The first seed, if one was named with `--seed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}
