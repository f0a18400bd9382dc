//! Where the bounds come from, for a reader who has only this page.

use nqueens_core::Technique;
use nqueens_study::Run;

use crate::claims::theory::Theory;
use crate::claims::words::code;
use crate::document::{Block, prose};

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let derivation = |subject| {
        let theory = Theory::of(subject)?;
        Some(format!(
            "{} {}, so c = {} and the time is {}. It holds {}: {} memory.",
            code(subject),
            theory.at_a_node,
            theory.node_bound(),
            subject.bound,
            theory.holds,
            theory.space_bound()
        ))
    };
    let derivations: Vec<_> = run.variants.iter().filter_map(derivation).collect();
    if derivations.is_empty() {
        return Vec::new();
    }
    let for_the_scan = if run.using(Technique::Scan).is_some() {
        " That is how it becomes O(n²·n!) for the scan."
    } else {
        ""
    };
    vec![
        prose(
            "Let T(k) be the time with k queens left to place, and c the cost of a node. At most k columns are still free, so a \
             node has at most k children:",
        ),
        Block::Formula(
            "T(k) ≤ c + k·T(k − 1),  T(0) ≤ c,   so   T(n) ≤ c·n!·(1/0! + 1/1! + … + 1/n!) < e·c·n!",
        ),
        prose(format!(
            "The usual O(n!) counts the nodes, and takes c to be constant. Where c grows with n, it multiplies the bound.{for_the_scan} \
             The bounds are ceilings: the proof cannot count what the diagonals prune."
        )),
        Block::Bullets(derivations),
    ]
}
