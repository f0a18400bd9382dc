//! Which variants of a run the argument is about.

use nqueens_core::Technique;
use nqueens_run::{Run, Task, Variant};

use super::ranking;

/// As many solvers as three pages can explain.
const MOST_COMPARED: usize = 8;
/// Beside the main variants, they have room for this many of the user's own.
const MOST_OWN: usize = 2;
/// Of a larger run, the argument keeps to the main variants.
const SMALL_RUN: usize = 7;

pub fn compared(run: &Run) -> Vec<&Variant> {
    let mut variants: Vec<_> = run.variants.iter().collect();
    if ranking::is_needed(run) {
        return variants;
    }
    if run.is_beyond_backtracking() {
        variants.truncate(MOST_COMPARED + MOST_OWN);
        return variants;
    }
    if variants.len() > SMALL_RUN && variants.iter().filter(|variant| variant.is_main()).count() > 1
    {
        let mut own = variants.clone();
        own.retain(|variant| variant.uses(Technique::Other));
        own.sort_by_key(|variant| variant.verdict.outcome.is_failure());
        own.truncate(MOST_OWN);
        variants.retain(|variant| {
            variant.is_main() || variant.uses(Technique::FastSets) || own.contains(variant)
        });
    }
    variants.truncate(MOST_COMPARED);
    variants
}

/// The first task in which one of the four has a time.
pub fn main_task(run: &Run) -> Option<Task> {
    let main = || run.variants.iter().filter(|variant| variant.is_main());
    Task::EVERY
        .into_iter()
        .find(|&task| main().any(|variant| !run.times(&variant.name, task).is_empty()))
}
