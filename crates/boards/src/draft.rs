//! A board as it was written, before its size and numbering are settled.

use std::fmt;

use nqueens_core::Size;

pub struct Draft {
    pub line: usize,
    pub form: Form,
    pub columns: Result<Vec<i64>, Damage>,
}

impl Draft {
    pub fn vector(line: usize, columns: Vec<i64>) -> Self {
        Self { line, form: Form::Vector, columns: Ok(columns) }
    }
}

/// Why something is no board of one queen a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage(pub ProblemKind, pub String);

impl Damage {
    pub fn unreadable(why: String) -> Self {
        Self(ProblemKind::Unreadable, why)
    }

    /// A board that is no solution. It is drawn after the reason, unless it is too large to show.
    pub fn invalid(mut why: String, n: usize, has_queen: impl Fn(usize, usize) -> bool) -> Self {
        if n <= Size::MAX {
            for row in 0..n {
                why += "\n  ";
                why.extend((0..n).map(|column| if has_queen(row, column) { "  Q" } else { "  ." }));
            }
        }
        Self(ProblemKind::Invalid, why)
    }

    pub fn empty() -> Self {
        Self(ProblemKind::Empty, "it has no queens".to_owned())
    }
}

/// Whose fault a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// It has not the shape of a board, so it may be something else that was misread.
    Unreadable,
    /// A board without queens.
    Empty,
    /// A board that is no solution.
    Invalid,
    /// A solution that came before.
    Repeat,
}

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// The most frequent value; of equally frequent ones, the earliest.
pub fn most_common(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut tallies = foldhash::HashMap::default();
    for (place, value) in values.enumerate() {
        tallies.entry(value).or_insert((0usize, std::cmp::Reverse(place))).0 += 1;
    }
    tallies.into_iter().max_by_key(|&(_, tally)| tally).map(|(value, _)| value)
}
