//! The jobs that measure the cost of a node: a fixed number of placements, on a board of any width.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::hint::black_box;

use nqueens_core::{Goal, Opening, Searcher};
use nqueens_meter::{mark_stack, measure};
use nqueens_programs::Reply;
use nqueens_registry::RegistryEntry;

use super::protocol::solver_bytes;
use super::stopwatch::Stopwatch;
use crate::plan::OPENING_PLACEMENTS;

pub fn inspect(entry: RegistryEntry, n: usize) -> Option<Reply> {
    let searcher = entry.searcher()?;
    Some(match searcher.referee(n, OPENING_PLACEMENTS)? {
        Err(foul) => Reply::wrong(foul),
        Ok((opening, work)) => {
            let peak = measure(|| searcher.probe(n, Goal::All, OPENING_PLACEMENTS, mark_stack));
            let work = if entry.about().unit.is_empty() { None } else { Some(work) };
            Reply::Inspected { work, bytes: solver_bytes(peak), fingerprint: fingerprint(opening) }
        }
    })
}

/// `right` is the fingerprint that the inspection gave.
pub fn time(searcher: &dyn Searcher, n: usize, right: u64, stopwatch: &Stopwatch<'_>) -> Reply {
    let (elapsed, made) = stopwatch.time(|| searcher.start(black_box(n), OPENING_PLACEMENTS));
    if made.map(fingerprint) == Some(right) {
        Reply::Right { elapsed, solutions: 0 }
    } else {
        Reply::wrong("it makes other placements when it is timed than when it is checked")
    }
}

fn fingerprint(opening: Opening) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(opening)
}
