//! Claims about how the cost of a node grows, from the openings of searches on wide boards.

use std::fmt;

use nqueens_core::Technique;
use nqueens_study::growth::{Point, exponent};
use nqueens_study::stats::Contest;
use nqueens_study::units::{factor, list};
use nqueens_study::{NodeCost, Outcome, Run, Subject};

use super::theory::Theory;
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
pub fn measured(run: &Run) -> Vec<&Subject> {
    let is_measured = |subject: &&Subject| {
        !subject.verdict.outcome.is_failure() && !run.costs_of(&subject.name).is_empty()
    };
    run.variants.iter().filter(is_measured).collect()
}

pub fn measured_using(run: &Run, technique: Technique) -> Option<&Subject> {
    measured(run).into_iter().find(|subject| subject.uses(technique))
}

/// The variants that need no mask and still fell short of the widest board, with their last size.
pub fn cut_short(run: &Run) -> Vec<(&Subject, Option<usize>)> {
    let passed = run.variants.iter().filter(|subject| subject.verdict.outcome == Outcome::Passed);
    let unbounded =
        passed.filter(|subject| Theory::of(subject).is_some_and(|theory| theory.exponent > 0));
    let stops =
        unbounded.map(|subject| (subject, run.costs_of(&subject.name).last().map(|cost| cost.n)));
    stops.filter(|stop| stop.1 < Some(WIDEST_BOARD)).collect()
}

/// Below this width, constants still bend the slopes too much for a finding.
pub fn is_wide_enough(slope: &Slope) -> bool {
    slope.to >= WIDEST_BOARD / 2
}

pub fn points(
    run: &Run,
    subject: &Subject,
    figure: impl Fn(&NodeCost) -> Option<f64>,
) -> Vec<Point> {
    let costs = run.costs_of(&subject.name).into_iter();
    costs.filter_map(|cost| Some((cost.n, figure(cost).filter(|&figure| figure > 0.0)?))).collect()
}

pub fn work_each(cost: &NodeCost) -> Option<f64> {
    Some(cost.work? as f64 / cost.placements as f64)
}

pub fn time_each(cost: &NodeCost) -> Option<f64> {
    Some(cost.settled_each()?.median)
}

/// A slope on log-log axes, with the sizes that it was fitted to.
#[derive(Clone, Copy)]
pub struct Slope {
    pub exponent: f64,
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
        Some(Self { exponent: exponent(widest)?, from: widest[0].0, to })
    }

    pub fn of_time(run: &Run, subject: &Subject) -> Option<Self> {
        Self::of(&points(run, subject, time_each)).filter(|_| run.machine.is_optimised())
    }
}

impl fmt::Display for Slope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding 0 turns −0 into 0.
        let rounded = (10.0 * self.exponent).round() / 10.0 + 0.0;
        write!(f, "{}", format!("{rounded:.1}").replace('-', "−"))
    }
}

/// The measured exponent of each main variant's time at a node, beside the proven one.
pub struct Exponents<'a>(Vec<(&'a Subject, Slope, u8)>);

impl<'a> Exponents<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let main = measured(run).into_iter().filter(|subject| subject.is_main());
        let slopes = main.filter_map(|subject| {
            Some((subject, Slope::of_time(run, subject)?, Theory::of(subject)?.exponent))
        });
        let slopes = slopes.filter(|(_, slope, proven)| *proven == 0 || is_wide_enough(slope));
        Some(Self(slopes.collect())).filter(|claim| !claim.0.is_empty())
    }
}

impl fmt::Display for Exponents<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.0.iter().map(|(subject, slope, proven)| {
            format!("{slope} for {} (proven: {proven})", code(subject))
        });
        write!(
            f,
            "On the widest boards with usable times, a node's time grows like n to the power {}.",
            list(each)
        )?;
        if self.0.iter().any(|(_, slope, _)| slope.to_string().starts_with('−')) {
            write!(
                f,
                " An exponent below 0 is an effect of the machine: no node costs less than O(1)."
            )?;
        }
        Ok(())
    }
}

/// Where the sets overtake the scan, or that they were not seen to.
pub struct Crossover<'a> {
    sets: &'a Subject,
    scan: &'a Subject,
    /// The smallest size that the scan wins.
    behind: Option<Heat>,
    last: Heat,
    first_n: usize,
    /// Where their times are level, between the two sizes on either side.
    pub level_at: Option<f64>,
}

/// The sets against the scan at one size.
#[derive(Clone, Copy)]
struct Heat {
    n: usize,
    /// The sets' time over the scan's.
    ratio: f64,
    contest: Contest,
}

impl<'a> Crossover<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let sets = measured_using(run, Technique::Sets).filter(|_| run.machine.is_optimised())?;
        let scan = measured_using(run, Technique::Scan)?;
        let of_scan = run.costs_of(&scan.name);
        let heat = |cost: &NodeCost| {
            let [own, other] = [
                cost.settled_each()?,
                of_scan.iter().find(|other| other.n == cost.n)?.settled_each()?,
            ];
            Some(Heat {
                n: cost.n,
                ratio: own.median / other.median,
                contest: Contest::between(own, other),
            })
        };
        let heats: Vec<_> = run.costs_of(&sets.name).into_iter().filter_map(heat).collect();
        let [first, .., last] = heats[..] else { return None };
        let behind = heats.iter().copied().find(|heat| matches!(heat.contest, Contest::Slower(_)));
        let crossing = heats
            .windows(2)
            .rfind(|pair| pair[0].ratio >= 1.0)
            .filter(|_| matches!(last.contest, Contest::Faster(_)));
        // On log-log axes, where both lines are nearly straight.
        let level_at = crossing.map(|pair| {
            let share = pair[0].ratio.ln() / (pair[0].ratio / pair[1].ratio).ln();
            pair[0].n as f64 * (pair[1].n as f64 / pair[0].n as f64).powf(share)
        });
        Some(Self { sets, scan, behind, last, first_n: first.n, level_at })
    }
}

impl fmt::Display for Crossover<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sets, scan, last) = (code(self.sets), code(self.scan), self.last.n);
        let Contest::Faster(lead) = self.last.contest else {
            let state = match self.last.contest {
                Contest::Slower(ratio) => {
                    format!("a node still takes them {} as long", factor(ratio))
                }
                _ => "the two cannot be told apart".to_owned(),
            };
            let rest = if last < WIDEST_BOARD {
                " No wider board has usable times for both, so they may yet."
            } else {
                ""
            };
            return write!(
                f,
                "The sets of {sets} did not overtake {scan} on this machine by n = {last}, where {state}.{rest}"
            );
        };
        let lead = factor(lead);
        match (self.behind, self.level_at) {
            (Some(behind), Some(level)) => write!(
                f,
                "Constants decide small boards, and big-O decides large ones. A node of {sets} takes {} as long as one of {scan} \
                 at n = {}. Node for node, on this machine, the sets overtake the scan near n = {level:.0}, and at n = {last} they are {lead} as fast.",
                factor(behind.ratio),
                behind.n
            ),
            (None, Some(level)) => write!(
                f,
                "On this machine a node of {sets} pulls ahead of one of {scan} near n = {level:.0}, and at n = {last} it is {lead} as fast."
            ),
            (_, None) => write!(
                f,
                "On this machine a node of {sets} is already quicker than one of {scan} at n = {}, and at n = {last} it is {lead} as fast.",
                self.first_n
            ),
        }
    }
}
