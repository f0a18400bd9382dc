//! The answer of a bare function, which a driver prints as `nqueens-answer NANOSECONDS JSON`.

use std::time::Duration;

use nqueens_run::job::{Printed, Quirk, Reply};
use nqueens_run::{Outcome, Task};
use nqueens_text::excerpt;

use super::judge::Output;
use super::shape;

const MARK: &str = "nqueens-answer ";
/// The drivers of scripts print this before the call.
const CALL_MARK: &str = "nqueens-call";

/// The time of the call, and what it returned.
pub fn returned(output: &[u8]) -> Option<(Duration, &str)> {
    let mut lines = output.rsplit(|&byte| byte == b'\n');
    let line = lines.find_map(|line| line.strip_prefix(MARK.as_bytes()))?;
    let (time, json) = str::from_utf8(line).ok()?.split_once(' ')?;
    Some((Duration::from_nanos(time.parse().ok()?), json.trim()))
}

/// The output of a driver whose function printed `text`, and returned nothing.
pub fn printing(text: &str, elapsed: Duration) -> String {
    format!("{CALL_MARK}\n{text}\n{MARK}{} null", elapsed.as_nanos())
}

/// A line of output as the user should see it, unless it is only for us.
pub fn in_words(line: &str) -> Option<String> {
    match returned(line.as_bytes()) {
        Some((_, json)) => Some(format!("(it returned {json})")),
        None if line.starts_with(CALL_MARK) => None,
        None => Some(line.to_owned()),
    }
}

/// Judges it as `task`, or without one says what kind of answer it is.
pub fn answer(whole: &Output<'_>, task: Option<Task>) -> Reply {
    let Some((elapsed, json)) = returned(whole.bytes) else {
        let why = "it ended the program before the function returned. Return the answer, and do not exit.";
        return Reply::unjudged(why);
    };
    if matches!(json, "null" | "true" | "false")
        && let Some(printed) = printed_in_the_call(whole.bytes)
    {
        let output = Output { bytes: printed, elapsed, ..*whole };
        return match shape::answer(&output, task) {
            Reply::Prints { printed, own_unit, .. } => {
                Reply::Prints { printed, own_unit, quirk: Some(Quirk::PrintsInsteadOfReturning) }
            }
            reply => reply,
        };
    }
    let unescaped = unescaped(json);
    let output = Output { bytes: unescaped.as_bytes(), elapsed, is_returned: true, ..*whole };
    let is_empty = matches!(json, "null" | "true" | "false" | "[]" | "-1" | "[-1]" | "[[-1]]");
    let reply = match task {
        Some(Task::Count) if json.parse::<u128>().is_err() => {
            Reply::wrong(format!("it returns {}, which is no count", excerpt(json)))
        }
        Some(task @ (Task::First | Task::All)) if is_empty => {
            Output { bytes: b"No solution", ..output }.judge(task)
        }
        Some(task) => match output.judge(task) {
            // What it returns has no lines.
            Reply::Failed(outcome, evidence) => {
                Reply::Failed(outcome, evidence.replace("line 1, ", "").replace(", on line 1", ""))
            }
            reply => reply,
        },
        None if json == "[]" => Reply::prints(Printed::Denial),
        None if is_empty => Reply::prints(Printed::Nothing),
        // A list of boards is meant to be all of them, however many it holds and whatever they are.
        None if is_list_of_boards(json) => {
            let count = output.read(Some(output.n)).map_or(0, |reading| reading.entries.len());
            Reply::prints(Printed::Boards { size: output.n, count, are_several: true })
        }
        None => shape::answer(&output, None),
    };
    match reply {
        Reply::Failed(Outcome::Unreadable, _) => misshapen(json, output.n).unwrap_or(reply),
        _ => reply,
    }
}

/// Printed rows of another length might be anything, but returned ones are surely meant as a board.
fn misshapen(json: &str, n: usize) -> Option<Reply> {
    let boards: Vec<Vec<&str>> = serde_json::from_str(json).ok()?;
    for (rows, number) in boards.iter().zip(1..) {
        let is_leetcodes = rows.iter().all(|row| row.chars().all(|mark| ".Q".contains(mark)))
            && rows.iter().any(|row| row.len() > 1);
        let is_square = rows.len() == n && rows.iter().all(|row| row.len() == n);
        if is_leetcodes && !is_square {
            let shown = excerpt(&format!("{rows:?}"));
            let why = format!("board {number} is not {n} rows of {n} squares: {shown}");
            return Some(Reply::wrong(why));
        }
    }
    None
}

fn printed_in_the_call(output: &[u8]) -> Option<&[u8]> {
    let last = |text: &[u8], mark: &str| {
        text.windows(mark.len()).rposition(|part| part == mark.as_bytes())
    };
    let before = &output[..last(output, MARK)?];
    let printed = &before[last(before, CALL_MARK)? + CALL_MARK.len()..];
    if printed.trim_ascii().is_empty() { None } else { Some(printed) }
}

/// LeetCode's `[[".Q..", …], …]`, as opposed to one board of marks, `[[".", "Q", …], …]`.
fn is_list_of_boards(json: &str) -> bool {
    let first_row = json.strip_prefix("[[\"").and_then(|rest| rest.split('"').next());
    json.starts_with("[[[") || first_row.is_some_and(|row| row.len() > 1 && !row.starts_with('\\'))
}

/// A mark such as `♛` arrives as `\u265b`.
fn unescaped(json: &str) -> String {
    if json.contains("\\u")
        && let Ok(value) = serde_json::from_str::<serde_json::Value>(json)
    {
        return value.to_string();
    }
    json.to_owned()
}
