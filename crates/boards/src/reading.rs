//! The boards of one input, brought to one size and numbered from 0.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use crate::assembler::{Assembler, Lone};
use crate::{lexer, text};

/// The largest input that is read. All boards of n = 14, drawn with spaces, take 140 MiB.
pub const MAX_BYTES: usize = 256 << 20;
/// Bounds memory when the boards are tiny.
pub(crate) const MAX_BOARDS: usize = 3_000_000;
/// Bounds memory when the lines are tiny.
pub(crate) const MAX_PIECES: usize = 20_000_000;

/// Reads every board in `bytes`. `expected` is the size that was asked for, if that is known.
pub fn read(bytes: &[u8], expected: Option<usize>) -> Result<Reading, TooMuch> {
    if bytes.len() > MAX_BYTES {
        return Err(TooMuch);
    }
    let mut assembler = Assembler::new(expected);
    if lexer::lex(&without_numpy_types(text::decode(bytes)), expected == Some(1), &mut assembler)
        .is_break()
    {
        return Err(TooMuch);
    }
    let Assembler {
        mut drafts, lone_numbers: mut lone, text_lines, first_text, stated_total, ..
    } = assembler;

    // By itself, a 1 or a 0 is the one board of n = 1.
    let may_be_a_board = expected == Some(1) || expected.is_none() && lone.len() == 1;
    if drafts.is_empty() && may_be_a_board && lone.first().is_some_and(|l| matches!(l.value, 0 | 1))
    {
        let Lone { line, value, .. } = lone.remove(0);
        drafts.push(Draft { line, form: Form::Vector, columns: Ok(vec![value]) });
    }

    let lengths = drafts.iter().filter_map(|draft| draft.columns.as_ref().ok().map(Vec::len));
    let n = expected.or_else(|| most_common(lengths));
    let first_column = first_column(&drafts);
    let mut reading =
        Reading { n, first_column, text_lines, first_text, stated_total, ..Reading::default() };
    let mut last_form = None;
    for draft in drafts {
        let form = draft.form;
        let entry = draft.settle(n.unwrap_or(0), first_column);
        if entry.board.is_ok() {
            reading.forms.insert(form);
        }
        // A board printed as a vector and then drawn is one board, not a repeat.
        let is_redrawn = last_form.replace(form).is_some_and(|last| last != form)
            && reading
                .entries
                .last()
                .is_some_and(|last| last.board.is_ok() && last.board == entry.board);
        if is_redrawn {
            last_form = None;
        } else {
            reading.entries.push(entry);
        }
    }
    reading.explain(lone);
    Ok(reading)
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

/// What was found in an input.
#[derive(Debug, Default)]
#[non_exhaustive]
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
        let (n, boards) = (self.n.unwrap_or(0) as i64, self.entries.len() as i64);
        for Lone { line, value, boards_before } in lone_numbers {
            let before = boards_before as i64;
            let numbers_the_next = before < boards && (before..=before + 1).contains(&value);
            if value == boards || before == 0 && value == n || numbers_the_next {
                continue;
            }
            if boards > 0 && (0..=n).contains(&value) {
                let damage =
                    format!("the number {value} stands alone where a board of {n} may be meant");
                self.entries.push(Entry { line, board: Err(damage) });
            } else {
                self.other_numbers.push((line, value));
            }
        }
    }
}

/// One board of the input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Where it starts, or where it is damaged; from 1.
    pub line: usize,
    /// The column of each row from 0, or why it is not a board of the right shape.
    pub board: Result<Vec<usize>, String>,
}

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Form {
    /// A mark for each square.
    Grid,
    /// A 0 or a 1 for each square.
    Matrix,
    /// The column of each row.
    Vector,
    /// The same, on separate lines.
    OneNumberALine,
    /// The row and column of each queen.
    Pairs,
}

impl Form {
    /// Are columns written as numbers, which may start at 0 or at 1?
    pub fn is_numbered(self) -> bool {
        !matches!(self, Self::Grid | Self::Matrix)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Grid => "grids",
            Self::Matrix => "0/1 matrices",
            Self::Vector => "vectors of columns",
            Self::OneNumberALine => "one column number a line",
            Self::Pairs => "(row, column) pairs",
        })
    }
}

/// The input is past a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuch;

impl fmt::Display for TooMuch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mebibytes, boards, lines) =
            (MAX_BYTES >> 20, MAX_BOARDS / 1_000_000, MAX_PIECES / 1_000_000);
        write!(
            f,
            "the input is too large: the limit is {mebibytes} MiB, {boards} million boards and {lines} million lines"
        )
    }
}

impl std::error::Error for TooMuch {}

/// A board as it was written.
pub(crate) struct Draft {
    pub line: usize,
    pub form: Form,
    pub columns: Result<Vec<i64>, String>,
}

impl Draft {
    fn settle(self, n: usize, first_column: u8) -> Entry {
        let first = if self.form.is_numbered() { i64::from(first_column) } else { 0 };
        let last = first + n as i64 - 1;
        let board = self.columns.and_then(|columns| {
            if columns.len() != n {
                return Err(format!("the number of queens is {} where {n} are needed", columns.len()));
            }
            if let Some(row) = columns.iter().position(|column| !(first..=last).contains(column)) {
                let (column, row) = (columns[row], row + 1);
                return Err(format!("column {column} in row {row} is off the board, whose columns are {first} to {last}"));
            }
            Ok(columns.into_iter().map(|column| (column - first) as usize).collect())
        });
        Entry { line: self.line, board }
    }
}

/// A solution uses every column, so it holds a 0 exactly when it counts from 0.
/// The first board breaks a tie.
fn first_column(drafts: &[Draft]) -> u8 {
    let numbered = drafts.iter().filter(|draft| draft.form.is_numbered());
    let votes = numbered
        .filter_map(|draft| draft.columns.as_ref().ok())
        .map(|c| usize::from(!c.contains(&0)));
    most_common(votes).unwrap_or(1) as u8
}

/// The most frequent value; of equally frequent ones, the earliest.
pub(crate) fn most_common(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut tallies = foldhash::HashMap::default();
    for (place, value) in values.enumerate() {
        tallies.entry(value).or_insert((0usize, std::cmp::Reverse(place))).0 += 1;
    }
    tallies.into_iter().max_by_key(|&(_, tally)| tally).map(|(value, _)| value)
}
