//! Squares, and the lines along which queens attack.

use std::fmt;

/// A square of the board. It counts from 0, and prints from 1 as `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub column: usize,
}

impl Square {
    /// The square in `row` and `column`, both from 0.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The line that joins two different squares, if queens on them would attack each other.
    pub fn line_to(self, other: Self) -> Option<Line> {
        if self == other {
            None
        } else if self.row == other.row {
            Some(Line::Row)
        } else if self.column == other.column {
            Some(Line::Column)
        } else if self.row.abs_diff(other.row) != self.column.abs_diff(other.column) {
            None
        } else if (self.row < other.row) == (self.column < other.column) {
            Some(Line::Diagonal)
        } else {
            Some(Line::AntiDiagonal)
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.column + 1)
    }
}

/// A direction in which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// Left and right.
    Row,
    /// Up and down.
    Column,
    /// `\`, on which `column - row` is constant.
    Diagonal,
    /// `/`, on which `column + row` is constant.
    AntiDiagonal,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal | Self::AntiDiagonal => "diagonal",
        })
    }
}
