//! The claims that close the short answer, in order of importance.

use nqueens_core::Technique;
use nqueens_study::stats::Contest;
use nqueens_study::{Run, Subject};

use crate::claims::beyond::{Chances, QueueHolds, SmallerTree};
use crate::claims::cost::SameTree;
use crate::claims::duel::Duel;
use crate::claims::reach::SizesBought;
use crate::claims::scaling::{Crossover, Exponents};
use crate::claims::space::{BoardGrows, CallsHold};
use crate::claims::tree::{Pruning, Quickening};

/// More would not be read as a short answer.
const MOST: usize = 6;
/// Of those, the most that are about the user's own solvers.
const MOST_OWN: usize = 2;

pub fn findings(run: &Run) -> Vec<String> {
    let guests = run.variants.iter().filter(|subject| subject.uses(Technique::Other));
    let own = guests.filter_map(|guest| own_solver(run, guest)).take(MOST_OWN);
    let lessons = [
        SmallerTree::of(run).map(|claim| claim.to_string()),
        QueueHolds::of(run).map(|claim| claim.to_string()),
        Chances::of(run).map(|claim| claim.to_string()),
        SameTree::of(run).map(|claim| claim.to_string()),
        Crossover::of(run).map(|claim| claim.to_string()).or_else(|| hashing(run)),
        Exponents::of(run).map(|claim| claim.to_string()),
        BoardGrows::of(run).map(|claim| claim.to_string()),
        [recursion(run), CallsHold::of(run).map(|claim| claim.to_string())]
            .into_iter()
            .flatten()
            .reduce(one_after_another),
        Pruning::of(run).map(|claim| claim.to_string()),
        Quickening::of(run).map(|claim| claim.to_string()),
        SizesBought::of(run).map(|claim| claim.to_string()),
    ];
    own.chain(lessons.into_iter().flatten()).take(MOST).collect()
}

fn one_after_another(first: String, second: String) -> String {
    format!("{first} {second}")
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
    [sets, arrays].into_iter().flatten().reduce(one_after_another)
}

fn recursion(run: &Run) -> Option<String> {
    let duel = Duel::of_techniques(run, Technique::Stack, Technique::Masks)?;
    let effect = match duel.contest {
        Contest::Faster(_) => "saves time here",
        Contest::Slower(_) => "costs time here",
        Contest::Tie => "makes no measurable difference",
        Contest::Unknown => return None,
    };
    Some(format!("Removing the recursion {effect}: {duel}."))
}
