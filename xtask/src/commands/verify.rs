//! `verify`: judges the boards in a file.

use std::path::PathBuf;

use nqueens_boards::{Audit, Limit, MAX_BYTES, Reading};
use nqueens_core::{Size, draw, judge, published};
use nqueens_text::units::{counted, exact, list};
use nqueens_text::{SAVE_AS_UTF8, may_be_misread};

use crate::error::{Error, Fallible};
use crate::input::read_bytes;
use crate::{arguments, console};

/// No longer line can be read.
const LARGEST_SIZE: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct VerifyArguments {
    /// A file of boards [default: standard input]
    file: Option<PathBuf>,
    /// Also fail unless every solution is there
    #[arg(long)]
    complete: bool,
    /// Judge only the final board, as those before it are working states
    #[arg(long)]
    last_board: bool,
    /// The size of the boards, if you know it; it decides how the file is read
    #[arg(long, value_name = "N", value_parser = arguments::number::<1, LARGEST_SIZE>, allow_hyphen_values = true)]
    n: Option<u64>,
}

pub fn run(VerifyArguments { file, complete, last_board, n }: VerifyArguments) -> Fallible {
    let (source, bytes) = read_bytes(&file.unwrap_or("-".into()), "the boards", MAX_BYTES)?;
    let unread = |cause: String| Error::Failed(format!("{source}: {cause}"));
    let bytes = bytes.ok_or_else(|| unread(refusal(Limit::Bytes)))?;
    let failed = |cause: String| {
        unread(if may_be_misread(&bytes) { format!("{cause}\n{SAVE_AS_UTF8}") } else { cause })
    };
    let read = |size| nqueens_boards::read(&bytes, size, last_board);
    let reading = read(n.map(|n| n as usize)).map_err(|limit| failed(refusal(limit)))?;
    // Boards in UTF-16 that were added to a file in UTF-8 would be passed over as titles.
    if reading.text_lines > 0 && may_be_misread(&bytes) && bytes.contains(&0) {
        return Err(failed("some lines cannot be read, because they hold zero bytes.".to_owned()));
    }
    if reading.entries.is_empty() && reading.says_none {
        let cause = "no board was found: the text ends by saying that there is no solution.";
        return Err(failed(cause.to_owned()));
    } else if reading.entries.is_empty() {
        return Err(failed("no board was found. Print each board as a grid (.Q..), a 0/1 matrix or its columns (2 4 1 3).".to_owned()));
    }

    let audit = Audit::of(&reading);
    if let (None, Some(length)) = (n, reading.n)
        && audit.problem_count > 0
        // A second reading of a huge file would pass the limit on memory.
        && bytes.len() <= MAX_BYTES / 16
        && reading.forms.iter().all(|form| form.is_numbered())
    {
        for size in [length.saturating_sub(1), length / 2] {
            if size > 1
                && let Ok(other) = read(Some(size))
                && Audit::of(&other).valid.len() > audit.valid.len()
            {
                return Err(failed(format!(
                    "its lists can be read as boards of n = {length}, or of n = {size} with extra numbers, so they were not judged. \
                     Name the size, as in --n {size}."
                )));
            }
        }
    }
    let mut lines = how_it_was_read(&reading);
    lines.extend(audit.problems.iter().map(ToString::to_string));
    let unlisted = audit.problem_count - audit.problems.len();
    if unlisted > 0 {
        lines.push(format!("… and {} more problems.", exact(unlisted as u64)));
    }
    let n = reading.n.unwrap_or(0);
    let valid = audit.valid.len() as u128;
    let boards = reading.entries.len() as u64;
    lines.push(format!("Valid: {} of {}.", exact(valid), counted(boards, "board")));
    if valid > 0 {
        lines.push(completeness(n, valid));
    }

    let verdict = if audit.problem_count > 0 {
        Err(failed(format!("{} found", counted(audit.problem_count as u64, "problem"))))
    } else if complete && published::solutions(n) != Some(valid) {
        let found = audit.valid.iter().copied().collect();
        if let Some(board) = judge::missing_board(n, &found, nqueens_registry::REFERENCE) {
            // The picture of a board too large to draw is already its columns.
            let columns = if Size::new(n).is_ok() { draw::vector(&board) } else { String::new() };
            let picture = draw::grid(n, &board, &[]);
            lines.push(format!("This solution is missing (columns from 1): {columns}\n{picture}"));
        }
        Err(failed("not every solution is there".to_owned()))
    } else if complete && reading.contradiction.as_ref().is_some_and(|said| said.is_plain) {
        Err(failed("the text contradicts its boards".to_owned()))
    } else {
        Ok(())
    };
    let printed = lines.iter().try_for_each(console::say);
    verdict.and(printed.map_err(Into::into))
}

fn refusal(limit: Limit) -> String {
    let remedy = match limit {
        Limit::Items => {
            "A board has at least one item for each queen, so verify a smaller n. If the line holds many boards, print one board a line"
        }
        Limit::Lines => {
            "Print each board on one line, as a vector, or verify fewer boards at a time"
        }
        Limit::Bytes | Limit::Boards | Limit::Memory => {
            "Verify a smaller n, or fewer boards at a time"
        }
    };
    format!("{limit}. {remedy}")
}

fn how_it_was_read(reading: &Reading) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(n) = reading.n.filter(|_| !reading.forms.is_empty()) {
        let mut forms = list(&reading.forms);
        if reading.forms.iter().any(|form| form.is_numbered()) {
            forms += &format!(", counting from {}", reading.first_column);
        }
        lines.push(format!("Read as {forms}, for n = {n}."));
    }
    if let Some(first) = &reading.first_text {
        let passed = counted(reading.text_lines as u64, "line");
        lines.push(format!("Passed over {passed} of text, such as: {first}"));
    }
    for (line, value) in reading.other_numbers.iter().take(5) {
        lines.push(format!("Passed over line {line}, which holds only the number {value}."));
    }
    if let Some(said) = &reading.contradiction {
        lines.push(format!("The text gives a total of {}, so {said}", said.total));
    }
    lines
}

fn completeness(n: usize, valid: u128) -> String {
    let Some(total) = published::solutions(n) else {
        return format!(
            "That is not all of them: n = {n} has more solutions than anyone has counted."
        );
    };
    let solutions = counted(total, "solution");
    match total {
        1 => format!("Complete: the one solution for n = {n}."),
        _ if total == valid => format!("Complete: all {solutions} for n = {n}."),
        _ => {
            format!("That is {} of the {solutions} for n = {n}, so not all of them.", exact(valid))
        }
    }
}
