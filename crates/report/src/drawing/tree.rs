//! The recursion tree as a textbook draws it.

use nqueens_study::trace::Trace;
use nqueens_study::units::exact;
use plotters::prelude::{Circle, Color, RGBColor};

use super::canvas::{Canvas, Drawn, Spot, pixel, px};
use super::font::{Font, SMALL};
use super::frame::{Frame, MARGIN};
use super::palette::{ALARM, GREEN, GRID, INK, MUTED, PAPER, WASH};
use super::tree_layout::{Fate, Node, Tree};

/// The whole tree of n = 6 has 894.
const MOST_NODES: usize = 1000;
/// Beyond these, image viewers give up.
const WIDEST: f64 = 16_000.0;
const MOST_PIXELS: f64 = 16e6;

/// Room for the title.
const NARROWEST: f64 = 640.0;

const LEVEL: f64 = 84.0;
const HALF_HEIGHT: f64 = 16.0;
const GUTTER: f64 = 52.0;
const LABEL: Font = Font::new(12.0).centred();
const SOLUTION_FILL: RGBColor = RGBColor(208, 240, 226);
const EDGE: RGBColor = RGBColor(165, 170, 180);

/// Returns the SVG, and a note if it shows less than the whole search.
pub fn draw(trace: &Trace) -> (String, Option<String>) {
    let slot = LABEL.width(&format!("({0},{0})", trace.n)) + 10.0;
    let board = trace.n as f64 * if trace.n <= 10 { 15.0 } else { 8.0 };
    let mut most_nodes = MOST_NODES;
    let tree = loop {
        let tree = Tree::new(trace, most_nodes, (board + 12.0) / slot);
        let (width, height) = (tree.width * slot, (tree.depth() + 3) as f64 * LEVEL + board);
        if width <= WIDEST && width * height <= MOST_PIXELS {
            break tree;
        }
        most_nodes = most_nodes * 4 / 5;
    };

    let shown = tree.node_of_step.len();
    let note = (shown < trace.steps.len() || trace.cut).then(|| {
        let reason = if shown < trace.steps.len() {
            "More would be too large to read."
        } else {
            "The search goes on."
        };
        format!(
            "The tree is cut after step {} and box {}. {reason}",
            exact(shown as u64),
            exact(tree.nodes.len() as u64 - 1)
        )
    });
    let extent = if trace.all { "the whole search" } else { "up to the first solution" };
    let frame = Frame {
        title: format!(
            "Recursion tree for n = {}: {}",
            trace.n,
            if note.is_some() { "the start of the search" } else { extent }
        ),
        subtitle: format!(
            "Each box is a square (row, column), numbered in the order in which {} visits it. Outlined boxes are \
             placements, a cross marks a dead end that is pruned, and a heavy green path leads to a solution.",
            trace.variant
        ),
        warnings: Vec::new(),
        footnote: note.clone().unwrap_or_default(),
    };

    let width = (tree.width * slot + GUTTER + 2.0 * MARGIN).max(NARROWEST).ceil();
    let svg = frame.around(width, |canvas, top| {
        let left = (width + GUTTER - tree.width * slot) / 2.0;
        let place =
            |node: &Node| (left + node.x * slot, top + HALF_HEIGHT + node.depth as f64 * LEVEL);
        let mut bottom = top + tree.depth() as f64 * LEVEL + 2.0 * HALF_HEIGHT + 20.0;
        for depth in 1..=tree.depth() {
            let y = top + HALF_HEIGHT + depth as f64 * LEVEL;
            canvas.text((MARGIN, y), &format!("row {depth}"), SMALL)?;
        }
        for node in &tree.nodes[1..] {
            let ((x0, y0), (x1, y1)) = (place(&tree.nodes[node.parent]), place(node));
            let (colour, width) = match (node.leads_to_solution, node.fate) {
                (true, _) => (GREEN, 3.5),
                (false, Fate::Placed) => (INK, 1.25),
                _ => (EDGE, 1.0),
            };
            canvas.line((x0, y0 + HALF_HEIGHT), (x1, y1 - HALF_HEIGHT), colour, width)?;
        }
        for (index, node) in tree.nodes.iter().enumerate() {
            let (x, y) = place(node);
            draw_node(canvas, (x, y), slot / 2.0 - 2.0, index, node)?;
            if node.fate == Fate::Solution {
                let board_top = y + HALF_HEIGHT + 24.0;
                draw_board(canvas, (x - board / 2.0, board_top), board, &tree.board(index))?;
                bottom = bottom.max(board_top + board + 4.0);
            }
        }
        Ok(bottom)
    });
    (svg, note)
}

