//! Each variant against the scan.

use nqueens_core::Technique;
use nqueens_run::time::Contest;
use nqueens_run::{Run, Task, Variant};

use crate::claims::duel::Duel;
use crate::table::{Datum, Table, plain_number};

fn verdict(duel: &Duel<'_>) -> Datum {
    let datum = match duel.contest() {
        Contest::Faster(ratio) => Datum::directed(ratio, "faster"),
        Contest::Slower(ratio) => Datum::directed(ratio, "slower"),
        Contest::Tie => Datum::instead("direction", "a tie"),
        Contest::Unknown => Datum::instead("direction", "too noisy to tell"),
    };
    let datum = datum.with("time ratio", plain_number(duel.ratio.value));
    Datum { text: duel.verdict(), ..datum }
}

/// Such as "2.0× slower (1.8 to 2.2) at n = 9".
pub fn ratio_cell(run: &Run, variant: &Variant, baseline: &Variant, task: Task) -> Datum {
    let Some(duel) = Duel::largest(run, variant, baseline, task) else { return Datum::default() };
    let mut datum = verdict(&duel).with("n", duel.n);
    datum.text += &format!(" at n = {}", duel.n);
    if !duel.is_mostly_startup() {
        return datum;
    }
    datum.text += ", timing mostly start-up";
    datum.with("mark", "mostly start-up")
}

/// Every variant against the scan, or against the first one that was measured.
pub fn table(run: &Run) -> Option<Table> {
    let mut candidates = run.using(Technique::Scan).into_iter().chain(&run.variants);
    candidates.find_map(|baseline| {
        let caption =
            format!("Speed against {}, at the largest n with enough usable samples", baseline.name);
        let mut table = Table::titled(caption);
        for variant in run.variants.iter().filter(|variant| variant.name != baseline.name) {
            table.start_row("variant", &variant.name);
            for task in Task::EVERY {
                table.put(task.name(), ratio_cell(run, variant, baseline, task));
            }
        }
        let has_intervals =
            table.rows.iter().any(|row| row[1..].iter().any(|cell| cell.text.contains('(')));
        let intervals = "The next run's ratio should fall inside the brackets.";
        table.note(if has_intervals && run.finished { intervals } else { "" }).without_blanks()
    })
}
