//! The boards of one input, brought to one size and numbered from 0.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::mem;

use crate::assembler::{Assembler, Lone};
use crate::draft::{Damage, Draft, Form, most_common};
use crate::limits::{Limit, MAX_BYTES, MAX_MEMORY, PROBLEMS_KEPT};
use crate::totals::Contradiction;
use crate::{columns, lexer};

/// Reads every board in `bytes`. `expected` is the size that was asked for, if that is known.
///
/// `only_last` keeps only the final board: those before it are a search's working states. If the
/// text then says that there is no solution, that board is a working state too.
pub fn read(bytes: &[u8], expected: Option<usize>, only_last: bool) -> Result<Reading, Limit> {
    let mut assembler = assemble(bytes, expected)?;
    let drafts = assembler.drafts.len();
    if !only_last || drafts == 0 {
        return Ok(settle(assembler, expected));
    }
    let says_none = mem::take(&mut assembler.totals).ends_in_denial(drafts);
    assembler.drafts.drain(..drafts - 1);
    assembler.lone_numbers.clear();
    let mut reading = Reading { says_none, ..settle(assembler, expected) };
    reading.entries.retain(|_| !says_none);
    Ok(reading)
}

fn settle(assembler: Assembler, expected: Option<usize>) -> Reading {
    let Assembler { mut drafts, lone_numbers: mut lone, totals, .. } = assembler;
    let written = drafts.len();
    let says_none = totals.ends_in_denial(written);

    // By itself, a 1 or a 0 is the one board of n = 1.
    let may_be_a_board = expected == Some(1) || expected.is_none() && lone.len() == 1;
    if drafts.is_empty() && may_be_a_board && lone.first().is_some_and(|l| matches!(l.value, 0 | 1))
    {
        let Lone { line, value, .. } = lone.remove(0);
        drafts.push(Draft::vector(line, vec![value]));
    } else if drafts.is_empty() && !says_none {
        drafts.extend(assembler.only_square.map(|line| Draft::vector(line, vec![1])));
    }

    if let Some(n) = expected {
        columns::fit_to_size(&mut drafts, n);
    }
    let lengths = drafts.iter().filter_map(|draft| draft.columns.as_ref().ok().map(Vec::len));
    let n = expected.or_else(|| most_common(lengths));
    let first_column = first_column(&drafts);
    let mut reading = Reading {
        n,
        first_column,
        text_lines: assembler.text_lines,
        first_text: assembler.first_text,
        stated_total: totals.latest,
        says_none,
        ..Reading::default()
    };
    let mut last_form = None;
    let mut damaged = 0;
    for draft in drafts {
        let form = draft.form;
        let line = draft.line;
        let mut board = columns::of_draft(draft, n.unwrap_or(0), first_column);
        if let Err(Damage(_, why)) = &mut board {
            damaged += 1;
            // Nobody sees the picture of a problem that is not listed.
            if damaged > PROBLEMS_KEPT {
                *why = why.lines().next().unwrap_or_default().to_owned();
            }
        }
        let entry = Entry { line, board };
        if entry.board.is_ok() {
            reading.forms.insert(form);
        }
        // A board printed as a vector and then drawn is one board, not a repeat.
        let is_the_same = |last: &Entry| last.board.is_ok() && last.board == entry.board;
        let is_redrawn = last_form.replace(form).is_some_and(|last| last != form)
            && reading.entries.last().is_some_and(is_the_same);
        if is_redrawn {
            last_form = None;
        } else {
            reading.entries.push(entry);
        }
    }
    reading.contradiction = totals.contradiction(written, reading.entries.len());
    reading.explain(lone);
    reading
}

