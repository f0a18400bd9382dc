//! Claims about how the work of a node grows with n.

use nqueens_core::Size;
use nqueens_run::growth::Point;
use nqueens_run::{NodeCost, Run, Task, Variant};
use nqueens_text::units::{digits, list};

use super::equation::Row;
use super::focus::Focus;
use super::shared::SMALLEST_TELLING_SIZE;
use super::theory::analysed;
use super::words::codes;

/// On a smaller board, the edges still change the steps at a node.
const SMALLEST_STEADY: usize = 7;

/// One figure of each of a variant's openings.
pub fn points(run: &Run, variant: &Variant, figure: fn(&NodeCost) -> Option<f64>) -> Vec<Point> {
    run.costs_of(&variant.name)
        .into_iter()
        .filter_map(|cost| Some((cost.n, figure(cost)?)))
        .collect()
}

pub fn work_each(cost: &NodeCost) -> Option<f64> {
    Some(cost.work? as f64 / cost.placements as f64)
}

/// The average steps at a node in each of a variant's searches in `task`.
pub fn steps_by_size(run: &Run, variant: &Variant, task: Task) -> Vec<Point> {
    let at = |n| {
        let count = run.work_count(&variant.name, task, n)?;
        Some((n, count.work? as f64 / count.nodes() as f64))
    };
    (SMALLEST_TELLING_SIZE..=Size::MAX).filter_map(at).collect()
}

/// The same in the first task for which it searched the whole tree.
pub fn steps_of_whole_trees(run: &Run, variant: &Variant) -> Vec<Point> {
    let tasks = [Task::Count, Task::All].map(|task| steps_by_size(run, variant, task));
    tasks.into_iter().find(|points| !points.is_empty()).unwrap_or_default()
}

/// Its counted steps at a node, such as "0.62·n²", if they follow its bound on three sizes or more.
pub fn formula(run: &Run, variant: &Variant) -> Option<String> {
    /// Divided by the bound, the most must be within this factor of the least.
    const STEADY: f64 = 1.15;

    let power = variant.bounds()?.node_power;
    let points =
        steps_of_whole_trees(run, variant).into_iter().filter(|&(n, _)| n >= SMALLEST_STEADY);
    let mut constants: Vec<_> =
        points.map(|(n, steps)| steps / (n as f64).powi(power.into())).collect();
    constants.sort_by(f64::total_cmp);
    let [least, _, .., most] = constants[..] else { return None };
    let constant = digits((least + most) / 2.0, if power == 1 { 2 } else { 1 });
    (most < STEADY * least).then(|| constant + ["", "·n", "·n²"][usize::from(power)])
}

pub fn counts_agree(focus: &Focus<'_>) -> Option<String> {
    let mut formulas = Vec::new();
    for (variant, _) in analysed(&focus.variants) {
        formulas.push((variant, formula(focus.run, variant)?));
    }
    let each = formulas
        .chunk_by(|a, b| a.1 == b.1)
        .map(|alike| format!("{} for {}", alike[0].1, codes(alike.iter().map(|one| one.0))));
    Some(format!(
        "At each measured n from {SMALLEST_STEADY} up, the steps at a node are near {}.",
        list(each)
    ))
}

/// How much of a node's time is not its steps, judged by what a step takes on the widest board.
pub fn other_costs(run: &Run, row: &Row<'_>, n: usize) -> Option<String> {
    /// A smaller share is nothing to remark on.
    const LEAST_TENTHS: f64 = 3.0;

    let step_time = |cost: &&NodeCost| {
        Some((cost.n, cost.trusted_each().and(cost.time)?.divided_by(cost.work?)))
    };
    let (widest, there) = run.costs_of(&row.variant.name).iter().rev().find_map(step_time)?;
    let here = row.trusted.and(row.step_time())?;
    let tenths = 10.0 * (1.0 - there.ns / here.ns);
    let claim = format!(
        "A step of {row} takes {here} at n = {n}, but {there} at n = {widest}. So about {tenths:.0}0% of the {here} is \
         probably overhead in calls and loops, which grows more slowly than n²."
    );
    (tenths > LEAST_TENTHS && widest > n).then_some(claim)
}
