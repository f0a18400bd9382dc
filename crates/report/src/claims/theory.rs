//! Each way to backtrack, in words. No run is needed for it.

use nqueens_core::{Bounds, Technique};
use nqueens_run::Variant;

/// How it finds a safe square, to follow the variant's name, and what it holds in memory.
const WORDS: [(Technique, &str, &str); 6] = [
    (
        Technique::Scan,
        "keeps the board as a grid of 0 and 1. Its function `is_attack` tests one square. It reads the cells above \
           that square, along the column and both diagonals, until it meets a queen.",
        "n × n cells, and n calls",
    ),
    (
        Technique::Sets,
        "remembers the attacked columns and diagonals in three hash sets. A set stores numbers, called keys, and \
           a lookup asks whether it has a key. So a test is at most three lookups. A hash function turns each key into a \
           place in the set's table. This solver uses Rust's default one, SipHash.",
        "3n keys, and n calls",
    ),
    (
        Technique::FastSets,
        "is the solver with three hash sets, with one change. Its hash function is little more than one multiplication.",
        "3n keys, and n calls",
    ),
    (
        Technique::Arrays,
        "remembers the attacked columns and diagonals in three arrays of true and false, so a test is at most three lookups.",
        "5n flags, and n calls",
    ),
    (
        Technique::Masks,
        "keeps the attacked squares of the next row in three masks. A mask is an integer with one bit for each \
           column. A few bit operations give all the safe squares of the row at once.",
        "three masks in each of n calls",
    ),
    (
        Technique::Stack,
        "uses three bit masks, but no recursion. It is one loop, which keeps the masks of the earlier rows on a stack of its own.",
        "its own stack of n rows",
    ),
];

pub fn idea(variant: &Variant) -> Option<&'static str> {
    WORDS.iter().find(|words| variant.uses(words.0)).map(|&(_, idea, _)| idea)
}

pub fn holds(variant: &Variant) -> Option<&'static str> {
    WORDS.iter().find(|words| variant.uses(words.0)).map(|&(_, _, holds)| holds)
}

/// Those of `variants` that have been analysed, and have not failed.
pub fn analysed<'a>(variants: &[&'a Variant]) -> Vec<(&'a Variant, Bounds)> {
    let right = variants.iter().filter(|variant| !variant.verdict.outcome.is_failure());
    right.filter_map(|&variant| Some((variant, variant.bounds()?))).collect()
}

/// Those whose work at a node grows like n to this power.
pub fn with_exponent<'a>(variants: &[&'a Variant], exponent: u8) -> Vec<&'a Variant> {
    let alike = analysed(variants).into_iter().filter(|(_, bounds)| bounds.node_power == exponent);
    alike.map(|(variant, _)| variant).collect()
}
