//! Decides who is timed next: a task at a time, a size at a time, in rounds across the entrants.

use std::time::Duration;

use nqueens_study::Task;

use super::entrant::Entrant;
use super::lab::Lab;
use super::lane::Lane;
use super::patience::{MOST_RETAKES, Patience};
use super::plan::Plan;
use crate::interrupt::Interrupted;

pub fn time(
    lab: &mut Lab<'_>,
    entrants: &[Entrant],
    tasks: &[Task],
    plan: &Plan,
) -> Result<(), Interrupted> {
    let mut patience = Patience(plan.time_for_retakes());
    for (index, &task) in tasks.iter().enumerate() {
        // A program whose task is unknown has failed. It is listed under the first task.
        let enters = |entrant: &&Entrant| {
            entrant.tasks.contains(&task) || entrant.tasks.is_empty() && index == 0
        };
        let mut lanes: Vec<_> = entrants
            .iter()
            .filter(enters)
            .map(|entrant| Lane::new(lab, entrant, task, plan))
            .collect();
        let largest = lanes.iter().map(Lane::largest_size).max().unwrap_or(0);
        let (sizes, deadline) = (plan.sizes(task, largest), plan.deadline(index, tasks.len()));
        for (step, &n) in sizes.iter().enumerate() {
            let running = lanes.iter().filter(|lane| lane.is_running()).count();
            if running == 0 && step > 0 && plan.sizes.is_none() {
                break;
            }
            let left = (running * (sizes.len() - step)) as f64 / (lanes.len() * sizes.len()) as f64;
            lab.audience.stage(
                (index as f64 + 1.0 - left) / tasks.len() as f64,
                format!("timing {task}, n = {n} ({running} of {} still running)", lanes.len()),
            );
            time_size(lab, &mut lanes, n, plan.rounds(), deadline, &mut patience)?;
        }
    }
    Ok(())
}

fn time_size(
    lab: &mut Lab<'_>,
    lanes: &mut [Lane<'_>],
    n: usize,
    rounds: usize,
    deadline: Option<Duration>,
    patience: &mut Patience,
) -> Result<(), Interrupted> {
    let is_late = |lab: &mut Lab<'_>| deadline.is_some_and(|deadline| lab.runner.now() > deadline);
    lanes.iter_mut().for_each(|lane| lane.begin(lab, n));
    let mut open: Vec<_> = lanes.iter_mut().filter(|lane| lane.is_sampling()).collect();
    let was_quiet = open.is_empty() || is_late(lab) || patience.wait_for_quiet(lab);
    for round in 1..=rounds {
        for lane in open.iter_mut().filter(|lane| lane.is_due(round, rounds)) {
            if is_late(lab) {
                lane.run_out_of_time(lab);
            } else {
                lane.sample(lab)?;
                lab.publish(false);
            }
        }
        // Each round starts with another lane, so that none is always the first.
        let shift = open.len().min(1);
        open.rotate_left(shift);
    }
    for retake in (0..MOST_RETAKES).filter(|_| was_quiet) {
        for lane in open.iter_mut().filter(|lane| lane.is_short_of_samples()) {
            if !is_late(lab) {
                patience.spend(lab, retake, |lab| lane.sample(lab)).transpose()?;
            }
        }
    }
    // On a crowded machine even a solve that is never interrupted starts with cold caches.
    let is_doubtful = !was_quiet || open.iter().any(|lane| lane.is_short_of_samples());
    let is_crowded = is_doubtful && lab.runner.is_crowded();
    for lane in open {
        lane.accept_disturbed(lab, is_crowded);
        if !is_late(lab) {
            lane.count_work(lab)?;
        }
    }
    lab.publish(true);
    Ok(())
}
