//! The pseudo-code that the player lights, as it stands at the top of each solver's source.

use nqueens_core::Technique;
use nqueens_study::trace::Trace;

/// Each line has the kinds of step that it is lit for.
type Listing = &'static [(&'static str, &'static str)];

const SCAN: Listing = &[
    ("n_queen(row):", "start"),
    ("    if no queen is left: a solution", "solution"),
    ("    for each column j:", "try"),
    ("        if not is_attack(row, j):", "attacked"),
    ("            board[row][j] = 1", "place"),
    ("            n_queen(row + 1)", "place"),
    ("            board[row][j] = 0", "backtrack"),
];

const LISTINGS: [(Technique, Listing); 8] = [
    (
        Technique::Exhaustive,
        &[
            ("fill(row):", "start"),
            (
                "    if row = n: a solution, unless two queens attack each other",
                "solution rejected",
            ),
            ("    else for each column:", "try backtrack"),
            ("        columns[row] = column", "place"),
            ("        fill(row + 1)", "place"),
        ],
    ),
    (
        Technique::Permutations,
        &[
            ("permute(row):", "start"),
            ("    if row = n: a solution, unless two queens share a diagonal", "solution rejected"),
            ("    else for each unused column:", "try backtrack"),
            ("        swap it into columns[row]", "place"),
            ("        permute(row + 1)", "place"),
        ],
    ),
    (
        Technique::LookAhead,
        &[
            ("fill_row(the free squares of each row that is left):", "start"),
            ("    if no row is left: a solution", "solution"),
            ("    for each free square of the top one:", "place backtrack"),
            ("        strike out what it attacks in the others", "place"),
            ("        if each of them still has a free square: fill_row(the others)", "place"),
        ],
    ),
    (Technique::Scan, SCAN),
    (
        Technique::Sets,
        &[
            ("place_queen(row):", "start"),
            ("    if row = n: a solution", "solution"),
            ("    for each col:", "try"),
            ("        if col, col − row and col + row are not in their sets:", "attacked"),
            ("            add the three", "place"),
            ("            place_queen(row + 1)", "place"),
            ("            remove the three", "backtrack"),
        ],
    ),
    (
        Technique::Arrays,
        &[
            ("place_queen(row):", "start"),
            ("    if row = n: a solution", "solution"),
            ("    for each col:", "try"),
            ("        if the flags of its column and its two diagonals are clear:", "attacked"),
            ("            set the three", "place"),
            ("            place_queen(row + 1)", "place"),
            ("            clear the three", "backtrack"),
        ],
    ),
    (
        Technique::Masks,
        &[
            ("fill_row(columns, diagonals, anti_diagonals):", "start"),
            ("    if every column is taken: a solution", "solution"),
            ("    free = not (columns | diagonals | anti_diagonals)", "start"),
            ("    while free is not 0:", "backtrack"),
            ("        queen = take the lowest bit out of free", "place"),
            (
                "        fill_row(columns | queen, (diagonals | queen) << 1, (anti_diagonals | queen) >> 1)",
                "place",
            ),
        ],
    ),
    (
        Technique::Stack,
        &[
            ("row = the first row, with every square free", "start"),
            ("repeat:", ""),
            ("    while row.free is 0: row = pop, or stop if the stack is empty", "backtrack"),
            ("    queen = take the lowest bit out of row.free", "place"),
            ("    if that fills every column: a solution", "solution"),
            ("    else: push row, and row = the masks of the next row", "descend"),
        ],
    ),
];

const GENERAL: Listing = &[
    ("fill(row):", "start"),
    ("    if the board is full: judge it", "solution rejected"),
    ("    for each column:", "try"),
    ("        unless the square is refused:", "attacked"),
    ("            place a queen", "place"),
    ("            fill(row + 1)", "place"),
    ("            remove the queen", "backtrack"),
];

/// A heading, and the lines. A solver that is no rung gets the method that it seems to follow.
pub fn of(trace: &Trace) -> (&'static str, Listing) {
    // A hash function does not show in pseudo-code.
    let key = trace.technique.replace(Technique::FastSets.key(), Technique::Sets.key());
    match LISTINGS.iter().find(|(technique, _)| technique.key() == key) {
        Some((_, listing)) => ("Its pseudo-code", listing),
        None if trace.technique.is_empty() => ("The scan's pseudo-code", SCAN),
        None if trace.steps.iter().any(|step| !step.reads.is_empty()) => {
            ("What a right scan does", SCAN)
        }
        None => ("Backtracking in general", GENERAL),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listing_is_the_one_in_its_solvers_source() {
        for (technique, listing) in LISTINGS {
            let mut abouts = nqueens_registry::entries().map(|variant| variant.about());
            let name = abouts.find(|about| about.technique == technique).unwrap().name;
            let path = format!("{}/../solvers/{name}/src/lib.rs", env!("CARGO_MANIFEST_DIR"));
            let source = std::fs::read_to_string(path).unwrap();
            for (line, _) in listing {
                assert!(source.contains(&format!("//!     {line}")), "{name}: {line}");
            }
        }
    }
}
