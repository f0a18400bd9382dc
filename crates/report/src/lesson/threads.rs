//! What more threads gain, when a run names several numbers of them.

use nqueens_run::time::Contest;
use nqueens_run::{Run, Task};
use nqueens_text::units::counted;

use crate::claims::shared::ratio;
use crate::document::{Block, Shown, blocks, prose};
use crate::table::{Datum, Table};

/// The join uses one thread below these sizes, and caps its threads above them.
const SMALLEST_SHARED: usize = 12;
const LARGEST_SHARED: usize = 19;

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let rivals: Vec<_> =
        run.variants.iter().filter_map(|variant| Some((variant, variant.threads?))).collect();
    let Some(&(baseline, fewest)) = rivals.first() else { return Vec::new() };
    // The largest size says the most, since sharing out the work costs the same at all of them.
    let at = |n| {
        let speed_ups =
            rivals.iter().map(|&(variant, _)| ratio(run, [baseline, variant], Task::Count, n));
        Some((n, speed_ups.collect::<Option<Vec<_>>>()?))
    };
    let Some((n, speed_ups)) =
        (SMALLEST_SHARED..=LARGEST_SHARED).rev().find_map(at).filter(|_| rivals.len() > 1)
    else {
        return vec![prose(format!(
            "No speed-up can be given. It needs trustworthy times for each number of threads at a size from \
             {SMALLEST_SHARED} to {LARGEST_SHARED}: smaller boards are counted on one thread."
        ))];
    };
    let mut table =
        Table::titled(format!("Speed-up and efficiency of counting on threads, at n = {n}"));
    for (&(variant, threads), speed_up) in rivals.iter().zip(speed_ups) {
        let is_known = threads == fewest || speed_up.contest() != Contest::Unknown;
        let mut datum = Datum::ratio(speed_up.value);
        if speed_up.is_of_typical_times() && threads != fewest {
            datum.text = format!("{} ({})", speed_up.text(), speed_up.interval_text());
        }
        table.start_row("threads", Datum::size(threads));
        table.put("time", run.time(&variant.name, Task::Count, n).map(Datum::measured));
        table.put("speed-up", if is_known { datum } else { Datum::instead("too noisy to tell") });
        let efficiency = speed_up.value * fewest as f64 / threads as f64;
        table.put("efficiency", is_known.then(|| Datum::share(efficiency)));
    }
    let (base, cores) =
        (counted(fewest as u64, "thread"), counted(run.machine.cores as u64, "core"));
    let table = table.note(format!(
        "Speed-up is the time on {base} divided by the time on these. Efficiency is the speed-up divided by the rise in \
         threads. This machine has {cores}, and further threads only take turns."
    ));
    blocks([Shown::table("threads", table)])
}
