//! The table that says, for each pair of solvers, which is faster.

use nqueens_core::Technique;
use nqueens_run::time::Contest;
use nqueens_run::{Run, Task, Variant};

use super::speed_ups;
use crate::claims::duel::{Duel, MOSTLY_SEARCH};
use crate::claims::verdict::Verdict;
use crate::document::Shown;
use crate::table::{Datum, Table};

/// Every pair of five solvers. A longer table would push the brief onto a fourth page.
const MOST_ROWS: usize = 10;

pub fn table<'a>(run: &Run, variants: &[&Variant]) -> Option<Shown<'a>> {
    let mut verdicts = Verdict::of_each_pair(run, variants);
    let pairs = verdicts.len();
    if pairs > MOST_ROWS {
        let first = verdicts[0].baseline;
        verdicts.retain(|verdict| verdict.baseline == first || are_alike(verdict));
    }
    let mut table = Table::titled("Which solver is faster?");
    for verdict in &verdicts {
        table.start_row("solver", &verdict.challenger.name);
        table.put("against", Datum::from(&verdict.baseline.name));
        for task in Task::EVERY {
            table.put(task.name(), cell(run, verdict, task));
        }
        table.put("verdict", Datum::from(verdict.to_string().replace('`', "")));
    }
    for task in Task::EVERY {
        if verdicts.iter().any(|verdict| !cell(run, verdict, task).text.is_empty()) {
            table = table.note(format!("The task \"{task}\" is to {}.", task.job()));
        }
    }
    table = table.note(
        "Each ratio is from a large n with enough samples for a clear result, so the sizes differ.",
    );
    if verdicts
        .iter()
        .any(|verdict| Task::EVERY.iter().any(|&task| cell(run, verdict, task).text.contains('(')))
    {
        table = table.note(
            "Its interval is in brackets. A solver is faster only if the whole interval lies on one side of 1.",
        );
    }
    table =
        table.note(format!(
        "A verdict covers every task. It leaves out boards below n = {MOSTLY_SEARCH} if it can, because there the set-up can decide who wins."
    ));
    if verdicts.len() < pairs {
        table = table.note("The other pairs are in the run's tables/ratios.csv.");
    }
    Shown::table("verdicts", table)
}

/// Two of the four, two of the user's own, or the two hash functions.
fn are_alike(&Verdict { challenger, baseline, .. }: &Verdict<'_>) -> bool {
    challenger.is_main() == baseline.is_main() && challenger.is_rung() == baseline.is_rung()
        || challenger.uses(Technique::FastSets) && baseline.uses(Technique::Sets)
}

fn cell(run: &Run, &Verdict { challenger, baseline, .. }: &Verdict<'_>, task: Task) -> Datum {
    let mut datum = speed_ups::ratio_cell(run, challenger, baseline, task);
    if let Some(Duel { ratio, .. }) = Duel::largest(run, challenger, baseline, task)
        && ratio.is_of_typical_times()
        && matches!(ratio.contest(), Contest::Tie | Contest::Unknown)
    {
        datum.text = datum.text.replace(" at n", &format!(" ({}) at n", ratio.interval_text()));
    }
    datum
}
