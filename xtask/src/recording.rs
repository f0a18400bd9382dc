//! Follows a search step by step, and records it for the tree and the player.

use std::ops::ControlFlow;

use nqueens_core::{Goal, Size};
use nqueens_registry::RegistryEntry;
use nqueens_study::exploration;
use nqueens_study::reasoning::Reasoning;
use nqueens_study::trace::{self, Step, Trace};

/// Streams at most `most_steps` steps, and says whether there were more. A variant that walks no
/// tree has none.
pub fn walk(
    entry: RegistryEntry,
    n: usize,
    goal: Goal,
    most_steps: usize,
    on_step: &mut dyn FnMut(&Step) -> ControlFlow<()>,
) -> bool {
    match (entry.lister(), entry.searcher().zip(Size::new(n).ok())) {
        (Some(lister), _) => exploration::walk(lister, n, goal, most_steps, on_step),
        (_, Some((searcher, n))) => trace::walk(searcher, n, goal, most_steps, on_step),
        _ => false,
    }
}

/// A trace with all that the player needs.
pub fn record(entry: RegistryEntry, n: usize, goal: Goal, most_steps: usize) -> Trace {
    let mut trace = Trace::of_walk(n, goal, |on_step| walk(entry, n, goal, most_steps, on_step));
    let about = entry.about();
    (trace.variant, trace.unit) = (about.name.to_owned(), about.unit.to_owned());
    trace.technique = about.technique.key().to_owned();
    if let (Ok(n), true) = (Size::new(n), trace.goes_down_the_rows()) {
        trace.reasoning = Reasoning::gather(&nqueens_registry::families(), n, &trace.steps);
    }
    trace
}
