//! Tries a source as a bare function, which a driver calls.

use nqueens_run::Task;
use nqueens_run::job::{Failure, Job, Printed, Reply};

use super::probe::Probe;
use crate::launch::{Delivery, WARM_UP_SIZE, WARM_UP_TIME};
use crate::program::SMALLEST_USUAL_SIZE;
use crate::source::{Function, Source};

/// It gets a task only if what the function returns is surely meant as the answer.
pub fn try_it(probe: &mut Probe<'_>, source: &Source, function: &Function) {
    let n = SMALLEST_USUAL_SIZE;
    let name = &function.name;
    let is_a_count = function.is_named_a_count();
    probe.run_as(source.calling(function));
    probe.program.function = Some(function.clone());
    if source.outline.has("(?i)solve_?n_?queens") && is_a_count || source.outline.prints_when_run()
    {
        probe.program.remarks.push(format!(
            "Only the function `{name}` is judged, and not any other function, or what the file prints when it is run."
        ));
    }
    let mut is_plain = function.is_the_solver;
    match probe.survey() {
        Some(Printed::Denial) => {
            probe.program.task = Some(if is_a_count { Task::Count } else { Task::All });
            probe.program.failure = None;
        }
        Some(_) => {
            probe.fail(Failure::unjudged(n, format!("{name} returns neither a count nor boards.")));
            is_plain = false;
        }
        None => {}
    }
    if let Some(task) = probe.program.task {
        is_plain =
            is_plain && probe.program.quirk.is_none() && (is_a_count || !returns_a_flag(probe));
        if is_plain || probe.is_ever_right() {
            return decide_warm_up(probe, task);
        }
        let failure = probe.ask(Job::Check(task), n).into_failure(n);
        probe.fail(failure);
    }
    if let (Some(failure), false) = (&mut probe.program.failure, is_plain) {
        failure.doubt(&format!(
            "{name} may not be meant to give the answer. If it is, return a count from totalNQueens, or boards from solveNQueens."
        ));
        probe.program.is_silent = true;
    }
}

/// Boards speak for themselves, but a 1 may only mean success.
fn returns_a_flag(probe: &mut Probe<'_>) -> bool {
    let reply = probe.ask(Job::Identify, SMALLEST_USUAL_SIZE + 1);
    matches!(reply, Reply::Prints { printed: Printed::Count(1), .. })
}

/// A function that keeps state from one call to the next is right only on its first.
fn decide_warm_up(probe: &mut Probe<'_>, task: Task) {
    if probe.program.launch.delivery != (Delivery::Driven { warms_up: true }) {
        return;
    }
    let keeps_state = [WARM_UP_SIZE - 2, WARM_UP_SIZE + 1].into_iter().any(|n| {
        matches!(probe.ask(Job::Time(task), n), Reply::Failed(..))
            && probe.ask(Job::Check(task), n).is_right()
    });
    probe.program.launch.delivery = Delivery::Driven { warms_up: !keeps_state };
    probe.program.remarks.push(if keeps_state {
        "It keeps state between calls, so it is not warmed up, and its times include the JIT's."
            .to_owned()
    } else {
        format!(
            "Before a timed call, the JIT is warmed up for {} ms on another board.",
            WARM_UP_TIME.as_millis()
        )
    });
}
