//! The words that the report uses.

use crate::document::Block;

const TERMS: [&str; 10] = [
    "An exponent is the power of n that a cost follows. A cost with exponent 2 is four times as large when n doubles.",
    "The heap is the memory that a program asks for. The stack is the memory of the calls that have not yet returned.",
    "An interval is the range in which the next run on the same computer should find a figure. A chart draws that of a typical time as a whisker, a thin line through a mark.",
    "A node is a board that a search reaches. The root is the empty board, and a placement is any other node.",
    "To prune is to drop a square together with every board that would have grown from it.",
    "A sample is one timed solve.",
    "A task is the job that a solver does: count the solutions, find the first one, or list them all.",
    "A trial is one run of a random search. Its seed is the number that fixes its random choices.",
    "A variant is one of the solvers in a run.",
    "O(f) means at most a constant times f, for large n. Θ(f) means at most one constant times f, and at least another.",
];

pub fn section<'a>() -> Vec<Block<'a>> {
    vec![Block::Bullets(TERMS.map(String::from).to_vec())]
}
