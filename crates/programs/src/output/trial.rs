//! One run of somebody's random search, which is allowed to give up.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use nqueens_boards::{Audit, Reading};
use nqueens_run::Outcome;
use nqueens_run::job::{Reply, Tried};
use nqueens_text::decode;
use regex_lite::Regex;

use super::judge::Output;
use super::{exit, own_count, phrases};
use crate::executor::Request;
use crate::pattern::pattern;
use crate::process::{Exit, status};

/// More lines than this, with no board that can be read, may be a board that cannot.
const MOST_PLAIN_LINES: usize = 3;

const CONFLICTS: &str = r"(?i)\b(conflicts|attacks|attacking pairs|clashes|cost|h)\s*[:=]\s*";
static DEFEAT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"(?i)\b(gave.up|giv(e|ing).up|no (solution|board)|not (found|solved)|unsolved|fail(ed|ure)\b|stuck|local.(m|opt)|could(n't| not)|best\b|(max\w*|limit).*reached|reached.*(max|limit)|(solved|success)\W+(false|no)\b)|{CONFLICTS}[1-9]"
    ))
});
static SUCCESS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\b(solution found|found (a )?solution|solved|success)"));
static NO_CONFLICTS: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"{CONFLICTS}0")));
/// A search that goes on has not given up, whatever else the line says.
static GOES_ON: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)(^|[,.;:!-]\s*)(restarting|retrying|(trying|starting) again)\b")
});
/// A count of earlier failures says nothing of how the search ended, nor does the name of a method.
static SETBACKS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\b(failed (attempts|tries|restarts|runs)|best.first)\b"));
static MANY_NUMBERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d{8}|(\d+\W+){3}\d"));

pub fn judge(mut exit: Exit, request: &Request) -> Reply {
    let printed_count = own_count::take_from(&mut exit.output);
    let answer = decode(&exit.output);
    let errors = decode(&exit.errors);
    let steps = own_count::find(&errors).or(printed_count).map(|(_, count)| count);
    let reading = match Output::of(&exit, request).read(Some(request.n)) {
        Ok(reading) => reading,
        Err(reply) => return reply,
    };
    // It may end with any status of its own choosing.
    let is_orderly = exit.status.success()
        || status::is_deliberate(exit.status) && !phrases::tells_of_a_crash(&errors);
    let is_solved = match exit::judge(&exit, request) {
        Reply::Right { solutions, .. } => solutions > 0,
        Reply::Failed(..) if is_orderly && gave_up(&reading, &answer, &errors) => false,
        Reply::Failed(Outcome::Wrong, evidence) => {
            return Reply::wrong(format!(
                "{evidence}\nIf the search gave up, print `gave up` after that board, or in its place."
            ));
        }
        reply => return reply,
    };
    Reply::Tried(Tried { elapsed: exit.elapsed, is_solved, steps, boards: hash_of(&reading) })
}

fn hash_of(reading: &Reading) -> Option<u64> {
    reading.boards().next()?;
    let mut hasher = DefaultHasher::new();
    reading.boards().for_each(|board| board.hash(&mut hasher));
    Some(hasher.finish())
}

pub fn gave_up(reading: &Reading, answer: &str, errors: &str) -> bool {
    let is_bare = reading.entries.is_empty()
        && answer.lines().filter(|line| !line.trim().is_empty()).count() <= MOST_PLAIN_LINES
        && !MANY_NUMBERS.is_match(answer);
    let admits_it = last_word_is_defeat(answer).or_else(|| last_word_is_defeat(errors));
    Audit::of(reading).valid.is_empty() && admits_it.unwrap_or(is_bare)
}

/// `None` if it speaks of neither defeat nor success.
fn last_word_is_defeat(said: &str) -> Option<bool> {
    for line in said.lines().rev() {
        let line = SETBACKS.replace_all(line, "");
        match (DEFEAT.find(&line), SUCCESS.find(&line)) {
            _ if GOES_ON.is_match(&line) => {}
            _ if NO_CONFLICTS.is_match(&line) => return Some(false),
            // What a line says first counts: "No solution found", but "Solution found, best of 3 runs".
            (Some(defeat), Some(success)) => return Some(defeat.start() <= success.start()),
            (Some(_), None) => return Some(true),
            (None, Some(_)) => return Some(false),
            (None, None) => {}
        }
    }
    None
}
