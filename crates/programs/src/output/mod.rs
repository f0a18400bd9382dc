//! What a program's output, and the way that it ended, say about it.

mod driven;
mod exit;
mod judge;
mod marked;
mod own_count;
mod phrases;
mod shape;
#[cfg(test)]
mod tests;
mod trial;

use nqueens_core::Mistake;
use nqueens_core::validator::validate;
use nqueens_run::{Outcome, Task};
use nqueens_text::{decode, excerpt};

use self::judge::Output;
pub use self::judge::TOO_LONG;
pub use self::phrases::{REPEATS_A_QUESTION, ran_out_of_input, refusal};
use crate::executor::Request;
use crate::process::Exit;
use crate::program::SMALLEST_USUAL_SIZE;
use nqueens_run::job::{Job, Printed, Quirk, Reply, Transcript};

pub fn judge_exit(mut exit: Exit, request: &Request, transcript: &mut Transcript) -> Reply {
    let is_driven = request.launch.is_driven();
    let is_marked = marked::keep_only(&mut exit.output, &request.launch);
    if let Job::Trial { .. } = request.job {
        return trial::judge(exit, request);
    }
    if !is_driven && matches!(request.job.task(), None | Some(Task::First)) {
        own_count::take_from(&mut exit.output);
    }
    let mut reply = exit::judge(&exit, request);
    if let (Reply::Prints { quirk, .. }, true) = (&mut reply, is_marked) {
        *quirk = Some(Quirk::MarksItsAnswer);
    }
    let mut output = Output::of(&exit, request);
    if is_driven {
        output.bytes = match driven::returned(output.bytes) {
            Some((_, "null" | "true" | "false")) | None => output.bytes,
            Some((_, json)) => json.as_bytes(),
        };
    }
    if matches!(reply, Reply::Failed(..) | Reply::Prints { .. })
        && let Ok(reading) = output.read(Some(request.n))
    {
        let mut mistakes = reading.boards().filter_map(|board| validate(request.n, board).err());
        if let Some(Mistake::Attack(_, _, line)) = mistakes.next() {
            transcript.attack = Some(line.to_string());
        }
        transcript.gave_up = trial::gave_up(&reading, &decode(output.bytes), &decode(&exit.errors));
    }
    reply
}

/// Leaves only what a program printed for its second case, by taking away the words that it prints
/// for the first alone. Says whether it answered two cases, as a program with a menu does not.
pub fn drop_first_case(both: &mut Exit, first: &Exit, request: &Request) -> bool {
    let task = request.job.task();
    let [these, those] =
        [&both.output, &first.output].map(|output| output.split_inclusive(u8::is_ascii_whitespace));
    let shared = these.zip(those).take_while(|(a, b)| a.trim_ascii() == b.trim_ascii());
    let length: usize = shared.map(|(word, _)| word.len()).sum();
    let shared: Vec<_> = both.output.drain(..length).collect();
    let second = Output::of(both, request);
    let has_a_second = match shape::answer(&second, None) {
        Reply::Prints { printed: Printed::Count(_), .. } if task == Some(Task::Count) => {
            matches!(second.judge(Task::Count), Reply::Failed(Outcome::Wrong, _))
        }
        Reply::Prints { printed: Printed::Denial, .. } => true,
        _ => second.has_a_board(),
    };
    let answers_the_first =
        |bytes| shape::answer(&Output { bytes, n: SMALLEST_USUAL_SIZE, ..second }, task).is_right();
    // The 2 may have asked for two runs of one size.
    has_a_second && answers_the_first(&shared) && !answers_the_first(second.bytes)
}

/// As much of the start of an output as shows its form.
pub fn first_lines(output: &[u8]) -> Vec<String> {
    const LINES: usize = 6;
    const BYTES: usize = 4096;
    let text = decode(&output[..output.len().min(BYTES)]);
    let lines = text.lines().filter_map(driven::in_words).filter(|line| !line.trim().is_empty());
    lines.take(LINES).map(|line| excerpt(&line)).collect()
}
