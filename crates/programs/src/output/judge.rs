//! Judges what a program printed. It is WRONG only if that can be read in just one way.

use std::time::Duration;

use nqueens_boards::{Audit, CountError, Problem, ProblemKind, Reading, read, read_count};
use nqueens_core::validator::validate;
use nqueens_core::{Mistake, Size, judge, published};
use nqueens_registry::REFERENCE;
use nqueens_run::Task;
use nqueens_run::job::Reply;
use nqueens_text::units::counted;
use nqueens_text::{decode, excerpt, may_be_misread};

use super::phrases;
use crate::executor::Request;
use crate::launch::Delivery;
use crate::process::Exit;
use crate::program::SMALLEST_USUAL_SIZE;

pub const TOO_LONG: &str = "with more output than can be read";
const ONE_ANSWER: &str = "Print only the count, only one board, or every board with their number.";

#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub bytes: &'a [u8],
    /// The size that was asked for.
    pub n: usize,
    pub elapsed: Duration,
    pub is_last_board: bool,
    /// A function returned it, so all of it is meant as the answer.
    pub is_returned: bool,
}

impl<'a> Output<'a> {
    pub fn of(exit: &'a Exit, request: &Request) -> Self {
        Self {
            bytes: &exit.output,
            n: request.n,
            elapsed: exit.elapsed,
            is_last_board: request.launch.delivery == Delivery::LastBoard,
            is_returned: false,
        }
    }

    pub fn judge(&self, task: Task) -> Reply {
        let judged = if task == Task::Count { self.count() } else { self.boards(task) };
        judged.unwrap_or_else(|failure| failure)
    }

    pub fn read(&self, size: Option<usize>) -> Result<Reading, Reply> {
        read(self.bytes, size, self.is_last_board)
            .map_err(|_| Reply::Unverifiable(TOO_LONG.to_owned()))
    }

    pub fn has_a_board(&self) -> bool {
        self.read(Some(self.n)).is_ok_and(|reading| reading.boards().next().is_some())
    }

    /// Enough lines for a grid were passed over, in an encoding that had to be guessed.
    pub fn may_hide_a_grid(&self, reading: &Reading) -> bool {
        reading.entries.is_empty() && reading.text_lines >= self.n && may_be_misread(self.bytes)
    }

    /// The last line that holds `text`.
    pub fn line_with(&self, text: &str) -> String {
        let output = decode(self.bytes);
        let line = output.lines().rfind(|line| line.contains(text) && !line.trim().is_empty());
        line.map(excerpt).unwrap_or_default()
    }

    fn count(&self) -> Result<Reply, Reply> {
        let n = self.n;
        let text = decode(self.bytes);
        if n > Size::MAX {
            return Err(Reply::counted(n, self.elapsed, 0));
        }
        let last_line = self.line_with("");
        let is_only_words = || text.contains(char::is_alphabetic) && has_no_figure(&text, n);
        let count = match read_count(self.bytes, n) {
            Ok(count) => count,
            // Words without a number say that there is no solution, in any language.
            Err(CountError::NoCount) if is_only_words() => {
                let why = "it prints words and no number, which means no solution, but this size has some";
                judge::count(n, 0)
                    .map_err(|_| Reply::unreadable(format!("{why}:\n    {last_line}")))?;
                0
            }
            Err(CountError::NoCount) if last_line.contains("-1") => {
                let why = "its output holds no count. Print 0 in place of -1.";
                return Err(Reply::unreadable(why));
            }
            Err(error) => return Err(Reply::unreadable(error)),
        };
        if count > 0 && read(last_line.as_bytes(), Some(n), false).is_ok_and(|last| last.says_none)
        {
            return Err(Reply::unreadable(format!(
                "it counts {count}, and then contradicts that:\n    {last_line}\nPrint that line only when the count is 0."
            )));
        }
        let Err(mistake) = judge::count(n, count) else {
            return Ok(Reply::counted(n, self.elapsed, count));
        };
        if n < SMALLEST_USUAL_SIZE && published::solutions(8) == Some(count) {
            return Err(Reply::Excused("it answers for n = 8 instead.".to_owned()));
        }
        let evidence =
            format!("{mistake}\n    {}", self.line_with(&count.to_string())).trim_end().to_owned();
        // So many lines may be boards in a form that was not read, with a title taken for the count.
        let is_long = text.lines().filter(|line| !line.trim().is_empty()).count() > n.max(4);
        // "Solved after 8 placements" counts something else.
        let is_sentence =
            evidence.trim_end_matches(['.', '!']).ends_with(|c: char| c.is_ascii_alphabetic());
        let may_be_misread =
            (is_long || is_sentence) && self.read(Some(n))?.stated_total != Some(count);
        if may_be_misread {
            return Err(Reply::unreadable(format!("{evidence}\nThat may not be its count.")));
        }
        Err(Reply::wrong(evidence))
    }

