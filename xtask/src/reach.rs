//! The words for a size that is too large, which always name a way to reach it.

use nqueens_core::Size;
use nqueens_text::units::{exact, list};

use crate::error::Error;

/// Two, which are the quickest, since the registry ends with those.
fn able_to_reach(n: usize) -> String {
    let able: Vec<_> =
        nqueens_registry::all().filter(|variant| variant.largest_size() >= n).collect();
    list(able[able.len().saturating_sub(2)..].iter().map(|variant| variant.about().name))
}

/// `who` stops at `largest`.
pub fn beyond_a_variant(who: &str, largest: usize, n: usize) -> Error {
    Error::Usage(format!(
        "n = {} is too large for {who}: use a size from 0 to {}. The variants {} find one board of that size",
        exact(n as u64),
        exact(largest as u64),
        able_to_reach(n)
    ))
}

/// `what` is a job that takes a whole search.
pub fn beyond_a_task(what: &str, n: usize, remedy: &str) -> Error {
    Error::Usage(format!(
        "n = {} is too large for {what}: use a size from 0 to {}, or {remedy} to have one board from {}",
        exact(n as u64),
        Size::MAX,
        nqueens_registry::BUILDER.about().name
    ))
}
