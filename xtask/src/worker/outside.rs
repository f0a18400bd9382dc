//! The jobs of an outside program: run it, read what it printed, and judge that.

use std::io::ErrorKind;
use std::time::Duration;

use nqueens_boards::text::{decode, excerpt};
use nqueens_boards::{Audit, CountError, MAX_BYTES, Reading, read, read_count};
use nqueens_core::{Size, judge, published};
use nqueens_registry::REFERENCE;
use nqueens_study::units::counted;
use nqueens_study::{Bytes, Outcome, Task};

use super::process::{self, Ending};
use super::protocol::{Job, Reply, Request};
use crate::program::{PYTHON, SIZE_MARK};

/// Room for any amount of reasonable chatter.
const CHATTER_BYTES: usize = 4 << 20;

/// Room for an emoji with its colour codes and a border.
const BYTES_A_SQUARE: usize = 16;

const TOO_LONG: &str = "with more output than can be read";

pub fn run(words: &[String], request: &Request) -> Reply {
    let task = match request.job {
        Job::Time { task, .. } | Job::Check(task) | Job::Memory(task) => Some(task),
        _ => None,
    };
    let n = request.n;
    let is_argument = words.iter().any(|word| word.contains(SIZE_MARK));
    let words: Vec<String> =
        words.iter().map(|word| word.replace(SIZE_MARK, &n.to_string())).collect();
    let input = (!is_argument).then(|| format!("{n}\n"));

    let boards = if task == Some(Task::All) {
        published::solutions(n).unwrap_or(u64::MAX.into())
    } else {
        0
    };
    let plausible_bytes = CHATTER_BYTES as u128 + boards * (BYTES_A_SQUARE * n * n) as u128;
    let most_bytes = plausible_bytes.min(MAX_BYTES as u128) as usize;

    let judged = match process::run(&words, input, request.limit, most_bytes) {
        Ok(Ending::Finished { peak_bytes, .. }) if matches!(request.job, Job::Memory(_)) => {
            Ok(peak_bytes.map_or(Reply::Unable, |bytes| Reply::Measured(Bytes::Process(bytes))))
        }
        Ok(Ending::Finished { elapsed, output, .. }) => match (task, Size::new(n)) {
            (Some(task), Ok(n)) => judge_output(&output, task, n, elapsed),
            _ => identify(&output, n),
        },
        Ok(Ending::Timeout) => Ok(Reply::Timeout),
        Ok(Ending::Failed(evidence)) => Ok(Reply::Failed(Outcome::Crashed, evidence)),
        Ok(Ending::Flooded) if most_bytes == MAX_BYTES => {
            Ok(Reply::Unverifiable(TOO_LONG.to_owned()))
        }
        Ok(Ending::Flooded) => Err(format!(
            "its output seems endless: it was stopped after {} MiB. Print only the answer, and send the rest to standard error.",
            most_bytes >> 20
        )),
        Err(error) => {
            let cause = match error.kind() {
                ErrorKind::NotFound => "it was not found. Check the spelling, and write ./NAME for a program in this folder".to_owned(),
                _ => format!("{error}. For a script, put its interpreter first, as in `{PYTHON} queens.py`"),
            };
            Ok(Reply::Failed(
                Outcome::Crashed,
                format!("cannot start {}: {cause}.", excerpt(&words[0])),
            ))
        }
    };
    judged.unwrap_or_else(|why| Reply::Failed(Outcome::Unreadable, why))
}

/// Goes by the shape of the output alone, never by which reading would be right.
fn identify(output: &[u8], n: usize) -> Result<Reply, String> {
    let reading = read(output, Some(n)).map_err(|error| error.to_string())?;
    let task = match reading.boards().count() {
        0 => match read_count(output, n) {
            Ok(count) if reading.entries.is_empty() => (count > 0).then_some(Task::Count),
            Err(CountError::NoCount) if reading.entries.is_empty() => None,
            count => return Err(neither_count_nor_board(&reading, count.err(), output)),
        },
        1 if reading.entries.len() == 1 => {
            let lone =
                reading.other_numbers.first().and_then(|&(_, value)| u128::try_from(value).ok());
            if let Some(count) = reading.stated_total.or(lone).filter(|&count| count > 1) {
                return Err(format!(
                    "its output is ambiguous: it has one board and also the count {count}, so it could be timed as either task.\n    {}\n\
                     Print only the count, only one board, or every board.",
                    line_with(output, &count.to_string())
                ));
            }
            Some(Task::First)
        }
        // A board beside something damaged says nothing about how many boards were meant.
        1 => return Err(first_problem(&reading).unwrap_or_default()),
        _ => Some(Task::All),
    };
    Ok(Reply::Prints(task))
}

fn neither_count_nor_board(reading: &Reading, error: Option<CountError>, output: &[u8]) -> String {
    match (error, first_problem(reading)) {
        (Some(error @ CountError::Ambiguous { .. }), problem) => {
            format!(
                "{error}{}",
                problem
                    .map(|problem| format!("\nIf a board was meant: {problem}"))
                    .unwrap_or_default()
            )
        }
        (_, problem) => format!(
            "it prints a damaged board: {}\n    {}",
            problem.unwrap_or_default(),
            line_with(output, "")
        ),
    }
}

fn first_problem(reading: &Reading) -> Option<String> {
    Audit::of(reading).problems.first().map(ToString::to_string)
}

/// The last line that holds `text`.
fn line_with(output: &[u8], text: &str) -> String {
    decode(output)
        .lines()
        .rfind(|line| line.contains(text) && !line.trim().is_empty())
        .map(excerpt)
        .unwrap_or_default()
}

fn judge_output(output: &[u8], task: Task, n: Size, elapsed: Duration) -> Result<Reply, String> {
    if task == Task::Count {
        let count = read_count(output, n.get()).map_err(|error| error.to_string())?;
        let wrong = |fault| {
            Reply::wrong(
                format!("{fault}\n    {}", line_with(output, &count.to_string())).trim_end(),
            )
        };
        return Ok(
            judge::count(n, count).map_or_else(wrong, |()| Reply::counted(n.get(), elapsed, count))
        );
    }
    let Ok(reading) = read(output, Some(n.get())) else {
        return Ok(Reply::Unverifiable(TOO_LONG.to_owned()));
    };
    let audit = Audit::of(&reading);
    if let Some(problem) = audit.problems.first() {
        return Ok(Reply::wrong(problem));
    }
    let solutions = audit.valid.len() as u128;
    let judged = match task {
        Task::First if solutions > 1 => {
            return Err(format!(
                "it prints {} here but one on other sizes. Print one board, or all.",
                counted(solutions, "board")
            ));
        }
        Task::First => judge::first(n, reading.boards().next()),
        // Valid, all different and as many as published: then they are the whole set.
        _ if published::solutions(n.get()) == Some(solutions) => Ok(()),
        _ => judge::all(n, &reading.boards().map(<[usize]>::to_vec).collect::<Vec<_>>(), REFERENCE),
    };
    Ok(judged.map_or_else(Reply::wrong, |()| Reply::Right { elapsed, solutions }))
}
