//! The range of sizes in which one variant's node becomes cheaper than the scan's.

use std::fmt;

use nqueens_core::Technique;
use nqueens_run::time::{Contest, Ratio};
use nqueens_run::{Run, Task, Variant};

use super::duel::Duel;
use super::scaling::measured_using;
use super::words::{code, factor_and_interval};

pub struct Crossover<'a> {
    pub variant: &'a Variant,
    pub scan: &'a Variant,
    /// Two or more sizes, ascending, each with the variant's time divided by the scan's.
    ratios: Vec<(usize, Ratio)>,
    /// The variant wins no size below this range, and wins every opening above it.
    pub range: Option<(usize, usize)>,
    /// The sizes at which it loses a whole solve, which goes deeper into the tree than an opening.
    losses: Vec<usize>,
}

impl<'a> Crossover<'a> {
    pub fn using(run: &'a Run, technique: Technique) -> Option<Self> {
        Self::against_the_scan(run, measured_using(run, technique)?)
    }

    pub fn against_the_scan(run: &'a Run, variant: &'a Variant) -> Option<Self> {
        let scan = measured_using(run, Technique::Scan)?;
        let of_scan = run.costs_of(&scan.name);
        let mut ratios = Vec::new();
        for cost in run.costs_of(&variant.name) {
            if let Some(own) = cost.trusted_each()
                && let Some(other) = of_scan.iter().find(|other| other.n == cost.n)
                && let Some(other) = other.trusted_each()
            {
                ratios.push((cost.n, Ratio::of(own, other)));
            }
        }
        if ratios.len() < 2 || !run.machine.is_optimised() {
            return None;
        }
        let mut wins = Vec::new();
        let mut losses = Vec::new();
        for duel in Task::EVERY.into_iter().flat_map(|task| Duel::each(run, variant, scan, task)) {
            match duel.contest() {
                Contest::Faster if duel.n >= ratios[0].0 => wins.push(duel.n),
                Contest::Slower if duel.n >= ratios[0].0 => losses.push(duel.n),
                _ => {}
            }
        }
        let mut range = range_of(&ratios);
        if let Some((low, high)) = &mut range {
            *low = wins.into_iter().fold(*low, usize::min);
            *high = losses.iter().map(|n| n + 1).fold(*high, usize::max);
        }
        Some(Self { variant, scan, ratios, range, losses })
    }

    /// Whether it overtakes the scan and where, as a sentence that starts with its name.
    pub fn outcome(&self) -> String {
        let variant = code(self.variant);
        let scan = code(self.scan);
        if let Some((low, high)) = self.range {
            return format!("{variant} overtakes {scan} between n = {low} and {high}.");
        }
        let last_loss = self.losses.iter().max();
        let wins = self
            .ratios
            .iter()
            .rev()
            .take_while(|(n, ratio)| ratio.contest() == Contest::Faster && Some(n) > last_loss);
        let widest = self.ratios[self.ratios.len() - 1].0;
        match wins.last() {
            Some(&(n, _)) if n == widest => format!("{variant} is ahead of {scan} at n = {n}."),
            Some((n, _)) => {
                format!("{variant} is ahead of {scan} all the way from n = {n} to {widest}.")
            }
            None => format!("{variant} has no clear and lasting lead over {scan} by n = {widest}."),
        }
    }
}

/// From where the interval first reaches below 1, to where it leaves 1 behind for good.
fn range_of(ratios: &[(usize, Ratio)]) -> Option<(usize, usize)> {
    let is_ahead = |&(_, ratio): &(usize, Ratio)| ratio.contest() == Contest::Faster;
    if !is_ahead(ratios.last()?) || ratios.iter().all(|(_, ratio)| ratio.value < 1.0) {
        return None;
    }
    let last_pair = ratios.windows(2).rfind(|pair| !is_ahead(&pair[0]))?;
    let low = match ratios.iter().position(|(_, ratio)| ratio.low <= 1.0)? {
        0 => ratios[0].0,
        first => level(&ratios[first - 1..=first], |ratio| ratio.low).floor() as usize,
    };
    Some((low, level(last_pair, |ratio| ratio.high).ceil() as usize))
}

/// Where `figure` is 1, between a pair of sizes. On log-log axes the lines are nearly straight.
fn level(pair: &[(usize, Ratio)], figure: fn(Ratio) -> f64) -> f64 {
    let before = figure(pair[0].1);
    let share = before.ln() / (before / figure(pair[1].1)).ln();
    pair[0].0 as f64 * (pair[1].0 as f64 / pair[0].0 as f64).powf(share)
}

/// The outcome, and the ratios at both ends of the sizes.
impl fmt::Display for Crossover<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ends = [self.ratios[0], self.ratios[self.ratios.len() - 1]];
        let [first, last] = ends.map(|(n, ratio)| match ratio.contest() {
            Contest::Faster | Contest::Slower => {
                format!("{} at n = {n}", factor_and_interval(ratio))
            }
            Contest::Tie | Contest::Unknown => format!("not clearly different at n = {n}"),
        });
        write!(f, "{} Its node is {first}, and {last}.", self.outcome())
    }
}
