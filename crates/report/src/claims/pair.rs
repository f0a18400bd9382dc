//! Which of two variants is faster, over every task and size.

use std::fmt;

use nqueens_run::time::Contest;
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::list;

use super::duel::Duel;
use super::words::{code, spans};

pub struct Pair<'a> {
    pub challenger: &'a Variant,
    pub baseline: &'a Variant,
    /// By task, and then by size. There is at least one.
    duels: Vec<Duel<'a>>,
}

impl<'a> Pair<'a> {
    pub fn of(run: &Run, challenger: &'a Variant, baseline: &'a Variant) -> Option<Self> {
        let duels = Task::EVERY.map(|task| Duel::telling(run, challenger, baseline, task)).concat();
        if duels.is_empty() || !run.machine.is_optimised() {
            return None;
        }
        Some(Self { challenger, baseline, duels })
    }

    /// Each pair that was timed on the same boards. The earlier variant is the baseline.
    pub fn each(run: &Run, variants: &[&'a Variant]) -> Vec<Self> {
        let mut pairs = Vec::new();
        for (place, baseline) in variants.iter().enumerate() {
            for challenger in &variants[place + 1..] {
                pairs.extend(Self::of(run, challenger, baseline));
            }
        }
        pairs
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