fn assemble(bytes: &[u8], expected: Option<usize>) -> Result<Assembler, Limit> {
    // For a legacy code page, the decoder takes three times the input's length, beside the input.
    if 4 * bytes.len() > MAX_MEMORY && nqueens_text::may_be_misread(bytes) {
        return Err(Limit::Memory);
    }
    let mut text = nqueens_text::guess(bytes).decode(bytes).0;
    if let Cow::Owned(copy) = &mut text {
        copy.shrink_to_fit();
    }
    if bytes.len().max(text.len()) > MAX_BYTES {
        return Err(Limit::Bytes);
    }
    let text = without_numpy_types(nqueens_text::tidy(text));
    let copy = if let Cow::Owned(copy) = &text { copy.len() } else { 0 };
    let mut assembler = Assembler::new(expected, MAX_MEMORY.saturating_sub(bytes.len() + copy));
    lexer::lex(&text, expected == Some(1), &mut assembler)?;
    Ok(assembler)
}

/// NumPy prints the numbers in a list as `np.int64(3)`.
fn without_numpy_types(text: Cow<'_, str>) -> Cow<'_, str> {
    if memchr::memmem::find(text.as_bytes(), b"np.int").is_none() {
        return text;
    }
    let mut parts = text.split("np.int");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let number_and_rest = part.split_once('(').and_then(|(_, inside)| inside.split_once(')'));
        plain.extend(<[&str; 2]>::from(number_and_rest.unwrap_or((part, ""))));
    }
    plain.into()
}

#[derive(Default)]
pub struct Reading {
    /// The size expected, or else that of most boards.
    pub n: Option<usize>,
    /// Everything that is or might be a board, in order.
    pub entries: Vec<Entry>,
    /// The ways in which the readable boards were written.
    pub forms: BTreeSet<Form>,
    /// Whether columns written as numbers start at 0 or at 1.
    pub first_column: u8,
    /// Lines passed over as titles or chatter.
    pub text_lines: usize,
    /// The first of them.
    pub first_text: Option<String>,
    /// The number of solutions that the text claims, if it claims one.
    pub stated_total: Option<u128>,
    /// A total, or words such as "no solution", that the boards do not bear out.
    pub contradiction: Option<Contradiction>,
    /// The text says that there is no solution, and no board follows that.
    pub says_none: bool,
    /// Lines that hold one number which is neither the size nor the number of boards.
    pub other_numbers: Vec<(usize, i64)>,
}

impl Reading {
    /// The entries that have the shape of a board, whether or not they are solutions.
    pub fn boards(&self) -> impl Iterator<Item = &[usize]> {
        self.entries.iter().filter_map(|entry| entry.board.as_deref().ok())
    }

    /// A number alone may be the size, a board's number or the total. If it is none of those
    /// and small enough to be a column, it may be all that is left of a board.
    fn explain(&mut self, lone_numbers: Vec<Lone>) {
        let n = self.n.unwrap_or(0) as i64;
        let boards = self.entries.len() as i64;
        for Lone { line, value, boards_before } in lone_numbers {
            let before = boards_before as i64;
            let numbers_the_next = before < boards && (before..=before + 1).contains(&value);
            if value == boards || before == 0 && value == n || numbers_the_next {
                continue;
            }
            if boards > 0 && (0..=n).contains(&value) {
                let why =
                    format!("the number {value} stands alone where a board of {n} may be meant");
                self.entries.push(Entry { line, board: Err(Damage::unreadable(why)) });
            } else {
                self.other_numbers.push((line, value));
            }
        }
    }
}

pub struct Entry {
    /// Where it starts, or where it is damaged; from 1.
    pub line: usize,
    /// The column of each row from 0, or why it is not a board of the right shape.
    pub board: Result<Vec<usize>, Damage>,
}

/// A solution uses every column, so it holds a 0 exactly when it counts from 0.
/// The first board breaks a tie.
fn first_column(drafts: &[Draft]) -> u8 {
    let numbered = drafts.iter().filter(|draft| draft.form.is_numbered());
    let boards = numbered.filter_map(|draft| draft.columns.as_ref().ok());
    let votes = boards.map(|columns| usize::from(!columns.contains(&0)));
    most_common(votes).unwrap_or(1) as u8
}
