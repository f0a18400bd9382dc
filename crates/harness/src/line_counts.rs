//! Counts the lines of a source at several sizes, and finds its tree. `explain` and `compare` share this.

use std::time::Duration;

use nqueens_core::Size;
use nqueens_programs::{Program, SMALLEST_USUAL_SIZE};
use nqueens_run::explanation::{Counted, Counts, Explanation, KnownTree};
use nqueens_run::job::{Interrupted, Job, Reply};
use nqueens_run::{Cell, Outcome, Task, WorkCount};

use crate::context::Context;
use crate::plan::{LARGEST_CHECKED, PATIENCE};
use crate::runnable::Runnable;
use crate::trees::{self, LARGEST_GUESS};

/// A whole search grows about this much with each row.
const GROWTH: f64 = 4.5;
/// A list's item is counted in about the time of this many lines.
const RUNS_AN_ITEM: u64 = 3;
/// Only a program that never ends should meet this, so that a busy machine changes no count.
const LIMIT: Duration = Duration::from_secs(120);

/// The search for a first solution is short, and on odd sizes it is mostly luck.
fn usual_sizes(task: Task) -> Vec<usize> {
    if task == Task::First { (6..=16).step_by(2).collect() } else { (6..=10).collect() }
}

/// For `explain`. Where a right source cannot be counted, a remark says why.
pub fn explain(
    context: &mut Context<'_>,
    variant: &Runnable,
) -> Result<Option<Explanation>, Interrupted> {
    let Some(task) = task_of(context, variant) else { return Ok(None) };
    let Some(named) = context.ledger.run.options.sizes.clone() else {
        return count(context, variant, task, &usual_sizes(task), true);
    };
    let mut passed = context.ledger.verdict(&variant.name).passed.clone();
    passed.retain(|n| named.contains(n));
    count(context, variant, task, &passed, false)
}

/// For `compare`: gives a source its nodes and steps at the sizes that were timed.
pub fn add_work(context: &mut Context<'_>, variant: &Runnable) -> Result<(), Interrupted> {
    let Some(task) = task_of(context, variant) else { return Ok(()) };
    let timed: Vec<_> =
        context.ledger.run.times(&variant.name, task).iter().map(|time| time.0).collect();
    let mut sizes = usual_sizes(task);
    if context.ledger.run.options.sizes.is_some() {
        sizes.extend(timed.iter().filter(|&&n| n <= Size::MAX));
        sizes.sort_unstable();
        sizes.dedup();
    }
    let Some(explanation) = count(context, variant, task, &sizes, true)? else { return Ok(()) };
    // The counts of one random run say nothing about the times of others.
    let line = explanation.heaviest().filter(|_| !explanation.may_vary);
    let (Some(line), Some(unit)) = (line, explanation.unit()) else {
        return Ok(());
    };
    for Counted { n, lines, nodes, .. } in
        explanation.sizes.iter().filter(|size| timed.contains(&size.n))
    {
        let Some(placements) = nodes.and_then(|nodes| nodes.checked_sub(1)) else { continue };
        let cell = Cell::new(&variant.name, task, *n);
        let work = Some(lines[line].steps());
        let count = WorkCount { cell, placements, squares_tried: None, work, levels: Vec::new() };
        context.ledger.run.work.push(count);
    }
    let record = context.ledger.variant_mut(&variant.name);
    record.unit = unit;
    record.node_growth = explanation.growth().map(|growth| growth.to_string());
    Ok(())
}

/// Only a source that is right, and is not measured by trials, is counted.
fn task_of(context: &Context<'_>, variant: &Runnable) -> Option<Task> {
    let is_right = context.ledger.verdict(&variant.name).outcome == Outcome::Passed;
    variant
        .program()
        .filter(|program| program.is_a_source() && is_right && !program.is_random)?
        .task
}

