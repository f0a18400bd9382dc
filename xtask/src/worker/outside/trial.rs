//! One run of somebody's random search, which is allowed to give up.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use nqueens_boards::text::decode;
use nqueens_boards::{Audit, Reading};
use nqueens_study::Outcome;
use regex_lite::Regex;

use super::exited;
use super::judgement::Output;
use crate::launch::{Delivery, Launch};
use crate::worker::process::Exit;
use crate::worker::{Reply, Request, ending};

/// More lines than this, with no board that can be read, may be a board that cannot.
const MOST_PLAIN_LINES: usize = 3;

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?i){text}")).expect("the patterns are fixed, and tested")
}

const CONFLICTS: &str = r"\b(conflicts|attacks|attacking pairs|clashes|cost|h)\s*[:=]\s*";
/// It may follow a prompt on the same line.
static STEPS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?m)\b(?:steps|nodes)(?: taken)?\s*[:=]\s*(\d+(?:[,_]\d{3})*)[ \r]*$")
});
/// What may lead up to `steps`: the end of another clause, then words that leave its meaning
/// alone. Any other word may make it another figure, as in `max steps`. A full stop after a short
/// word ends no clause, because of `max.` and `avg.`.
static PLAIN_LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(^|[,;:=|!?>\]\d]|\s-\s|\w{4}\.)\W*((total|num|number|no|of|solution|found|solved|in|true|false)\W+)*$",
    )
});
static DEFEAT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"\b(gave.up|giv(e|ing).up|no (solution|board)|not (found|solved)|unsolved|fail(ed|ure)\b|stuck|local.(m|opt)|could(n't| not)|best\b|(max\w*|limit).*reached|reached.*(max|limit)|(solved|success)\W+(false|no)\b)|{CONFLICTS}[1-9]"
    ))
});
static SUCCESS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(solution found|found (a )?solution|solved|success)"));
static NO_CONFLICTS: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"{CONFLICTS}0")));
/// A search that goes on has not given up, whatever else the line says.
static GOES_ON: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(^|[,.;:!-]\s*)(restarting|retrying|(trying|starting) again)\b"));
/// A count of earlier failures says nothing of how the search ended.
static SETBACKS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\bfailed (attempts|tries|restarts|runs)\b"));
static CRASH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"exception|traceback|panic|assert|usage|\werror"));
static MANY_NUMBERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d{8}|(\d+\W+){3}\d"));

/// Takes the count of steps out of what was printed, where it would pass for an answer.
pub fn take_steps(exit: &mut Exit) -> Option<u64> {
    /// A longer line is a board, and not worth searching.
    const LONGEST_LINE: usize = 200;
    let has_steps = |line: &&str| line.len() <= LONGEST_LINE && STEPS.is_match(line);
    let steps_in = |text: &str| text.lines().rev().filter(has_steps).find_map(steps_on);
    let printed = decode(&exit.output).into_owned();
    if printed.lines().any(|line| has_steps(&line)) {
        let without = |line| if has_steps(&line) { STEPS.replace(line, "") } else { line.into() };
        exit.output = printed.split_inclusive('\n').map(without).collect::<String>().into_bytes();
    }
    steps_in(&decode(&exit.errors)).or_else(|| steps_in(&printed))
}

fn steps_on(line: &str) -> Option<u64> {
    let found = STEPS.captures(line)?;
    let is_the_count = PLAIN_LABEL.is_match(&line[..found.get(0)?.start()]);
    found[1].replace([',', '_'], "").parse().ok().filter(|_| is_the_count)
}

pub fn ended(mut exit: Exit, launch: &Launch, request: &Request) -> Reply {
    let steps = take_steps(&mut exit);
    let (answer, errors) = (decode(&exit.output), decode(&exit.errors));
    let is_last_board = launch.delivery == Delivery::LastBoard;
    let output = Output { bytes: &exit.output, n: request.n, elapsed: exit.elapsed, is_last_board };
    let reading = match output.read(Some(request.n)) {
        Ok(reading) => reading,
        Err(reply) => return reply,
    };
    let mut boards = DefaultHasher::new();
    reading.boards().for_each(|board| board.hash(&mut boards));
    let tried = |is_solved| Reply::Tried {
        elapsed: exit.elapsed,
        is_solved,
        steps,
        boards: reading.boards().next().map(|_| boards.finish()),
    };
    // It may end with any status of its own choosing.
    let is_orderly =
        exit.status.success() || ending::is_deliberate(exit.status) && !CRASH.is_match(&errors);
    match exited(&exit, launch, request) {
        Reply::Right { solutions, .. } => tried(solutions > 0),
        Reply::Failed(..) if is_orderly && gave_up(&reading, &answer, &errors) => tried(false),
        Reply::Failed(Outcome::Wrong, evidence) => Reply::wrong(format!(
            "{evidence}\nIf the search gave up, print `gave up` after that board, or in its place."
        )),
        reply => reply,
    }
}

fn gave_up(reading: &Reading, answer: &str, errors: &str) -> bool {
    let is_bare = reading.entries.is_empty()
        && answer.lines().filter(|line| !line.trim().is_empty()).count() <= MOST_PLAIN_LINES
        && !MANY_NUMBERS.is_match(answer);
    let admits_it = last_word_is_defeat(answer).or_else(|| last_word_is_defeat(errors));
    Audit::of(reading).valid.is_empty() && admits_it.unwrap_or(is_bare)
}

/// `None` if it speaks of neither defeat nor success.
fn last_word_is_defeat(said: &str) -> Option<bool> {
    let verdict = |line: &str| match DEFEAT.is_match(line) {
        _ if GOES_ON.is_match(line) => None,
        _ if NO_CONFLICTS.is_match(line) => Some(false),
        true => Some(true),
        false => SUCCESS.is_match(line).then_some(false),
    };
    said.lines().rev().find_map(|line| verdict(&SETBACKS.replace_all(line, "")))
}
