//! Runs a program on a few small boards, to see what it prints and whether that follows n.

use nqueens_core::published;
use nqueens_run::Outcome;
use nqueens_run::job::{Failure, Job, Printed, Reply};

use super::probe::Probe;
use crate::diagnosis::transcript::NO_ANSWER;
use crate::program::{Program, SMALL_SIZES, SMALLEST_USUAL_SIZE};

impl Probe<'_> {
    /// Learns its task, or else its failure. Gives what it printed, if that was the same whatever n was.
    pub fn survey(&mut self) -> Option<Printed> {
        let mut seen = Vec::new();
        for n in SMALL_SIZES {
            let failure = match self.ask(Job::Identify, n) {
                reply @ Reply::Prints { printed, .. } => {
                    seen.push(printed);
                    self.learn(reply);
                    continue;
                }
                // With the task known, the cross-check will find the smallest size that fails.
                Reply::Timeout | Reply::Excused(_) | Reply::Failed(Outcome::Crashed, _)
                    if self.program.task.is_some() =>
                {
                    break;
                }
                Reply::Timeout => Reply::hang(self.limit, true).into_failure(n),
                crash @ Reply::Failed(Outcome::Crashed, _) => {
                    self.smaller_crash().unwrap_or(crash.into_failure(n))
                }
                other => other.into_failure(n),
            };
            self.fail(failure);
            return None;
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
        let is_given_n = self.program.launch.is_driven() && matches!(seen[0], Printed::Count(_));
        if self.program.task.is_some() && (!is_constant || is_given_n) {
            return None;
        }
        self.fail_for_printing(seen[seen.len() / 2]);
        Some(seen[seen.len() / 2])
    }

    /// It printed this whatever n was.
    pub fn fail_for_printing(&mut self, printed: Printed) {
        let reply = match printed {
            Printed::Nothing => Reply::unjudged(prints_nothing(&self.program)),
            Printed::Words => Reply::unjudged(NO_ANSWER),
            Printed::Denial => {
                Reply::wrong("it finds 0 solutions, but every board from n = 4 up has some.")
            }
            _ => Reply::unjudged(ignores_n(self, printed)),
        };
        self.program.is_silent = printed == Printed::Nothing;
        self.fail(reply.into_failure(SMALLEST_USUAL_SIZE));
    }

    fn smaller_crash(&mut self) -> Option<Failure> {
        for n in self.program.smallest_size..SMALLEST_USUAL_SIZE {
            match self.ask(Job::Identify, n) {
                crash @ Reply::Failed(Outcome::Crashed, _) => return Some(crash.into_failure(n)),
                Reply::Timeout => break,
                _ => {}
            }
        }
        None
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

fn ignores_n(probe: &mut Probe<'_>, printed: Printed) -> String {
    let what = match (printed, printed.task()) {
        (Printed::Boards { size, .. }, Some(task)) => {
            let verdict = match probe.ask(Job::Check(task), size) {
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
        "Make it solve the n that it reads, or set its size in one place, as `n = 8`."
    } else {
        "Give the file to --source, which varies the line that sets the size; or make it read n."
    };
    format!("it ignores n: given 4, 5 or 6, it always {what}\n{remedy}")
}
