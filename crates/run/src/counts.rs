//! The table that textbooks give: how much of the tree pruning removes, with nothing timed.

use nqueens_core::{Goal, Mistake, Searcher, Size, Variant, judge};
use num_bigint::BigUint;

use nqueens_extras::estimate::Estimate;

/// The largest trees that are counted within a couple of seconds, node by node or by a join.
const LARGEST_SEARCHED: usize = 15;
const LARGEST_JOINED: usize = 18;
/// Enough for the nodes within 1%, in a fraction of a second.
const PROBES: u64 = 300_000;

/// One size's row. Every count of nodes includes the root.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeCounts {
    pub n: usize,
    /// Unless too few probes found one to estimate it.
    pub solutions: Option<Quantity>,
    /// With one queen a row, and no pruning.
    pub unpruned_nodes: Quantity,
    pub factorial: Quantity,
    /// Backtracking's squares tried, and the root.
    pub nodes_checked: Quantity,
    /// Backtracking's placements, and the root.
    pub promising_nodes: Quantity,
}

/// A count that may be too large for any integer type, or too large to search for.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    /// In plain digits.
    pub digits: String,
    /// It is Knuth's estimate.
    pub is_estimate: bool,
}

impl Quantity {
    fn exact(count: impl Into<BigUint>) -> Self {
        Self { digits: count.into().to_string(), is_estimate: false }
    }

    /// Digits past the first few would be noise.
    fn estimate(value: f64, significant: usize) -> Self {
        let scale = (value.log10().floor() as usize + 1).saturating_sub(significant);
        let leading = (value / 10f64.powi(scale as i32)).round();
        Self { digits: format!("{leading}{}", "0".repeat(scale)), is_estimate: true }
    }
}

impl TreeCounts {
    /// By formula where there is one, and otherwise by running `searcher`, which must backtrack
    /// from the left. `counter` counts the solutions of boards a little too large for that.
    pub fn new(
        n: Size,
        goal: Goal,
        searcher: &dyn Searcher,
        counter: &dyn Variant,
    ) -> Result<Self, Mistake> {
        let side = n.get();
        // The unpruned subtree of a node with 0, 1, … n rows below it.
        let subtrees: Vec<BigUint> =
            std::iter::successors(Some(1u8.into()), |below| Some(below * side + 1u8))
                .take(side + 1)
                .collect();
        let factorial = Quantity::exact((1..=side).product::<BigUint>());
        let mut unpruned_nodes = Quantity::exact(subtrees[side].clone());

        let solutions;
        let nodes_checked;
        let promising_nodes;
        if goal == Goal::All && side > LARGEST_SEARCHED {
            let estimate = Estimate::new(n, PROBES, 1, |_| {});
            solutions = if side <= LARGEST_JOINED {
                let count = counter.count(n);
                Some(judge::count(side, count).map(|()| Quantity::exact(count))?)
            } else {
                (estimate.solved_probes >= Estimate::FEWEST_SOLVED)
                    .then(|| Quantity::estimate(estimate.solutions.estimate, 2))
            };
            nodes_checked = Quantity::estimate(estimate.squares_tried.estimate, 3);
            promising_nodes = Quantity::estimate(estimate.nodes.estimate, 3);
        } else {
            let tally = searcher.tally(n, goal);
            let nodes = tally.placements() + 1;
            let first = if goal == Goal::First { searcher.first(n) } else { None };
            match goal {
                Goal::First => judge::first(side, first.as_deref())?,
                Goal::All => judge::count(side, tally.solutions.into())?,
            }
            // A node tries every square of its next row, unless it is a solution or the search
            // ends below it. Then it has tried those up to its queen.
            let path = first.as_deref().unwrap_or_default();
            let finished = nodes - tally.solutions - path.len() as u64;
            let tried_on_path: u64 = path.iter().map(|&column| column as u64 + 1).sum();
            if first.is_some() {
                // Before each queen of the solution come the whole subtrees to its left.
                let queens = path.iter().zip(subtrees[..side].iter().rev());
                let before: BigUint = queens.map(|(&column, subtree)| subtree * column + 1u8).sum();
                unpruned_nodes = Quantity::exact(before + 1u8);
            }
            solutions = Some(Quantity::exact(tally.solutions));
            nodes_checked = Quantity::exact(finished * side as u64 + tried_on_path + 1);
            promising_nodes = Quantity::exact(nodes);
        }
        Ok(Self { n: side, solutions, unpruned_nodes, factorial, nodes_checked, promising_nodes })
    }
}
