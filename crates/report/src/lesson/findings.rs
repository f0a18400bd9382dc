//! The claims that close the short answer, in order of importance.

use nqueens_core::Technique;
use nqueens_study::stats::Contest;
use nqueens_study::{Run, Subject};

use crate::claims::crossover::Crossover;
use crate::claims::duel::Duel;
use crate::claims::words::paragraph;
use crate::claims::{beyond, cost, reach, scaling, space, tree};

/// More would not be read as a short answer.
const MOST: usize = 6;
/// Of those, the most that are about the user's own solvers.
const MOST_OWN: usize = 2;

pub fn findings(run: &Run) -> Vec<String> {
    let guests = run.variants.iter().filter(|subject| subject.uses(Technique::Other));
    let own = guests.filter_map(|guest| own_solver(run, guest)).take(MOST_OWN);
    let lessons = [
        beyond::smaller_tree(run),
        beyond::queue_memory(run),
        beyond::success_rates(run),
        cost::same_tree(run),
        Crossover::of(run).map(|claim| claim.to_string()).or_else(|| hashing(run)),
        scaling::exponents(run),
        space::board_grows(run),
        paragraph([recursion(run), space::call_memory(run)]),
        tree::pruning(run),
        tree::rising_ratios(run),
        reach::sizes_bought(run),
    ];
    own.chain(lessons.into_iter().flatten()).take(MOST).collect()
}

fn own_solver(run: &Run, guest: &Subject) -> Option<String> {
    let rungs = run.using(Technique::Scan).into_iter().chain(&run.variants);
    let duel = rungs.filter(|rung| rung.is_rung()).find_map(|rung| Duel::best(run, guest, rung))?;
    Some(format!("{duel}."))
}

fn hashing(run: &Run) -> Option<String> {
    let sets =
        Duel::of_techniques(run, Technique::Sets, Technique::Scan).map(|duel| match duel.contest {
            Contest::Slower(_) => {
                format!("An O(1) test of a square does not always beat an O(n) one: {duel}.")
            }
            _ => format!("{duel}."),
        });
    let arrays = Duel::of_techniques(run, Technique::Arrays, Technique::Sets)
        .map(|duel| format!("Without the hashing, {duel}."));
    paragraph([sets, arrays])
}

fn recursion(run: &Run) -> Option<String> {
    let duel = Duel::of_techniques(run, Technique::Stack, Technique::Masks)?;
    let effect = match duel.contest {
        Contest::Faster(_) => "saves time here",
        Contest::Slower(_) => "costs time here",
        Contest::Tie => "changes little or nothing",
        Contest::Unknown => return None,
    };
    Some(format!("Removing the recursion {effect}: {duel}."))
}
