//! How far a variant would get with more time.
//!
//! A curve through noisy times soon strays, so it is followed for two sizes only. Where a variant
//! is seen to walk a known tree, the tree's own size carries the forecast further.

use nqueens_core::Size;

use crate::growth::{Fit, Point};
use crate::time::Time;
use crate::trees::SearchTree;
use crate::{Run, Status, Task, Variant};

/// The spans of time that the report forecasts for, in nanoseconds.
pub const BUDGETS: [(&str, f64); 4] =
    [("1 second", 1e9), ("1 minute", 60e9), ("1 hour", 3600e9), ("1 day", 86_400e9)];

/// A forecast should be within a factor of 2. It stops where its model alone could be out by this
/// much, which leaves the rest for the machine's changes of speed.
const MOST_DOUBT: f64 = 1.5;
/// A smaller tree's time is too much set-up to say what a node costs.
const FEWEST_NODES: u64 = 2000;
/// The cost of a node is the median over this many sizes, so that one slow spell does not set it.
const ANCHORS: usize = 3;
/// How far a curve through times alone is followed.
const CURVE_SIZES: usize = 2;

// Why there is no forecast.
pub const TOO_FEW_SIZES: &str =
    "too few sizes have enough samples above any start-up; use a wider --n or a longer --limit";
pub const POOR_FIT: &str = "the times follow no one curve closely enough";
pub const DISTURBED: &str = "other programs disturbed the times";
pub const CHANGES_COURSE: &str = "a join spends its time on other things on larger boards";

/// A variant's measured times, and what they lead to.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// The curve fitted to the times alone.
    pub fit: Fit,
    by_tree: Option<TreeModel>,
    startup_ns: f64,
    measured: Vec<Point>,
    /// Sizes known to take longer than the limit, and that limit.
    timeouts: Vec<Point>,
}

/// The largest size solved within some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub n: usize,
    /// It was measured to fit, and the next size was measured not to.
    pub is_measured: bool,
}

impl Forecast {
    /// Continues a variant's times, less its start-up, leaving out sizes that are mostly start-up.
    /// The variant must not have failed, and the task must grow steadily.
    pub fn new(run: &Run, variant: &Variant, task: Task) -> Result<Self, &'static str> {
        let own = || run.timings.iter().filter(|timing| timing.cell.is_of(&variant.name, task));
        // A join spends its time on other things on larger boards, so small ones foretell nothing.
        if variant.joins_halves() {
            return Err(CHANGES_COURSE);
        }
        if own().any(|timing| timing.is_disturbed) {
            return Err(DISTURBED);
        }
        let startup_ns = variant.startup_ns.unwrap_or(0.0);
        let trusted = |n| Some((n, run.trusted_time(&variant.name, task, n)?.ns));
        let measured: Vec<Point> = run.sizes(task).into_iter().filter_map(trusted).collect();
        let mut usable = Vec::new();
        for &(n, time) in &measured {
            if (Fit::SMALLEST_SIZE..=Size::MAX).contains(&n) && !variant.startup_dominates(time) {
                usable.push((n, time - startup_ns));
            }
        }
        let fit = Fit::new(&usable).ok_or(TOO_FEW_SIZES)?;
        let timed_out = own().filter(|timing| timing.status == Status::Timeout);
        let timeouts =
            timed_out.map(|timing| (timing.cell.n, run.options.limit_ns as f64)).collect();
        let by_tree = TreeModel::new(run, variant, task, &usable);
        let forecast = Self { fit, by_tree, startup_ns, measured, timeouts };
        if forecast.is_credible(&usable) { Ok(forecast) } else { Err(POOR_FIT) }
    }

    fn is_credible(&self, usable: &[Point]) -> bool {
        let miss = |&(n, time): &Point| (self.modelled(n) - self.startup_ns) / time;
        let mut latest = usable.iter().rev().take(ANCHORS).map(miss);
        // Gaps between the sizes could hide a staircase.
        let is_smooth = self.fit.sizes.windows(2).all(|pair| pair[1] == pair[0] + 1)
            && !self.fit.alternates
            && (1.0 + self.fit.error).powi(CURVE_SIZES as i32) <= MOST_DOUBT;
        let follows = match self.by_tree {
            Some(_) => latest.all(|ratio| ratio.max(1.0 / ratio) <= 2.0),
            None => is_smooth,
        };
        follows && self.timeouts.iter().all(|&(n, limit)| MOST_DOUBT * self.modelled(n) >= limit)
    }

    /// The largest measured size.
    pub fn last_measured(&self) -> usize {
        self.measured[self.measured.len() - 1].0
    }

    fn modelled(&self, n: usize) -> f64 {
        let by_tree = self.by_tree.zip(Size::new(n).ok()).map(|(model, n)| model.time(n));
        self.startup_ns + by_tree.unwrap_or_else(|| self.fit.at(n))
    }

    fn horizon(&self) -> usize {
        self.by_tree
            .map_or(self.last_measured() + CURVE_SIZES, |model| model.horizon)
            .min(Size::MAX)
    }

    /// The forecast for a size that was not measured, if one can be stood behind: it is not too far
    /// ahead, and no timeout contradicts it.
    pub fn ahead(&self, n: usize) -> Option<f64> {
        let time = self.modelled(n);
        (n <= self.horizon() && at(&self.timeouts, n).is_none_or(|limit| time > limit))
            .then_some(time)
    }

    /// The measured time if there is one, and otherwise the model's, however far ahead that is.
    /// A size that timed out is never under the limit. What is shown should come from [`Self::ahead`].
    fn time(&self, n: usize) -> f64 {
        let modelled = || self.modelled(n).max(at(&self.timeouts, n).map_or(0.0, f64::next_up));
        at(&self.measured, n).unwrap_or_else(modelled)
    }

    /// The largest size that takes at most `budget_ns`, unless that is too far ahead to say.
    pub fn reach(&self, budget_ns: f64) -> Option<Reach> {
        let n =
            (self.measured[0].0..=Size::MAX).take_while(|&n| self.time(n) <= budget_ns).last()?;
        let next_is_known =
            at(&self.measured, n + 1).is_some() || at(&self.timeouts, n + 1) >= Some(budget_ns);
        let is_measured = at(&self.measured, n).is_some() && next_is_known;
        (n <= self.horizon()).then_some(Reach { n, is_measured })
    }
}

