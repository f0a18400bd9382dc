//! Runs a program once, and says what became of that.

use std::io::{self, ErrorKind};
use std::time::Duration;

use nqueens_boards::MAX_BYTES;
use nqueens_core::published;
use nqueens_run::Task;
use nqueens_run::job::{Answer, Job, Reply, SEED, Transcript};
use nqueens_text::{decode, excerpt};

use crate::command::PYTHON;
use crate::executor::Request;
use crate::launch::Launch;
use crate::output::{self, TOO_LONG};
use crate::process::Ending::{Exited, Flooded, Stopped, Timeout};
use crate::process::{self, Exit};
use crate::program::SMALL_SIZES;
use crate::{build, counting};

/// For a driver to start, warm up and print. The limit is on the call alone.
const FOR_A_DRIVER: Duration = Duration::from_secs(2);
/// Many times the bytes of every solution of a tiny board.
const MUCH_OUTPUT: usize = 64 << 10;

/// The program must have been built already.
pub fn execute(request: &Request) -> Answer {
    let Request { job, n, mut limit, .. } = *request;
    if job == Job::Compile {
        return build::compile(request).into();
    }
    let seed = if let Job::Trial { seed } = job { seed } else { SEED };
    let mut launch = request.launch.filled_in(n, seed);
    if let Job::Time(_) = job {
        launch.add_warm_up(n);
    }
    if launch.is_driven() {
        limit += FOR_A_DRIVER;
    }
    let most_bytes = most_bytes(job, n);
    // A verdict rests on these runs, so a busy machine must not decide them.
    let is_patient = !job.is_timed() && n <= *SMALL_SIZES.end();
    let mut ending = process::run(&launch, limit, is_patient, most_bytes);
    if let Some(input) = launch.first_case.clone() {
        let alone =
            process::run(&Launch { input, ..launch.clone() }, limit, is_patient, most_bytes);
        let (Ok(Exited(both)), Ok(Exited(first))) = (&mut ending, alone) else {
            return Reply::Unable.into();
        };
        if !output::drop_first_case(both, &first, request) {
            return Reply::Unable.into();
        }
    }
    let mut transcript = Transcript { was_run: true, ..Transcript::default() };
    if let Ok(Exited(Exit { output, .. }) | Timeout(output) | Flooded(output)) = &ending {
        transcript.first_lines = output::first_lines(output);
    }
    let mut reply = match ending {
        Ok(Exited(exit)) => output::judge_exit(exit, request, &mut transcript),
        // On a slow computer, endless printing meets the time limit before the limit on bytes.
        Ok(Timeout(output)) if is_patient && output.len() > MUCH_OUTPUT => endless(&output, n),
        Ok(Timeout(_)) => Reply::Timeout,
        Ok(Flooded(_)) if most_bytes == MAX_BYTES => Reply::Unverifiable(TOO_LONG.to_owned()),
        Ok(Flooded(output)) => endless(&output, n),
        Ok(Stopped(why)) => Reply::Excused(why),
        Err(error) => Reply::unjudged(cannot_start(&launch, &error)),
    };
    if !is_patient && reply.elapsed().is_some_and(|elapsed| elapsed > request.limit) {
        reply = Reply::Timeout;
    }
    if let (Job::CountLines(_), Reply::Right { .. }) = (job, &reply) {
        reply = Reply::Counted(counting::read(&launch));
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

fn endless(output: &[u8], n: usize) -> Reply {
    if let Some(refusal) = output::refusal(&output::first_lines(output).join("\n"), n) {
        return refusal;
    }
    // A loop that waits for a valid choice goes round for ever once the input has ended.
    let end = decode(&output[output.len().saturating_sub(1000)..]).to_lowercase();
    if ["enter", "choice", "?", "y/n"].iter().any(|word| end.matches(word).count() > 1) {
        return Reply::unjudged(output::REPEATS_A_QUESTION);
    }
    Reply::unreadable(format!(
        "its output seems endless: it was stopped after {} KiB. Print only the answer, and send the rest to standard error. If it reads in a loop, make it stop after the first n.",
        output.len() >> 10
    ))
}

fn cannot_start(launch: &Launch, error: &io::Error) -> String {
    let cause = if launch.folder.is_some() {
        format!(
            "{error}. If the temporary folder does not let programs run, name another in the variable TMPDIR, or on Windows in TMP"
        )
    } else if error.kind() == ErrorKind::NotFound {
        "it was not found. Check the spelling, and write ./NAME for a program in this folder".into()
    } else {
        format!("{error}. For a script, put its interpreter first, as in `{PYTHON} queens.py`")
    };
    format!("cannot start {}: {cause}.", excerpt(&launch.words[0]))
}
