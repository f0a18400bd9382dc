//! Judges a whole run: the answer, together with the exit status and standard error.

use nqueens_boards::text::decode;
use nqueens_study::{Bytes, Outcome, Task};

use super::judge::Output;
use super::{driven, own_count, phrases, shape};
use crate::process::{Exit, status};
use crate::protocol::{Job, Printed, Quirk, Reply, Request};

pub fn judge(exit: &Exit, request: &Request) -> Reply {
    let errors = decode(&exit.errors);
    let output = Output::of(exit, request);
    let mut reply = answer(&output, request, request.job.task());

    let mut forgiven = None;
    if !exit.status.success() {
        let launch = &request.launch;
        let is_right = is_right_despite_status(&reply, &output, request, &errors);
        if is_right && launch.forgives_questions && phrases::ran_out_of_input(&errors) {
            forgiven = Some(Quirk::SecondQuestion);
        } else if is_right && launch.forgives_status && status::is_deliberate(exit.status) {
            forgiven = Some(Quirk::OddStatus);
        } else {
            let has_answered = is_right && !exit.output.trim_ascii().is_empty();
            reply = Reply::Failed(Outcome::Crashed, crash(exit, &errors, has_answered));
        }
    }
    match (reply, request.job) {
        (failure @ Reply::Failed(..), _) => {
            match phrases::refusal(&format!("{}\n{errors}", decode(&exit.output)), request.n) {
                Some(line) if !output.has_a_board() => {
                    Reply::Excused(format!("it refuses that size: {line}"))
                }
                _ => failure,
            }
        }
        (Reply::Prints { printed, quirk, .. }, _) => {
            let own_unit = own_count::find_alone(&errors).map(|own| own.unit);
            Reply::Prints { printed, own_unit, quirk: quirk.or(forgiven) }
        }
        (Reply::Right { .. }, Job::Memory(_)) => {
            exit.peak_bytes.map(Bytes::Process).map_or(Reply::Unable, Reply::Measured)
        }
        (Reply::Right { .. }, Job::Tally(_)) => {
            own_count::find_alone(&errors).map_or(Reply::Unable, |own| Reply::OwnCount(own.count))
        }
        (reply, _) => reply,
    }
}

fn answer(output: &Output<'_>, request: &Request, task: Option<Task>) -> Reply {
    if request.launch.is_driven() {
        driven::answer(output, task)
    } else {
        shape::answer(output, task)
    }
}

fn is_right_despite_status(
    reply: &Reply,
    output: &Output<'_>,
    request: &Request,
    errors: &str,
) -> bool {
    match *reply {
        Reply::Prints { printed: Printed::Boards { size, .. }, .. } if size != request.n => true,
        Reply::Prints { printed, .. } if printed.task().is_some() => {
            matches!(answer(output, request, printed.task()), Reply::Right { .. })
        }
        // Where there is no solution, a program that dies at once seems to say so.
        Reply::Right { solutions, .. } => {
            solutions > 0 || status::is_quiet(errors) || phrases::ran_out_of_input(errors)
        }
        _ => false,
    }
}

fn crash(exit: &Exit, errors: &str, has_answered: bool) -> String {
    let cause = if phrases::ran_out_of_input(errors) {
        "\nIt asks for more input than n, which is all that it is given. Remove the other questions, and any `Press Enter`."
    } else if !has_answered {
        ""
    } else if status::is_deliberate(exit.status) && status::is_quiet(errors) {
        "\nThe answer that it printed is right. End with status 0: in C and C++, `int main` should return 0."
    } else {
        "\nThe answer that it printed before that is right."
    };
    status::describe(exit.status, &exit.errors) + cause
}
