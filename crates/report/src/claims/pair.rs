//! Which of two variants is faster, over every task and size.

use std::fmt;

use nqueens_run::time::Contest;
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::list;

use super::duel::Duel;
use super::shared::{BY_PREFERENCE, SMALLEST_TELLING_SIZE};
use super::words::{code, spans};

/// With this many samples, a typical time has met the machine in all its states.
const MANY_SAMPLES: usize = 30;
/// On a smaller board, the set-up of a quick solver can decide who wins.
pub const MOSTLY_SEARCH: usize = 8;

pub struct Pair<'a> {
    pub challenger: &'a Variant,
    pub baseline: &'a Variant,
    /// By task, and then by size. There is at least one.
    duels: Vec<Duel<'a>>,
}

impl<'a> Pair<'a> {
    pub fn of(run: &Run, challenger: &'a Variant, baseline: &'a Variant) -> Option<Self> {
        let mut duels = Vec::new();
        for task in Task::EVERY {
            let each = Duel::each(run, challenger, baseline, task);
            let Some(largest) = each.last() else { continue };
            let smallest = largest.n.clamp(SMALLEST_TELLING_SIZE, MOSTLY_SEARCH);
            duels.extend(each.into_iter().filter(|duel| duel.n >= smallest));
        }
        (!duels.is_empty()).then_some(Self { challenger, baseline, duels })
    }

    /// Each pair that was timed on the same boards, with the earlier variant as its baseline. An
    /// unoptimised build tells nothing.
    pub fn each(run: &Run, variants: &[&'a Variant]) -> Vec<Self> {
        let mut pairs = Vec::new();
        for (place, baseline) in variants.iter().enumerate() {
            for challenger in &variants[place + 1..] {
                pairs.extend(Self::of(run, challenger, baseline));
            }
        }
        if run.machine.is_optimised() { pairs } else { Vec::new() }
    }

    /// The one size that speaks for the pair in this task, in every table and sentence.
    ///
    /// It is the largest, with two exceptions. A size that is too noisy to tell gives way to a smaller
    /// one. Two of the four prefer a size with many samples, so that the next run says the same.
    pub fn largest(&self, task: Task) -> Option<Duel<'a>> {
        let are_main = self.challenger.is_main() && self.baseline.is_main();
        self.duels.iter().copied().filter(|duel| duel.task == task).max_by_key(|duel| {
            let has_many_samples = duel.times.iter().all(|time| time.samples >= MANY_SAMPLES);
            (duel.contest() != Contest::Unknown, are_main && has_many_samples)
        })
    }

    /// That of the most telling task with a clear result.
    pub fn best(&self) -> Option<Duel<'a>> {
        let mut duels = BY_PREFERENCE.into_iter().filter_map(|task| self.largest(task));
        duels.find(|duel| duel.contest() != Contest::Unknown)
    }

    /// Such as `for "count" at n = 8 to 10 and for "first" at n = 9`, or nothing.
    fn wins_of(&self, variant: &Variant) -> String {
        let mut parts = Vec::new();
        for duels in self.duels.chunk_by(|a, b| a.task == b.task) {
            let wins = duels.iter().filter(|duel| duel.winner() == Some(variant));
            let wins: Vec<_> = wins.map(|duel| duel.n).collect();
            if !wins.is_empty() {
                parts.push(format!("for \"{}\" at n = {}", duels[0].task, spans(&wins)));
            }
        }
        list(parts)
    }
}

impl fmt::Display for Pair<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clear: Vec<_> =
            self.duels.iter().filter(|duel| duel.contest() != Contest::Unknown).collect();
        let tested = || clear.iter().map(|duel| duel.n);
        let span = match tested().min().zip(tested().max()) {
            None => return write!(f, "The times are too noisy to tell."),
            Some((least, most)) if least == most => format!("at n = {least}"),
            Some((least, most)) => format!("from n = {least} to {most}"),
        };
        if clear.iter().all(|duel| duel.winner() == clear[0].winner()) {
            match clear[0].winner() {
                Some(winner) => write!(f, "{} is faster {span}", code(winner))?,
                None => write!(f, "There is no clear difference {span}")?,
            }
            let is_noisy = clear.len() < self.duels.len();
            write!(f, "{}.", if is_noisy { ", at each size with a clear result" } else { "" })?;
        } else {
            let mut sentences = Vec::new();
            for side in [self.baseline, self.challenger] {
                let wins = self.wins_of(side);
                if !wins.is_empty() {
                    sentences.push(format!("{} is faster {wins}.", code(side)));
                }
            }
            if clear.iter().any(|duel| duel.winner().is_none()) {
                sentences.push(format!("Otherwise, {span}, neither is clearly faster."));
            }
            write!(f, "{}", sentences.join(" "))?;
        }
        if clear.iter().all(|duel| duel.is_mostly_startup()) {
            write!(f, " Start-up is a large part of these times.")?;
        }
        Ok(())
    }
}
