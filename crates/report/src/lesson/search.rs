//! The search tree: a small one drawn and played, and how much pruning takes from a large one.

use nqueens_run::Run;
use nqueens_text::units::counted;

use super::tree_size::search_space;
use crate::document::{Block, Drawing, Exhibit, Shown, blocks};
use crate::drawing::frame::Frame;
use crate::view::View;

pub fn section<'a>(run: &'a Run, view: &View) -> Vec<Block<'a>> {
    let Some((trace, last)) =
        run.trace.as_ref().and_then(|trace| Some((trace, trace.steps.last()?)))
    else {
        return blocks([search_space(run)]);
    };
    let lead = format!(
        "Backtracking chooses a square in the next row, recurses, and undoes the choice. An attacked square is \
         pruned with everything below it. For n = {} it tries {} and makes {} to find {}.",
        trace.n,
        counted(last.totals.squares_tried, "square"),
        counted(last.totals.placements, "placement"),
        counted(last.totals.solutions, "solution"),
    );
    let caption = format!("Recursion tree for n = {}", trace.n);
    let frame = Frame { title: caption.clone(), ..Frame::default() };
    let tree = Shown::figure("search-tree", caption, frame, Drawing::Tree(trace));
    blocks([
        tree.map(|tree| tree.lead([lead])),
        search_space(run),
        Some(Shown::new(Exhibit::Player(trace)).lead([format!(
            "On screen, a player steps through the small search, and shows what different solvers do at each step. For more \
             sizes, run `{} trace 6 --out reports/trace`.",
            view.program()
        )])),
    ])
}
