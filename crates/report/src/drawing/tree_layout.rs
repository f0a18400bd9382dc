//! The recursion tree of a trace, with each node's place across the page.

use nqueens_trace::{Kind, Trace};

/// The width that one node needs. Places are measured in these.
const SLOT: f64 = 1.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    /// Tried, and the trace ends before the verdict.
    #[default]
    Open,
    Placed,
    Pruned,
    Solution,
    /// A full board that was built, and then judged to be no solution.
    Rejected,
    /// A full board that the solver takes for a solution, and that is none.
    Wrong,
}

impl Fate {
    pub fn has_board(self) -> bool {
        matches!(self, Self::Solution | Self::Wrong)
    }
}

/// Nodes are kept in visiting order, and the root is first.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub parent: usize,
    /// The queens on its board.
    pub depth: usize,
    /// The latest queen's row and column, from 0.
    pub row: usize,
    pub column: usize,
    pub fate: Fate,
    pub leads_to_solution: bool,
    pub x: f64,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    /// For each step that the tree covers, the node that it is about.
    pub node_of_step: Vec<usize>,
    /// In slots.
    pub width: f64,
}

impl Tree {
    /// The tree as far as `most_nodes` go. `board_width`, in slots, is kept free below each solution.
    pub fn new(trace: &Trace, most_nodes: usize, board_width: f64) -> Self {
        let mut nodes = vec![Node { fate: Fate::Placed, ..Node::default() }];
        let mut node_of_step = Vec::new();
        let mut current = 0;
        for step in &trace.steps {
            let was_tried = nodes[nodes.len() - 1].fate == Fate::Open;
            if step.kind == Kind::Try || step.kind == Kind::Place && !was_tried {
                if nodes.len() > most_nodes {
                    break;
                }
                let depth = nodes[current].depth + 1;
                let row = step.chosen_row.unwrap_or(depth - 1);
                nodes.push(Node {
                    parent: current,
                    depth,
                    row,
                    column: step.column,
                    ..Node::default()
                });
            }
            let about = if matches!(step.kind, Kind::Try | Kind::Attacked | Kind::Place) {
                nodes.len() - 1
            } else {
                current
            };
            node_of_step.push(about);
            match step.kind {
                Kind::Attacked => nodes[about].fate = Fate::Pruned,
                Kind::Rejected => nodes[about].fate = Fate::Rejected,
                Kind::Solution if step.is_mistake => nodes[about].fate = Fate::Wrong,
                Kind::Place => (nodes[about].fate, current) = (Fate::Placed, about),
                Kind::Backtrack => current = nodes[current].parent,
                Kind::Solution => nodes[about].fate = Fate::Solution,
                _ => {}
            }
        }
        for index in (0..nodes.len()).rev() {
            if nodes[index].fate == Fate::Solution || nodes[index].leads_to_solution {
                let parent = nodes[index].parent;
                (nodes[index].leads_to_solution, nodes[parent].leads_to_solution) = (true, true);
            }
        }
        let width = spread_out(&mut nodes, board_width);
        Self { nodes, node_of_step, width }
    }

    /// The queens on the way from the root to a node, as the column of each row.
    pub fn board(&self, mut index: usize) -> Vec<usize> {
        let mut queens = Vec::new();
        while index != 0 {
            queens.push((self.nodes[index].row, self.nodes[index].column));
            index = self.nodes[index].parent;
        }
        queens.sort_unstable();
        queens.into_iter().map(|(_, column)| column).collect()
    }

    pub fn depth(&self) -> usize {
        self.nodes.iter().map(|node| node.depth).max().unwrap_or(0)
    }
}

/// A subtree's left and right edge on each of its levels, measured from its root.
type Contour = Vec<(f64, f64)>;

/// Pushes each subtree as far left as its elder siblings' contour allows, and centres parents
/// over their children. Shallow subtrees then tuck in above deep ones. Returns the width.
fn spread_out(nodes: &mut [Node], board_width: f64) -> f64 {
    let mut children = vec![Vec::new(); nodes.len()];
    (1..nodes.len()).for_each(|index| children[nodes[index].parent].push(index));

    // Children come after their parent, so going backwards finishes them first.
    let mut contours = vec![Contour::new(); nodes.len()];
    for index in (0..nodes.len()).rev() {
        let mut below = Contour::new();
        for &child in &children[index] {
            let contour = std::mem::take(&mut contours[child]);
            let x =
                below.iter().zip(&contour).map(|(elder, own)| elder.1 - own.0).fold(0.0, f64::max);
            nodes[child].x = x;
            for (level, (left, right)) in contour.into_iter().enumerate() {
                match below.get_mut(level) {
                    Some(edges) => edges.1 = right + x,
                    None => below.push((left + x, right + x)),
                }
            }
        }
        let middle = children[index].last().map_or(0.0, |&last| nodes[last].x / 2.0);
        children[index].iter().for_each(|&child| nodes[child].x -= middle);
        contours[index].push((-SLOT / 2.0, SLOT / 2.0));
        contours[index].extend(below.iter().map(|(left, right)| (left - middle, right - middle)));
        if nodes[index].fate.has_board() {
            contours[index].push((-board_width / 2.0, board_width / 2.0));
        }
    }

    let left = contours[0].iter().map(|level| level.0).fold(0.0, f64::min);
    let right = contours[0].iter().map(|level| level.1).fold(0.0, f64::max);
    nodes[0].x = -left;
    (1..nodes.len()).for_each(|index| nodes[index].x += nodes[nodes[index].parent].x);
    right - left
}
