//! Judges a whole run: the answer, together with the exit status and standard error.

use nqueens_run::job::{Job, Quirk, Reply};
use nqueens_run::{Bytes, Outcome};
use nqueens_text::{decode, may_be_misread};

use super::judge::Output;
use super::{driven, own_count, phrases, shape};
use crate::executor::Request;
use crate::process::{Exit, status};

pub fn judge(exit: &Exit, request: &Request) -> Reply {
    let errors = decode(&exit.errors);
    let output = Output::of(exit, request);
    let answer = if request.launch.is_driven() { driven::answer } else { shape::answer };
    let mut reply = answer(&output, request.job.task());

    let mut forgiven = None;
    if !exit.status.success() {
        let launch = &request.launch;
        let is_deliberate = status::is_deliberate(exit.status);
        let has_answer = matches!(answer(&output, None), Reply::Prints { printed, .. } if printed.task().is_some());
        let is_right = match reply {
            // Where there is no solution, a program that dies at once seems to say so.
            Reply::Right { solutions, .. } => {
                solutions > 0
                    || !phrases::tells_of_a_crash(&errors)
                    || phrases::ran_out_of_input(&errors)
            }
            Reply::Prints { printed, .. } if has_answer => {
                matches!(answer(&output, printed.task()), Reply::Right { .. })
            }
            _ => false,
        };
        let finds_none = is_right && matches!(reply, Reply::Right { solutions: 0, .. });
        let forgives_status = launch.forgives_status || finds_none && launch.forgives_questions;
        // A list that a question has cut short would seem to lack boards.
        let is_whole =
            is_right || has_answer && (request.job == Job::Identify || launch.first_case.is_some());
        if is_whole && launch.forgives_questions && phrases::ran_out_of_input(&errors) {
            forgiven = Some(Quirk::SecondQuestion);
        } else if (is_right || has_answer) && forgives_status && is_deliberate {
            forgiven = Some(Quirk::OddStatus);
        } else {
            let has_answered = is_right && !exit.output.trim_ascii().is_empty();
            reply = Reply::Failed(Outcome::Crashed, crash(exit, &errors, has_answered));
        }
    }
    match (reply, request.job) {
        (failure @ Reply::Failed(..), _) => excuse(failure, &output, &errors),
        (Reply::Prints { printed, quirk, .. }, _) => {
            let own_unit = own_count::find_alone(&errors).pop().map(|(unit, _)| unit);
            Reply::Prints { printed, own_unit, quirk: quirk.or(forgiven) }
        }
        (Reply::Right { .. }, Job::Memory(_)) => {
            exit.peak_bytes.map(Bytes::Process).map_or(Reply::Unable, Reply::Measured)
        }
        (Reply::Right { .. }, Job::Tally(_)) => Reply::OwnCounts(own_count::find_alone(&errors)),
        (reply, _) => reply,
    }
}

/// Some sizes say nothing about a program.
fn excuse(failure: Reply, output: &Output<'_>, errors: &str) -> Reply {
    let printed = decode(output.bytes);
    if let Some(refusal) = phrases::refusal(&format!("{printed}\n{errors}"), output.n)
        && !output.has_a_board()
    {
        return refusal;
    }
    // One square can be printed in too many ways.
    let mut lines = printed.lines().filter_map(driven::in_words);
    let shows_one_square = output.n == 1 && lines.any(|line| line.contains(['0', '1', 'Q']));
    match failure {
        Reply::Failed(Outcome::Unreadable, why) if shows_one_square => Reply::Excused(why),
        Reply::Failed(Outcome::Unreadable, why) if may_be_misread(output.bytes) => {
            Reply::unreadable(format!(
                "{why}\nIts output is not UTF-8, so it may have been misread. Save its source as UTF-8, or draw with Q and dots."
            ))
        }
        _ => failure,
    }
}

fn crash(exit: &Exit, errors: &str, has_answered: bool) -> String {
    let cause = if !has_answered {
        ""
    } else if status::is_deliberate(exit.status) && status::is_quiet(errors) {
        "\nThe answer that it printed is right. End with status 0: in C and C++, `int main` should return 0."
    } else {
        "\nThe answer that it printed before that is right."
    };
    status::describe(exit.status, &exit.errors) + cause
}
