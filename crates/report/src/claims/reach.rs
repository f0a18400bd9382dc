//! Claims about how time grows.

use std::fmt;

use nqueens_core::Technique;
use nqueens_study::forecast::{BUDGETS, Forecast};
use nqueens_study::growth::{Figures, Fit};
use nqueens_study::{Run, Subject, Task};

use super::duel::Duel;
use super::words::codes;

/// A speed-up beside the sizes that a long time is forecast to reach.
pub struct SizesBought<'a> {
    duel: Duel<'a>,
    span: &'static str,
    /// The challenger's and the baseline's largest n in that time.
    reaches: [usize; 2],
}

impl<'a> SizesBought<'a> {
    /// For the highest rung that beats the scan, and for the longest time forecast for both.
    pub fn of(run: &'a Run) -> Option<Self> {
        let scan = run.using(Technique::Scan)?;
        let rungs = run.variants.iter().rev().filter(|subject| subject.is_rung());
        rungs.take_while(|top| top.name != scan.name).find_map(|top| {
            let duel = Duel::best(run, top, scan).filter(|duel| duel.speed_up() > 1.0)?;
            let [high, low] =
                [top, scan].map(|subject| Forecast::new(run, subject, duel.task).ok());
            BUDGETS.into_iter().rev().find_map(|(span, ns)| {
                let reaches = [high.as_ref()?.reach(ns)?.n, low.as_ref()?.reach(ns)?.n];
                (reaches[0] > reaches[1]).then_some(Self { duel, span, reaches })
            })
        })
    }
}

impl fmt::Display for SizesBought<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [high, low] = self.reaches;
        write!(
            f,
            "{}. Given {} each, they are forecast to reach n ≈ {high} and n ≈ {low}.",
            self.duel, self.span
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
