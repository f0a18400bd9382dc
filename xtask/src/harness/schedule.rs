//! Decides who is timed next: a task at a time, a size at a time.

use nqueens_study::Task;

use super::entrant::Entrant;
use super::lab::Lab;
use super::lane::{Climber, Lane};
use super::patience::Patience;
use super::plan::Plan;
use super::rounds::Rounds;
use super::trial_lane::TrialLane;
use crate::interrupt::Interrupted;

pub fn time(
    lab: &mut Lab<'_>,
    entrants: &[Entrant],
    tasks: &[Task],
    plan: &Plan,
    patience: &mut Patience,
) -> Result<(), Interrupted> {
    for (index, &task) in tasks.iter().enumerate() {
        // A program whose task is unknown has failed. It is listed under the first task.
        let enters = |entrant: &&Entrant| {
            entrant.tasks.contains(&task) || entrant.tasks.is_empty() && index == 0
        };
        let mut lanes: Vec<_> = entrants
            .iter()
            .filter(enters)
            .map(|entrant| -> Box<dyn Climber> {
                let lane = Lane::new(lab, entrant, task, plan);
                if entrant.is_random { Box::new(TrialLane::new(lane)) } else { Box::new(lane) }
            })
            .collect();
        let largest = lanes.iter().map(|lane| lane.lane().largest_size()).max().unwrap_or(0);
        let sizes = plan.sizes(task, largest);
        let mut rounds =
            Rounds { count: plan.rounds(), deadline: plan.deadline(index, tasks.len()), patience };
        for (step, &n) in sizes.iter().enumerate() {
            let is_running = |lane: &Lane<'_>| lane.is_running() && n <= lane.largest_size();
            let running = lanes.iter().filter(|lane| is_running(lane.lane())).count();
            if running == 0 && step > 0 && plan.sizes.is_none() {
                break;
            }
            let left = (running * (sizes.len() - step)) as f64 / (lanes.len() * sizes.len()) as f64;
            lab.audience.stage(
                (index as f64 + 1.0 - left) / tasks.len() as f64,
                format!("timing {task}, n = {n} ({running} of {} still running)", lanes.len()),
            );
            lanes.iter_mut().for_each(|lane| lane.begin(lab, n));
            let mut open: Vec<_> = lanes
                .iter_mut()
                .map(Box::as_mut)
                .filter(|lane| lane.lane().is_sampling())
                .collect();
            rounds.take(lab, &mut open)?;
            for lane in open {
                if !rounds.is_late(lab) {
                    lane.examine(lab)?;
                }
            }
            lab.publish(true);
        }
    }
    Ok(())
}
