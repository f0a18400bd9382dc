//! The rows of a run's tables.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::time::Time;

/// A job that is timed. Different jobs are never mixed in one chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Count the solutions.
    Count,
    /// Find one solution.
    First,
    /// Build every solution, as LeetCode 51 asks.
    All,
}

impl Task {
    /// Every task, in the order of the report.
    pub const EVERY: [Self; 3] = [Self::Count, Self::First, Self::All];

    /// The word for it in commands and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::First => "first",
            Self::All => "all",
        }
    }

    /// What it does, to follow "time to".
    pub fn job(self) -> &'static str {
        match self {
            Self::Count => "count all solutions",
            Self::First => "find the first solution",
            Self::All => "build every solution",
        }
    }

    /// Does a larger board always take longer? The search for a first solution can be lucky.
    pub fn grows_steadily(self) -> bool {
        self != Self::First
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Task {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let task =
            Self::EVERY.into_iter().find(|task| task.name().eq_ignore_ascii_case(text.trim()));
        task.ok_or_else(|| "the tasks are count, first and all".to_owned())
    }
}

/// What became of one measurement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Right, and within the limit.
    Ok,
    /// Stopped at the limit.
    Timeout,
    Skipped,
    /// The variant gave a wrong answer at this size, here or in the cross-check.
    Wrong,
    /// The variant crashed at this size, here or in the cross-check.
    Crashed,
}

impl Status {
    /// The word for it in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Timeout => "timeout",
            Self::Skipped => "skipped",
            Self::Wrong => "wrong",
            Self::Crashed => "crashed",
        }
    }
}

impl FromStr for Status {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let every = [Self::Ok, Self::Timeout, Self::Skipped, Self::Wrong, Self::Crashed];
        let status = every.into_iter().find(|status| status.name().eq_ignore_ascii_case(text));
        status.ok_or_else(|| "the statuses are ok, timeout, skipped, wrong and crashed".to_owned())
    }
}

/// One variant doing one task at one size.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub variant: String,
    pub task: Task,
    pub n: usize,
}

impl Cell {
    pub fn new(variant: &str, task: Task, n: usize) -> Self {
        Self { variant: variant.to_owned(), task, n }
    }

    pub fn is_of(&self, variant: &str, task: Task) -> bool {
        self.task == task && self.variant == variant
    }
}

/// A row of `timings.csv`.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub cell: Cell,
    pub status: Status,
    /// The verified answer: for `first`, 1 or 0.
    pub solutions: Option<u128>,
    /// Present exactly when the status is `Ok`.
    pub time: Option<Time>,
    /// It is saved for those who prefer it. A report states `time`.
    pub median: Option<Time>,
    /// Why there is no time, in plain ASCII.
    pub note: String,
    /// Other programs held up its samples, and taking them again did not help.
    pub is_disturbed: bool,
}

impl Timing {
    /// The note of a size that the run had no time for.
    pub const OVER_BUDGET: &str = "to keep the time budget";

    pub fn measured(cell: Cell, solutions: Option<u128>, time: Time, median: Time) -> Self {
        Self {
            solutions,
            time: Some(time),
            median: Some(median),
            ..Self::untimed(cell, Status::Ok, "")
        }
    }

    pub fn untimed(cell: Cell, status: Status, note: &str) -> Self {
        let note = note.to_owned();
        Self { cell, status, solutions: None, time: None, median: None, note, is_disturbed: false }
    }
}

/// A row of `samples.csv`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub cell: Cell,
    pub elapsed_ns: u64,
    /// Other programs held it up.
    pub is_disturbed: bool,
}

/// A row of `work.csv`, with its rows of `levels.csv`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkCount {
    pub cell: Cell,
    /// Queens put on the board. Nodes are these and the root.
    pub placements: u64,
    /// Squares tested, unless the variant tests no single squares.
    pub squares_tried: Option<u64>,
    /// Units of the variant's own work, if it reports any.
    pub work: Option<u64>,
    /// Nodes with 0, 1, … n queens. An outside program has none.
    pub levels: Vec<u64>,
}

impl WorkCount {
    /// Placements and the root.
    pub fn nodes(&self) -> u64 {
        self.placements.saturating_add(1)
    }
}

/// Another row of `work.csv`: what an outside program reports of its own work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnCount {
    pub cell: Cell,
    /// `nodes (own count)` or `steps (own count)`.
    pub unit: String,
    pub count: u64,
}

/// A row of `node_cost.csv`: the start of one variant's search, stopped after some placements.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeCost {
    pub variant: String,
    pub n: usize,
    /// How many placements the other figures are for.
    pub placements: u64,
    /// Units of the variant's own work, if it reports any.
    pub work: Option<u64>,
    /// The time for all the placements.
    pub time: Option<Time>,
    /// It is saved for those who prefer it. A report states `time`.
    pub median: Option<Time>,
    /// Other programs held up its samples.
    pub is_disturbed: bool,
    pub bytes: Option<Bytes>,
}

impl NodeCost {
    /// The time of one placement.
    pub fn time_each(&self) -> Option<Time> {
        Some(self.time?.divided_by(self.placements))
    }

    /// The same, if a claim can rest on it.
    pub fn trusted_each(&self) -> Option<Time> {
        self.time_each().filter(|time| !self.is_disturbed && time.samples >= Time::FEWEST_SAMPLES)
    }
}

/// A row of `trials.csv`: one search for a board, from one seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub variant: String,
    pub n: usize,
    /// What the search was given. A spreadsheet may have rounded it away.
    pub seed: Option<u64>,
    pub outcome: TrialOutcome,
    /// In the variant's own unit, if it reports any.
    pub steps: Option<u64>,
    /// For a timeout, the limit. A wrong answer has no time.
    pub elapsed_ns: Option<u64>,
    /// Other programs held it up.
    pub is_disturbed: bool,
}

impl Trial {
    /// A trial with no steps or time yet.
    pub fn new(variant: &str, n: usize, seed: Option<u64>, outcome: TrialOutcome) -> Self {
        let variant = variant.to_owned();
        Self { variant, n, seed, outcome, steps: None, elapsed_ns: None, is_disturbed: false }
    }

    pub fn is_of(&self, variant: &str, n: usize) -> bool {
        self.n == n && self.variant == variant
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialOutcome {
    /// With a board that the validator accepts.
    Solved,
    /// With no board, which is no wrong answer.
    GaveUp,
    /// At the limit.
    Timeout,
    /// With a board that is no solution.
    Wrong,
}

impl TrialOutcome {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::GaveUp => "gave-up",
            Self::Timeout => "timeout",
            Self::Wrong => "wrong",
        }
    }
}

impl FromStr for TrialOutcome {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let every = [Self::Solved, Self::GaveUp, Self::Timeout, Self::Wrong];
        let outcome = every.into_iter().find(|outcome| outcome.name().eq_ignore_ascii_case(text));
        outcome.ok_or_else(|| "the outcomes are solved, gave-up, timeout and wrong".to_owned())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bytes {
    /// What a solver's own code held.
    Solver {
        /// As asked of the allocator.
        heap: u64,
        /// At its deepest step.
        stack: u64,
    },
    /// A whole outside program, with its language's runtime.
    Process(u64),
}

impl Bytes {
    pub fn total(self) -> u64 {
        match self {
            Self::Solver { heap, stack } => heap.saturating_add(stack),
            Self::Process(bytes) => bytes,
        }
    }

    /// The heap and the stack, where those are known apart.
    pub fn parts(self) -> Option<[u64; 2]> {
        if let Self::Solver { heap, stack } = self { Some([heap, stack]) } else { None }
    }
}
