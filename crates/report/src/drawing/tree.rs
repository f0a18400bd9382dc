//! The recursion tree as a textbook draws it, or on its side where that suits the paper better.

use nqueens_text::units::exact;
use nqueens_trace::{Kind, Trace};

use super::canvas::{Canvas, Spot};
use super::font::{Font, SMALL};
use super::frame::{FigureSize, Frame, MARGIN};
use super::palette::MUTED;
use super::tree_layout::{Node, Tree};
use super::tree_marks::{draw_board, draw_box, draw_edge, draw_ending, key, look};

/// The whole tree of n = 6 has 894.
const MOST_NODES: usize = 1000;
/// Beyond these, image viewers give up.
const WIDEST: f64 = 16_000.0;
const MOST_PIXELS: f64 = 16e6;

/// Room for the title.
const NARROWEST: f64 = 640.0;
/// The most height that the title and the key take at that width.
const WORDS: f64 = 150.0;
const GUTTER: f64 = 52.0;
const LABEL: Font = Font::new(12.0).centred();

/// A4 less margins of 1 cm, in points: the long side, then the short.
const A4: [f64; 2] = [785.0, 538.0];
const LEGIBLE_POINTS: f64 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Growth {
    Down,
    /// To the right, in a picture of this width. Boxes then take one line of text, and stack closely.
    Across(f64),
}

/// A tree with its measurements.
struct Sketch {
    tree: Tree,
    growth: Growth,
    /// Half of a box's width and height.
    half: Spot,
    /// From one sibling to the next, and from one level to the next.
    slot: f64,
    level: f64,
    /// The side of a solution's board.
    board: f64,
}

impl Sketch {
    fn new(trace: &Trace, growth: Growth, most_nodes: usize) -> Self {
        let n = trace.n as f64;
        let square = LABEL.width(&format!("({0},{0})", trace.n));
        let (half, slot, board) = match growth {
            Growth::Down => {
                ((square / 2.0 + 3.0, 16.0), square + 10.0, n * if n <= 10.0 { 15.0 } else { 8.0 })
            }
            Growth::Across(_) => {
                let boxes = Tree::new(trace, most_nodes, 0.0).nodes.len();
                (((square + LABEL.width(&format!("{boxes} "))) / 2.0 + 3.0, 8.0), 18.0, n * 9.0)
            }
        };
        let tree = Tree::new(trace, most_nodes, (board + 12.0) / slot);
        let level = match growth {
            Growth::Down => 84.0,
            Growth::Across(width) => {
                (width - 2.0 * MARGIN - board - 15.0 - half.0) / tree.depth().max(1) as f64
            }
        };
        Self { tree, growth, half, slot, level, board }
    }

    /// Near enough to choose a layout by.
    fn size(&self) -> Spot {
        let breadth = self.tree.width * self.slot;
        match self.growth {
            Growth::Down => (
                (breadth + GUTTER + 2.0 * MARGIN).max(NARROWEST).ceil(),
                self.tree.depth() as f64 * self.level + self.board + 60.0 + WORDS,
            ),
            Growth::Across(width) => (width, breadth + 20.0 + WORDS),
        }
    }

    /// Is there room for the edges between one level's boxes and the next's?
    fn has_room(&self) -> bool {
        self.growth == Growth::Down || self.level >= 2.0 * self.half.0 + 8.0
    }

    /// The size of its labels when it fills an A4 page, whichever way up is better.
    fn points_on_a4(&self) -> f64 {
        let (width, height) = self.size();
        LABEL.size * (A4[0] / width.max(height)).min(A4[1] / width.min(height))
    }

    /// Down, unless only the other way is legible on an upright page, which most essays have.
    fn for_a4(trace: &Trace, most_nodes: usize) -> Self {
        let down = Self::new(trace, Growth::Down, most_nodes);
        let across = Self::new(trace, Growth::Across(FigureSize::PAGE.width), most_nodes);
        let is_too_wide = LABEL.size * A4[1] / down.size().0 < LEGIBLE_POINTS;
        let is_better = across.has_room() && across.points_on_a4() >= LEGIBLE_POINTS;
        if is_too_wide && is_better { across } else { down }
    }
}

/// The largest of ever shorter trees that is acceptable.
fn longest(sketch: impl Fn(usize) -> Sketch, is_fine: impl Fn(&Sketch) -> bool) -> Option<Sketch> {
    let lengths =
        std::iter::successors(Some(MOST_NODES), |&nodes| (nodes > 1).then_some(nodes * 4 / 5));
    lengths.map(sketch).find(is_fine)
}

fn can_be_opened(sketch: &Sketch) -> bool {
    let (width, height) = sketch.size();
    width <= WIDEST && width * height <= MOST_PIXELS
}

/// For a report. A tree that is too deep to grow across grows down.
pub fn draw(trace: &Trace, size: FigureSize) -> (String, Frame) {
    let fitting = |growth| longest(|nodes| Sketch::new(trace, growth, nodes), can_be_opened);
    let across = size.binds_a_tree.then(|| fitting(Growth::Across(size.width))).flatten();
    let sketch = across.filter(Sketch::has_room).or_else(|| fitting(Growth::Down));
    let sketch = sketch.expect("a tree of one node is small");
    let frame = frame(trace, &sketch.tree);
    (sketch.svg(&frame.at(size)), frame)
}

