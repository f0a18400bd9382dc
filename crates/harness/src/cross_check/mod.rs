//! Establishes that each variant is right, smallest board first.
//!
//! Every task's answer is held against the same solution set and published count. So variants
//! that pass agree with each other, and each one's three tasks agree among themselves.

mod earned;
mod one_size;
mod repeats;
mod seeds;

use std::collections::BTreeSet;
use std::time::Duration;

use nqueens_core::Size;
use nqueens_programs::SMALL_SIZES;
use nqueens_run::Task;
use nqueens_run::job::{Interrupted, Reply};
use nqueens_text::units;

use self::one_size::{Excuses, solve};
use crate::context::Context;
use crate::runnable::Runnable;

/// Gives every variant that has not failed yet its verdict. A random one is tried on `seeds` seeds
/// a size, or more.
pub fn cross_check(
    context: &mut Context<'_>,
    variants: &[Runnable],
    sizes: &[usize],
    seeds: usize,
    limit: Duration,
) -> Result<(), Interrupted> {
    for variant in variants {
        if context.ledger.has_failed(&variant.name) {
            continue;
        }
        context.progress.stage(0.0, format!("checking the answers: {}", variant.name));
        if variant.is_random {
            seeds::check(context, variant, sizes, seeds as u64, limit)?;
        } else {
            check(context, variant, sizes, limit)?;
        }
        earned::check(context, variant, sizes, limit)?;
    }
    context.publish(true);
    Ok(())
}

/// Fails each random program that gave a wrong board before its trials, and none in them.
pub fn record_early_failures(context: &mut Context<'_>, variants: &[Runnable]) {
    for variant in variants {
        if let Some(program) = variant.program()
            && let Some(failure) = &program.early_failure
            && variant.is_random
            && !context.ledger.has_failed(&variant.name)
        {
            context.fail(variant, failure.clone(), Some(Task::First));
        }
    }
}

fn check(
    context: &mut Context<'_>,
    variant: &Runnable,
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    let mut sizes: BTreeSet<_> = sizes.iter().copied().collect();
    sizes.retain(|n| variant.sizes.contains(n));
    if let Some(largest) = variant.program().and_then(|program| program.largest_asked) {
        sizes.retain(|&n| n <= largest);
    }
    // Each size takes a build of its own, and the larger ones are judged when their lines are counted.
    if variant
        .program()
        .is_some_and(|program| program.is_checked_briefly && program.own_size.is_some())
        && context.ledger.run.options.sizes.is_none()
    {
        sizes.retain(|n| SMALL_SIZES.contains(n));
    }
    sizes.extend(variant.own_size());
    let mut is_too_slow = false;
    let mut passed = Vec::new();
    let mut excuses = Excuses::new();
    for n in sizes {
        // Past a mask's width only a first board is asked for, and that may be quick again.
        if is_too_slow && n <= Size::MAX {
            context.ledger.checked(variant, n, false);
            continue;
        }
        let mut last = None;
        // The list comes first, because it gives the best evidence: a board.
        for &task in variant.tasks.iter().rev().filter(|&&task| n <= variant.largest_size(task)) {
            last = Some((task, solve(context, variant, task, n, limit)?));
            if !matches!(last, Some((_, Reply::Right { .. }))) {
                break;
            }
        }
        let Some((task, reply)) = last else { continue };
        match reply {
            Reply::Right { elapsed, .. } => {
                context.ledger.checked(variant, n, true);
                passed.push((n, elapsed));
            }
            Reply::Timeout | Reply::GaveUp | Reply::Unverifiable(_) => {
                context.ledger.checked(variant, n, false);
                is_too_slow = task.grows_steadily();
            }
            Reply::Excused(why) => _ = excuses.insert(n, why),
            other => {
                context.fail(variant, other.into_failure(n), Some(task));
                return Ok(());
            }
        }
    }
    excuses.extend(repeats::check(context, variant, &passed, limit)?);
    if let Some((first, why)) = excuses.first_key_value() {
        let sizes = units::sizes(&excuses.keys().copied().collect::<Vec<_>>());
        let remark = format!("It is not judged for n = {sizes}. At n = {first}, {why}");
        context.ledger.remark(&variant.name, &remark);
    }
    Ok(())
}
