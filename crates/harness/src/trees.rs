//! Finds the figure of a known tree that a program's count equals, by walking that tree ourselves.

use std::time::Duration;

use nqueens_core::Size;
use nqueens_programs::SMALLEST_USUAL_SIZE;
use nqueens_run::job::{Interrupted, Job, Reply};
use nqueens_run::{SearchTree, Task, WorkCount};

use crate::context::Context;
use crate::runnable::Runnable;

/// Our solvers are so much quicker than a program with the same tree that this is ample.
const LIMIT: Duration = Duration::from_secs(30);
/// A tree that may be far larger than the program's is first walked on a board no larger than this.
pub const LARGEST_GUESS: usize = 8;

/// The variant that walks each tree. Two walk the first one, because their steps differ.
const WALKERS: [(&str, SearchTree); 5] = [
    ("flag-arrays", SearchTree::Backtracking),
    ("board-scan", SearchTree::Backtracking),
    ("mirror", SearchTree::Mirrored),
    ("permutations", SearchTree::DistinctColumns),
    ("brute-force", SearchTree::Unpruned),
];

const FIGURES: usize = 8;

pub struct Match {
    /// Which of the series of counts it is.
    pub series: usize,
    pub tree: SearchTree,
    pub figure: String,
    /// The boards that the program visits, at each size.
    pub nodes: Vec<u64>,
}

pub fn tally(
    context: &mut Context<'_>,
    variant: &str,
    task: Task,
    n: usize,
) -> Result<Option<WorkCount>, Interrupted> {
    let Some(ours) = nqueens_registry::named(variant).map(Runnable::built_in) else {
        return Ok(None);
    };
    match context.ask(&ours, Job::Tally(task), n, LIMIT)?.reply {
        Reply::Tallied(count) => Ok(Some(count)),
        _ => Ok(None),
    }
}

/// What a program may be counting, the likeliest first: its words, its value, and the boards visited.
fn figures(count: &WorkCount, tree: SearchTree) -> [(String, Option<u64>, u64); FIGURES] {
    let name = tree.name();
    let nodes = count.nodes();
    let full = count.levels[count.cell.n];
    // In a pruned tree these are the solutions, which every search has.
    let judged = Some(full).filter(|_| !tree.is_pruned());
    let tried = count.squares_tried;
    let promising = if tree == SearchTree::Backtracking { " (the promising nodes)" } else { "" };
    let steps = match &count.cell.variant[..] {
        "board-scan" => "the cells that backtracking reads when it scans the board",
        _ => "the lookups that backtracking makes in three sets or arrays",
    };
    [
        (format!("the nodes of {name}, with the root{promising}"), Some(nodes), nodes),
        (format!("the placements of {name}: its nodes without the root"), Some(nodes - 1), nodes),
        (format!("the nodes of {name}, less the full boards"), Some(nodes - full), nodes),
        (format!("the squares that are tried in {name}, attacked ones included"), tried, nodes),
        (
            format!("the nodes checked in {name}: the root, and each square that is tried"),
            tried.map(|tried| tried + 1),
            nodes,
        ),
        (steps.to_owned(), count.work.filter(|_| tree == SearchTree::Backtracking), nodes),
        (format!("the full boards of {name}"), judged, full),
        (
            format!("the full boards of {name}, and the end of the loop"),
            judged.map(|all| all + 1),
            full,
        ),
    ]
}

/// Each of `series` has a count for each of `sizes`, and must fit from the size `compared_from`.
/// Tiny boards alone show nothing, because different figures coincide there.
pub fn recognise(
    context: &mut Context<'_>,
    task: Task,
    sizes: &[usize],
    series: &[Vec<u64>],
    compared_from: usize,
) -> Result<Option<Match>, Interrupted> {
    if series.is_empty() || sizes.iter().all(|&n| n < SMALLEST_USUAL_SIZE) {
        return Ok(None);
    }
    'trees: for (walker, tree) in WALKERS {
        let has_done_as_much =
            |n: Size| series.iter().any(|counts| 3.0 * counts[0] as f64 > tree.nodes(n));
        if !tree.is_pruned()
            && sizes[0] > LARGEST_GUESS
            && !Size::new(sizes[0]).is_ok_and(has_done_as_much)
        {
            continue;
        }
        let mut seen = Vec::new();
        let mut fits: Vec<_> =
            (0..FIGURES).flat_map(|kind| (0..series.len()).map(move |one| (kind, one))).collect();
        for (place, &n) in sizes.iter().enumerate() {
            let Some(count) = tally(context, walker, task, n)? else { continue 'trees };
            let figures = figures(&count, tree);
            fits.retain(|&(kind, one)| {
                n < compared_from || figures[kind].1 == Some(series[one][place])
            });
            if fits.is_empty() {
                continue 'trees;
            }
            seen.push(figures);
        }
        let (kind, series) = fits[0];
        let nodes = seen.iter().map(|figures| figures[kind].2).collect();
        return Ok(Some(Match { series, tree, figure: seen[0][kind].0.clone(), nodes }));
    }
    Ok(None)
}
