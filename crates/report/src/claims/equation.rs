//! time = nodes × steps at a node × time for a step, for several variants at one size.

use std::cmp::Reverse;
use std::fmt;

use nqueens_core::Technique;
use nqueens_run::explanation::AT_LEAST;
use nqueens_run::time::{Contest, Ratio, Time};
use nqueens_run::{Run, Task, Variant};

use super::shared::{BY_PREFERENCE, MOSTLY_SEARCH, SMALLEST_TELLING_SIZE, trusted};
use super::words::{ALIKE, code, standing};

/// A variant that stops below this size is left out, unless the whole run does.
const SMALLEST_PREFERRED: usize = 6;

pub struct Equation<'a> {
    pub task: Task,
    pub n: usize,
    pub rows: Vec<Row<'a>>,
}

/// It has its nodes or its time, and often both.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub variant: &'a Variant,
    pub nodes: Option<u64>,
    /// In the whole search, and in the variant's own unit.
    pub steps: Option<u64>,
    pub time: Option<Time>,
    /// The same, if a claim can rest on it.
    pub trusted: Option<Time>,
}

/// Its name, as code.
impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&code(self.variant))
    }
}

impl Row<'_> {
    pub fn steps_at_a_node(&self) -> Option<f64> {
        Some(self.steps? as f64 / self.nodes? as f64)
    }

    /// A quotient, so it includes every cost that is not a step. It predicts nothing at another size.
    pub fn step_time(&self) -> Option<Time> {
        Some(self.time?.divided_by(self.steps?))
    }

    /// Its time, divided by that of `other`.
    pub fn against(&self, other: &Self) -> Option<Ratio> {
        Some(Ratio::of(self.trusted?, other.trusted?))
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.against(other).map(standing) == Some(Contest::Faster)
    }

    pub fn has_masks(&self) -> bool {
        self.variant.bounds().is_some_and(|bounds| bounds.node_power == 0)
    }

    /// The two kinds of masks are so close that only their pooled verdict repeats.
    pub fn is_twin_of(&self, other: &Row<'_>) -> bool {
        self.has_masks() && other.has_masks()
    }

    /// It is a program whose lines may do more work than its steps show.
    pub fn may_lack_steps(&self) -> bool {
        let is_clear =
            self.variant.node_growth.as_ref().is_some_and(|growth| !growth.contains(AT_LEAST));
        self.variant.command.is_some() && !is_clear
    }

    pub fn is_mostly_startup(&self) -> bool {
        self.time.is_some_and(|time| self.variant.startup_dominates(time.ns))
    }
}

