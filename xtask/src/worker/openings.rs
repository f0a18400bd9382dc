//! The jobs that measure the cost of a node: a fixed number of placements, on a board of any width.

use std::collections::HashMap;
use std::hint::black_box;

use nqueens_core::{Goal, Opening, Searcher};
use nqueens_registry::RegistryEntry;

use super::memory;
use super::protocol::Reply;
use super::stopwatch::Stopwatch;

/// The openings that the referee has passed, by size and placements.
#[derive(Default)]
pub struct Openings(HashMap<(usize, u64), Opening>);

impl Openings {
    pub fn inspect(&mut self, entry: RegistryEntry, n: usize, placements: u64) -> Option<Reply> {
        let searcher = entry.searcher()?;
        Some(match searcher.referee(n, placements) {
            None => Reply::Unable,
            Some(Err(foul)) => Reply::wrong(foul),
            Some(Ok((opening, work))) => {
                self.0.insert((n, placements), opening);
                let bytes = memory::of_search(searcher, n, Goal::All, placements);
                Reply::Inspected { work: (!entry.about().unit.is_empty()).then_some(work), bytes }
            }
        })
    }

    pub fn time(
        &mut self,
        searcher: &dyn Searcher,
        n: usize,
        placements: u64,
        stopwatch: &Stopwatch<'_>,
    ) -> Reply {
        let (elapsed, made) = stopwatch.time(1, || searcher.start(black_box(n), placements));
        // A worker that was started after a timeout has not seen the inspection.
        let passed = || Some(searcher.referee(n, placements)?.ok()?.0);
        match self.0.get(&(n, placements)).copied().or_else(passed) {
            Some(right) if made == [Some(right)] => Reply::Right { elapsed, solutions: 0 },
            _ => Reply::wrong("it makes other placements when it is timed than when it is checked"),
        }
    }
}
