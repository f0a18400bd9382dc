//! Runs a program on a few small boards, to see what it prints and whether that follows n.

use nqueens_core::published;
use nqueens_run::Outcome;
use nqueens_run::job::{Failure, Interrupted, Job, Printed, Reply};

use super::candidate::{AnswerKind, Candidate};
use super::probe::Probe;
use crate::diagnosis::transcript::NO_ANSWER;
use crate::program::{Program, SMALL_SIZES, SMALLEST_USUAL_SIZE};

pub enum Survey {
    Answers(AnswerKind),
    /// It printed this whatever n was.
    Constant(Printed),
    Fails(Failure),
}

impl Survey {
    pub fn of(probe: &mut Probe<'_>) -> Result<Self, Interrupted> {
        let mut seen = Vec::new();
        let mut kinds = Vec::new();
        for n in SMALL_SIZES {
            let failure = match probe.ask(Job::Identify, n)? {
                reply @ Reply::Prints { printed, .. } => {
                    seen.push(printed);
                    kinds.extend(AnswerKind::of(reply));
                    continue;
                }
                // With the task known, the cross-check will find the smallest size that fails.
                Reply::Timeout | Reply::Excused(_) | Reply::Failed(Outcome::Crashed, _)
                    if !kinds.is_empty() =>
                {
                    break;
                }
                Reply::Timeout => Reply::hang(probe.limit, true).into_failure(n),
                Reply::Excused(why) | Reply::Unverifiable(why) => Failure::unjudged(n, why),
                other => other.into_failure(n),
            };
            return Ok(Self::Fails(failure));
        }
        use Printed::{Boards, Misshapen};
        let is_constant = match seen[..] {
            // One board may be misread, as `0 2 4 1 3` is for n = 4.
            [Boards { size: a, .. }, Boards { size: b, .. }, Boards { size: c, .. }] => {
                a == b || b == c
            }
            [Misshapen { .. }, ..] | [_] => false,
            _ => seen.iter().all(|&printed| printed == seen[0]),
        };
        // A function is certainly given its n, so a count that stays the same is simply wrong.
        let is_given_n = probe.program.launch.is_driven() && matches!(seen[0], Printed::Count(_));
        // One board on some size and several on another is a list with boards missing.
        Ok(match kinds.into_iter().max_by_key(|kind| kind.task) {
            Some(kind) if !is_constant || is_given_n => Self::Answers(kind),
            _ => Self::Constant(seen[seen.len() / 2]),
        })
    }

    /// How the program answers, or else what to tell the user.
    pub fn conclude(self, probe: &mut Probe<'_>) -> Result<Candidate, Interrupted> {
        let n = SMALLEST_USUAL_SIZE;
        let is_silent = matches!(self, Self::Constant(Printed::Nothing));
        let failure = match self {
            Self::Answers(kind) => return Ok(Candidate::new(probe.program.clone(), Ok(kind))),
            Self::Fails(failure) if failure.outcome == Outcome::Crashed => {
                smaller_crash(probe)?.unwrap_or(failure)
            }
            Self::Fails(failure) => failure,
            Self::Constant(Printed::Nothing) => {
                Failure::unjudged(n, prints_nothing(&probe.program))
            }
            Self::Constant(Printed::Words) => Failure::unjudged(n, NO_ANSWER),
            Self::Constant(Printed::Denial) => {
                let count = published::solutions(n).unwrap_or_default();
                let evidence = format!(
                    "it finds 0 solutions, but the published number of solutions is {count}"
                );
                Failure { outcome: Outcome::Wrong, n, evidence }
            }
            Self::Constant(printed) => Failure::unjudged(n, ignores_n(probe, printed)?),
        };
        Ok(Candidate { program: probe.program.clone(), found: Err(failure), is_silent })
    }
}

/// The size whose published count this is.
pub fn size_with(count: u128) -> Option<usize> {
    let mut published = (SMALLEST_USUAL_SIZE..).map_while(published::solutions);
    Some(SMALLEST_USUAL_SIZE + published.position(|solutions| solutions == count)?)
}

fn prints_nothing(program: &Program) -> String {
    let advice = match program.outline() {
        Some(outline) if outline.prints() => {
            "Either its search finds none, or the line that prints is never reached."
        }
        Some(_) => {
            "Call the solver with an n that is read, and print its answer; or name it solveNQueens or totalNQueens, with n as its one parameter."
        }
        None => {
            "If the file holds only a function such as solveNQueens, give it to --source, which calls it."
        }
    };
    format!("it prints nothing. So it printed no solution, though there are some.\n{advice}")
}

fn ignores_n(probe: &mut Probe<'_>, printed: Printed) -> Result<String, Interrupted> {
    let what = match (printed, printed.task()) {
        (Printed::Boards { size, .. }, Some(task)) => {
            let verdict = match probe.ask(Job::Check(task), size)? {
                Reply::Failed(_, evidence) => format!("That answer has a fault: {evidence}"),
                _ => format!("That answer is right for n = {size}."),
            };
            format!("answers for n = {size}. {verdict}")
        }
        (Printed::Count(count), _) => match size_with(count) {
            Some(size) => {
                format!("counts {count}. That answer is right for n = {size}, if that is its size.")
            }
            None => format!(
                "counts {count}, which is the number of solutions of no board from n = 4 up."
            ),
        },
        _ => "gives the same answer.".to_owned(),
    };
    let remedy = if probe.program.source.is_some() {
        "No change to one line made it follow n. Set the size in one place, as `n = 8`, or read it alone from standard input."
    } else {
        "Give the file to --source, which varies the line that sets the size; or make it read n."
    };
    Ok(format!("it ignores n: given 4, 5 or 6, it always {what}\n{remedy}"))
}

fn smaller_crash(probe: &mut Probe<'_>) -> Result<Option<Failure>, Interrupted> {
    for n in probe.program.smallest_size..SMALLEST_USUAL_SIZE {
        match probe.ask(Job::Identify, n)? {
            Reply::Failed(outcome @ Outcome::Crashed, evidence) => {
                return Ok(Some(Failure { outcome, n, evidence }));
            }
            Reply::Timeout => break,
            _ => {}
        }
    }
    Ok(None)
}