/// Time = nodes × the cost of a node.
///
/// Part of that cost is fixed, and part grows with the node's counted work. So its exponent lies
/// between 0 and that of the work, and the model takes the middle.
#[derive(Clone, Copy, Debug)]
struct TreeModel {
    tree: SearchTree,
    exponent: f64,
    /// What a node would cost at n = 1.
    cost_ns: f64,
    /// The largest size that it can be trusted for.
    horizon: usize,
}

impl TreeModel {
    fn new(run: &Run, variant: &Variant, task: Task, times: &[Point]) -> Option<Self> {
        let counted = |&(n, time): &Point| Some((run.work_count(&variant.name, task, n)?, time));
        let latest: Vec<_> = times.iter().rev().filter_map(counted).take(ANCHORS).collect();
        let [(last, _), .., (first, _)] = latest[..] else { return None };
        let tree = SearchTree::with(last.nodes(), Size::new(last.cell.n).ok()?)?;

        let work_each = |count: &crate::WorkCount| Some(count.work? as f64 / count.nodes() as f64);
        let span = last.cell.n as f64 / first.cell.n as f64;
        let exponent = (work_each(last)? / work_each(first)?).log(span).max(0.0) / 2.0;
        // In picoseconds, because a median is rounded to whole numbers.
        let mut costs = Vec::new();
        for (count, time) in latest.iter().filter(|(count, _)| count.nodes() >= FEWEST_NODES) {
            costs.push(1e3 * time / count.nodes() as f64 / (count.cell.n as f64).powf(exponent));
        }
        let cost_ns = Time::median_of(&costs)?.ns / 1e3;
        let horizon = (last.cell.n as f64 * MOST_DOUBT.powf(1.0 / exponent)) as usize;
        exponent.is_finite().then_some(Self { tree, exponent, cost_ns, horizon })
    }

    fn time(self, n: Size) -> f64 {
        self.tree.nodes(n) * self.cost_ns * (n.get() as f64).powf(self.exponent)
    }
}

fn at(points: &[Point], n: usize) -> Option<f64> {
    points.iter().find(|point| point.0 == n).map(|point| point.1)
}
