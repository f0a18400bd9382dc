//! Says what kind of answer a program printed. It goes by the shape of the output alone, never by
//! which reading would be right.

use nqueens_boards::{Audit, CountError, Problem, ProblemKind, Reading, read_count};
use nqueens_run::Task;
use nqueens_run::job::{Printed, Reply};
use nqueens_text::decode;

use super::judge::{Output, working_states};
use super::phrases;

/// Judges it as `task`, or without one says what kind of answer it is.
pub fn answer(output: &Output<'_>, task: Option<Task>) -> Reply {
    match task {
        Some(task) => output.judge(task),
        None => printed(output).map(Reply::prints).unwrap_or_else(|failure| failure),
    }
}

fn printed(output: &Output<'_>) -> Result<Printed, Reply> {
    let reading = at_its_own_size(output)?;
    let audit = Audit::of(&reading);
    let size = reading.n.unwrap_or(output.n);
    if let Some(failure) = working_states(&reading, &audit) {
        return Err(failure);
    }
    match (reading.boards().count(), audit.problems.first()) {
        (0, None) => without_boards(output, &reading),
        (0, Some(problem)) if is_plainly_a_board(problem) => {
            Ok(Printed::Misshapen { are_several: reading.entries.len() > 1 })
        }
        (0, Some(problem)) => Err(match read_count(output.bytes, output.n) {
            Err(error @ CountError::Ambiguous(..)) => {
                Reply::unreadable(format!("{error}\nIf a board was meant: {problem}"))
            }
            _ => output.problem(problem),
        }),
        (1, _) if reading.entries.len() == 1 => {
            let lone =
                reading.other_numbers.first().and_then(|&(_, value)| u128::try_from(value).ok());
            match reading.stated_total.or(lone).filter(|&count| count > 1) {
                None => Ok(Printed::Boards { size, count: 1, are_several: false }),
                Some(count) => Err(Reply::unreadable(format!(
                    "its output is ambiguous: it has one board and also the count {count}, so it could be timed as either task.\n    {}\n\
                     Print only the count, only one board, or every board.",
                    output.line_with(&count.to_string())
                ))),
            }
        }
        // A board beside something damaged says nothing about how many boards were meant.
        (1, Some(problem)) if !is_plainly_a_board(problem) => Err(output.problem(problem)),
        _ => Ok(Printed::Boards { size, count: reading.entries.len(), are_several: true }),
    }
}

/// A board that is plainly one, though no solution, is for the cross-check to show.
fn is_plainly_a_board(problem: &Problem) -> bool {
    problem.kind != ProblemKind::Unreadable
}

/// Reads for the size that was asked, unless the boards plainly have another.
fn at_its_own_size(output: &Output<'_>) -> Result<Reading, Reply> {
    let asked = output.read(Some(output.n))?;
    if !asked.entries.is_empty() && asked.boards().count() == asked.entries.len() {
        return Ok(asked);
    }
    let free = output.read(None)?;
    let solutions = |reading: &Reading| Audit::of(reading).valid.len();
    let Some(other) = free.n.filter(|&other| other != output.n && other >= 4) else {
        return Ok(asked);
    };
    match (solutions(&asked), solutions(&free)) {
        (1.., 1..) => Err(Reply::unjudged(format!(
            "it prints boards of several sizes, {} and {other}. Solve one size in a run.",
            output.n
        ))),
        (0, 1..) => Ok(free),
        // Only a drawn board is sure to be one when it is no solution.
        (0, 0) if free.forms.iter().any(|form| !form.is_numbered()) => Ok(free),
        _ => Ok(asked),
    }
}

fn without_boards(output: &Output<'_>, reading: &Reading) -> Result<Printed, Reply> {
    match read_count(output.bytes, output.n) {
        Ok(0) => Ok(Printed::Denial),
        Ok(count) => Ok(Printed::Count(count)),
        Err(CountError::NoCount) if reading.text_lines == 0 => Ok(Printed::Nothing),
        Err(CountError::NoCount) => match phrases::cut_short(&decode(output.bytes)) {
            Some(cut_short) => Err(cut_short),
            None if output.may_hide_a_grid(reading) => {
                Err(Reply::unreadable("no board can be made out in what it prints."))
            }
            None => Ok(Printed::Words),
        },
        Err(error) => Err(Reply::unreadable(error)),
    }
}
