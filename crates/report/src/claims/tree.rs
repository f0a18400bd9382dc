//! Claims about the size of the tree. They rest on exact counts, so they hold in any build.

use nqueens_study::growth::ln_factorial;
use nqueens_study::units::{exact, factor};
use nqueens_study::{Run, Task};

use super::shared::{SMALLEST_TELLING_SIZE, Shared, backtracking_tree, trees};
use super::words::code;

/// How much smaller backtracking's tree is than an unpruned one, or else than n!.
pub fn pruning(run: &Run) -> Option<String> {
    /// Below this ratio, there is nothing to remark on.
    const LEAST_RATIO: f64 = 2.0;

    let (task, tree) = backtracking_tree(run)?;
    let largest_first = || tree.figures.range(SMALLEST_TELLING_SIZE..).rev();
    for rival in run.variants.iter().filter(|subject| subject.never_prunes()) {
        for (&n, &nodes) in largest_first() {
            let Some(unpruned) = run.work_count(&rival.name, task, n) else { continue };
            let ratio = unpruned.nodes() as f64 / nodes as f64;
            let claim = format!(
                "Pruning shrinks the tree {}: at n = {n} backtracking visits {} nodes where {} visits {}.",
                factor(ratio),
                exact(nodes),
                code(rival),
                exact(unpruned.nodes())
            );
            return (ratio >= LEAST_RATIO).then_some(claim);
        }
    }
    let (&n, &nodes) = largest_first().next()?;
    let ratio = ln_factorial(n).exp() / nodes as f64;
    let claim = format!(
        "At n = {n} backtracking visits {} nodes; n! is {} as many.",
        exact(nodes),
        factor(ratio)
    );
    (ratio >= LEAST_RATIO).then_some(claim)
}

/// The last stretch of sizes over which each step multiplies the tree by more than the one before.
pub fn rising_ratios(run: &Run) -> Option<String> {
    let (_, tree) = backtracking_tree(run)?;
    let step = |(&n, &nodes): (&usize, &u64)| {
        Some((n, nodes as f64 / *tree.figures.get(&(n - 1))? as f64))
    };
    let steps: Vec<_> = tree.figures.range(SMALLEST_TELLING_SIZE + 1..).filter_map(step).collect();
    let stretch = steps.chunk_by(|a, b| b.0 == a.0 + 1 && b.1 > a.1).next_back()?;
    // It takes three steps, because two rising ratios could be chance.
    let [(from, first), _, .., (to, last)] = *stretch else { return None };
    Some(format!(
        "The tree's ratio from one n to the next climbs without a break, from {} (n = {} to {from}) to {} \
         ({} to {to}). A plain exponential would keep one ratio.",
        factor(first),
        from - 1,
        factor(last),
        to - 1
    ))
}

/// The size after which the search for a first solution shrinks the most.
pub fn zigzag(run: &Run) -> Option<String> {
    let tree = trees(run, Task::First).into_iter().find(Shared::backtracks)?;
    let steps = tree.figures.range(SMALLEST_TELLING_SIZE..).filter_map(|(&n, &nodes)| {
        // The root is a node, but no placement.
        let here = nodes - 1;
        let next = tree.figures.get(&(n + 1))? - 1;
        Some((here as f64 / next.max(1) as f64, n, here, next))
    });
    let (ratio, n, here, next) =
        steps.filter(|step| step.0 > 1.0).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(format!(
        "A larger board can be quicker, and that is not noise: n = {n} takes {} placements and n = {} only {}, {} fewer.",
        exact(here),
        n + 1,
        exact(next),
        factor(ratio)
    ))
}
