//! The size of each kind of search tree, at sizes that no search could count.

use std::sync::OnceLock;

use nqueens_core::Size;

use nqueens_extras::estimate::Estimate;

/// Enough to bring Knuth's estimate within a few percent, in a few milliseconds.
const PROBES: u64 = 20_000;

/// The trees that a search down the rows can walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchTree {
    /// Every column in every row.
    Unpruned,
    /// Every unused column.
    DistinctColumns,
    /// Every square that is not attacked.
    Backtracking,
    /// The same, below half of the first row.
    Mirrored,
}

impl SearchTree {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unpruned => "the unpruned tree",
            Self::DistinctColumns => "the tree of permutations",
            Self::Backtracking => "the backtracking tree",
            Self::Mirrored => "the left half of the backtracking tree",
        }
    }

    /// Does it end a branch at an attacked square?
    pub fn is_pruned(self) -> bool {
        matches!(self, Self::Backtracking | Self::Mirrored)
    }

    /// Its nodes, root included: by formula, or for backtracking by Knuth's estimate.
    pub fn nodes(self, n: Size) -> f64 {
        static ESTIMATES: [OnceLock<f64>; Size::MAX + 1] = [const { OnceLock::new() }; _];
        // From the leaves up: a node and the subtrees of its children.
        let from_below = |children: &dyn Fn(usize) -> usize| {
            (1..=n.get()).fold(1.0, |subtree, rows_left| 1.0 + children(rows_left) as f64 * subtree)
        };
        match self {
            Self::Unpruned => from_below(&|_| n.get()),
            Self::DistinctColumns => from_below(&|rows_left| rows_left),
            Self::Backtracking => *ESTIMATES[n.get()]
                .get_or_init(|| Estimate::new(n, PROBES, 1, |_| {}).nodes.estimate),
            Self::Mirrored => {
                Self::Backtracking.nodes(n) * n.get().div_ceil(2) as f64 / n.get() as f64
            }
        }
    }

    /// The tree that has about this many nodes, if one does.
    pub(crate) fn with(nodes: u64, n: Size) -> Option<Self> {
        /// Several times the error of the estimate.
        const TOLERANCE: f64 = 0.05;
        let every = [Self::Unpruned, Self::DistinctColumns, Self::Backtracking];
        every.into_iter().find(|tree| (tree.nodes(n) / nodes as f64 - 1.0).abs() < TOLERANCE)
    }
}

#[cfg(test)]
mod tests {
    use nqueens_core::published;

    use super::*;

    #[test]
    fn formulas_are_exact_and_the_estimate_is_close() {
        let eight = Size::new(8).unwrap();
        assert_eq!(SearchTree::Unpruned.nodes(eight), 19_173_961.0);
        assert_eq!(SearchTree::DistinctColumns.nodes(eight), 109_601.0);
        for n in Size::up_to(19).skip(5) {
            let nodes = published::nodes(n.get()).unwrap() as u64;
            assert_eq!(SearchTree::with(nodes, n), Some(SearchTree::Backtracking), "n = {n}");
        }
    }
}
