//! The small search, drawn and played.

use nqueens_study::Run;
use nqueens_study::units::counted;

use crate::document::{Block, figure, prose};
use crate::drawing::tree;

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let Some((trace, last)) =
        run.trace.as_ref().and_then(|trace| Some((trace, trace.steps.last()?)))
    else {
        return Vec::new();
    };
    vec![
        prose(format!(
            "Backtracking chooses a square in the next row, recurses, and undoes the choice. An attacked square is \
             pruned with everything below it. For n = {} it tries {} and makes {} to find {}.",
            trace.n,
            counted(last.totals.squares_tried, "square"),
            counted(last.totals.placements, "placement"),
            counted(last.totals.solutions, "solution"),
        )),
        figure("search-tree", tree::draw(trace).0),
        prose(
            "On screen, a player steps through that search, and shows how the scan, the sets and the masks each reach the \
             same decision. For another size, run `cargo xtask trace 6 --out reports/trace`.",
        ),
        Block::Player(trace),
    ]
}
