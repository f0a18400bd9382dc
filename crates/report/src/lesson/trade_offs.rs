//! What each way of finding one board gives up.

use nqueens_core::Technique;
use nqueens_run::{Run, Variant};

use super::captions::V;
use crate::document::{Block, Shown, blocks};
use crate::table::{Datum, Table};

/// Counting, certainty and variety. These follow from the method, and no run measures them.
fn of(variant: &Variant) -> Option<[&'static str; 3]> {
    use Technique::*;
    let uses =
        |techniques: &[Technique]| techniques.iter().any(|&technique| variant.uses(technique));
    if variant.backtracks() || variant.never_prunes() || uses(&[Queue, LookAhead, FewestFirst]) {
        Some(["yes", "yes, given the time", "all of them"])
    } else if uses(&[Climb, Sideways, MinConflicts]) {
        Some(["no", "no: it can get stuck", "depends on the seed"])
    } else if uses(&[Swaps]) {
        Some(["no", "nearly: it starts again", "depends on the seed"])
    } else if uses(&[Formula]) {
        Some(["no", "yes", "always the same one"])
    } else {
        None
    }
}

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let mut table = Table::titled("Counting, certainty and variety");
    for variant in &run.variants {
        let Some([counting, certainty, variety]) = of(variant) else { continue };
        table.start_row("variant", &variant.name);
        table.put("time bound", Datum::from(&variant.bound));
        table.put("can it count?", Datum::from(counting));
        table.put("is it sure to find a board?", Datum::from(certainty));
        table.put("which boards?", Datum::from(variety));
    }
    let note = if run.variants.iter().any(Variant::backtracks) { V } else { "" };
    let table = Shown::table("trade-offs", table.note(note));
    let lead = "A bound with O is an upper bound, so a typical run may follow a lower power of n.";
    let has_seeds = run.variants.iter().any(|variant| variant.is_random && of(variant).is_some());
    let uneven = "A random search does not give every solution the same chance, so its boards are no fair sample of them.";
    blocks([table.map(|table| table.lead([lead]).lead(has_seeds.then_some(uneven)))])
}
