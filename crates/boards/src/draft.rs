//! A board as it was written, before its size and numbering are settled.

use std::fmt;

pub(crate) struct Draft {
    pub line: usize,
    pub form: Form,
    pub columns: Result<Vec<i64>, String>,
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

/// The most frequent value; of equally frequent ones, the earliest.
pub(crate) fn most_common(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut tallies = foldhash::HashMap::default();
    for (place, value) in values.enumerate() {
        tallies.entry(value).or_insert((0usize, std::cmp::Reverse(place))).0 += 1;
    }
    tallies.into_iter().max_by_key(|&(_, tally)| tally).map(|(value, _)| value)
}
