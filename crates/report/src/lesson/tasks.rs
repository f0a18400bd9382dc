//! The section with the chart and the table of each task's times.

use nqueens_study::{Run, Subject, Task};

use super::large;
use super::times::{self, has_times};
use crate::claims::reach::staircase;
use crate::claims::tree::zigzag;
use crate::document::{Block, Shown, blocks};

/// The tasks that belong in the main part, or those that do not.
pub fn section(run: &Run, in_main_part: bool) -> Vec<Block<'_>> {
    let mut shown = Vec::new();
    for task in Task::EVERY.into_iter().filter(|&task| is_in_main_part(run, task) == in_main_part) {
        let name = format!("time-{task}");
        let chart = chart(run, task, &name);
        let table = times::table(run, task);
        let table = if chart.is_some() { table.folded() } else { table };
        shown.extend([chart, Shown::table(name, table)]);
    }
    blocks(shown)
}

/// The tasks whose charts belong in the main part: the first, unless `time-main` has shown all of
/// it, and any that somebody's own solver entered without entering the first.
fn is_in_main_part(run: &Run, task: Task) -> bool {
    let first = Task::EVERY.into_iter().find(|&task| has_times(run, task, |_| true));
    let is_new =
        |subject: &Subject| first.is_none_or(|first| run.times(&subject.name, first).is_empty());
    match first {
        Some(first) if first == task => has_times(run, task, |subject| !subject.is_main()),
        Some(_) => has_times(run, task, is_new),
        None => true,
    }
}

fn chart<'a>(run: &Run, task: Task, name: &str) -> Option<Shown<'a>> {
    if task == Task::First
        && run.variants.iter().any(Subject::goes_far)
        && let Some(chart) = large::time_chart(run, name)
    {
        return Some(chart);
    }
    let mut chart = times::chart(run, task, name, &run.entrants(task))?;
    if task == Task::First {
        let luck = "Finding one solution stops as soon as the search is lucky, so its time depends on how long the first \
                    queens keep it in a part of the tree with no solution.";
        chart = chart.lead([luck]).lead(zigzag(run));
    }
    Some(chart.remarks(staircase(run, task)))
}
