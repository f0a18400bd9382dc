//! What more threads gain, when a run names several numbers of them.

use nqueens_run::time::Contest;
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::counted;

use super::captions::framed;
use crate::claims::duel::{Duel, SMALLEST_SHARED};
use crate::document::{Block, Shown, blocks, prose};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::{DASHED, Series};
use crate::drawing::style::Style;
use crate::table::{Datum, Table};

/// The join uses one thread below these sizes, and caps its threads above them.
const SHARED_SIZES: std::ops::RangeInclusive<usize> = SMALLEST_SHARED..=19;
/// The largest sizes say the most, since sharing out the work costs the same at all of them.
const SIZES_SHOWN: usize = 3;

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let rivals: Vec<_> = run.variants.iter().filter(|variant| variant.threads.is_some()).collect();
    let Some(&fewest) = rivals.first() else { return Vec::new() };
    let duels: Vec<_> =
        rivals.iter().flat_map(|rival| Duel::each(run, rival, fewest, Task::Count)).collect();
    let at = |n: usize| duels.iter().filter(|duel| duel.n == n).copied().collect::<Vec<_>>();
    let sizes = SHARED_SIZES.rev().map(at).filter(|duels| duels.len() > 1);
    let sizes: Vec<_> = sizes.take(SIZES_SHOWN).collect();
    if sizes.is_empty() {
        return vec![prose(format!(
            "No speed-up can be given. It needs trustworthy times for two numbers of threads at a size from {} to {}: \
             smaller boards are counted on one thread.",
            SHARED_SIZES.start(),
            SHARED_SIZES.end()
        ))];
    }
    let base = counted(threads(fewest) as u64, "thread");
    let definition = format!("Speed-up is the time on {base} divided by the time on these.");
    blocks([
        chart(run, &sizes, &definition),
        Shown::table("threads", table(run, &sizes, &definition)),
    ])
}

fn threads(variant: &Variant) -> usize {
    variant.threads.unwrap_or(1)
}

/// Unless the samples are too noisy to support a figure.
fn speed_up(duel: &Duel<'_>) -> Option<f64> {
    let is_baseline = duel.challenger.name == duel.baseline.name;
    (is_baseline || duel.contest() != Contest::Unknown).then(|| 1.0 / duel.ratio.value)
}

fn speed_up_cell(duel: &Duel<'_>) -> Datum {
    let Some(speed_up) = speed_up(duel) else { return Datum::instead("too noisy to tell") };
    let mut datum = Datum::ratio(speed_up);
    if duel.ratio.is_of_typical_times() && duel.challenger.name != duel.baseline.name {
        let ratio = duel.ratio.inverse();
        datum.text = format!("{} ({})", ratio.text(), ratio.interval_text());
    }
    datum
}

fn ideal(duel: &Duel<'_>) -> f64 {
    threads(duel.challenger) as f64 / threads(duel.baseline) as f64
}

fn chart<'a>(run: &Run, sizes: &[Vec<Duel<'_>>], definition: &str) -> Option<Shown<'a>> {
    let line = |(place, duels): (usize, &Vec<Duel<'_>>)| {
        let points =
            duels.iter().filter_map(|duel| Some((threads(duel.challenger), speed_up(duel)?)));
        Series::new(format!("n = {}", duels[0].n), Style::nth(place), points)
    };
    let widest = sizes.iter().max_by_key(|duels| duels.len())?;
    let perfect = widest.iter().map(|duel| (threads(duel.challenger), ideal(duel)));
    let perfect = Series::guide("100% efficiency", DASHED, perfect);
    let lines: Vec<_> =
        sizes.iter().enumerate().map(line).filter(|line| line.points.len() > 1).collect();
    // The guide stays in view as far as there are cores, and at least to its second point.
    let in_view = run.machine.cores.max(perfect.points[1].0);
    let ideals = perfect.points.iter().filter(|point| point.0 <= in_view).map(|point| point.1);
    let best = lines.iter().flat_map(Series::values).fold(1.0, f64::max);
    let headroom = ideals.fold(best, f64::max) / best;
    let series = [perfect].into_iter().chain(lines).collect();
    let plot = Plot {
        x_label: "threads",
        headroom,
        ..Plot::against_n("speed-up", Scale::Linear(Unit::Factor), series)
    };
    framed(run, "threads", "Speed-up from more threads", definition, plot)
}

fn table(run: &Run, sizes: &[Vec<Duel<'_>>], definition: &str) -> Table {
    let mut table = Table::titled("Speed-up and efficiency of counting on threads");
    for duel in sizes.iter().rev().flatten() {
        table.start_row("n", Datum::size(duel.n));
        table.put("threads", Datum::size(threads(duel.challenger)));
        table.put("time", Datum::measured(duel.times[0]));
        table.put("speed-up", speed_up_cell(duel));
        table.put("efficiency", speed_up(duel).map(|gain| Datum::share(gain / ideal(duel))));
    }
    let cores = run.machine.cores;
    let is_crowded = sizes.iter().flatten().any(|duel| threads(duel.challenger) > cores);
    table =
        table.note(definition).note("Efficiency is the speed-up divided by the rise in threads.");
    if is_crowded {
        let cores = counted(cores as u64, "core");
        table =
            table.note(format!("This machine has {cores}, and further threads only take turns."));
    }
    table
}
