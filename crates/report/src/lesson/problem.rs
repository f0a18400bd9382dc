//! The problem and the solvers, for a reader who has only this page.

use nqueens_run::{Run, Variant};
use nqueens_trace::Trace;

use crate::claims::theory::{analysed, idea};
use crate::claims::words::code;
use crate::document::{Block, Drawing, Shown, blocks, prose};
use crate::drawing::frame::Frame;
use crate::drawing::tree_layout::{Fate, Tree};

/// The problem in two sentences, and then `answer`.
pub fn opening(mut answer: Vec<Block<'_>>) -> Vec<Block<'_>> {
    let problem = "The N-Queens problem is to put n queens on an n × n chess board so that no two attack each other. Such a \
                   board is a solution, and a program that looks for solutions is a solver.";
    answer.insert(0, prose(problem));
    answer
}

pub fn section<'a>(run: &Run, variants: &[&Variant]) -> Vec<Block<'a>> {
    let board = run.trace.as_ref().and_then(first_solution).and_then(|columns| {
        let title = format!("A solution for n = {}", columns.len());
        Shown::figure("board", Frame { title, ..Frame::default() }, Drawing::Board(columns))
    });
    let mut all = blocks([board]);
    all.push(prose(
        "A queen attacks every square in its row, in its column and on its two diagonals. A square is safe if no queen attacks it.",
    ));
    if !analysed(variants).is_empty() {
        all.push(prose(
            "Backtracking fills the rows from the top. It puts a queen on a safe square of the next row, and goes on. \
             When a row has no safe square left, it takes the last queen back. Each board that it reaches is a node, \
             and so is the empty board. Together the nodes form the search tree.",
        ));
    }
    all.push(Block::Bullets(variants.iter().map(|variant| introduction(variant)).collect()));
    all
}

fn introduction(variant: &Variant) -> String {
    let name = code(variant);
    match (idea(variant), &variant.command) {
        (Some(idea), _) => format!("{name} {idea}"),
        (None, Some(command)) => {
            let how = variant.remarks.first().and_then(|remark| remark.lines().next());
            let command = command.replace('`', "'");
            format!("{name} is the program `{command}`. {}", how.unwrap_or_default())
                .trim_end()
                .to_owned()
        }
        (None, None) => format!("{name}: {}.", variant.summary),
    }
}

/// The column of each row's queen.
fn first_solution(trace: &Trace) -> Option<Vec<usize>> {
    let tree = Tree::new(trace, usize::MAX, 0.0);
    Some(tree.board(tree.nodes.iter().position(|node| node.fate == Fate::Solution)?))
}
