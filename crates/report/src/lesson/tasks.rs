//! The chart and the table of each task's times.

use nqueens_run::{Run, Task, Variant};

use super::{focus, large, method, times};
use crate::claims::beyond::staircase;
use crate::claims::tree::zigzag;
use crate::document::{Block, Shown, blocks};
use crate::view::View;

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let mut shown = Vec::new();
    for task in Task::EVERY {
        let name = format!("time-{task}");
        let chart = chart(run, task, &name, &run.variants_in(task));
        let table = times::table(run, task);
        let table = if chart.is_some() { table.folded() } else { table };
        shown.extend([chart, Shown::table(name, table)]);
    }
    blocks(shown)
}

/// One chart for the main variants. Without those, a second one shows programs that do another task.
pub fn of_the_argument<'a>(run: &Run, variants: &[&Variant], view: &View) -> Vec<Block<'a>> {
    let is_timed = |variant: &Variant, task| !run.times(&variant.name, task).is_empty();
    let mut charts = Vec::new();
    if let Some(task) = focus::main_task(run) {
        charts.extend(chart(run, task, "time-main", variants));
    } else {
        let mut unseen = variants.to_vec();
        for task in Task::EVERY {
            if charts.len() < 2 && unseen.iter().any(|variant| is_timed(variant, task)) {
                charts.extend(chart(run, task, &format!("time-{task}"), variants));
                unseen.retain(|variant| !is_timed(variant, task));
            }
        }
    }
    if let Some(first) = charts.first_mut() {
        let mut lead = method::what_a_time_is(run).to_owned();
        if !view.is_linear {
            lead += " The time axis is logarithmic, so equal heights stand for equal factors.";
        }
        first.lead = format!("{lead} {}", first.lead).trim_end().to_owned();
    }
    blocks(charts.into_iter().map(Some))
}

fn chart<'a>(run: &Run, task: Task, name: &str, variants: &[&Variant]) -> Option<Shown<'a>> {
    if task == Task::First
        && variants.iter().any(|variant| variant.goes_far())
        && let Some(chart) = large::time_chart(run, name)
    {
        return Some(chart);
    }
    let mut shown = run.variants_in(task);
    shown.retain(|variant| variants.contains(variant));
    let mut chart = times::chart(run, task, name, &shown)?;
    if task == Task::First {
        let luck = "A search for one solution stops as soon as it is lucky. So its time need not rise with n.";
        chart = chart.lead([luck]).lead(zigzag(run));
    }
    Some(chart.remarks(staircase(run, task, &shown)))
}