fn draw_node(
    canvas: &Canvas<'_>,
    (x, y): Spot,
    half_width: f64,
    number: usize,
    node: &Node,
) -> Drawn {
    let (border, fill, thickness) = match (node.leads_to_solution, node.fate) {
        (true, _) => (GREEN, SOLUTION_FILL, 2.0),
        (false, Fate::Placed) => (INK, PAPER, 1.25),
        _ => (GRID, WASH, 1.0),
    };
    let half_width = if number == 0 { 22.0 } else { half_width };
    for (inset, colour) in [(0.0, border), (thickness, fill)] {
        let (dx, dy) = (half_width - inset, HALF_HEIGHT - inset);
        canvas.rectangle((x - dx, y - dy), (x + dx, y + dy), colour)?;
    }
    if number == 0 {
        return canvas.text((x, y), "start", LABEL);
    }
    canvas.text((x, y - 7.5), &number.to_string(), Font::new(10.0).centred().colour(MUTED))?;
    canvas.text((x, y + 5.5), &format!("({},{})", node.depth, node.column + 1), LABEL)?;
    if node.fate == Fate::Pruned {
        let y = y + HALF_HEIGHT + 8.0;
        for dx in [-4.5, 4.5] {
            canvas.line((x - dx, y - 4.5), (x + dx, y + 4.5), ALARM, 2.0)?;
        }
    }
    Ok(())
}

fn draw_board(canvas: &Canvas<'_>, (left, top): Spot, side: f64, columns: &[usize]) -> Drawn {
    let cell = side / columns.len().max(1) as f64;
    canvas.line((left + side / 2.0, top - 24.0), (left + side / 2.0, top), GREEN, 1.25)?;
    canvas.rectangle((left - 1.5, top - 1.5), (left + side + 1.5, top + side + 1.5), GREEN)?;
    canvas.rectangle((left, top), (left + side, top + side), PAPER)?;
    for (row, &queen) in columns.iter().enumerate() {
        let corner =
            |column: usize, row: usize| (left + column as f64 * cell, top + row as f64 * cell);
        for column in (0..columns.len()).filter(|column| (row + column) % 2 == 1) {
            canvas.rectangle(corner(column, row), corner(column + 1, row + 1), SOLUTION_FILL)?;
        }
        let (x, y) = corner(queen, row);
        canvas.0.draw(&Circle::new(
            pixel((x + cell / 2.0, y + cell / 2.0)),
            px(0.34 * cell),
            INK.filled(),
        ))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use nqueens_core::{Goal, Size};

    use super::*;
    use crate::collisions::collisions;

    fn length(svg: &str, name: &str) -> f64 {
        svg.split(&format!(" {name}=\""))
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    }

    fn trace(n: usize, goal: Goal, steps: usize) -> Trace {
        Trace::record(nqueens_registry::families()[0], Size::new(n).unwrap(), goal, steps)
    }

    #[test]
    fn small_trees_are_whole_and_no_label_is_hidden() {
        for n in 0..=6 {
            let (svg, note) = draw(&trace(n, Goal::All, 5000));
            assert_eq!((collisions(&svg), note), (vec![], None), "n = {n}");
        }
    }

    #[test]
    fn the_tree_of_4_has_8_point_labels_across_an_a4_page() {
        let points_across_a4 = 277.0 / 25.4 * 72.0;
        assert!(
            LABEL.size * points_across_a4 / length(&draw(&trace(4, Goal::All, 5000)).0, "width")
                >= 8.0
        );
    }

    #[test]
    fn a_large_tree_is_cut_with_a_note() {
        let (svg, note) = draw(&trace(32, Goal::All, 5000));
        assert!(note.unwrap().contains("too large to read"));
        assert!(
            length(&svg, "width") * length(&svg, "height") < 1.1 * MOST_PIXELS
                && collisions(&svg).is_empty()
        );
    }
}
