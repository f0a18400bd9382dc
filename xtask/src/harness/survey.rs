//! Runs a program on a few small boards, to see what it prints and whether that follows n.

use std::ops::RangeInclusive;
use std::time::Duration;

use nqueens_core::published;
use nqueens_study::{Outcome, Task};

use super::advice::Lapse;
use super::entrant::Entrant;
use super::lab::Lab;
use crate::interrupt::Interrupted;
use crate::launch::Launch;
use crate::worker::{Job, Printed, Quirk, Reply};

/// The smallest boards with several solutions, which tell one board from all.
pub const TELLING_SIZES: RangeInclusive<usize> = 4..=6;

pub enum Survey {
    Answers(Habits),
    /// It printed this whatever n was.
    Constant(Printed),
    Fails(Lapse),
}

/// How a program answers.
pub struct Habits {
    pub task: Task,
    pub own_unit: Option<String>,
    pub quirk: Option<Quirk>,
}

impl Habits {
    /// `None` unless the reply shows a count or a board.
    pub fn of(reply: Reply) -> Option<Self> {
        let Reply::Prints { printed, own_unit, quirk } = reply else { return None };
        Some(Self { task: printed.task()?, own_unit, quirk })
    }
}

impl Survey {
    pub fn of(lab: &mut Lab<'_>, entrant: &Entrant, limit: Duration) -> Result<Self, Interrupted> {
        let (mut seen, mut found) = (Vec::new(), None::<Habits>);
        for n in TELLING_SIZES {
            let reply = lab.ask(entrant, Job::Identify, n, limit)?;
            let lapse = match reply {
                Reply::Prints { printed, .. } => {
                    seen.push(printed);
                    // One board on some size and several on another is a list with boards missing.
                    found =
                        found.into_iter().chain(Habits::of(reply)).max_by_key(|habits| habits.task);
                    continue;
                }
                // With the task known, the cross-check will find the smallest size that fails.
                Reply::Timeout | Reply::Failed(Outcome::Crashed, _) if found.is_some() => break,
                Reply::Failed(outcome, evidence) => Lapse { outcome, n, evidence },
                Reply::Excused(why) | Reply::Unverifiable(why) => Lapse::unjudged(n, why),
                _ => Lapse::hang(entrant, n, limit),
            };
            return Ok(Self::Fails(lapse));
        }
        let is_constant = seen.len() > 1
            && !matches!(seen[0], Printed::Misshapen { .. })
            && seen.iter().all(|&printed| printed == seen[0]);
        // A function is certainly given its n, so a count that stays the same is simply wrong.
        let is_given_n =
            entrant.launch().is_some_and(Launch::is_driven) && matches!(seen[0], Printed::Count(_));
        Ok(match found {
            Some(habits) if !is_constant || is_given_n => Self::Answers(habits),
            _ => Self::Constant(seen[0]),
        })
    }

    /// What to tell the user about a program that does not answer, or else its habits.
    pub fn judged(
        self,
        lab: &mut Lab<'_>,
        entrant: &Entrant,
        limit: Duration,
    ) -> Result<Result<Habits, Lapse>, Interrupted> {
        let n = *TELLING_SIZES.start();
        let no_answer = "it prints no board and no count above 0 for n = 4, 5 or 6, though all three have solutions.\n\
                         Print the count, one board or all boards on standard output.";
        let bare = match entrant.source {
            None => {
                "If the file holds only a function such as solveNQueens, give it to --source, which calls it."
            }
            Some(_) => {
                "Call the solver with an n that is read, and print its answer; or name it solveNQueens or totalNQueens, with n as its one parameter."
            }
        };
        Ok(Err(match self {
            Self::Answers(habits) => return Ok(Ok(habits)),
            Self::Fails(lapse) if lapse.outcome == Outcome::Crashed => {
                smaller_crash(lab, entrant, limit)?.unwrap_or(lapse)
            }
            Self::Fails(lapse) => lapse,
            Self::Constant(Printed::Nothing) => {
                Lapse::unjudged(n, format!("it prints nothing.\n{bare}"))
            }
            Self::Constant(Printed::Words) => Lapse::unjudged(n, no_answer.to_owned()),
            Self::Constant(Printed::Denial) => {
                Lapse { outcome: Outcome::Wrong, n, evidence: no_answer.to_owned() }
            }
            Self::Constant(printed) => Lapse::unjudged(n, ignores_n(lab, entrant, printed, limit)?),
        }))
    }
}

/// Is it right on each of `sizes`?
pub fn is_right(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    job: Job,
    sizes: impl IntoIterator<Item = usize>,
    limit: Duration,
) -> Result<bool, Interrupted> {
    for n in sizes {
        if !matches!(lab.ask(entrant, job, n, limit)?, Reply::Right { .. }) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The size whose published count this is.
pub fn size_with(count: u128) -> Option<usize> {
    let counts = (*TELLING_SIZES.start()..).map_while(|n| Some((n, published::solutions(n)?)));
    counts.into_iter().find(|&(_, solutions)| solutions == count).map(|(n, _)| n)
}

fn ignores_n(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    printed: Printed,
    limit: Duration,
) -> Result<String, Interrupted> {
    let what = match (printed, printed.task()) {
        (Printed::Boards { size, .. }, Some(task)) => {
            let verdict = match lab.ask(entrant, Job::Check(task), size, limit)? {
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
    let remedy = match entrant.source {
        None => {
            "Give the file to --source, which varies the line that sets the size; or make it read n."
        }
        Some(_) => {
            "No change to one line made it follow n. Set the size in one place, as `n = 8`, or read it alone from standard input."
        }
    };
    Ok(format!("it ignores n: given 4, 5 or 6, it always {what}\n{remedy}"))
}

fn smaller_crash(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    limit: Duration,
) -> Result<Option<Lapse>, Interrupted> {
    for n in *entrant.sizes.start()..*TELLING_SIZES.start() {
        match lab.ask(entrant, Job::Identify, n, limit)? {
            Reply::Failed(outcome @ Outcome::Crashed, evidence) => {
                return Ok(Some(Lapse { outcome, n, evidence }));
            }
            Reply::Timeout => break,
            _ => {}
        }
    }
    Ok(None)
}
