//! Runs whose work is real and whose times are invented.

use nqueens_core::{Goal, Size, Technique, published};
use nqueens_run::time::Time;
use nqueens_run::{
    Bytes, Cell, Machine, NodeCost, Outcome, Run, Status, Task, Timing, Variant, WorkCount,
};

use crate::View;

/// Each variant with its nanoseconds a node.
pub const TYPICAL: [(&str, f64); 5] = [
    ("board-scan", 100.0),
    ("hash-set", 200.0),
    ("flag-arrays", 25.0),
    ("bitmask", 5.0),
    ("iterative", 5.1),
];

/// The searches that do not prune time out from here, which also keeps the tests quick.
const TOO_LARGE_UNPRUNED: usize = 7;

pub fn steady(ns: f64) -> Time {
    Time::median_of(&[0.99, 1.0, 1.01].map(|noise| noise * ns)).unwrap()
}

pub fn run(
    costs: &[(&str, f64)],
    tasks: &[Task],
    sizes: impl IntoIterator<Item = usize> + Clone,
) -> Run {
    let mut run = Run::default();
    (run.finished, run.machine.profile) = (true, Machine::OPTIMISED.to_owned());
    (run.options.tasks, run.options.limit_ns) = (tasks.to_vec(), 1_000_000_000);
    for (name, _) in costs {
        let mut variant = Variant::new(nqueens_registry::named(name).unwrap().about());
        (variant.verdict.outcome, variant.verdict.passed) = (Outcome::Passed, vec![4]);
        run.variants.push(variant);
    }
    for &task in tasks {
        for n in sizes.clone() {
            costs
                .iter()
                .for_each(|&(name, cost)| measure(&mut run, Cell::new(name, task, n), cost));
        }
    }
    run
}

fn measure(run: &mut Run, cell: Cell, cost: f64) {
    let Some(searcher) = nqueens_registry::named(&cell.variant).unwrap().searcher() else {
        let (time, solutions) =
            (steady(cost * published::nodes(cell.n).unwrap() as f64), published::solutions(cell.n));
        return run
            .timings
            .extend((cell.task == Task::Count).then(|| Timing::measured(cell, solutions, time)));
    };
    if run.variant(&cell.variant).unwrap().never_prunes() && cell.n >= TOO_LARGE_UNPRUNED {
        return run.timings.push(Timing::untimed(cell, Status::Timeout, ""));
    }
    let goal = if cell.task == Task::First { Goal::First } else { Goal::All };
    let tally = searcher.tally(Size::new(cell.n).unwrap(), goal);
    let mut work = WorkCount::new(cell.clone(), tally.placements());
    run.timings.push(Timing::measured(
        cell,
        Some(tally.solutions.into()),
        steady(cost * work.nodes() as f64),
    ));
    (work.squares_tried, work.work) =
        (Some(tally.squares_tried).filter(|&tried| tried > 0), Some(tally.work));
    work.levels = tally.levels;
    run.work.push(work);
}

/// Adds openings whose cost and memory follow the proven bounds exactly. The sets draw level with
/// the scan at `level_at`.
pub fn with_openings(mut run: Run, level_at: f64) -> Run {
    for variant in &run.variants {
        let Some(bounds) = variant.bounds() else { continue };
        let constant = if variant.uses(Technique::Sets) { level_at } else { 1.0 };
        for n in
            [12, 16, 24, 32, 64, 128, 256].into_iter().filter(|&n| bounds.node_power > 0 || n <= 32)
        {
            let (mut cost, work) =
                (NodeCost::default(), 5000 * u64::pow(n, bounds.node_power.into()));
            (cost.variant, cost.n, cost.placements) = (variant.name.clone(), n as usize, 5000);
            (cost.work, cost.time) = (Some(work), Some(steady(constant * work as f64)));
            cost.bytes =
                Some(Bytes::Solver { heap: n.pow(bounds.space_power.into()), stack: 50 * n });
            run.node_costs.push(cost);
        }
    }
    let timed = run.timings.iter().filter(|timing| timing.time.is_some());
    run.memory =
        timed.map(|timing| (timing.cell.clone(), Bytes::Solver { heap: 64, stack: 500 })).collect();
    run
}

/// As today's release saves it: each typical time is a tenth below its median, and sure to 4%.
pub fn with_typical_times(mut run: Run) -> Run {
    let typical = |time: Time| {
        let ns = 0.9 * time.ns;
        Time { ns, low: ns / 1.04, high: ns * 1.04, samples: time.samples, is_typical: true }
    };
    run.timings.iter_mut().for_each(|timing| timing.typical = timing.time.map(typical));
    run.node_costs.iter_mut().for_each(|cost| cost.typical = cost.time.map(typical));
    run
}

/// As Ctrl-C leaves it: `kept` cells were begun, and those of the last size have one sample.
pub fn cut_off(run: &mut Run, kept: usize) {
    run.finished = false;
    run.timings.truncate(kept);
    let last = run.timings.last().map(|timing| (timing.cell.task, timing.cell.n));
    for timing in run.timings.iter_mut().filter(|t| Some((t.cell.task, t.cell.n)) == last) {
        timing.time = timing.time.and_then(|time| Time::median_of(&[time.median]));
    }
    let whole = run.clone();
    run.memory.retain(|(cell, _)| whole.trusted_time(&cell.variant, cell.task, cell.n).is_some());
    run.work.retain(|WorkCount { cell, .. }| {
        whole.trusted_time(&cell.variant, cell.task, cell.n).is_some()
    });
}

pub fn text(run: &Run) -> String {
    crate::page::markdown(&crate::lesson::document(run, &View::default()))
}

pub fn brief(run: &Run) -> String {
    let view = View { is_brief: true, ..View::default() };
    crate::page::markdown(&crate::lesson::document(run, &view))
}

/// Asserts which phrases the report has, and which it lacks.
#[track_caller]
pub fn assert_says(run: &Run, said: &[&str], unsaid: &[&str]) {
    let text = text(run);
    said.iter().for_each(|phrase| assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}"));
    unsaid.iter().for_each(|phrase| assert!(!text.contains(phrase), "{phrase:?} is in:\n{text}"));
}
