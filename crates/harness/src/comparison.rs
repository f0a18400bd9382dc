//! The order of the stages of `compare` and `check`.

use std::time::Duration;

use nqueens_programs::RUNS;
use nqueens_registry::{BuiltIn, MAIN, TEXTBOOK};
use nqueens_run::explanation::Explanation;
use nqueens_run::job::{Interrupted, Job, Reply};
use nqueens_run::{Run, Task};
use nqueens_trace::{Node, Trace};

use crate::context::{Context, Progress};
use crate::cross_check::{cross_check, record_early_failures};
use crate::ledger::Ledger;
use crate::lineup::Lineup;
use crate::plan::{LARGEST_CHECKED, PATIENCE, Plan};
use crate::runnable::Runnable;
use crate::sampler::Sampler;
use crate::worker::Workers;
use crate::{line_counts, node_cost, own_work, schedule, trees};

/// Fills `run`, which has only its date, machine and options so far. `limit` is the one that the
/// user named. After a Ctrl-C the run is unfinished, and holds what was measured until then.
pub fn compare(
    run: Run,
    lineup: Lineup,
    limit: Option<Duration>,
    progress: &mut dyn Progress,
) -> Run {
    let mut ledger = Ledger { run };
    let context = &mut Context { runner: &mut Workers::default(), ledger: &mut ledger, progress };
    // A Ctrl-C here stops the next stage too, once that has recorded who was to take part.
    let traced = trace_small_search(context);
    let variants = lineup.resolve(context, limit);
    let measured = variants.and_then(|variants| measure(context, &variants, limit));
    ledger.close(traced.is_ok() && measured.is_ok())
}

/// Gives each variant its verdict, on the sizes in the options of `run` if it has any. It times nothing.
pub fn check(
    run: Run,
    lineup: Lineup,
    limit: Duration,
    progress: &mut dyn Progress,
) -> Result<Run, Interrupted> {
    let mut ledger = Ledger { run };
    let context = &mut Context { runner: &mut Workers::default(), ledger: &mut ledger, progress };
    let variants = judge(context, lineup, limit)?;
    own_work::count_passed(context, &variants, Plan::untimed(limit.max(PATIENCE)))?;
    own_work::recognise(context, &variants)?;
    Ok(ledger.close(true))
}

/// Checks each program, and explains those that are right. The run gains the work of the four.
pub fn explain(
    run: Run,
    mut lineup: Lineup,
    limit: Duration,
    progress: &mut dyn Progress,
) -> Result<(Run, Vec<Explanation>), Interrupted> {
    lineup.programs.iter_mut().for_each(|program| program.is_checked_briefly = true);
    let mut ledger = Ledger { run };
    let context = &mut Context { runner: &mut Workers::default(), ledger: &mut ledger, progress };
    let mut explanations = Vec::new();
    for variant in judge(context, lineup, limit)? {
        explanations.extend(line_counts::explain(context, &variant)?);
    }
    if let Some(Explanation { task, sizes, .. }) = explanations.first() {
        for variant in nqueens_registry::group(MAIN).map(Runnable::built_in) {
            context.ledger.enrol(&variant);
            for size in sizes {
                let count = trees::tally(context, &variant.name, *task, size.n)?;
                context.ledger.run.work.extend(count);
            }
        }
    }
    Ok((ledger.close(true), explanations))
}

fn judge(
    context: &mut Context<'_>,
    lineup: Lineup,
    limit: Duration,
) -> Result<Vec<Runnable>, Interrupted> {
    let options = &context.ledger.run.options;
    let sizes = options.sizes.clone().unwrap_or_else(|| (0..=LARGEST_CHECKED).collect());
    let seeds = options.trials.unwrap_or(0).max(RUNS);
    let variants = lineup.resolve(context, Some(limit))?;
    cross_check(context, &variants, &sizes, seeds, limit)?;
    Ok(variants)
}

