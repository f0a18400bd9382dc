//! Tries a source as a bare function, which a driver calls.

use nqueens_run::Task;
use nqueens_run::job::{Failure, Interrupted, Job, Printed, Reply};

use super::candidate::{AnswerKind, Candidate};
use super::probe::{Probe, SIZES};
use super::survey::Survey;
use crate::launch::{Delivery, WARM_UP_SIZE, WARM_UP_TIME};
use crate::program::SMALLEST_USUAL_SIZE;
use crate::source::Source;

pub enum Found {
    /// What the function returns is surely meant as the answer.
    Solver(Candidate),
    /// It may not be. A `solveNQueens` that prints its boards may return 1 for success.
    Doubtful(Candidate),
    Nothing,
}

pub fn find(untried: &mut Probe<'_>, source: &Source) -> Result<Found, Interrupted> {
    let Some(function) = source.outline.function() else { return Ok(Found::Nothing) };
    let name = &function.name;
    let is_a_count = function.is_named_a_count();
    let mut probe = untried.run_as(source.calling(&function));
    let has_both = source.outline.has("(?i)solve_?n_?queens") && is_a_count;
    if has_both || source.outline.can_run_whole() && source.outline.prints() {
        probe.program.remarks.push(format!(
            "Only the function `{name}` is judged, and not any other function, or what the file prints when it is run."
        ));
    }
    let survey = Survey::of(&mut probe)?;
    let is_silent = matches!(survey, Survey::Constant(Printed::Nothing | Printed::Words));
    let mut found = match survey {
        Survey::Constant(Printed::Denial) if is_a_count => Ok(AnswerKind::plain(Task::Count)),
        Survey::Constant(Printed::Denial) => Ok(AnswerKind::plain(Task::All)),
        Survey::Constant(_) => {
            let why = format!(
                "{name} returns neither a count nor boards. Return the answer, or call it and print the answer."
            );
            Err(Failure::unjudged(SMALLEST_USUAL_SIZE, why))
        }
        survey => survey.conclude(&mut probe)?.found,
    };
    let Ok(AnswerKind { task, quirk, .. }) = found else {
        if !function.is_leetcodes() {
            return Ok(Found::Nothing);
        }
        return Ok(Found::Doubtful(Candidate { program: probe.program, found, is_silent }));
    };
    // Under another name, only right answers show that it is the solver.
    for n in SIZES {
        if !function.is_leetcodes() && !probe.is_right(task, n)? {
            return Ok(Found::Nothing);
        }
    }
    // Boards speak for themselves. A number may mean success, or come of taking n for a row.
    let returns_boards = task != Task::Count && quirk.is_none();
    let is_sure = returns_boards || probe.never_right(task)?.is_none();
    if !is_sure && task == Task::Count && !is_a_count {
        let why = format!(
            "{name} returns a number, which is not the count for n = 4, 5 or 6. If it is meant to be, name the function totalNQueens. \
             If not, call it with an n that is read, and print the answer."
        );
        found = Err(Failure::unjudged(SMALLEST_USUAL_SIZE, why));
    } else if probe.program.launch.delivery == (Delivery::Driven { warms_up: true }) {
        decide_warm_up(&mut probe, task)?;
    }
    let candidate = Candidate { program: probe.program, found, is_silent };
    Ok(if is_sure { Found::Solver(candidate) } else { Found::Doubtful(candidate) })
}

/// A function that keeps state from one call to the next is right only on its first.
fn decide_warm_up(probe: &mut Probe<'_>, task: Task) -> Result<(), Interrupted> {
    for n in [WARM_UP_SIZE - 2, WARM_UP_SIZE + 1] {
        let fails_when_warm = matches!(probe.ask(Job::Time(task), n)?, Reply::Failed(..));
        if fails_when_warm && probe.is_right(task, n)? {
            let remark = "It keeps state between calls, such as a static or global variable, and so is right only on its first. \
                          It is not warmed up, and its times include the JIT's.";
            probe.program.launch.delivery = Delivery::Driven { warms_up: false };
            probe.program.remarks.push(remark.to_owned());
            return Ok(());
        }
    }
    let time = WARM_UP_TIME.as_millis();
    let remark =
        format!("Before a timed call, the JIT is warmed up for {time} ms on another board.");
    probe.program.remarks.push(remark);
    Ok(())
}
