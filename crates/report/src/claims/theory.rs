//! Each way to backtrack in words, and the proof of its bound. No run is needed for them.

use nqueens_core::{Bounds, Technique};
use nqueens_run::Variant;

use super::words::codes;

/// How it finds a safe square, to follow the variant's name.
const IDEAS: [(Technique, &str); 6] = [
    (
        Technique::Scan,
        "keeps a grid, and reads the column and then both diagonals above a square, until it meets a queen. A step reads one cell.",
    ),
    (
        Technique::Sets,
        "keeps each queen's column, row + column and row − column in three hash sets. The last two stay the same along a diagonal, so a square is safe if it is in no set. A step is a lookup.",
    ),
    (Technique::FastSets, "makes the lookups of three hash sets, with a cheap hash function."),
    (
        Technique::Arrays,
        "keeps the attacked columns and diagonals in three arrays. A step is one lookup in an array.",
    ),
    (
        Technique::Masks,
        "keeps the attacked columns, left diagonals and right diagonals as bits of three integers, called masks (Richards, 1997). One step gives a row: safe = NOT (columns OR left OR right). A child adds one safe bit to each mask, and shifts the diagonals one place in opposite directions.",
    ),
    (
        Technique::Stack,
        "uses bit masks in a loop. It stacks each row's masks, and pops them to go back.",
    ),
];

pub fn idea(variant: &Variant) -> Option<&'static str> {
    IDEAS.iter().find(|idea| variant.uses(idea.0)).map(|&(_, idea)| idea)
}

/// Those of `variants` that have been analysed, and have not failed.
pub fn analysed<'a>(variants: &[&'a Variant]) -> Vec<(&'a Variant, Bounds)> {
    let right = variants.iter().filter(|variant| !variant.has_failed());
    right.filter_map(|&variant| Some((variant, variant.bounds()?))).collect()
}

/// Such as "Θ(n²) for `a` and Θ(n) for `b` and `c`".
pub fn by_bound(variants: &[&Variant], bound: fn(Bounds) -> &'static str) -> String {
    let mut solvers = analysed(variants);
    solvers.sort_by_key(|(_, bounds)| std::cmp::Reverse(bounds.node_power));
    let groups = solvers.chunk_by(|a, b| bound(a.1) == bound(b.1));
    let groups = groups.map(|alike| {
        format!("{} for {}", bound(alike[0].1), codes(alike.iter().map(|solver| solver.0)))
    });
    groups.collect::<Vec<_>>().join("; ")
}

const SAME_TREE: &str =
    "All visit the same V nodes, because each accepts exactly the safe squares.";
const SIZE_OF_THE_TREE: &str = "V is O(n!). Queens stand in different columns, so at most n!/(n − d)! nodes have d \
    queens. These numbers add up to less than e·n!.";
const OF_MASKS: &str = "a fixed number of bit operations makes a node and finds its safe squares. That gives Θ(V), \
    while n bits fit in a word (32 here). Beyond that, time and space gain a factor n/32.";
const FEW_SOLUTIONS: &str = "At most half of the nodes are solutions, because each is the only child of its \
    parent: one column was left.";
const OF_LOOKUPS: &str = "any other node tests n squares with 1 to 3 lookups each. Each node also needs 6 updates. That gives Θ(n·V).";
const EXPECTED: &str =
    " It is an expected time, because hashing takes constant time only on average.";
const SCAN_AT_MOST: &str = "each of the n tests reads at most 3n cells, which gives O(n²·V).";
const SCAN_AT_LEAST: [&str; 3] = [
    "Now the lower bound. At a node with d < n queens, the scan reads d cells in each empty column, and \
     1 + 2 + … + d in the others. That is d·(n − d) + d·(d + 1)/2 ≥ n·d/2 reads.",
    "Let D = ⌊(n + 1)/3⌋. A queen attacks at most three squares of a row, so a node with d < D queens has at least \
     n − 3d ≥ 2 children. So up to D, each queen at least doubles the number of nodes.",
    "The nodes with D queens then outnumber all with fewer, so at least V/2 have D or more. At most half of these are \
     solutions, as each has its own parent among them. The other V/4 or more read at least n·D/2 cells each: about \
     n²·V/24 in all. So the scan takes Θ(n²·V).",
];

/// The points of the proof that these variants need, in order. `docs/complexity.md` has the same proof.
pub fn proof(variants: &[&Variant]) -> Vec<String> {
    let solvers = analysed(variants);
    let about = |power, point: &str| {
        let names = codes(
            solvers.iter().filter(|solver| solver.1.node_power == power).map(|solver| solver.0),
        );
        (!names.is_empty()).then(|| format!("For {names}, {point}"))
    };
    let hashes = solvers
        .iter()
        .any(|(variant, _)| variant.uses(Technique::Sets) || variant.uses(Technique::FastSets));
    let lookups = about(1, OF_LOOKUPS).map(|point| point + if hashes { EXPECTED } else { "" });
    let scan = about(2, SCAN_AT_MOST);
    let mut points = vec![
        (solvers.len() > 1).then(|| SAME_TREE.to_owned()),
        Some(SIZE_OF_THE_TREE.to_owned()),
        about(0, OF_MASKS),
    ];
    points.push(lookups.as_ref().or(scan.as_ref()).map(|_| FEW_SOLUTIONS.to_owned()));
    points.extend([lookups, scan.clone()]);
    points.extend(SCAN_AT_LEAST.map(|point| scan.as_ref().map(|_| point.to_owned())));
    points.into_iter().flatten().collect()
}
