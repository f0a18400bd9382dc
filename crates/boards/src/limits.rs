//! How much input is read.

use std::fmt;

/// The largest input that is read. All boards of n = 14, drawn with spaces, take 140 MiB.
pub const MAX_BYTES: usize = 256 << 20;
/// Bounds memory when the boards are tiny.
pub(crate) const MAX_BOARDS: usize = 3_000_000;
/// Bounds memory when the lines are tiny.
pub(crate) const MAX_FRAGMENTS: usize = 20_000_000;

/// The input is past a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuch;

impl fmt::Display for TooMuch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mebibytes, boards, lines) =
            (MAX_BYTES >> 20, MAX_BOARDS / 1_000_000, MAX_FRAGMENTS / 1_000_000);
        write!(
            f,
            "the input is too large: the limit is {mebibytes} MiB, {boards} million boards and {lines} million lines"
        )
    }
}

impl std::error::Error for TooMuch {}
