//! The last conditions of a program's `ok`, once no size that it answered has failed.

use std::time::Duration;

use nqueens_programs::SMALLEST_USUAL_SIZE;
use nqueens_run::job::{Failure, Interrupted};

use crate::context::Context;
use crate::plan::PATIENCE;
use crate::runnable::Runnable;

/// One right answer may be a constant, and two may be luck.
const FEWEST_SIZES: usize = 3;

pub fn check(
    context: &mut Context<'_>,
    variant: &Runnable,
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    let Some(program) = variant.program() else { return Ok(()) };
    if context.ledger.has_failed(&variant.name) {
        return Ok(());
    }
    if let Some(failure) = program.early_failure.clone() {
        context.fail(variant, failure, program.task);
    } else if let Some(failure) =
        program.check_in_one_process(context.runner, limit.max(PATIENCE))?
    {
        context.record_failure(variant, failure, program.task);
    } else if let Some(failure) = too_few_sizes(context, variant, sizes) {
        context.record_failure(variant, program.with_transcript(failure), None);
    }
    Ok(())
}

fn too_few_sizes(context: &Context<'_>, variant: &Runnable, sizes: &[usize]) -> Option<Failure> {
    let verdict = context.ledger.verdict(&variant.name);
    let usual = |sizes: &[usize]| -> Vec<usize> {
        sizes.iter().copied().filter(|&n| n >= SMALLEST_USUAL_SIZE).collect()
    };
    let right = usual(&verdict.passed);
    let named = context.ledger.run.options.sizes.as_deref().map(usual);
    let has_all_named = named.is_some_and(|named| named.iter().all(|n| right.contains(n)));
    if right.len() >= FEWEST_SIZES || has_all_named && !verdict.passed.is_empty() {
        return None;
    }
    let remedy = match variant.own_size() {
        Some(own) if variant.sizes == (own..=own) => {
            format!("Make it read n. To judge it at its own size alone, add --n {own}.")
        }
        _ if !verdict.unchecked.is_empty() => {
            "It ran out of time. Look for a loop that never ends, or raise --limit.".to_owned()
        }
        _ => "Name sizes that it can solve, with --n.".to_owned(),
    };
    let missed = usual(sizes).into_iter().find(|n| variant.sizes.contains(n) && !right.contains(n));
    let n = missed.or(variant.own_size()).unwrap_or(SMALLEST_USUAL_SIZE);
    let why = format!(
        "`ok` needs right answers for {FEWEST_SIZES} sizes from n = {SMALLEST_USUAL_SIZE} up, or for all that --n names. It gave {}. {remedy}",
        right.len()
    );
    Some(Failure::unjudged(n, why))
}