pub fn measure(
    context: &mut Context<'_>,
    variants: &[Runnable],
    limit: Option<Duration>,
) -> Result<(), Interrupted> {
    let startup = time_startups(context, variants, limit.unwrap_or_default().max(PATIENCE))?;

    let options = &mut context.ledger.run.options;
    let tasks = tasks_to_time(&options.tasks, variants);
    options.tasks = tasks.clone();
    let mut plan = Plan::new(options, limit, count_lanes(variants, &tasks), startup);
    plan.is_optimised = context.ledger.run.machine.is_optimised();
    context.ledger.run.options.limit_ns = plan.limit.as_nanos() as u64;

    // A random program is checked by its trials, which then show how often it is wrong.
    let mut checked = variants.to_vec();
    checked.retain(|variant| !(variant.is_random && variant.is_program()));
    cross_check(context, &checked, &plan.checked_sizes(), RUNS, plan.limit)?;

    let mut sampler = Sampler::new(&plan);
    if tasks != [Task::First] || !context.ledger.run.is_beyond_backtracking() {
        node_cost::measure(context, variants, &plan, &mut sampler)?;
    }
    schedule::climb(context, variants, &tasks, &plan, &mut sampler)?;
    sampler.finish(context)?;
    record_early_failures(context, variants);
    if !context.ledger.run.is_a_class() {
        variants.iter().try_for_each(|variant| line_counts::add_work(context, variant))?;
    }
    own_work::recognise(context, variants)
}

/// Through the runner, because a student may have edited the solver into an endless loop.
fn trace_small_search(context: &mut Context<'_>) -> Result<(), Interrupted> {
    /// The board whose whole search the report draws.
    const OF_THE_TREE: usize = 4;
    /// The board of which it draws one node.
    const OF_THE_NODE: usize = 8;

    let textbook = Runnable::built_in(BuiltIn::of(TEXTBOOK));
    let mut record = |n| match context.ask(&textbook, Job::Trace, n, PATIENCE)?.reply {
        Reply::Traced(trace) if trace.is_consistent() && trace.crash.is_none() => Ok(Some(*trace)),
        _ => Ok(None),
    };
    if let Some(tree) = record(OF_THE_TREE)? {
        let node = record(OF_THE_NODE)?.and_then(|trace| Node::typical(trace.n, &trace.reasoning));
        context.ledger.run.trace = Some(Trace { node, ..tree });
    }
    Ok(())
}

/// Records each program's start-up, and gives the slowest. A function has no start-up, but its
/// language may be as slow as any program's, so it counts as zero.
fn time_startups(
    context: &mut Context<'_>,
    variants: &[Runnable],
    limit: Duration,
) -> Result<Option<Duration>, Interrupted> {
    let mut slowest = None;
    for program in variants.iter().filter_map(Runnable::program) {
        let startup_ns = program.time_startup(context.runner, limit)?;
        context.ledger.variant_mut(&program.name).startup_ns = startup_ns;
        slowest = slowest.max(Some(Duration::from_nanos(startup_ns.unwrap_or(0.0) as u64)));
    }
    Ok(slowest)
}

fn tasks_to_time(asked: &[Task], variants: &[Runnable]) -> Vec<Task> {
    let needs = |variant: &Runnable, task: &Task| {
        if variant.tasks.is_empty() {
            // A program that failed before its task was known still needs a row.
            asked.contains(task)
        } else {
            // A program's own task is timed whether or not it was asked for.
            variant.tasks.contains(task) && (asked.contains(task) || variant.is_program())
        }
    };
    let mut tasks = Task::EVERY.to_vec();
    tasks.retain(|task| variants.iter().any(|variant| needs(variant, task)));
    tasks
}

/// A lane of trials counts twice, because a size ends only when most of its trials have timed out.
fn count_lanes(variants: &[Runnable], tasks: &[Task]) -> usize {
    let mut lanes = 0;
    for variant in variants {
        let timed = variant.tasks.iter().filter(|task| tasks.contains(task)).count();
        lanes += if variant.is_random { 2 * timed } else { timed };
    }
    lanes
}