/// A tree on a page of its own.
pub struct Page {
    pub svg: String,
    /// Says so, if the tree is cut.
    pub cut: Option<String>,
    /// Says what to do, if the tree would print too small.
    pub advice: Option<String>,
}

pub fn draw_for_a4(trace: &Trace) -> Page {
    let sketch = |nodes| Sketch::for_a4(trace, nodes);
    let whole = longest(sketch, can_be_opened).expect("a tree of one node is small");
    let points = whole.points_on_a4();
    let mut advice = None;
    if points < LEGIBLE_POINTS {
        let mut words = format!("On an A4 page, the tree's labels would be {points:.1} pt.");
        let mut placements = trace.clone();
        placements.steps.retain(|step| !matches!(step.kind, Kind::Try | Kind::Attacked));
        let prunes = trace.steps.iter().any(|step| step.kind == Kind::Attacked);
        if prunes
            && !trace.cut
            && Sketch::for_a4(&placements, usize::MAX).points_on_a4() >= LEGIBLE_POINTS
        {
            words +=
                " With --variant bitmask the whole tree fits, because it has no attacked squares.";
        } else if let Some(part) = longest(sketch, |sketch| sketch.points_on_a4() >= LEGIBLE_POINTS)
        {
            words += &format!(" For a legible one, use --steps {}.", part.tree.node_of_step.len());
        }
        advice = Some(words);
    }
    Page { svg: whole.svg(&frame(trace, &whole.tree)), cut: cut_note(trace, &whole.tree), advice }
}

fn cut_note(trace: &Trace, tree: &Tree) -> Option<String> {
    let shown = tree.node_of_step.len();
    let reason = match shown < trace.steps.len() {
        true => "More would be too large to read.",
        false => trace.cut.then_some("The search goes on.")?,
    };
    let (steps, boxes) = (exact(shown as u64), exact(tree.nodes.len() as u64 - 1));
    Some(format!("The tree is cut after step {steps} and box {boxes}. {reason}"))
}

fn frame(trace: &Trace, tree: &Tree) -> Frame {
    let note = cut_note(trace, tree);
    let extent = if note.is_some() { "the start of the search" } else { trace.extent() };
    Frame {
        title: format!("Recursion tree for n = {}: {extent}", trace.n),
        subtitle: format!(
            "Each box is a square (row, column), numbered in the order in which {} visits it. {}",
            trace.variant,
            key(tree)
        ),
        warnings: Vec::new(),
        footnote: note.unwrap_or_default(),
    }
}

impl Sketch {
    fn svg(&self, frame: &Frame) -> String {
        frame.around(self.size().0, |canvas, top| self.draw(canvas, top))
    }

    /// Returns the y below it.
    fn draw(&self, canvas: &Canvas<'_>, top: f64) -> f64 {
        let Self { tree, half, slot, level, board, .. } = self;
        let is_down = self.growth == Growth::Down;
        let place = |depth: usize, x: f64| match is_down {
            true => (
                (self.size().0 + GUTTER - tree.width * slot) / 2.0 + x * slot,
                top + half.1 + depth as f64 * level,
            ),
            false => (MARGIN + depth as f64 * level, top + 14.0 + x * slot),
        };
        // A point `gap` past a box, away from the root; or before it, if `side` is -1.
        let past = |node: &Node, side: f64, gap: f64| {
            let (x, y) = place(node.depth, node.x);
            match is_down {
                true => (x, y + side * (half.1 + gap)),
                false if node.depth == 0 => (x + gap, y),
                false => (x + side * (half.0 + gap), y),
            }
        };
        let is_by_rows = tree.nodes[1..].iter().all(|node| node.row + 1 == node.depth);
        let word = if is_by_rows { "row" } else { "level" };
        for depth in 1..=tree.depth() {
            let ((x, y), text) = (place(depth, 0.0), format!("{word} {depth}"));
            match is_down {
                true => canvas.text((MARGIN, y), &text, SMALL),
                false => canvas.text((x, top + 2.0), &text, SMALL.centred()),
            }
        }
        for node in &tree.nodes[1..] {
            let parent = &tree.nodes[node.parent];
            draw_edge(canvas, past(parent, 1.0, 0.0), past(node, -1.0, 0.0), node);
        }
        let mut bottom = top;
        for (index, node) in tree.nodes.iter().enumerate() {
            self.draw_node(canvas, place(node.depth, node.x), index, node);
            let (gap, radius) = if is_down { (8.0, 4.5) } else { (2.5, 2.75) };
            draw_ending(canvas, past(node, 1.0, gap), radius, node.fate);
            bottom = bottom.max(past(node, 1.0, 12.0).1 + 8.0);
            if node.fate.has_board() {
                let (colour, fill, _) = look(node);
                let (x, y) = past(node, 1.0, board / 2.0 + if is_down { 24.0 } else { 15.0 });
                canvas.line(past(node, 1.0, 0.0), (x, y), colour, 1.25);
                let corner = (x - board / 2.0, y - board / 2.0);
                draw_board(canvas, corner, *board, &tree.board(index), (colour, fill));
                bottom = bottom.max(y + board / 2.0 + 4.0);
            }
        }
        bottom
    }

