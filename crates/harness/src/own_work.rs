//! The `nodes: K` or `steps: K` that a program reports, and which of our own figures that is.

use std::time::Duration;

use nqueens_run::job::{Interrupted, Job, Reply};
use nqueens_run::{Cell, OwnCount};

use crate::context::Context;
use crate::runnable::Runnable;
use crate::trees;

/// Runs a program once more, without any warm-up that would add to its count.
pub fn count(
    context: &mut Context<'_>,
    variant: &Runnable,
    cell: Cell,
    limit: Duration,
) -> Result<(), Interrupted> {
    if let Some(program) = variant.program()
        && program.own_unit.is_some()
        && let Reply::OwnCounts(counts) =
            context.ask(variant, Job::Tally(cell.task), cell.n, limit)?.reply
    {
        for (unit, count) in counts {
            context.ledger.run.own_counts.push(OwnCount { cell: cell.clone(), unit, count });
        }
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

/// Names the figure that each program's count equals, if there is one. Of two counts, it takes the nodes.
pub fn recognise(context: &mut Context<'_>, variants: &[Runnable]) -> Result<(), Interrupted> {
    for variant in variants {
        let counts = context.ledger.run.main_own_counts(&variant.name);
        let Some(task) = counts.first().map(|own| own.cell.task) else { continue };
        let (sizes, counts): (Vec<_>, _) = counts.iter().map(|own| (own.cell.n, own.count)).unzip();
        if !context.ledger.has_failed(&variant.name) {
            let found = trees::recognise(context, task, &sizes, &[counts], 1)?;
            context.ledger.variant_mut(&variant.name).own_count_is =
                found.map(|found| found.figure);
        }
    }
    Ok(())
}