/// With a budget, it leaves out a size that would take long. The counts foretell that, and no clock.
fn count(
    context: &mut Context<'_>,
    variant: &Runnable,
    task: Task,
    sizes: &[usize],
    has_a_budget: bool,
) -> Result<Option<Explanation>, Interrupted> {
    let Some(program) = variant.program() else { return Ok(None) };
    let mut runs: Vec<(usize, Vec<Counts>)> = Vec::new();
    for &n in sizes.iter().filter(|n| variant.sizes.contains(n)) {
        if let Some((last, lines)) = runs.last().filter(|_| has_a_budget) {
            let effort: u64 =
                lines.iter().map(|line| line.runs + RUNS_AN_ITEM * line.items()).sum();
            if effort as f64 * GROWTH.powi((n - last) as i32) > program.countable_runs() {
                break;
            }
        }
        context.progress.stage(1.0, format!("counting the lines: {}, n = {n}", variant.name));
        match program.count_lines(context.runner, task, n, LIMIT)? {
            Ok(lines) => runs.push((n, lines)),
            Err(why) => {
                // The check may have left this size out. Past its sizes, a crash may only be a small array.
                if let failed @ Reply::Failed(outcome, _) =
                    context.ask(variant, Job::Check(task), n, PATIENCE)?.reply
                    && (n <= LARGEST_CHECKED || outcome == Outcome::Wrong)
                {
                    context.fail(variant, failed.into_failure(n), Some(task));
                    return Ok(None);
                }
                let remark = format!("Its lines are not counted from n = {n} on, because {why}");
                context.ledger.remark(&variant.name, &remark);
                break;
            }
        }
    }
    if runs.is_empty() { Ok(None) } else { find_the_tree(context, program, task, runs) }
}

/// The calls of a recursive function are the best sign. A loop with its own stack makes none, but one
/// of its lines runs once for each node.
fn find_the_tree(
    context: &mut Context<'_>,
    program: &Program,
    mut task: Task,
    runs: Vec<(usize, Vec<Counts>)>,
) -> Result<Option<Explanation>, Interrupted> {
    let sizes: Vec<_> = runs.iter().map(|run| run.0).collect();
    let last = &runs[runs.len() - 1].1;
    let lines = program.listing(last);
    let every: Vec<_> = (0..lines.len()).filter(|&index| last[index].runs > 0).collect();
    let mut recursive = every.clone();
    recursive.retain(|&index| lines[index].recursion.is_some());
    let mut search = recursive.iter().copied().max_by_key(|&index| last[index].calls);

    let mut attempts = vec![(task, true), (task, false)];
    // It may find every solution, and print only the first.
    if task == Task::First && sizes[0] <= LARGEST_GUESS {
        attempts.insert(1, (Task::All, true));
    }
    let mut tree = None;
    let mut nodes = Vec::new();
    for (goal, is_of_calls) in attempts {
        let indices = if is_of_calls { &recursive } else { &every };
        let figure = |line: Counts| if is_of_calls { line.calls } else { line.runs };
        let series = |&index: &usize| runs.iter().map(|run| figure(run.1[index])).collect();
        let series: Vec<_> = indices.iter().map(series).collect();
        // Many programs treat tiny boards apart, so their lines run otherwise there.
        let found = trees::recognise(context, goal, &sizes, &series, SMALLEST_USUAL_SIZE)?;
        if let Some(found) = found {
            let line = indices[found.series];
            if is_of_calls {
                search = Some(line);
            }
            tree = Some(KnownTree { kind: found.tree, figure: found.figure, line });
            nodes = found.nodes;
            task = goal;
            break;
        }
    }
    let mut counted = Vec::new();
    for (place, (n, lines)) in runs.into_iter().enumerate() {
        let Some(usual) = trees::tally(context, "bitmask", task, n)? else { return Ok(None) };
        let calls = search.map(|index| lines[index].calls).filter(|&calls| calls > 0);
        let nodes = nodes.get(place).copied().or(calls);
        counted.push(Counted {
            n,
            lines,
            nodes,
            usual_nodes: usual.nodes(),
            solutions: usual.levels[n],
        });
    }
    let name = program.name.clone();
    let may_vary = tree.is_none() && program.mentions_chance == Some(true);
    Ok(Some(Explanation { name, task, lines, sizes: counted, search, tree, may_vary }))
}
