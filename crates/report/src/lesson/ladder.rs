//! Each variant against the one below it, and against the scan.

use std::cmp::Ordering;

use nqueens_core::Technique;
use nqueens_study::stats::Contest;
use nqueens_study::{Run, Subject, Task};

use super::captions::{NODES, frame};
use crate::claims::duel::{Duel, trend};
use crate::claims::shared::BY_PREFERENCE;
use crate::claims::words::has_typical_times;
use crate::document::{Block, Drawing, Shown, blocks};
use crate::drawing::bars::Bar;
use crate::table::{Datum, Table, plain_number};

const INTERVALS: &str = "The next run's ratio should fall inside the brackets.";

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let duels =
        BY_PREFERENCE.into_iter().map(|task| steps(run, task)).find(|duels| !duels.is_empty());
    let Some(duels) = duels else {
        return blocks([speed_ups(run).and_then(|table| Shown::table("speed-ups", table))]);
    };
    let job = duels[0].task.job();

    let mut subtitle = format!("Time to {job}, against the rung below.");
    if has_typical_times(run) && run.finished {
        subtitle += &format!(" {INTERVALS}");
    }
    let frame = frame(run, "What each rung of the ladder buys", &subtitle, |name| {
        duels.iter().any(|duel| duel.challenger.name == name || duel.baseline.name == name)
    });
    let pairs = [(Technique::Scan, Technique::Exhaustive), (Technique::Masks, Technique::Scan)];
    let trends = pairs.into_iter().filter_map(|(upper, lower)| {
        let duel = Duel::best(run, run.using(upper)?, run.using(lower)?)?;
        trend(run, duel).filter(|_| duel.task == duels[0].task)
    });
    let chart = Shown::figure("ladder", frame, Drawing::Bars(duels.iter().map(bar).collect())).map(|chart| {
        chart
            .lead(["Each rung is compared with the nearest one below it in this run, at the largest n with enough usable samples for both. \
                    A ratio holds only for its own n, and includes the gain of any rung between the two that is not shown."])
            .lead(trends)
    });
    let mut table = Table::titled(format!("The ladder, timed to {job}"));
    for duel in &duels {
        table.start_row("variant", &duel.challenger.name);
        table.put("its idea", Datum::from(&duel.challenger.summary));
        table.put("against", Datum::from(&duel.baseline.name));
        table.put("n", Datum::size(duel.n));
        table.put("nodes", nodes(run, duel));
        table.put("result", verdict(duel));
    }
    blocks([
        chart,
        Shown::table("ladder", with_intervals(run, table).terms(NODES).folded()),
        speed_ups(run).and_then(|table| Shown::table("speed-ups", table.folded())),
    ])
}

/// Each rung against the nearest one below it that it shares a size with.
fn steps(run: &Run, task: Task) -> Vec<Duel<'_>> {
    let rungs: Vec<_> = run.variants.iter().filter(|subject| subject.is_rung()).collect();
    let step = |place: usize| {
        let mut below = rungs[..place].iter().rev();
        below.find_map(|below| Duel::largest(run, rungs[place], below, task))
    };
    (0..rungs.len()).filter_map(step).collect()
}

fn bar(duel: &Duel<'_>) -> Bar {
    let name = duel.challenger.name.clone();
    let detail = format!("against {}, n = {}", duel.baseline.name, duel.n);
    Bar { name, detail, ratio: duel.speed_up(), verdict: duel.verdict() }
}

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

fn with_intervals(run: &Run, table: Table) -> Table {
    if has_typical_times(run) && run.finished { table.note(INTERVALS) } else { table }
}

/// The challenger's tree against the baseline's.
fn nodes(run: &Run, duel: &Duel<'_>) -> Option<Datum> {
    let own = run.work_count(&duel.challenger.name, duel.task, duel.n)?.nodes() as f64;
    let other = run.work_count(&duel.baseline.name, duel.task, duel.n)?.nodes() as f64;
    let datum = match own.total_cmp(&other) {
        Ordering::Less => Datum::directed(other / own, "fewer"),
        Ordering::Greater => Datum::directed(own / other, "more"),
        Ordering::Equal => Datum::instead("direction", "the same"),
    };
    Some(datum.with("ratio", plain_number(own / other)))
}

/// Such as "2.0× slower (1.8 to 2.2) at n = 9".
pub fn ratio_cell(run: &Run, subject: &Subject, baseline: &Subject, task: Task) -> Datum {
    let Some(duel) = Duel::largest(run, subject, baseline, task) else { return Datum::default() };
    let mut datum = verdict(&duel).with("n", duel.n);
    datum.text += &format!(" at n = {}", duel.n);
    if !duel.is_mostly_startup() {
        return datum;
    }
    datum.text += ", timing mostly start-up";
    datum.with("mark", "mostly start-up")
}

/// Every variant against the scan, or against the first one that was measured.
pub fn speed_ups(run: &Run) -> Option<Table> {
    let mut candidates = run.using(Technique::Scan).into_iter().chain(&run.variants);
    candidates.find_map(|baseline| {
        let caption =
            format!("Speed against {}, at the largest n with enough usable samples", baseline.name);
        let mut table = Table::titled(caption);
        for subject in run.variants.iter().filter(|subject| subject.name != baseline.name) {
            table.start_row("variant", &subject.name);
            for task in Task::EVERY {
                table.put(task.name(), ratio_cell(run, subject, baseline, task));
            }
        }
        Some(with_intervals(run, table.without_blanks()?))
    })
}
