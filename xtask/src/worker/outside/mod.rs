//! The jobs of an outside program: run it, and say what became of that.

mod driven;
mod judgement;
mod sight;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

use std::io::{self, ErrorKind};
use std::time::Duration;

use nqueens_boards::MAX_BYTES;
use nqueens_boards::text::{decode, excerpt};
use nqueens_core::published;
use nqueens_study::{Bytes, Outcome, Task};

use self::judgement::Output;
use super::ending;
use super::process::{self, Ending, Exit};
use super::protocol::{Job, Printed, Quirk, Reply, Request};
use crate::launch::{Delivery, Launch, SEED_MARK, with_size};
use crate::program::PYTHON;

/// Room for any amount of reasonable chatter.
const CHATTER_BYTES: usize = 4 << 20;
/// Room for an emoji with its colour codes and a border.
const BYTES_A_SQUARE: usize = 16;
/// For a driver to start, warm up and print. The limit is on the call alone.
const FOR_A_DRIVER: Duration = Duration::from_secs(2);

const TOO_LONG: &str = "with more output than can be read";

pub fn run(launch: &Launch, request: &Request) -> Reply {
    let (n, seed) = (request.n, request.job.seed().to_string());
    let mut sized = Launch {
        words: launch
            .words
            .iter()
            .map(|word| with_size(word, n).replace(SEED_MARK, &seed))
            .collect(),
        input: with_size(&launch.input, n),
        folder: launch.folder.as_ref().map(|folder| with_size(folder, n)),
        ..launch.clone()
    };
    if let (Delivery::Driven { warms_up: true }, Job::Time { .. }) = (launch.delivery, request.job)
    {
        sized.words.extend(driven::warm_up_words(n));
    }
    let limit = request.limit + if launch.is_driven() { FOR_A_DRIVER } else { Duration::ZERO };
    let boards = match request.job.task() {
        Some(Task::All) => published::solutions(n).unwrap_or(u64::MAX.into()),
        task => (task == Some(Task::First)).into(),
    };
    let plausible_bytes =
        CHATTER_BYTES as u128 + boards * BYTES_A_SQUARE as u128 * (n as u128).pow(2);
    let most_bytes = plausible_bytes.min(MAX_BYTES as u128) as usize;

    let reply = match process::run(&sized, limit, most_bytes) {
        Ok(Ending::Exited(exit)) if matches!(request.job, Job::Trial { .. }) => {
            trial::ended(exit, launch, request)
        }
        Ok(Ending::Exited(mut exit)) => {
            if !launch.is_driven() && matches!(request.job.task(), None | Some(Task::First)) {
                trial::take_steps(&mut exit);
            }
            exited(&exit, launch, request)
        }
        Ok(Ending::Timeout) => Reply::Timeout,
        Ok(Ending::Flooded(_)) if most_bytes == MAX_BYTES => {
            Reply::Unverifiable(TOO_LONG.to_owned())
        }
        Ok(Ending::Flooded(output)) => Reply::unreadable(format!(
            "its output seems endless: it was stopped after {} MiB. Print only the answer, and send the rest to standard error.{}",
            most_bytes >> 20,
            wording::repeated_question(&decode(&output[output.len().saturating_sub(1000)..]))
                .unwrap_or_default()
        )),
        Err(error) => Reply::Failed(Outcome::Crashed, cannot_start(&sized.words[0], &error)),
    };
    match (reply, sized.folder) {
        (Reply::Failed(outcome, evidence), Some(folder)) => {
            Reply::Failed(outcome, ending::without_folder(&evidence, &folder))
        }
        (reply, _) => reply,
    }
}

fn cannot_start(executable: &str, error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::NotFound => {
            "it was not found. Check the spelling, and write ./NAME for a program in this folder"
                .to_owned()
        }
        _ => {
            format!("{error}. For a script, put its interpreter first, as in `{PYTHON} queens.py`")
        }
    };
    format!("cannot start {}: {cause}.", excerpt(executable))
}

fn exited(exit: &Exit, launch: &Launch, request: &Request) -> Reply {
    let errors = decode(&exit.errors);
    let own_count = wording::own_count(&errors);
    let output = Output {
        bytes: &exit.output,
        n: request.n,
        elapsed: exit.elapsed,
        is_last_board: launch.delivery == Delivery::LastBoard,
    };
    let answer = |task| match (launch.is_driven(), task) {
        (true, _) => driven::answer(&output, task),
        (false, Some(task)) => output.judge(task),
        (false, None) => sight::of(&output),
    };
    let mut reply = answer(request.job.task());

    let mut forgiven = None;
    if !exit.status.success() {
        let asks_more = wording::ran_out_of_input(&errors);
        let is_right = match &reply {
            Reply::Prints { printed, .. } => match *printed {
                Printed::Boards { size, .. } if size != request.n => true,
                printed => matches!(
                    printed.task().map(|task| answer(Some(task))),
                    Some(Reply::Right { .. })
                ),
            },
            // Where there is no solution, a program that dies at once seems to say so.
            Reply::Right { solutions, .. } => {
                *solutions > 0 || ending::is_quiet(&errors) || asks_more
            }
            _ => false,
        };
        if is_right && asks_more && launch.forgives_questions {
            forgiven = Some(Quirk::SecondQuestion);
        } else if is_right && launch.forgives_status && ending::is_deliberate(exit.status) {
            forgiven = Some(Quirk::OddStatus);
        } else {
            let has_answered = is_right && !exit.output.trim_ascii().is_empty();
            reply = Reply::Failed(Outcome::Crashed, crash(exit, &errors, has_answered));
        }
    }
    match (reply, request.job) {
        (failure @ Reply::Failed(..), _) => {
            let said = format!("{}\n{errors}", decode(&exit.output));
            let refusal = wording::refusal(&said, request.n).filter(|_| !output.has_a_board());
            refusal.map_or(failure, |line| Reply::Excused(format!("it refuses that size: {line}")))
        }
        (Reply::Prints { printed, quirk, .. }, _) => Reply::Prints {
            printed,
            own_unit: own_count.map(|(unit, _)| unit.to_owned()),
            quirk: quirk.or(forgiven),
        },
        (Reply::Right { .. }, Job::Memory(_)) => {
            exit.peak_bytes.map_or(Reply::Unable, |bytes| Reply::Measured(Bytes::Process(bytes)))
        }
        (Reply::Right { .. }, Job::Tally(_)) => {
            own_count.map_or(Reply::Unable, |(_, count)| Reply::OwnCount(count))
        }
        (reply, _) => reply,
    }
}

fn crash(exit: &Exit, errors: &str, has_answered: bool) -> String {
    let ended = ending::describe(&ending::status(exit.status), &exit.errors);
    let cause = if wording::ran_out_of_input(errors) {
        "\nIt asks for more input than n, which is all that it is given. Remove the other questions, and any `Press Enter`."
    } else if !has_answered {
        ""
    } else if ending::is_deliberate(exit.status) && ending::is_quiet(errors) {
        "\nThe answer that it printed is right. End with status 0: in C and C++, `int main` should return 0."
    } else {
        "\nThe answer that it printed before that is right."
    };
    ended + cause
}
