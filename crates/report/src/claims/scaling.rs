//! Claims about how the cost of a node grows, from the openings of searches on wide boards.

use std::collections::BTreeMap;
use std::fmt;

use nqueens_core::{Bounds, Technique};
use nqueens_run::growth::{Point, exponent};
use nqueens_run::{NodeCost, Outcome, Run, Variant};
use nqueens_text::units::list;

use super::shared::right;
use super::words::code;

/// An exponent is fitted from this share of the widest board up, where constants matter least.
const NARROWEST_SHARE: usize = 4;
/// The same, for boards so wide that their sizes lie far apart.
const NARROWEST_FAR_SHARE: usize = 20;
/// Below this, a search for one board is mostly luck and set-up, and follows no power of n.
pub const SMALLEST_FITTED: usize = 40;
/// Where a run's openings end, unless time runs out.
const WIDEST_BOARD: usize = 256;

/// The variants whose openings were measured, and that have not failed since.
pub fn measured(run: &Run) -> Vec<&Variant> {
    right(run).filter(|variant| !run.costs_of(&variant.name).is_empty()).collect()
}

pub fn measured_using(run: &Run, technique: Technique) -> Option<&Variant> {
    measured(run).into_iter().find(|variant| variant.uses(technique))
}

/// The variants that need no mask and still fell short of the widest board, with their last size.
pub fn cut_short(run: &Run) -> Vec<(&Variant, Option<usize>)> {
    let passed = run.variants.iter().filter(|variant| variant.verdict.outcome == Outcome::Passed);
    let unbounded =
        passed.filter(|variant| variant.bounds().is_some_and(|bounds| bounds.node_power > 0));
    let stops =
        unbounded.map(|variant| (variant, run.costs_of(&variant.name).last().map(|cost| cost.n)));
    stops.filter(|stop| stop.1 < Some(WIDEST_BOARD)).collect()
}

pub fn points(
    run: &Run,
    variant: &Variant,
    figure: impl Fn(&NodeCost) -> Option<f64>,
) -> Vec<Point> {
    let costs = run.costs_of(&variant.name).into_iter();
    costs.filter_map(|cost| Some((cost.n, figure(cost).filter(|&figure| figure > 0.0)?))).collect()
}

pub fn work_each(cost: &NodeCost) -> Option<f64> {
    Some(cost.work? as f64 / cost.placements as f64)
}

pub fn time_each(cost: &NodeCost) -> Option<f64> {
    Some(cost.trusted_each()?.ns)
}

/// A slope on log-log axes, with the sizes that it was fitted to.
#[derive(Clone, Copy)]
pub struct Slope {
    pub exponent: f64,
    /// How far the intervals of its times let it tilt, if they have any.
    pub doubt: Option<f64>,
    pub from: usize,
    pub to: usize,
}

impl Slope {
    pub fn of(points: &[Point]) -> Option<Self> {
        let to = points.last()?.0;
        let from = match to {
            ..=WIDEST_BOARD => to.div_ceil(NARROWEST_SHARE),
            // The upper half of the axis, if that is more: a slow spell tilts a short line.
            _ => to.div_ceil(NARROWEST_FAR_SHARE).min(to.saturating_mul(SMALLEST_FITTED).isqrt()),
        };
        let widest = &points[points.partition_point(|point| point.0 < from)..];
        Some(Self { exponent: exponent(widest)?, doubt: None, from: widest[0].0, to })
    }

    /// That of a node's time, if it has one at both ends of this range.
    pub fn of_time_between(run: &Run, variant: &Variant, from: usize, to: usize) -> Option<Self> {
        let mut points = Vec::new();
        let mut doubts = Vec::new();
        for cost in run.costs_of(&variant.name) {
            if let Some(time) = cost.trusted_each()
                && (from..=to).contains(&cost.n)
            {
                points.push((cost.n, time.ns));
                doubts.push(time.is_typical.then(|| time.doubt().ln_1p()));
            }
        }
        if points.first()?.0 != from || points.last()?.0 != to || !run.machine.is_optimised() {
            return None;
        }
        // The ends of a line decide its slope, so theirs are the errors that count.
        let ends = doubts[0].zip(doubts[doubts.len() - 1]);
        let doubt = ends.map(|(first, last)| (first + last) / (to as f64 / from as f64).ln());
        Some(Self { exponent: exponent(&points)?, doubt, from, to })
    }

    /// The same, on the variant's own widest boards.
    pub fn of_time(run: &Run, variant: &Variant) -> Option<Self> {
        let Self { from, to, .. } = Self::of(&points(run, variant, time_each))?;
        Self::of_time_between(run, variant, from, to)
    }

    /// A cost that does not clearly grow, and clearly grows much less than n does. It may even fall
    /// a little, as set-up is shared out.
    pub fn is_flat(&self) -> bool {
        self.doubt.is_some_and(|doubt| self.exponent <= doubt && self.exponent + doubt < 0.5)
    }

    /// To the one decimal that is printed.
    fn rounded(&self) -> f64 {
        (10.0 * self.exponent).round() / 10.0
    }
}

impl fmt::Display for Slope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.rounded() < 0.0 { "−" } else { "" };
        write!(f, "{sign}{:.1}", self.rounded().abs())?;
        match self.doubt {
            Some(doubt) => write!(f, " ± {:.1}", (10.0 * doubt).ceil() / 10.0),
            None => Ok(()),
        }
    }
}

/// The measured exponent of the time at a node of each of `variants`, beside the proven one.
pub fn exponents(run: &Run, variants: &[&Variant]) -> Option<String> {
    let mut by_range: BTreeMap<_, (Vec<_>, Vec<_>)> = BTreeMap::new();
    for variant in measured(run).into_iter().filter(|variant| variants.contains(variant)) {
        let Some(slope) = Slope::of_time(run, variant) else { continue };
        let Some(Bounds { node_power: proven, .. }) = variant.bounds() else { continue };
        // Below this width, constants still bend the slopes too much for a finding.
        if proven > 0 && slope.to < WIDEST_BOARD / 2 {
            continue;
        }
        let (growing, flat) = by_range.entry((slope.from, slope.to)).or_default();
        let whose = format!("{} (proven: {proven})", code(variant));
        if slope.is_flat() || slope.doubt.is_none() && slope.rounded() <= 0.0 {
            flat.push(whose);
        } else {
            growing.push(format!("{slope} for {whose}"));
        }
    }
    let mut sentences = Vec::new();
    for ((from, to), (growing, flat)) in by_range.into_iter().rev() {
        let start = format!("From n = {from} to {to}, a node's time");
        if !growing.is_empty() {
            sentences.push(format!("{start} grows like n to the power {}.", list(growing)));
        }
        if !flat.is_empty() {
            sentences.push(format!("{start} does not grow for {}.", list(flat)));
        }
    }
    if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
}
