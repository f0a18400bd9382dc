//! Each variant against the one below it, and against the lecture's.

use nqueens_core::Technique;
use nqueens_study::stats::Contest;
use nqueens_study::units::factor;
use nqueens_study::{Run, Subject, Task};

use super::facts::{Duel, rungs};
use super::{NODES, frame};
use crate::document::{Block, figure, prose};
use crate::drawing::bars::{self, Bar};
use crate::table::{Datum, Table};

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let rungs = rungs(run);
    let mut duels: Vec<_> =
        rungs.windows(2).filter_map(|pair| Duel::best(run, pair[1], pair[0])).collect();
    let task = duels.first().map(|duel| duel.task);
    duels.retain(|duel| Some(duel.task) == task);

    let mut blocks = Vec::new();
    if let Some(task) = task {
        blocks.push(prose(
            "Each rung is compared with the nearest one below it in this run, at the largest n that both finished. \
             A smaller tree pays more at every larger n, while a cheaper node pays about the same at all of them.",
        ));
        let subtitle = format!(
            "Time to {}, against the rung below. A difference within the noise is a tie.",
            task.job()
        );
        let bars: Vec<_> = duels.iter().map(bar).collect();
        blocks.push(figure(
            "ladder",
            bars::draw(&frame(run, "What each rung of the ladder buys", subtitle), &bars),
        ));
        let header = ["variant", "its idea", "against", "n", "nodes", "result"];
        let rows = duels.iter().map(|duel| row(run, duel));
        blocks.push(Block::Table(
            Table::new(format!("The ladder, timed to {}", task.job()), header, rows).note(NODES),
        ));
    }
    if let Some(duel) = Duel::of_techniques(run, Technique::Stack, Technique::Masks) {
        blocks.push(prose(format!(
            "Recursion against iteration: {}. A call saves a few registers and an explicit stack saves the same values, \
             so neither changes how the time grows.",
            duel.sentence()
        )));
    }
    blocks.extend(
        speed_ups(run)
            .map(|table| Block::Table(if duels.is_empty() { table } else { table.folded() })),
    );
    blocks
}

fn bar(duel: &Duel<'_>) -> Bar {
    let ratio = match duel.contest {
        Contest::Faster(ratio) => ratio,
        Contest::Slower(ratio) => 1.0 / ratio,
        Contest::Tie | Contest::Unknown => 1.0,
    };
    let detail = format!("against {}, n = {}", duel.baseline.name, duel.n);
    Bar { name: duel.challenger.name.clone(), detail, ratio, verdict: duel.verdict() }
}

fn row(run: &Run, duel: &Duel<'_>) -> Vec<Datum> {
    let nodes = |subject: &Subject| {
        run.work_count(&subject.name, duel.task, duel.n).map(|count| count.nodes() as f64)
    };
    let tree = match (nodes(duel.challenger), nodes(duel.baseline)) {
        (Some(own), Some(other)) if own < other => format!("{} fewer", factor(other / own)),
        (Some(own), Some(other)) if own > other => format!("{} more", factor(own / other)),
        (Some(_), Some(_)) => "the same".to_owned(),
        _ => "not counted".to_owned(),
    };
    let Subject { name, summary, .. } = duel.challenger.clone();
    vec![
        name.into(),
        summary.into(),
        duel.baseline.name.clone().into(),
        Datum::size(duel.n),
        tree.into(),
        duel.verdict().into(),
    ]
}

/// Every variant against the lecture's, or against the first one that was measured.
pub fn speed_ups(run: &Run) -> Option<Table> {
    let was_timed = |subject: &&Subject| {
        run.timings.iter().any(|t| t.time.is_some() && t.cell.variant == subject.name)
    };
    let baseline = run
        .using(Technique::Scan)
        .filter(was_timed)
        .or_else(|| run.variants.iter().find(was_timed))?;
    let tasks: Vec<_> = Task::EVERY
        .into_iter()
        .filter(|&task| !run.times(&baseline.name, task).is_empty())
        .collect();
    let rows =
        run.variants.iter().filter(|subject| subject.name != baseline.name).filter_map(|subject| {
            let duels: Vec<_> =
                tasks.iter().map(|&task| Duel::new(run, subject, baseline, task)).collect();
            let cell = |duel: &Option<Duel<'_>>| {
                let Some(duel) = duel else { return Datum::default() };
                let time = run.time(&subject.name, duel.task, duel.n);
                let is_startup = time.is_some_and(|time| subject.startup_dominates(time.median));
                format!(
                    "{} at n = {}{}",
                    duel.verdict(),
                    duel.n,
                    if is_startup { ", mostly start-up" } else { "" }
                )
                .into()
            };
            duels.iter().any(Option::is_some).then(|| {
                [subject.name.clone().into()].into_iter().chain(duels.iter().map(cell)).collect()
            })
        });
    let header = ["variant"].into_iter().chain(tasks.iter().map(|task| task.name()));
    let table = Table::new(
        format!("Speed against {}, at the largest n that both finished", baseline.name),
        header,
        rows,
    );
    (!table.rows.is_empty()).then_some(table)
}
