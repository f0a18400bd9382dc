//! One node of the search on a board for each solver, with a dot for each step that it takes there.

use nqueens_trace::Node;
use plotters::style::{Color, RGBColor};

use super::canvas::{Canvas, Spot};
use super::font::{Font, LABEL, SMALL};
use super::frame::{FigureSize, NARROW};
use super::palette::{INK, MUTED, pale};

const LINES: RGBColor = RGBColor(196, 201, 209);
/// The side of a board, where height is scarce.
const SMALL_SIDE: f64 = 136.0;
const GAP: f64 = 14.0;

pub struct Boards {
    pub node: Node,
    pub panels: Vec<Panel>,
}

pub struct Panel {
    pub heading: String,
    pub note: &'static str,
    pub colour: RGBColor,
    /// The row and column of each step.
    pub steps: Vec<[usize; 2]>,
    /// Its steps are for the row as a whole.
    pub takes_the_row: bool,
}

impl Boards {
    /// Draws them between `edges`, and returns the y below them.
    pub fn draw(&self, canvas: &Canvas<'_>, edges: Spot, mut top: f64, size: FigureSize) -> f64 {
        let abreast = if size.width < NARROW { 2 } else { 3 };
        let pitch = (edges.1 - edges.0 + GAP) / abreast as f64;
        let side =
            if size.plot_height < FigureSize::USUAL.plot_height { SMALL_SIDE } else { pitch - GAP };
        for panels in self.panels.chunks(abreast) {
            let mut bottom = top;
            for (place, panel) in panels.iter().enumerate() {
                let left = edges.0 + place as f64 * pitch;
                let heading = LABEL.bold().colour(panel.colour);
                let y = canvas.paragraph((left, top), pitch - GAP, &panel.heading, heading);
                self.draw_board(canvas, panel, (left, y + 3.0), side / self.node.n as f64);
                let under = (left, y + side + 6.0);
                bottom = bottom.max(canvas.paragraph(under, pitch - GAP, panel.note, SMALL));
            }
            top = bottom + GAP;
        }
        top - GAP
    }

    fn draw_board(&self, canvas: &Canvas<'_>, panel: &Panel, (left, top): Spot, cell: f64) {
        let Node { n, ref queens, ref safe, .. } = self.node;
        let at = |row: f64, column: f64| (left + cell * column, top + cell * row);
        let (side, next) = (n as f64, queens.len() as f64);
        let width = if panel.takes_the_row { side } else { 1.0 };
        let mut steps = panel.steps.clone();
        steps.sort_unstable();
        for same in steps.chunk_by(|a, b| a == b) {
            let [row, column] = same[0].map(|place| place as f64);
            canvas.rectangle(at(row, column), at(row + 1.0, column + width), pale(panel.colour));
            let has_a_queen = queens.get(same[0][0]) == Some(&same[0][1]);
            for dot in 0..same.len() {
                let across = width / 2.0 + 0.26 * (dot as f64 - (same.len() - 1) as f64 / 2.0);
                let centre = at(row + if has_a_queen { 0.82 } else { 0.5 }, column + across);
                canvas.circle(centre, 0.11 * cell, panel.colour.filled());
            }
        }
        for line in (0..=n).map(|line| line as f64) {
            canvas.line(at(line, 0.0), at(line, side), LINES, 0.75);
            canvas.line(at(0.0, line), at(next, line), LINES, 0.75);
            let below = if panel.takes_the_row { next + 1.0 } else { next };
            canvas.line(at(below, line), at(side, line), LINES, 0.75);
        }
        for (row, &column) in queens.iter().enumerate() {
            let font = Font::new((0.72 * cell).max(SMALL.size)).centred();
            canvas.text(at(row as f64 + 0.36, column as f64 + 0.5), "♛", font);
        }
        let corners = [at(next, 0.0), at(next, side), at(next + 1.0, side), at(next + 1.0, 0.0)];
        for (index, &corner) in corners.iter().enumerate() {
            canvas.line(corner, corners[(index + 1) % corners.len()], INK, 1.75);
        }
        for &column in safe {
            let font = LABEL.bold().colour(MUTED).centred();
            canvas.text(at(next + 1.5, column as f64 + 0.5), "↑", font);
        }
    }
}