    fn boards(&self, task: Task) -> Result<Reply, Reply> {
        let reading = self.read(Some(self.n))?;
        let audit = Audit::of(&reading);
        let solutions = audit.valid.len() as u128;
        let total = published::solutions(self.n);
        // An empty board may go with the words that there is no solution.
        let is_excused = |problem: &&Problem| {
            problem.kind == ProblemKind::Empty && self.denies() && solutions == 0
        };
        let problems = audit.problems.iter().filter(|problem| !is_excused(problem));
        if let Some(first) = problems.clone().next() {
            let is_shown_again = !self.is_returned
                && reading.boards().all(|board| validate(self.n, board).is_ok())
                && reading.entries.len() <= 2 * audit.valid.len()
                && reading.stated_total.is_none_or(|stated| stated == solutions);
            let is_whole = solutions == 1 || total == Some(solutions);
            if first.kind == ProblemKind::Repeat && is_shown_again && is_whole {
                return Err(Reply::unjudged(format!(
                    "its boards are valid, but it shows one twice: {first}. Print each board once."
                )));
            }
            // A board that is no solution is the best evidence, and damage is the worst.
            let plain = problems.min_by_key(|problem| {
                (problem.kind != ProblemKind::Invalid, problem.kind == ProblemKind::Unreadable)
            });
            return Err(working_states(&reading, &audit)
                .unwrap_or_else(|| self.problem(plain.unwrap_or(first))));
        }
        if let Some(said) = &reading.contradiction {
            if said.is_plain && total != Some(said.total) {
                return Err(Reply::wrong(format!("its total on {said}")));
            }
            return Err(Reply::unreadable(format!("{said}\n{ONE_ANSWER}")));
        }
        match task {
            Task::First if solutions > 1 => Err(Reply::unreadable(format!(
                "it prints {} here but one on other sizes. Print one board, or all.",
                counted(solutions, "board")
            ))),
            // Valid, all different and as many as published: then they are the whole set.
            _ if total == Some(solutions) || task == Task::First && solutions == 1 => {
                Ok(Reply::Right { elapsed: self.elapsed, solutions })
            }
            _ => Err(self.too_few(task, &reading)),
        }
    }

    fn denies(&self) -> bool {
        let is_denial = |line: &str| {
            line.contains(char::is_alphabetic) && read_count(line.as_bytes(), self.n) == Ok(0)
        };
        decode(self.bytes).lines().any(is_denial)
    }

    fn too_few(&self, task: Task, reading: &Reading) -> Reply {
        if let Some(reply) = phrases::cut_short(&decode(self.bytes)) {
            return reply;
        }
        let last_line = self.line_with("");
        let may_hide_a_board =
            self.n == 1 && reading.text_lines > 0 || self.may_hide_a_grid(reading);
        if may_hide_a_board && !self.denies() {
            return Reply::unreadable(format!(
                "no board can be made out in what it prints, which ends:\n    {last_line}"
            ));
        }
        let boards: Vec<_> = reading.boards().map(<[usize]>::to_vec).collect();
        if let Ok(total) = last_line.trim().parse::<u128>()
            && !boards.is_empty()
            && published::solutions(self.n) == Some(total)
        {
            return Reply::unjudged(format!(
                "it shows {}, and then the right count, {total}. So it may stop early on purpose.\n{ONE_ANSWER}",
                counted(boards.len() as u128, "board")
            ));
        }
        if task == Task::All
            && self.n <= Size::MAX
            && let Err(mistake) = judge::all(self.n, &boards, REFERENCE)
        {
            Reply::wrong(mistake)
        } else if !boards.is_empty() {
            Reply::counted(self.n, self.elapsed, boards.len() as u128)
        } else {
            Reply::wrong(Mistake::NoBoard)
        }
    }

    pub fn problem(&self, problem: &Problem) -> Reply {
        let text = decode(self.bytes);
        let line = text.lines().nth(problem.line - 1).unwrap_or_default();
        let is_lone_number = line.trim().len() <= 2 && line.trim().parse::<u8>().is_ok();
        let numbers =
            line.split(|c: char| !c.is_ascii_digit()).filter_map(|k| k.parse::<usize>().ok());
        let is_heading = line.contains(char::is_alphabetic)
            && !line.contains([':', '[', '='])
            && (numbers.clone().eq(0..self.n) || numbers.eq(1..=self.n));
        match (problem.kind, phrases::cut_short(&text)) {
            _ if is_heading => Reply::unreadable(format!(
                "this line may be the heading of a table, or a board that is no solution:\n    {}",
                excerpt(line)
            )),
            (ProblemKind::Unreadable, Some(cut_short)) => cut_short,
            // A column of numbers may as well be the counts of several sizes, or of several cases.
            (ProblemKind::Invalid | ProblemKind::Unreadable, _) if is_lone_number && self.n > 1 => {
                Reply::unreadable(format!(
                    "its numbers, one to a line, are no solution if they are a board: {problem}\n\
                     If they are counts, print only the one for n."
                ))
            }
            (ProblemKind::Unreadable, None) => {
                Reply::unreadable(format!("{problem}\n    {}", excerpt(line)))
            }
            (ProblemKind::Empty, _) if published::solutions(self.n) == Some(0) => {
                Reply::unjudged(format!("{problem}\nPrint `No solution` in its place, or nothing."))
            }
            _ => Reply::wrong(problem),
        }
    }
}

fn has_no_figure(text: &str, n: usize) -> bool {
    text.split(|c: char| !c.is_ascii_digit())
        .all(|digits| digits.is_empty() || digits == n.to_string())
}

/// Boards that are no solutions, on the way to one that is, may be the states of a search.
pub fn working_states(reading: &Reading, audit: &Audit<'_>) -> Option<Reply> {
    let last = reading.boards().last().filter(|board| board.len() >= 4)?;
    let is_state =
        |problem: &&Problem| matches!(problem.kind, ProblemKind::Invalid | ProblemKind::Empty);
    let state = audit.problems.iter().find(is_state)?;
    let is_blank_start = audit.problem_count == 1 && state.kind == ProblemKind::Empty;
    let remedy = match audit.valid.len() {
        1 => "Add --last-board to judge only the final board.",
        _ if is_blank_start => {
            "Print only the solutions, or add --last-board to judge only the final board."
        }
        _ => return None,
    };
    let last_line = reading.entries.iter().rfind(|entry| entry.board.is_ok())?.line;
    if validate(last.len(), last).is_err() || state.line >= last_line {
        return None;
    }
    Some(Reply::unjudged(format!(
        "its final board is a solution, and the earlier ones may be working states. {remedy}\nThe first of those is on {state}"
    )))
}
