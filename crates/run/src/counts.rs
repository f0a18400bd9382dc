//! The table that textbooks give: how much of the tree pruning removes, with nothing timed.

use nqueens_core::{Goal, Mistake, Searcher, Size, Variant, judge};
use num_bigint::BigUint;
use serde::Serialize;

use nqueens_extras::estimate::Estimate;

/// The largest trees that are counted within a couple of seconds, node by node or by a join.
const LARGEST_SEARCHED: usize = 15;
const LARGEST_JOINED: usize = 18;
/// Enough for the nodes within 1%, in a fraction of a second.
const PROBES: u64 = 300_000;

/// One size's row, as in CSV. Every count of nodes includes the root. Counts are in plain digits,
/// because they may be too large for any integer type.
#[derive(Default, Serialize)]
pub struct TreeCounts {
    pub n: usize,
    /// Empty if too few probes found one to estimate it.
    pub solutions: String,
    /// With one queen a row, and no pruning.
    pub unpruned_nodes: String,
    pub factorial: String,
    /// Backtracking's squares tried, and the root.
    pub nodes_checked: String,
    /// Backtracking's placements, and the root.
    pub promising_nodes: String,
    /// 1 for Knuth's estimate, and 0 for an exact count.
    pub solutions_estimated: u8,
    pub nodes_estimated: u8,
}

/// An estimate's digits past the first few would be noise.
fn rounded(value: f64, significant: usize) -> String {
    let scale = (value.log10().floor() as usize + 1).saturating_sub(significant);
    let leading = (value / 10f64.powi(scale as i32)).round();
    format!("{leading}{}", "0".repeat(scale))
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
        let mut row = Self { n: side, ..Self::default() };
        row.factorial = (1..=side).product::<BigUint>().to_string();
        row.unpruned_nodes = subtrees[side].to_string();

        if goal == Goal::All && side > LARGEST_SEARCHED {
            let estimate = Estimate::new(n, PROBES, 1, |_| {});
            if side <= LARGEST_JOINED {
                let count = counter.count(n);
                judge::count(side, count)?;
                row.solutions = count.to_string();
            } else if estimate.solved_probes >= Estimate::FEWEST_SOLVED {
                row.solutions = rounded(estimate.solutions.estimate, 2);
            }
            row.nodes_checked = rounded(estimate.squares_tried.estimate, 3);
            row.promising_nodes = rounded(estimate.nodes.estimate, 3);
            row.solutions_estimated = u8::from(side > LARGEST_JOINED);
            row.nodes_estimated = 1;
            return Ok(row);
        }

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
            row.unpruned_nodes = (before + 1u8).to_string();
        }
        row.solutions = tally.solutions.to_string();
        row.nodes_checked = (finished * side as u64 + tried_on_path + 1).to_string();
        row.promising_nodes = nodes.to_string();
        Ok(row)
    }
}
