//! Who took part in a run, and whether its answers were right.

use nqueens_core::{About, Bounds, Size, Technique};
use nqueens_extras::ColumnSet;
use serde::{Deserialize, Serialize};

use crate::Task;
use nqueens_text::units::{list, sizes};

/// One solver in a run: a built-in one, or a user's program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    /// Passes [`check_name`].
    pub name: String,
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
    /// It is measured by trials, on a seed each.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_random: bool,
    /// How an outside program was run and checked, a sentence each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
    /// Which of our own figures an outside program's count of its work equals, in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_count_is: Option<String>,
    /// How its counted steps at a node grow, such as `grows like n²`, if it is a source and they show that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub node_growth: Option<String>,
    pub verdict: Verdict,
}

impl Variant {
    /// A variant that has not been checked yet.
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

    pub fn uses(&self, technique: Technique) -> bool {
        self.technique == technique.key()
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.outcome.is_failure()
    }

    pub fn largest_size(&self) -> usize {
        self.size_cap.unwrap_or(Size::MAX)
    }

    /// Its tight bounds, if it backtracks.
    pub fn bounds(&self) -> Option<Bounds> {
        Technique::BACKTRACKING.into_iter().find(|&technique| self.uses(technique))?.bounds()
    }

    /// Does it walk a tree that is cut short at every attacked square?
    pub fn backtracks(&self) -> bool {
        self.bounds().is_some()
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
        use Technique::{Masks, Scan, Sets, Stack};
        [Scan, Sets, Masks, Stack].into_iter().any(|technique| self.uses(technique))
    }

    /// Is it a step of the ladder, rather than an idea beyond it or somebody's own solver?
    pub fn is_rung(&self) -> bool {
        self.never_prunes() || self.backtracks() || self.joins_halves()
    }

    /// Does it accept n above [`ColumnSet::WIDEST`], where only a logarithmic axis will do?
    pub fn goes_far(&self) -> bool {
        self.largest_size() > ColumnSet::WIDEST
    }

    /// Is it one of those that `--variants large` names?
    pub(crate) fn is_large(&self) -> bool {
        self.largest_size() > Size::MAX || self.uses(Technique::Masks)
    }

    /// Is most of a time this long the start-up of a process?
    pub fn startup_dominates(&self, time_ns: f64) -> bool {
        self.startup_ns.is_some_and(|startup| time_ns < 2.0 * startup)
    }
}

/// The rule for names. It keeps them plain text in every file, and never a spreadsheet formula.
pub fn check_name(name: &str) -> Result<(), &'static str> {
    const RULE: &str =
        "a name starts with a letter or a digit, and has at most 32 letters, digits and - _ . +";
    let is_plain = name.starts_with(char::is_alphanumeric) && name.chars().all(is_name_letter);
    if is_plain && name.chars().count() <= 32 { Ok(()) } else { Err(RULE) }
}

/// May a name hold this character? Many scripts need marks that Unicode does not call letters.
pub fn is_name_letter(c: char) -> bool {
    let is_mark = matches!(c, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3099}' | '\u{309a}');
    c.is_alphanumeric() || is_mark || "-_.+".contains(c)
}

/// What the checks made of a variant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The tasks that it was checked in.
    pub tasks: Vec<Task>,
    /// The sizes at which it passed all of those.
    pub passed: Vec<usize>,
    /// The sizes that the limit kept from being checked.
    pub unchecked: Vec<usize>,
    /// The sizes at which a random search gave up on every seed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gave_up: Vec<usize>,
    /// The smallest size at which it failed.
    pub failed_at: Option<usize>,
    /// What it did there: a sentence, then perhaps a board or its error output.
    pub evidence: String,
    /// The same with the folders of its paths, if it had any. Only the terminal shows it.
    #[serde(skip)]
    pub private_evidence: Option<String>,
}

impl Verdict {
    pub fn fail(&mut self, outcome: Outcome, n: usize, evidence: String) {
        self.outcome = outcome;
        self.failed_at = Some(n);
        self.evidence = evidence;
    }

    /// One line, such as `ok: count, first and all are right for n = 0..8`.
    pub fn summary(&self) -> String {
        let n = self.failed_at.unwrap_or(0);
        // Past a mask's width, only a first board is asked for.
        let (every, wide): (Vec<_>, Vec<_>) =
            self.passed.iter().partition(|&&n| n <= Size::MAX || self.tasks == [Task::First]);
        let mut parts = Vec::new();
        if !every.is_empty() {
            parts.push(format!("ok: {} right for n = {}", list(&self.tasks), sizes(&every)));
        }
        if !wide.is_empty() {
            let start = if every.is_empty() { "ok: " } else { "" };
            parts.push(format!("{start}first right for n = {}", sizes(&wide)));
        }
        if !self.gave_up.is_empty() {
            parts.push(format!("gave up on n = {}", sizes(&self.gave_up)));
        }
        if !self.unchecked.is_empty() {
            parts.push(format!("n = {} not checked within the limit", sizes(&self.unchecked)));
        }
        match self.outcome {
            Outcome::Unchecked | Outcome::Passed if parts.is_empty() => "not checked".to_owned(),
            Outcome::Unchecked | Outcome::Passed => parts.join("; "),
            Outcome::Wrong => format!("WRONG at n = {n}"),
            Outcome::Unreadable => format!("UNREADABLE output at n = {n}"),
            Outcome::Crashed => format!("CRASHED at n = {n}"),
            Outcome::Hangs => format!("HANGS at n = {n}"),
            Outcome::Unbuilt => "DOES NOT COMPILE".to_owned(),
            Outcome::Unjudged if self.failed_at.is_none() => "NOT JUDGED".to_owned(),
            Outcome::Unjudged => format!("NOT JUDGED at n = {n}"),
        }
    }
}

/// A verdict in a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// No size was checked.
    #[default]
    Unchecked,
    Passed,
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
