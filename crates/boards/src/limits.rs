//! How much input is read. Together these keep a reading and its audit within 1 GB.

use std::fmt;

/// The largest input that is read. All boards of n = 14, drawn with spaces, take 140 MiB.
pub const MAX_BYTES: usize = 256 << 20;
/// Bounds memory when the boards are tiny.
pub const MAX_BOARDS: usize = 3_000_000;
/// Bounds time when the lines are tiny.
pub const MAX_FRAGMENTS: usize = 20_000_000;
/// The most numbers, marks or words in one list, or in one line without brackets.
pub const MAX_ITEMS: usize = 10_000_000;
/// For the input, its decoded copy and all that is made of them. The rest of a gigabyte is for
/// the line in hand.
pub const MAX_MEMORY: usize = 720 << 20;
/// An audit describes this many problems, and only counts the rest.
pub const PROBLEMS_KEPT: usize = 10;

/// The one limit that an input has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    Boards,
    Lines,
    Items,
    Memory,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (most, what) = match self {
            Self::Bytes => (MAX_BYTES >> 20, "MiB of text"),
            Self::Boards => (MAX_BOARDS / 1_000_000, "million boards"),
            Self::Lines => (MAX_FRAGMENTS / 1_000_000, "million lines, rows or pairs"),
            Self::Items => (MAX_ITEMS / 1_000_000, "million items in one line or list"),
            Self::Memory => (1, "GB of memory"),
        };
        write!(f, "the input is too large: the limit is {most} {what}")
    }
}
