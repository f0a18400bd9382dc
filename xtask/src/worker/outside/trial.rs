//! One run of somebody's random search, which is allowed to give up.

use nqueens_boards::Audit;
use nqueens_boards::text::decode;
use nqueens_study::Outcome;

use super::judgement::Output;
use super::{exited, wording};
use crate::launch::{Delivery, Launch};
use crate::worker::process::Exit;
use crate::worker::{Reply, Request, ending};

/// More lines than this, with no board that can be read, may be a board that cannot.
const MOST_PLAIN_LINES: usize = 3;

pub fn ended(mut exit: Exit, launch: &Launch, request: &Request) -> Reply {
    let (printed, errors) = (decode(&exit.output).into_owned(), decode(&exit.errors).into_owned());
    let steps = wording::own_count(&errors).or(wording::own_count(&printed)).map(|count| count.1);
    let answer: String =
        printed.split_inclusive('\n').filter(|line| wording::own_count(line).is_none()).collect();
    exit.output = answer.clone().into_bytes();

    let tried = |is_solved| Reply::Tried { elapsed: exit.elapsed, is_solved, steps };
    match exited(&exit, launch, request) {
        Reply::Right { solutions, .. } => tried(solutions > 0),
        Reply::Failed(..) if gave_up(&exit, &answer, &errors, launch, request.n) => tried(false),
        Reply::Failed(Outcome::Wrong, evidence) => Reply::wrong(format!(
            "{evidence}\nIf the search gave up, print `gave up` with that board, or in its place."
        )),
        reply => reply,
    }
}

/// It may end with any status of its own choosing, as long as it did not crash.
fn gave_up(exit: &Exit, answer: &str, errors: &str, launch: &Launch, n: usize) -> bool {
    let is_last_board = launch.delivery == Delivery::LastBoard;
    let output = Output { bytes: &exit.output, n, elapsed: exit.elapsed, is_last_board };
    let Ok(reading) = output.read(Some(n)) else { return false };
    let is_orderly = exit.status.success()
        || ending::is_deliberate(exit.status) && !wording::reports_an_error(errors);
    let lines: Vec<_> = answer.lines().filter(|line| !line.trim().is_empty()).collect();
    let has_a_long_number = answer.matches(|c: char| c.is_ascii_digit()).count() >= n.max(8);
    let is_bare =
        reading.entries.is_empty() && lines.len() <= MOST_PLAIN_LINES && !has_a_long_number;
    is_orderly
        && Audit::of(&reading).valid.is_empty()
        && (is_bare || wording::admits_defeat(answer) || wording::admits_defeat(errors))
}
