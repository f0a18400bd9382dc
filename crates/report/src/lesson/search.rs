//! The small search, drawn and played.

use nqueens_run::Run;
use nqueens_text::units::counted;

use crate::document::{Block, Drawing, Exhibit, Shown, blocks};
use crate::drawing::frame::Frame;
use crate::view::View;

pub fn section<'a>(run: &'a Run, view: &View) -> Vec<Block<'a>> {
    let Some(trace) = &run.trace else { return Vec::new() };
    let Some(last) = trace.steps.last() else { return Vec::new() };
    let lead = format!(
        "Backtracking chooses a square in the next row, recurses, and undoes the choice. An attacked square is \
         pruned with everything below it. Every run traces this one small search: for n = {} it tries {} and makes {} to find {}.",
        trace.n,
        counted(last.totals.squares_tried, "square"),
        counted(last.totals.placements, "placement"),
        counted(last.totals.solutions, "solution"),
    );
    let frame = Frame { title: format!("Recursion tree for n = {}", trace.n), ..Frame::default() };
    blocks([
        Shown::figure("search-tree", frame, Drawing::Tree(trace)).map(|tree| tree.lead([lead])),
        Some(Shown::new(Exhibit::Player(trace)).lead([format!(
            "On screen, a player steps through that search, and shows what different solvers do at each step. For more \
             sizes, run `{} trace 6 --out reports/trace`.",
            view.program()
        )])),
    ])
}
