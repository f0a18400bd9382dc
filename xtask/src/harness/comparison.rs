//! The order of a comparison's stages.

use std::time::Duration;

use nqueens_registry::RegistryEntry;
use nqueens_study::trace::Trace;
use nqueens_study::units::round_time;
use nqueens_study::{Subject, Task};

use super::cross_check::cross_check;
use super::entrant::Entrant;
use super::lab::Lab;
use super::patience::Patience;
use super::plan::{Plan, USUAL_LIMIT};
use super::{identify, node_cost, own_work, random_check, schedule};
use crate::interrupt::Interrupted;
use crate::worker::{Job, Reply};

/// The board whose search the report draws.
const TRACED_SIZE: usize = 4;

/// Fills the ledger, by the options that it holds. `limit` is the one that the user named.
pub fn conduct(
    lab: &mut Lab<'_>,
    entrants: &mut [Entrant],
    limit: Option<Duration>,
) -> Result<(), Interrupted> {
    trace_small_search(lab)?;
    let sizes = lab.ledger.run().options.sizes.clone();
    identify::tasks(lab, entrants, sizes.as_deref(), limit.unwrap_or_default())?;
    identify::startups(lab, entrants, limit.unwrap_or_default())?;

    let run = lab.ledger.run();
    let tasks = tasks_to_time(&run.options.tasks, entrants);
    let timed = |entrant: &Entrant| entrant.tasks.iter().filter(|t| tasks.contains(t)).count();
    // Trials cost more than samples: a size ends only when most of its own have timed out.
    let lanes =
        entrants.iter().map(|entrant| timed(entrant) * (1 + usize::from(entrant.is_random)));
    let is_beyond_backtracking =
        tasks == [Task::First] && run.variants.iter().any(Subject::goes_far);
    let startups = run.variants.iter().filter_map(|subject| subject.startup_ns);
    let startup = startups.map(|ns| Duration::from_nanos(ns as u64)).max();
    // A driven function has no start-up, but its language may be as slow as any program's.
    let startup = startup.or(entrants.iter().any(Entrant::is_program).then_some(Duration::ZERO));
    let plan =
        Plan::new(sizes, limit, run.options.quick, lanes.sum(), startup).with_trials(&run.options);
    lab.ledger.set_plan(tasks.clone(), plan.limit);
    let limit = round_time(plan.limit.as_nanos() as f64);
    lab.audience.note(format!("Each solve is limited to {limit}; --limit changes that."));

    // A random program is checked by its trials, which then show how often it is wrong.
    let checked: Vec<_> =
        entrants.iter().filter(|e| !(e.is_random && e.is_program())).cloned().collect();
    cross_check(lab, &checked, &plan.checked_sizes(), plan.limit)?;
    let patience = &mut Patience(plan.time_for_retakes());
    if !is_beyond_backtracking {
        node_cost::measure(lab, entrants, &plan, patience)?;
    }
    schedule::time(lab, entrants, &tasks, &plan, patience)?;
    random_check::settle_blemishes(lab, entrants);
    own_work::recognise(lab, entrants)
}

/// A program's own task is timed whether or not it was asked for.
fn tasks_to_time(asked: &[Task], entrants: &[Entrant]) -> Vec<Task> {
    let brings_in = |entrant: &Entrant, task: &Task| match &entrant.tasks[..] {
        // A program that failed before its task was known still needs a row.
        [] => asked.contains(task),
        tasks => tasks.contains(task) && (asked.contains(task) || entrant.is_program()),
    };
    Task::EVERY.into_iter().filter(|task| entrants.iter().any(|e| brings_in(e, task))).collect()
}

/// Through the runner, because a student may have edited the solver into an endless loop.
fn trace_small_search(lab: &mut Lab<'_>) -> Result<(), Interrupted> {
    let textbook = Entrant::built_in(RegistryEntry::counting(nqueens_registry::TEXTBOOK));
    let job = Job::Trace { most_steps: nqueens_report::PLAYER_STEPS };
    match lab.ask(&textbook, job, TRACED_SIZE, USUAL_LIMIT)? {
        Reply::Traced(trace) if Trace::is_consistent(&trace) => lab.ledger.set_trace(*trace),
        _ => {}
    }
    Ok(())
}
