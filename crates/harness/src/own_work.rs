//! The `nodes: K` or `steps: K` that a program reports, and which of our own figures that is.

use std::time::Duration;

use nqueens_run::growth::ln_factorial;
use nqueens_run::job::{Interrupted, Job, Reply};
use nqueens_run::{Cell, Task};

use crate::context::Context;
use crate::runnable::Runnable;

/// Our solvers are so much quicker than a program with the same tree that this is ample.
const LIMIT: Duration = Duration::from_secs(30);

/// What one of our variants tallied.
struct Tally {
    nodes: u64,
    full_boards: u64,
    squares_tried: Option<u64>,
    work: Option<u64>,
}

type Definition = (&'static str, fn(&Tally) -> Option<u64>);

/// Each variant, with what can be made of its tally. The first that fits is named.
const DEFINITIONS: [(&str, &[Definition]); 4] = [
    (
        "flag-arrays",
        &[
            ("backtracking's nodes with the root, or promising nodes", |of| Some(of.nodes)),
            ("backtracking's placements: its nodes without the root", |of| Some(of.nodes - 1)),
            ("backtracking's nodes with the root, less the full boards", |of| {
                Some(of.nodes - of.full_boards)
            }),
            ("the squares that backtracking tries, attacked ones included", |of| of.squares_tried),
            ("the squares that backtracking tries and the root, or nodes checked", |of| {
                Some(of.squares_tried? + 1)
            }),
            ("the lookups that backtracking makes in three sets or arrays", |of| of.work),
        ],
    ),
    ("board-scan", &[("the cells that backtracking reads when it scans the board", |of| of.work)]),
    (
        "permutations",
        &[
            ("the nodes of the tree of permutations, with the root", |of| Some(of.nodes)),
            ("the placements of the tree of permutations", |of| Some(of.nodes - 1)),
            ("the permutations that are judged", |of| Some(of.full_boards)),
        ],
    ),
    (
        "brute-force",
        &[
            ("the nodes of the unpruned tree, with the root", |of| Some(of.nodes)),
            ("the placements of the unpruned tree", |of| Some(of.nodes - 1)),
            ("the full boards of the unpruned tree", |of| Some(of.full_boards)),
        ],
    ),
];

/// Runs a program once more, without any warm-up that would add to its count.
pub fn count(
    context: &mut Context<'_>,
    variant: &Runnable,
    cell: Cell,
    limit: Duration,
) -> Result<(), Interrupted> {
    if let Some(program) = variant.program()
        && program.own_unit.is_some()
        && let Reply::OwnCount(count) =
            context.ask(variant, Job::Tally(cell.task), cell.n, limit)?.reply
    {
        context.ledger.run.own_counts.push((cell, count));
    }
    Ok(())
}

/// For a check, which times nothing: counts on the sizes that were passed.
pub fn count_passed(
    context: &mut Context<'_>,
    variants: &[Runnable],
    limit: Duration,
) -> Result<(), Interrupted> {
    for variant in variants.iter().filter(|variant| !variant.is_random) {
        let Some(&task) = variant.tasks.first() else { continue };
        for n in context.ledger.verdict(&variant.name).passed.clone() {
            count(context, variant, Cell::new(&variant.name, task, n), limit)?;
        }
    }
    Ok(())
}

/// Names the definition that each program's count equals at every size, if there is one.
pub fn recognise(context: &mut Context<'_>, variants: &[Runnable]) -> Result<(), Interrupted> {
    for variant in variants {
        let own =
            context.ledger.run.own_counts.iter().filter(|(cell, _)| cell.variant == variant.name);
        let counts: Vec<_> = own.map(|(cell, count)| (cell.task, cell.n, *count)).collect();
        // Different figures coincide on tiny boards.
        if context.ledger.has_failed(&variant.name) || counts.iter().all(|&(_, n, _)| n < 4) {
            continue;
        }
        for (built_in, definitions) in DEFINITIONS {
            if let Some(words) = fitting(context, built_in, definitions, &counts)? {
                context.ledger.variant_mut(&variant.name).own_count_is = Some(words.to_owned());
                break;
            }
        }
    }
    Ok(())
}

fn fitting(
    context: &mut Context<'_>,
    variant: &str,
    definitions: &[Definition],
    counts: &[(Task, usize, u64)],
) -> Result<Option<&'static str>, Interrupted> {
    let Some(ours) = nqueens_registry::named(variant).map(Runnable::built_in) else {
        return Ok(None);
    };
    // An unpruned tree would take too long to walk at a size that only pruning reaches, and no
    // program has counted all of its n! leaves there.
    let is_too_few = |&(task, n, count): &(Task, usize, u64)| {
        task != Task::First && (count as f64) < ln_factorial(n).exp() - 0.5
    };
    if ours.record().never_prunes() && counts.iter().any(is_too_few) {
        return Ok(None);
    }
    let mut fits = definitions.to_vec();
    for &(task, n, count) in counts {
        if fits.is_empty() || !ours.sizes.contains(&n) {
            return Ok(None);
        }
        let Reply::Tallied { squares_tried, work, levels } =
            context.ask(&ours, Job::Tally(task), n, LIMIT)?.reply
        else {
            return Ok(None);
        };
        let nodes = levels.iter().sum();
        let full_boards = levels.get(n).copied().unwrap_or(0);
        let figures = Tally { nodes, full_boards, squares_tried, work };
        fits.retain(|(_, figure)| figure(&figures) == Some(count));
    }
    Ok(fits.first().map(|(words, _)| *words))
}
