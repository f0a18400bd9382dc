//! Claims about the size of the tree. They rest on exact counts, so they hold in any build.

use std::fmt;

use nqueens_study::growth::ln_factorial;
use nqueens_study::units::{exact, factor};
use nqueens_study::{Run, Subject, Task};

use super::shared::{SMALLEST_TELLING_SIZE, Shared, backtracking_tree, trees};
use super::words::code;

/// How much smaller backtracking's tree is than an unpruned one, or else than n!.
pub struct Pruning<'a> {
    n: usize,
    nodes: u64,
    unpruned: Option<(&'a Subject, u64)>,
}

impl<'a> Pruning<'a> {
    /// Below this ratio to n!, there is nothing to remark on.
    const LEAST_RATIO: f64 = 2.0;

    pub fn of(run: &'a Run) -> Option<Self> {
        let (task, tree) = backtracking_tree(run)?;
        let largest_first = || tree.figures.range(SMALLEST_TELLING_SIZE..).rev();
        let mut rivals = run.variants.iter().filter(|subject| subject.never_prunes());
        let measured = rivals.find_map(|rival| {
            largest_first().find_map(|(&n, &nodes)| {
                Some(Self {
                    n,
                    nodes,
                    unpruned: Some((rival, run.work_count(&rival.name, task, n)?.nodes())),
                })
            })
        });
        let alone = largest_first().next().map(|(&n, &nodes)| Self { n, nodes, unpruned: None });
        measured.or(alone).filter(|claim| claim.ratio() >= Self::LEAST_RATIO)
    }

    fn ratio(&self) -> f64 {
        self.unpruned.map_or(ln_factorial(self.n).exp(), |(_, nodes)| nodes as f64)
            / self.nodes as f64
    }
}

impl fmt::Display for Pruning<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (n, nodes, ratio) = (self.n, exact(self.nodes), factor(self.ratio()));
        match self.unpruned {
            Some((rival, unpruned)) => write!(
                f,
                "Pruning shrinks the tree {ratio}: at n = {n} backtracking visits {nodes} nodes where {} visits {}.",
                code(rival),
                exact(unpruned)
            ),
            None => {
                write!(f, "At n = {n} backtracking visits {nodes} nodes; n! is {ratio} as many.")
            }
        }
    }
}

/// The last stretch of sizes over which each step multiplies the tree by more than the one before.
pub struct Quickening {
    /// Each is a size, and the ratio to the size before it.
    first: (usize, f64),
    last: (usize, f64),
}

impl Quickening {
    /// Two rising ratios could be chance.
    const FEWEST_STEPS: usize = 3;

    pub fn of(run: &Run) -> Option<Self> {
        let (_, tree) = backtracking_tree(run)?;
        let step = |(&n, &nodes): (&usize, &u64)| {
            Some((n, nodes as f64 / *tree.figures.get(&(n - 1))? as f64))
        };
        let steps: Vec<_> =
            tree.figures.range(SMALLEST_TELLING_SIZE + 1..).filter_map(step).collect();
        let stretch = steps.chunk_by(|a, b| b.0 == a.0 + 1 && b.1 > a.1).next_back()?;
        (stretch.len() >= Self::FEWEST_STEPS)
            .then(|| Self { first: stretch[0], last: stretch[stretch.len() - 1] })
    }
}

impl fmt::Display for Quickening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((from, first), (to, last)) = (self.first, self.last);
        write!(
            f,
            "The tree's ratio from one n to the next climbs without a break, from {} (n = {} to {from}) to {} \
             ({} to {to}). A plain exponential would keep one ratio.",
            factor(first),
            from - 1,
            factor(last),
            to - 1
        )
    }
}

/// The size after which the search for a first solution shrinks the most.
pub struct Zigzag {
    n: usize,
    /// At n, and at n + 1.
    placements: [u64; 2],
}

impl Zigzag {
    pub fn of(run: &Run) -> Option<Self> {
        let tree = trees(run, Task::First).into_iter().find(Shared::backtracks)?;
        let steps = tree.figures.range(SMALLEST_TELLING_SIZE..).filter_map(|(&n, &nodes)| {
            Some(Self {
                n,
                placements: [nodes, *tree.figures.get(&(n + 1))?].map(|nodes| nodes - 1),
            })
        });
        steps.filter(|step| step.drop() > 1.0).max_by(|a, b| a.drop().total_cmp(&b.drop()))
    }

    fn drop(&self) -> f64 {
        self.placements[0] as f64 / self.placements[1].max(1) as f64
    }
}

impl fmt::Display for Zigzag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (n, [here, next]) = (self.n, self.placements.map(exact));
        write!(
            f,
            "A larger board can be quicker, and that is not noise: n = {n} takes {here} placements and n = {} only {next}, {} fewer.",
            n + 1,
            factor(self.drop())
        )
    }
}
