//! Claims about how time grows.

use nqueens_core::Technique;
use nqueens_study::forecast::{BUDGETS, Forecast};
use nqueens_study::growth::{Figures, Fit};
use nqueens_study::{Run, Subject, Task};

use super::duel::Duel;
use super::words::codes;

/// A speed-up beside the sizes that a long time is forecast to reach. It is for the highest rung
/// that beats the scan, and for the longest time forecast for both.
pub fn sizes_bought(run: &Run) -> Option<String> {
    let scan = run.using(Technique::Scan)?;
    let rungs = run.variants.iter().rev().filter(|subject| subject.is_rung());
    rungs.take_while(|top| top.name != scan.name).find_map(|top| {
        let duel = Duel::best(run, top, scan).filter(|duel| duel.speed_up() > 1.0)?;
        let of_top = Forecast::new(run, top, duel.task).ok()?;
        let of_scan = Forecast::new(run, scan, duel.task).ok()?;
        BUDGETS.into_iter().rev().find_map(|(span, ns)| {
            let high = of_top.reach(ns)?.n;
            let low = of_scan.reach(ns).filter(|low| low.n < high)?.n;
            Some(format!(
                "{duel}. Given {span} each, they are forecast to reach n ≈ {high} and n ≈ {low}."
            ))
        })
    })
}

/// The joins whose times take long and short steps by turns.
pub fn staircase(run: &Run, task: Task) -> Option<String> {
    let alternates = |subject: &&Subject| {
        let settled = |n| Some((n, run.trusted_time(&subject.name, task, n)?.ns));
        let points: Vec<_> = run.sizes(task).into_iter().filter_map(settled).collect();
        subject.joins_halves()
            && Fit::new(&points, Figures::Noisy).is_some_and(|fit| fit.alternates())
    };
    let joins = codes(run.variants.iter().filter(alternates));
    if joins.is_empty() || !run.machine.is_optimised() {
        return None;
    }
    Some(format!(
        "The staircase of {joins} comes from the method. It joins two half-boards, and on an odd board it repeats that \
         for each place of the middle row's queen."
    ))
}
