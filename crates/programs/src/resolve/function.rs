//! Tries a source as a bare function, which a driver calls.

use nqueens_run::job::{Failure, Interrupted, Job, Printed, Reply};
use nqueens_run::{Outcome, Task};

use super::candidate::{AnswerKind, Candidate};
use super::probe::Probe;
use super::survey::Survey;
use crate::launch::{Delivery, WARM_UP_SIZE, WARM_UP_TIME};
use crate::program::SMALLEST_USUAL_SIZE;
use crate::source::{Function, Source};

/// It finds a kind of answer only if what the function returns is surely meant as one.
pub fn candidate(
    untried: &mut Probe<'_>,
    source: &Source,
    function: &Function,
) -> Result<Candidate, Interrupted> {
    let n = SMALLEST_USUAL_SIZE;
    let name = &function.name;
    let is_a_count = function.is_named_a_count();
    let mut probe = untried.run_as(source.calling(function));
    let has_both = source.outline.has("(?i)solve_?n_?queens") && is_a_count;
    if has_both || source.outline.prints_when_run() {
        probe.program.remarks.push(format!(
            "Only the function `{name}` is judged, and not any other function, or what the file prints when it is run."
        ));
    }
    let survey = Survey::of(&mut probe)?;
    let mut is_silent = matches!(survey, Survey::Constant(Printed::Nothing | Printed::Words));
    let mut found = match survey {
        Survey::Constant(Printed::Denial) if is_a_count => Ok(AnswerKind::plain(Task::Count)),
        Survey::Constant(Printed::Denial) => Ok(AnswerKind::plain(Task::All)),
        Survey::Constant(_) => Err(Failure::unjudged(
            n,
            format!(
                "{name} returns neither a count nor boards. Return the answer, or call it and print the answer."
            ),
        )),
        survey => survey.conclude(&mut probe)?.found,
    };
    if let Ok(AnswerKind { task, quirk, .. }) = found
        && !probe.is_ever_right(task)?
    {
        // Boards speak for themselves, but a 1 may only mean success.
        let is_plain = match probe.ask(Job::Identify, n + 1)? {
            Reply::Prints { printed: Printed::Count(count), .. } => is_a_count || count > 1,
            _ => quirk.is_none(),
        };
        if !is_plain || !function.is_the_solver {
            let mut failure = match probe.ask(Job::Check(task), n)? {
                failed @ Reply::Failed(..) => failed.into_failure(n),
                _ => Failure::unjudged(n, "it gives no right answer."),
            };
            failure.outcome = Outcome::Unjudged;
            found = Err(failure);
        }
    }
    match &mut found {
        Ok(kind) if source.outline.language.has_jit() => decide_warm_up(&mut probe, kind.task)?,
        Err(failure)
            if !function.is_the_solver || failure.outcome == Outcome::Unjudged && !is_silent =>
        {
            is_silent |= !function.is_the_solver;
            failure.doubt(&format!(
                "{name} may not be meant to give the answer. If it is, name the function totalNQueens for a count, or solveNQueens for boards."
            ));
        }
        _ => {}
    }
    Ok(Candidate { program: probe.program, found, is_silent })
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
