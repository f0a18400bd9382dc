//! Claims about how time grows.

use std::fmt;

use nqueens_core::Technique;
use nqueens_study::forecast::{BUDGETS, Forecast};
use nqueens_study::growth::{Figures, Fit};
use nqueens_study::{Run, Subject, Task};

use super::duel::Duel;
use super::words::codes;

/// A speed-up beside the sizes that a day is forecast to reach.
pub struct SizesBought<'a> {
    duel: Duel<'a>,
    /// The challenger's and the baseline's largest n in a day.
    reaches: [usize; 2],
}

impl<'a> SizesBought<'a> {
    /// For the highest rung that beats the scan and has a forecast.
    pub fn of(run: &'a Run) -> Option<Self> {
        let (_, day) = BUDGETS[BUDGETS.len() - 1];
        let scan = run.using(Technique::Scan)?;
        let rungs = run.variants.iter().rev().filter(|subject| subject.is_rung());
        rungs.take_while(|top| top.name != scan.name).find_map(|top| {
            let duel = Duel::best(run, top, scan).filter(|duel| duel.speed_up() > 1.0)?;
            let reach = |subject| Some(Forecast::new(run, subject, duel.task).ok()?.reach(day)?.n);
            Some(Self { duel, reaches: [reach(top)?, reach(scan)?] })
                .filter(|claim| claim.reaches[0] > claim.reaches[1])
        })
    }
}

impl fmt::Display for SizesBought<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [high, low] = self.reaches;
        write!(
            f,
            "{}. Given a day each, they are forecast to reach n ≈ {high} and n ≈ {low}.",
            self.duel
        )
    }
}

/// The joins whose times take long and short steps by turns.
pub struct Staircase<'a>(Vec<&'a Subject>);

impl<'a> Staircase<'a> {
    pub fn of(run: &'a Run, task: Task) -> Option<Self> {
        let alternates = |subject: &&Subject| {
            let settled = |n| Some((n, run.settled_time(&subject.name, task, n)?.median));
            let points: Vec<_> = run.sizes(task).into_iter().filter_map(settled).collect();
            run.machine.is_optimised()
                && subject.joins_halves()
                && Fit::new(&points, Figures::Noisy).is_some_and(|fit| fit.alternates())
        };
        Some(Self(run.variants.iter().filter(alternates).collect()))
            .filter(|claim| !claim.0.is_empty())
    }
}

impl fmt::Display for Staircase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The staircase of {} comes from the method. It joins two half-boards, and on an odd board it repeats that \
             for each place of the middle row's queen.",
            codes(self.0.iter().copied())
        )
    }
}
