//! What each way of finding one board gives up.

use nqueens_core::Technique;
use nqueens_study::{Run, Subject};

use crate::document::{Block, Shown, blocks};
use crate::table::{Datum, Table};

/// Counting, certainty and variety. These follow from the method, and no run measures them.
fn of(subject: &Subject) -> Option<[&'static str; 3]> {
    use Technique::*;
    let uses =
        |techniques: &[Technique]| techniques.iter().any(|&technique| subject.uses(technique));
    Some(
        if subject.backtracks() || subject.never_prunes() || uses(&[Queue, LookAhead, FewestFirst])
        {
            ["yes", "yes, given the time", "all of them"]
        } else if uses(&[Climb, Sideways, MinConflicts]) {
            ["no", "no: it can get stuck", "depends on the seed"]
        } else if uses(&[Swaps]) {
            ["no", "nearly: it starts again", "depends on the seed"]
        } else if uses(&[Formula]) {
            ["no", "yes", "always the same one"]
        } else {
            return None;
        },
    )
}

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let rows = run.variants.iter().filter_map(|subject| {
        Some(
            [&subject.name[..], &subject.bound]
                .into_iter()
                .chain(of(subject)?)
                .map(Datum::from)
                .collect(),
        )
    });
    let header =
        ["variant", "time bound", "can it count?", "is it sure to find a board?", "which boards?"];
    let table =
        Shown::table("trade-offs", Table::new("Counting, certainty and variety", header, rows));
    let lead = "Only a search that can visit every solution can count them. Each time bound here is an upper \
                bound, so a typical run may follow a lower power of n.";
    let has_seeds = run.variants.iter().any(|subject| subject.is_random && of(subject).is_some());
    let uneven = "A random search does not give every solution the same chance, so its boards are no fair sample of them.";
    blocks([table.map(|table| table.lead([lead]).remarks(has_seeds.then_some(uneven)))])
}
