//! The range of sizes in which one variant's node becomes cheaper than the scan's.

use std::fmt;

use nqueens_core::Technique;
use nqueens_study::interval::Ratio;
use nqueens_study::stats::Contest;
use nqueens_study::{Run, Subject, Task};

use super::duel::Duel;
use super::scaling::{WIDEST_BOARD, measured_using};
use super::words::{code, factor_and_interval};

pub struct Crossover<'a> {
    pub variant: &'a Subject,
    pub scan: &'a Subject,
    /// Two or more sizes, ascending, each with the variant's time divided by the scan's.
    ratios: Vec<(usize, Ratio)>,
    /// The variant wins no size below this range, and wins every opening above it.
    pub range: Option<(usize, usize)>,
}

impl<'a> Crossover<'a> {
    /// That of the sets.
    pub fn of(run: &'a Run) -> Option<Self> {
        Self::against_the_scan(run, measured_using(run, Technique::Sets)?)
    }

    pub fn against_the_scan(run: &'a Run, variant: &'a Subject) -> Option<Self> {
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
        let mut range = range_of(&ratios);
        // A whole solve goes deeper into the tree than an opening, and may cross at another size.
        if let Some((low, high)) = &mut range {
            let duels =
                Task::EVERY.into_iter().flat_map(|task| Duel::each(run, variant, scan, task));
            for duel in duels.filter(|duel| duel.n >= ratios[0].0) {
                match duel.contest {
                    Contest::Faster(_) => *low = duel.n.min(*low),
                    Contest::Slower(_) => *high = (duel.n + 1).max(*high),
                    Contest::Tie | Contest::Unknown => {}
                }
            }
        }
        Some(Self { variant, scan, ratios, range })
    }

    /// Runs saved by earlier releases have medians, and stated the point where those are level.
    fn level_of_medians(&self) -> Option<f64> {
        let pair = self.ratios.windows(2).rfind(|pair| pair[0].1.value >= 1.0)?;
        if pair[0].1.is_of_typical_times() { None } else { Some(level(pair, |ratio| ratio.value)) }
    }
}

/// From where the interval first reaches below 1, to where it leaves 1 behind for good.
fn range_of(ratios: &[(usize, Ratio)]) -> Option<(usize, usize)> {
    let is_ahead = |&(_, ratio): &(usize, Ratio)| matches!(ratio.contest(), Contest::Faster(_));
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

impl fmt::Display for Crossover<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sets = code(self.variant);
        let scan = code(self.scan);
        let (last_n, last) = self.ratios[self.ratios.len() - 1];
        if !matches!(last.contest(), Contest::Faster(_)) {
            write!(
                f,
                "The sets of {sets} did not overtake {scan} on this machine by n = {last_n}, where "
            )?;
            match last.contest() {
                Contest::Slower(_) => {
                    write!(f, "a node still takes them {}.", factor_and_interval(last, "as long"))?
                }
                _ => write!(f, "there is no clear difference.")?,
            }
            if last_n < WIDEST_BOARD {
                write!(f, " No wider board has usable times for both, so they may yet.")?;
            }
            return Ok(());
        }
        let lead = factor_and_interval(last, "as fast");
        let Some((low, high)) = self.range else {
            return write!(
                f,
                "On this machine a node of {sets} is already quicker than one of {scan} at n = {}, and at n = {last_n} it is {lead}.",
                self.ratios[0].0
            );
        };
        let mut place = format!("between n = {low} and {high}");
        if let Some(level) = self.level_of_medians() {
            place += &format!(" (the medians are level near {level:.0})");
        }
        match self.ratios.iter().find(|(_, ratio)| matches!(ratio.contest(), Contest::Slower(_))) {
            Some(&(n, behind)) => write!(
                f,
                "Constants decide small boards, and big-O decides large ones. At n = {n}, a node of {sets} takes {} as one of {scan}. \
                 Node for node, on this machine, the sets overtake the scan {place}. At n = {last_n} they are {lead}.",
                factor_and_interval(behind, "as long")
            ),
            None => write!(
                f,
                "On this machine a node of {sets} pulls ahead of one of {scan} {place}. At n = {last_n} it is {lead}."
            ),
        }
    }
}
