//! Runs a program once, and says what became of that.

use std::io::{self, ErrorKind};
use std::time::Duration;

use nqueens_boards::MAX_BYTES;
use nqueens_core::published;
use nqueens_run::job::{Answer, Job, Reply, SEED, Transcript};
use nqueens_run::{Outcome, Task};
use nqueens_text::{decode, excerpt};

use crate::command::PYTHON;
use crate::executor::Request;
use crate::output::{self, TOO_LONG};
use crate::process::Ending::{Exited, Flooded, Timeout};
use crate::process::{self, Exit};
use crate::program::CALLS;

/// For a driver to start, warm up and print. The limit is on the call alone.
const FOR_A_DRIVER: Duration = Duration::from_secs(2);
/// Many times the bytes of every solution of a tiny board.
const MUCH_OUTPUT: usize = 64 << 10;

/// The program must have been built already.
pub fn execute(request: &Request) -> Answer {
    let Request { job, n, mut limit, .. } = *request;
    let seed = if let Job::Trial { seed } = job { seed } else { SEED };
    let mut launch = request.launch.filled_in(n, seed);
    if let Job::Time(_) = job {
        launch.add_warm_up(n);
    }
    if launch.is_driven() {
        limit += FOR_A_DRIVER;
    }
    let most_bytes = most_bytes(job, n);
    let mut repeating = launch.clone();
    if launch.is_driven() && matches!(job, Job::Check(_)) {
        repeating.environment.push(("NQUEENS_CALLS".to_owned(), CALLS.to_string()));
    }
    let mut ending = process::run(&repeating, limit, most_bytes);
    // A function that keeps state may answer its first call, and never end its second.
    if matches!(&ending, Ok(Timeout(output)) if output::returned(output).is_some()) {
        ending = process::run(&launch, limit, most_bytes);
    }
    let mut transcript = Transcript::default();
    if let Ok(Exited(Exit { output, .. }) | Timeout(output) | Flooded(output)) = &ending {
        transcript.first_lines = output::first_lines(output);
    }
    let mut reply = match ending {
        Ok(Exited(exit)) => output::judge_exit(exit, request, &mut transcript),
        // On a slow computer, endless printing meets the time limit before the limit on bytes.
        Ok(Timeout(output)) if job == Job::Identify && n <= 6 && output.len() > MUCH_OUTPUT => {
            endless(&output)
        }
        Ok(Timeout(_)) => Reply::Timeout,
        Ok(Flooded(_)) if most_bytes == MAX_BYTES => Reply::Unverifiable(TOO_LONG.to_owned()),
        Ok(Flooded(output)) => endless(&output),
        Err(error) => Reply::Failed(Outcome::Crashed, cannot_start(&launch.words[0], &error)),
    };
    if reply.elapsed().is_some_and(|elapsed| elapsed > request.limit) {
        reply = Reply::Timeout;
    }
    Answer { transcript, ..reply.into() }
}

/// How much a right program could print.
fn most_bytes(job: Job, n: usize) -> usize {
    /// Room for any amount of reasonable chatter.
    const CHATTER: u128 = 4 << 20;
    /// Room for an emoji with its colour codes and a border.
    const FOR_A_SQUARE: u128 = 16;
    let boards = match job.task() {
        Some(Task::All) => published::solutions(n).unwrap_or(u64::MAX.into()),
        Some(Task::First) => 1,
        _ => 0,
    };
    (CHATTER + boards * FOR_A_SQUARE * (n as u128).pow(2)).min(MAX_BYTES as u128) as usize
}

fn endless(output: &[u8]) -> Reply {
    // A loop that waits for a valid choice goes round for ever once the input has ended.
    let end = decode(&output[output.len().saturating_sub(1000)..]).to_lowercase();
    if ["enter", "choice", "?", "y/n"].iter().any(|word| end.matches(word).count() > 1) {
        return Reply::unjudged(
            "it asks for more input than n, which is all that it is given: it repeats a question until it is stopped. Remove the other questions.",
        );
    }
    Reply::unreadable(format!(
        "its output seems endless: it was stopped after {} KiB. Print only the answer, and send the rest to standard error. If it reads in a loop, make it stop after the first n.",
        output.len() >> 10
    ))
}

fn cannot_start(executable: &str, error: &io::Error) -> String {
    let cause = if error.kind() == ErrorKind::NotFound {
        "it was not found. Check the spelling, and write ./NAME for a program in this folder".into()
    } else {
        format!("{error}. For a script, put its interpreter first, as in `{PYTHON} queens.py`")
    };
    format!("cannot start {}: {cause}.", excerpt(executable))
}