    fn draw_node(&self, canvas: &Canvas<'_>, (x, y): Spot, number: usize, node: &Node) {
        let square = format!("({},{})", node.row + 1, node.column + 1);
        match (self.growth, number) {
            (Growth::Down, 0) => {
                draw_box(canvas, (x, y), (22.0, self.half.1), node);
                canvas.text((x, y), "start", LABEL)
            }
            (Growth::Across(_), 0) => draw_box(canvas, (x, y), (5.0, 5.0), node),
            (Growth::Down, _) => {
                draw_box(canvas, (x, y), self.half, node);
                let font = Font::new(10.0).centred().colour(MUTED);
                canvas.text((x, y - 7.5), &number.to_string(), font);
                canvas.text((x, y + 5.5), &square, LABEL)
            }
            (Growth::Across(_), _) => {
                draw_box(canvas, (x, y), self.half, node);
                canvas.text((x - self.half.0 + 3.0, y), &number.to_string(), SMALL);
                canvas.text((x + self.half.0 - 3.0 - LABEL.width(&square) / 2.0, y), &square, LABEL)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use nqueens_core::Goal;

    use super::*;
    use crate::tests::collisions::collisions;
    use crate::tests::fixture::record;

    fn length(svg: &str, name: &str) -> f64 {
        let value = svg.split_once(&format!(" {name}=\"")).unwrap().1;
        let centimetres: f64 = value.split_once("cm").unwrap().0.parse().unwrap();
        (centimetres * crate::drawing::canvas::PIXELS_PER_CM).round()
    }

    fn trace(n: usize, goal: Goal, steps: usize) -> Trace {
        record("board-scan", n, goal, steps)
    }

    #[test]
    fn small_trees_are_whole_and_no_label_is_hidden() {
        for n in 0..=6 {
            let Page { svg, cut, advice } = draw_for_a4(&trace(n, Goal::All, 5000));
            assert_eq!((collisions(&svg), cut), (vec![], None), "n = {n}");
            assert!(n > 4 || advice.is_none(), "n = {n}");
        }
    }

    #[test]
    fn the_tree_of_4_has_8_point_labels_on_an_upright_page() {
        let svg = draw_for_a4(&trace(4, Goal::All, 5000)).svg;
        let scale = (A4[1] / length(&svg, "width")).min(A4[0] / length(&svg, "height"));
        assert!(LABEL.size * scale >= 8.0, "{scale}");
    }

    #[test]
    fn a_tree_is_legible_on_a4_or_says_how_to_make_it_so() {
        let points = |svg: &str| {
            let (width, height) = (length(svg, "width"), length(svg, "height"));
            LABEL.size * (A4[0] / width.max(height)).min(A4[1] / width.min(height))
        };
        for (n, goal) in
            [(5, Goal::First), (5, Goal::All), (6, Goal::First), (6, Goal::All), (8, Goal::First)]
        {
            let Page { mut svg, advice, .. } = draw_for_a4(&trace(n, goal, 5000));
            let fits_as_masks = advice.as_ref().is_some_and(|note| note.contains("bitmask"));
            assert!(fits_as_masks || goal == Goal::First, "n = {n}: {advice:?}");
            if fits_as_masks {
                svg = draw_for_a4(&record("bitmask", n, goal, 5000)).svg;
            } else if let Some(note) = advice {
                let steps = note.rsplit(' ').next().unwrap().trim_end_matches('.').parse().unwrap();
                svg = draw_for_a4(&trace(n, goal, steps)).svg;
            }
            assert!(points(&svg) >= 7.0, "n = {n}: {}", points(&svg));
            assert_eq!(collisions(&svg), [""; 0]);
        }
    }

    #[test]
    fn the_key_names_only_what_the_solver_did() {
        for (name, n, said, unsaid) in [
            ("brute-force", 3, "rejected", "pruned"),
            ("permutations", 3, "finds no solution", "pruned"),
            ("faulty-column", 4, "WRONG", "green"),
            ("board-scan", 4, "pruned", "rejected"),
        ] {
            let svg = draw(&record(name, n, Goal::First, 5000), FigureSize::USUAL).0;
            assert!(svg.contains(said) && !svg.contains(unsaid), "{name}");
        }
    }

    #[test]
    fn a_large_tree_is_cut_with_a_note() {
        let Page { svg, cut, .. } = draw_for_a4(&trace(32, Goal::All, 5000));
        assert!(cut.unwrap().contains("too large to read"));
        assert!(
            length(&svg, "width") * length(&svg, "height") < 1.1 * MOST_PIXELS
                && collisions(&svg).is_empty()
        );
    }
}
