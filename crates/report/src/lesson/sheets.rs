//! Two tables that are written only as CSV, for spreadsheets and scripts.

use nqueens_run::time::{Contest, Ratio, Time};
use nqueens_run::{Run, Task, Variant};

use crate::claims::crossover::Crossover;
use crate::claims::shared::{self, right};
use crate::table::{Datum, Table, plain_number};

/// Each with the name of its file.
pub fn sheets(run: &Run) -> [(&'static str, Table); 2] {
    [("ratios", ratios(run)), ("crossover", crossovers(run))]
}

/// Every pair of variants. The four come first, so that the others are divided by them.
fn ratios(run: &Run) -> Table {
    let mut right: Vec<_> = right(run).collect();
    right.sort_by_key(|variant| !variant.is_main());
    let mut rows = Vec::new();
    for task in Task::EVERY {
        for n in run.sizes(task) {
            for (place, variant) in right.iter().enumerate() {
                for against in &right[..place] {
                    rows.extend(ratio_row(run, [variant, against], task, n));
                }
            }
        }
    }
    let header = ["task", "n", "variant", "against", "ratio", "low", "high", "verdict"];
    Table::new("", header, rows)
}

fn ratio_row(run: &Run, pair: [&Variant; 2], task: Task, n: usize) -> Option<Vec<Datum>> {
    let [variant, against] = pair;
    let times = [run.time(&variant.name, task, n)?, run.time(&against.name, task, n)?];
    let ratio = Ratio::of(times[0], times[1]);
    let is_trusted = shared::ratio(run, pair, task, n).is_some();
    let verdict = match ratio.contest() {
        _ if !is_trusted => "not to be trusted",
        Contest::Faster => "faster",
        Contest::Slower => "slower",
        Contest::Tie => "no clear difference",
        Contest::Unknown => "too noisy to tell",
    };
    let number = |value| Datum::figure(String::new(), plain_number(value));
    // One or two samples cannot show how well they repeat.
    let has_interval = times.iter().all(|time| time.samples >= Time::FEWEST_SAMPLES);
    let end = |value| if has_interval { number(value) } else { Datum::default() };
    Some(vec![
        task.name().into(),
        Datum::size(n),
        variant.name.clone().into(),
        against.name.clone().into(),
        number(ratio.value),
        end(ratio.low),
        end(ratio.high),
        verdict.into(),
    ])
}

fn crossovers(run: &Run) -> Table {
    let mut rows = Vec::new();
    for variant in right(run) {
        if let Some(Crossover { scan, range: Some((low, high)), .. }) =
            Crossover::against_the_scan(run, variant)
        {
            let names = [variant, scan].map(|variant| Datum::from(variant.name.clone()));
            rows.push([names, [low, high].map(Datum::size)].concat());
        }
    }
    Table::new("", ["variant", "against", "low_n", "high_n"], rows)
}
