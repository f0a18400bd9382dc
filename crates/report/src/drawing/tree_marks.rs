//! The boxes and boards of a recursion tree, and the words that explain them.

use plotters::prelude::{Color, RGBColor};

use super::canvas::{Canvas, Spot, pen};
use super::palette::{ALARM, GREEN, GRID, INK, PAPER, WASH};
use super::tree_layout::{Fate, Node, Tree};

const SOLUTION_FILL: RGBColor = RGBColor(208, 240, 226);
const WRONG_FILL: RGBColor = RGBColor(250, 219, 214);
const EDGE: RGBColor = RGBColor(165, 170, 180);

/// What the marks of this tree mean. It names none that is not there.
pub fn key(tree: &Tree) -> String {
    let meanings = [
        (Fate::Pruned, " A cross marks an attacked square, which is pruned."),
        (Fate::Rejected, " A red ring marks a full board that is then rejected."),
        (Fate::Solution, " A heavy green path leads to a solution."),
        (Fate::Wrong, " A red board is WRONG, though the solver calls it a solution."),
    ];
    let is_used = |fate| tree.nodes.iter().any(|node| node.fate == fate);
    let used = meanings.into_iter().filter(|meaning| is_used(meaning.0)).map(|meaning| meaning.1);
    ["Outlined boxes are placements."].into_iter().chain(used).collect()
}

/// The outline and the fill of a node's box, and the outline's thickness.
pub fn look(node: &Node) -> (RGBColor, RGBColor, f64) {
    match (node.leads_to_solution, node.fate) {
        (true, _) => (GREEN, SOLUTION_FILL, 2.0),
        (false, Fate::Wrong) => (ALARM, WRONG_FILL, 2.0),
        (false, Fate::Placed | Fate::Rejected) => (INK, PAPER, 1.25),
        _ => (GRID, WASH, 1.0),
    }
}

pub fn draw_edge(canvas: &Canvas<'_>, from: Spot, to: Spot, child: &Node) {
    match child.fate {
        _ if child.leads_to_solution => canvas.line(from, to, GREEN, 3.5),
        Fate::Open | Fate::Pruned => canvas.line(from, to, EDGE, 1.0),
        _ => canvas.line(from, to, INK, 1.25),
    }
}

pub fn draw_box(canvas: &Canvas<'_>, (x, y): Spot, half: Spot, node: &Node) {
    let (border, fill, thickness) = look(node);
    for (inset, colour) in [(0.0, border), (thickness, fill)] {
        let (dx, dy) = (half.0 - inset, half.1 - inset);
        canvas.rectangle((x - dx, y - dy), (x + dx, y + dy), colour);
    }
}

/// The cross or the ring that ends a branch, if it has one.
pub fn draw_ending(canvas: &Canvas<'_>, (x, y): Spot, radius: f64, fate: Fate) {
    if fate == Fate::Pruned {
        canvas.line((x + radius, y - radius), (x - radius, y + radius), ALARM, radius / 2.25);
        canvas.line((x - radius, y - radius), (x + radius, y + radius), ALARM, radius / 2.25);
    } else if fate == Fate::Rejected {
        canvas.circle((x, y), radius, pen(ALARM, 1.75));
    }
}

pub fn draw_board(
    canvas: &Canvas<'_>,
    (left, top): Spot,
    side: f64,
    columns: &[usize],
    (edge, fill): (RGBColor, RGBColor),
) {
    let cell = side / columns.len().max(1) as f64;
    canvas.rectangle((left - 1.5, top - 1.5), (left + side + 1.5, top + side + 1.5), edge);
    canvas.rectangle((left, top), (left + side, top + side), PAPER);
    for (row, &queen) in columns.iter().enumerate() {
        let corner =
            |column: usize, row: usize| (left + column as f64 * cell, top + row as f64 * cell);
        for column in (0..columns.len()).filter(|column| (row + column) % 2 == 1) {
            canvas.rectangle(corner(column, row), corner(column + 1, row + 1), fill);
        }
        let (x, y) = corner(queen, row);
        canvas.circle((x + cell / 2.0, y + cell / 2.0), 0.34 * cell, INK.filled());
    }
}
