//! The two tables that say which of two variants is faster.

use nqueens_core::Technique;
use nqueens_run::{Run, Task, Variant};

use crate::claims::duel::Duel;
use crate::claims::pair::{MOSTLY_SEARCH, Pair};
use crate::claims::words::{direction, factor_and_interval};
use crate::document::Shown;
use crate::table::{Datum, Mark, Table, plain_number};

/// Every pair of five solvers. A longer table would push the brief onto a fourth page.
const MOST_ROWS: usize = 10;

pub fn verdicts<'a>(run: &Run, variants: &[&Variant]) -> Option<Shown<'a>> {
    let mut pairs = Pair::each(run, variants);
    let all = pairs.len();
    if all > MOST_ROWS {
        let first = pairs[0].baseline;
        pairs.retain(|pair| pair.baseline == first || are_alike(pair));
    }
    let mut table = Table::titled("Which solver is faster?");
    for pair in &pairs {
        table.start_row("solver", &pair.challenger.name);
        table.put("against", Datum::from(&pair.baseline.name));
        for task in Task::EVERY {
            table.put(task.name(), pair.largest(task).map(cell));
        }
        table.put("verdict", Datum::from(pair.to_string().replace('`', "")));
    }
    for task in Task::EVERY {
        if pairs.iter().any(|pair| pair.largest(task).is_some()) {
            table = table.note(format!("The task \"{task}\" is to {}.", task.job()));
        }
    }
    table = table
        .note("Each ratio is from a large n with enough samples for a clear result, so the sizes differ.")
        .explain(Mark::Interval, "Its interval is in brackets. A solver is faster only if the whole interval lies on one side of 1.")
        .note(format!(
            "A verdict covers every task. It leaves out boards below n = {MOSTLY_SEARCH} if it can, because there the set-up can decide who wins."
        ));
    if pairs.len() < all {
        table = table.note("The other pairs are in the run's tables/ratios.csv.");
    }
    Shown::table("verdicts", table)
}

/// Two of the four, two of the user's own, or the two hash functions.
fn are_alike(&Pair { challenger, baseline, .. }: &Pair<'_>) -> bool {
    challenger.is_main() == baseline.is_main() && challenger.is_rung() == baseline.is_rung()
        || challenger.uses(Technique::FastSets) && baseline.uses(Technique::Sets)
}

/// Every variant against the scan, or against the first one that was measured.
pub fn speed_ups(run: &Run) -> Option<Table> {
    let mut candidates = run.using(Technique::Scan).into_iter().chain(&run.variants);
    candidates.find_map(|baseline| {
        let caption =
            format!("Speed against {}, at the largest n with enough usable samples", baseline.name);
        let mut table = Table::titled(caption);
        for variant in run.variants.iter().filter(|variant| variant.name != baseline.name) {
            let Some(pair) = Pair::of(run, variant, baseline) else { continue };
            table.start_row("variant", &variant.name);
            for task in Task::EVERY {
                table.put(task.name(), pair.largest(task).map(cell));
            }
        }
        if run.finished {
            table = table
                .explain(Mark::Interval, "The next run's ratio should fall inside the brackets.");
        }
        table.without_blanks()
    })
}

/// Such as "2.0× slower (1.8 to 2.2) at n = 9".
fn cell(duel: Duel<'_>) -> Datum {
    let Duel { ratio, n, .. } = duel;
    let mut datum = if duel.winner().is_some() {
        Datum {
            text: factor_and_interval(ratio),
            unit: "factor",
            ..Datum::ratio(ratio.gap().value)
        }
    } else if ratio.is_of_typical_times() {
        Datum::from(format!("{} ({})", direction(ratio), ratio.interval_text()))
    } else {
        Datum::from(direction(ratio))
    };
    datum.text += &format!(" at n = {n}");
    datum = datum.with("direction", direction(ratio));
    datum = datum.with("time ratio", plain_number(ratio.value)).with("n", n);
    if duel.is_mostly_startup() {
        datum.text += ", timing mostly start-up";
        datum = datum.with("mark", "mostly start-up");
    }
    if ratio.is_of_typical_times() { datum.marked(Mark::Interval) } else { datum }
}
