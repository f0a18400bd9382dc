//! How much input is read. Together these keep a reading and its audit within 1 GB.

use std::fmt;

/// The largest input that is read. All boards of n = 14, drawn with spaces, take 140 MiB.
pub const MAX_BYTES: usize = 256 << 20;
/// Bounds memory when the boards are tiny.
pub(crate) const MAX_BOARDS: usize = 3_000_000;
/// Bounds time when the lines are tiny.
pub(crate) const MAX_FRAGMENTS: usize = 20_000_000;
/// The most numbers, marks or words in one list, or in one line without brackets.
pub(crate) const MAX_ITEMS: usize = 10_000_000;
/// For the input, its decoded copy and all that is made of them. The rest of a gigabyte is for
/// the line in hand.
pub(crate) const MAX_MEMORY: usize = 720 << 20;

/// The input is past a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuch;

impl fmt::Display for TooMuch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [boards, lines, items] =
            [MAX_BOARDS, MAX_FRAGMENTS, MAX_ITEMS].map(|most| most / 1_000_000);
        write!(
            f,
            "the input is too large: the limit is {} MiB, {boards} million boards, {lines} million lines, \
             {items} million items in one line or list, and what fits in 1 GB of memory",
            MAX_BYTES >> 20
        )
    }
}

impl std::error::Error for TooMuch {}
