//! Decides who is timed next: a task at a time, a size at a time, in rounds across the entrants.

use std::time::Duration;

use nqueens_study::Task;

use super::entrant::Entrant;
use super::lab::Lab;
use super::lane::Lane;
use super::plan::Plan;
use crate::interrupt::Interrupted;

/// Enough to replace every sample of a long solve twice.
const MOST_RETAKES: u32 = 6;
/// Each retake waits this much longer than the last, for a burst of other work to pass.
const LULL: Duration = Duration::from_millis(30);

pub fn time(
    lab: &mut Lab<'_>,
    entrants: &[Entrant],
    tasks: &[Task],
    plan: &Plan,
) -> Result<(), Interrupted> {
    let mut patience = plan.time_for_retakes();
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
    patience: &mut Duration,
) -> Result<(), Interrupted> {
    let is_late = |lab: &mut Lab<'_>| deadline.is_some_and(|deadline| lab.runner.now() > deadline);
    lanes.iter_mut().for_each(|lane| lane.begin(lab, n));
    let mut open: Vec<_> = lanes.iter_mut().filter(|lane| lane.is_sampling()).collect();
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
    // A quiet machine gets its retakes, while one that stays busy soon uses up the patience.
    for retake in 0..MOST_RETAKES {
        for lane in open.iter_mut().filter(|lane| lane.is_short_of_samples()) {
            if !patience.is_zero() && !is_late(lab) {
                let start = lab.runner.now();
                lab.runner.wait(LULL * retake);
                lane.sample(lab)?;
                *patience = patience.saturating_sub(lab.runner.now() - start);
            }
        }
    }
    for lane in open {
        lane.accept_disturbed(lab);
        if !is_late(lab) {
            lane.count_work(lab)?;
        }
    }
    lab.publish(true);
    Ok(())
}