impl<'a> Equation<'a> {
    /// At the task and the size that say the most about `variants`.
    pub fn of(run: &Run, variants: &[&'a Variant]) -> Option<Self> {
        let mut variants = variants.to_vec();
        // These walk no tree, and would pull the others away to the task `first`.
        variants.retain(|variant| {
            !variant.is_random && (variant.command.is_some() || !variant.goes_far())
        });
        let largest =
            run.timings.iter().filter(|row| row.time.is_some()).map(|row| row.cell.n).max()?;
        let least = largest.clamp(SMALLEST_TELLING_SIZE, SMALLEST_PREFERRED);
        let mut candidates = Vec::new();
        for (rank, task) in BY_PREFERENCE.into_iter().enumerate() {
            // A program that has only one task takes the others there.
            let takes_part =
                |name: &str| run.times(name, task).pop().is_some_and(|(n, _)| n >= least);
            let entrants = variants.iter().filter(|variant| takes_part(&variant.name)).count();
            let company = (entrants, Reverse(rank));
            let sizes = run.sizes(task).into_iter().filter(|&n| n >= least);
            candidates.extend(sizes.map(|n| (company, Self::at(run, &variants, task, n))));
        }
        let best = candidates.into_iter().max_by_key(|&(company, Self { n, ref rows, .. })| {
            let count = |is_so: fn(&Row<'_>) -> bool| rows.iter().filter(|row| is_so(row)).count();
            // A busy machine must not push the answer down to a tiny board.
            let is_large = n >= largest.min(MOSTLY_SEARCH);
            let timed = if is_large { count(|row| row.trusted.is_some()) } else { 0 };
            // Without counts to explain the times, the largest board says the most.
            let has_nodes = rows.iter().any(|row| row.nodes.is_some());
            let distance = if has_nodes { n.abs_diff(Run::HEADLINE_SIZE) } else { 0 };
            // A slow program's lines are counted only on smaller boards.
            let counted = if n >= MOSTLY_SEARCH { count(|row| row.steps.is_some()) } else { 0 };
            (rows.len().min(2), company, rows.len(), timed, counted, Reverse(distance), n)
        });
        Some(best?.1).filter(|equation| !equation.rows.is_empty())
    }

    pub fn at(run: &Run, variants: &[&'a Variant], task: Task, n: usize) -> Self {
        let mut rows = Vec::new();
        for &variant in variants.iter().filter(|variant| !variant.has_failed()) {
            let count = run.work_count(&variant.name, task, n);
            rows.push(Row {
                variant,
                nodes: count.map(|count| count.nodes()),
                steps: count.and_then(|count| count.work).filter(|&steps| steps > 0),
                time: run.time(&variant.name, task, n),
                trusted: trusted(run, variant, task, n),
            });
        }
        rows.retain(|row| row.nodes.is_some() || row.time.is_some());
        Self { task, n, rows }
    }

    pub fn using(&self, technique: Technique) -> Option<&Row<'a>> {
        self.rows.iter().find(|row| row.variant.uses(technique))
    }

    pub fn has_steps(&self) -> bool {
        self.rows.iter().any(|row| row.steps.is_some())
    }

    /// The winner, and the row that it is measured against: the lecture's scan, or else the slowest.
    ///
    /// Of those that are about as fast as the fastest, the first wins, so that noise cannot change
    /// the winner. For the same reason, the masks with recursion stand for those without.
    pub fn race(&self) -> Option<[&Row<'a>; 2]> {
        let mut timed: Vec<_> =
            self.rows.iter().filter_map(|row| Some((row, row.trusted?.ns))).collect();
        if timed.len() > 2 && timed.iter().any(|(row, _)| row.variant.uses(Technique::Masks)) {
            timed.retain(|(row, _)| !row.variant.uses(Technique::Stack));
        }
        let least = timed.iter().map(|&(_, ns)| ns).reduce(f64::min)?;
        // Nobody wins against a clearly quicker time that is in doubt.
        let doubted = self.rows.iter().filter(|row| row.trusted.is_none());
        if doubted.filter_map(|row| row.time).any(|time| ALIKE * time.ns < least) {
            return None;
        }
        let (winner, _) = timed.remove(timed.iter().position(|&(_, ns)| ns < ALIKE * least)?);
        let (slowest, _) = *timed.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let scan = self.using(Technique::Scan).filter(|scan| winner.beats(scan));
        Some([winner, scan.unwrap_or(slowest)])
    }

    /// Does `winner` clearly beat every other row, apart from masks like its own?
    pub fn is_won_by(&self, winner: &Row<'_>) -> bool {
        let is_alike = |row: &Row<'_>| row.variant == winner.variant || row.is_twin_of(winner);
        self.rows.iter().all(|row| is_alike(row) || row.trusted.is_none() || winner.beats(row))
    }

    /// The sets and the scan, if the sets take fewer steps and still lose.
    pub fn paradox(&self) -> Option<[&Row<'a>; 2]> {
        let sets = self.using(Technique::Sets)?;
        let scan = self.using(Technique::Scan)?;
        (sets.steps? < scan.steps? && scan.beats(sets)).then_some([sets, scan])
    }

    /// The sets with a cheap hash function, if they make the same lookups as `sets`, and beat them.
    pub fn control_of(&self, sets: &Row<'_>) -> Option<&Row<'a>> {
        self.using(Technique::FastSets).filter(|row| row.steps == sets.steps && row.beats(sets))
    }
}
