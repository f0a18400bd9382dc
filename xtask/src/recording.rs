//! Records a search for the tree and the player.

use nqueens_core::{Goal, Size, Variant};
use nqueens_study::reasoning::Reasoning;
use nqueens_study::trace::Trace;

/// A trace with all that the player needs, unless the variant reports no steps.
pub fn record(variant: &dyn Variant, n: Size, goal: Goal, most_steps: usize) -> Option<Trace> {
    let mut trace = Trace::record(variant.searcher()?, n, goal, most_steps);
    let about = variant.about();
    (trace.variant, trace.unit) = (about.name.to_owned(), about.unit.to_owned());
    trace.technique = about.technique.key().to_owned();
    trace.reasoning = Reasoning::gather(&nqueens_registry::families(), n, &trace.steps);
    Some(trace)
}
