//! Establishes that each variant is right, smallest board first.
//!
//! Every task's answer is held against the same solution set and published count. So variants
//! that pass agree with each other, and each one's three tasks agree among themselves.

mod earned;
mod repeats;
mod seeds;

use std::collections::{BTreeMap, BTreeSet};
use std::slice;
use std::time::Duration;

use nqueens_core::Size;
use nqueens_programs::SMALL_SIZES;
use nqueens_run::Task;
use nqueens_run::job::{Interrupted, Job, Reply};
use nqueens_text::units;

use crate::context::Context;
use crate::plan::PATIENCE;
use crate::runnable::Runnable;

/// Even brute force in a slow language finishes such a board at once, so silence is a hang.
const TINY: usize = 5;

/// The check of one variant.
struct Check<'a, 'c> {
    context: &'a mut Context<'c>,
    variant: &'a Runnable,
    sizes: &'a [usize],
    limit: Duration,
    /// The sizes that say nothing for or against a program, each with its reason.
    excuses: BTreeMap<usize, String>,
}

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
        let mut check = Check { context, variant, sizes, limit, excuses: BTreeMap::new() };
        if variant.is_random {
            check.try_seeds(seeds as u64)?;
        } else {
            check.try_each_size()?;
        }
        record_early_failures(check.context, slice::from_ref(variant));
        check.apply_last_conditions()?;
    }
    context.publish(true);
    Ok(())
}

/// Fails each program that gave a wrong board while we got to know it, and none since.
pub fn record_early_failures(context: &mut Context<'_>, variants: &[Runnable]) {
    for variant in variants {
        if let Some(program) = variant.program()
            && let Some(failure) = &program.early_failure
            && !context.ledger.has_failed(&variant.name)
        {
            context.fail(variant, failure.clone(), program.task);
        }
    }
}

impl Check<'_, '_> {
    fn try_each_size(&mut self) -> Result<(), Interrupted> {
        let variant = self.variant;
        let mut sizes: BTreeSet<_> = self.sizes.iter().copied().collect();
        sizes.retain(|n| variant.sizes.contains(n));
        if let Some(program) = variant.program() {
            sizes.retain(|&n| program.largest_asked.is_none_or(|largest| n <= largest));
            // Each size takes a build of its own, and the larger ones are judged when their lines are counted.
            let are_named = self.context.ledger.run.options.sizes.is_some();
            if program.is_checked_briefly && program.own_size.is_some() && !are_named {
                sizes.retain(|n| SMALL_SIZES.contains(n));
            }
            sizes.extend(program.own_size);
        }
        let mut is_too_slow = false;
        let mut passed = Vec::new();
        for n in sizes {
            // Past a mask's width only a first board is asked for, and that may be quick again.
            if is_too_slow && n <= Size::MAX {
                self.context.ledger.checked(variant, n, false);
                continue;
            }
            let mut last = None;
            // The list comes first, because it gives the best evidence: a board.
            for &task in variant.tasks.iter().rev().filter(|&&task| n <= variant.largest_size(task))
            {
                last = Some((task, self.solve(task, n)?));
                if !matches!(last, Some((_, Reply::Right { .. }))) {
                    break;
                }
            }
            let Some((task, reply)) = last else { continue };
            match reply {
                Reply::Right { elapsed, .. } => {
                    self.context.ledger.checked(variant, n, true);
                    passed.push((n, elapsed));
                }
                Reply::Timeout | Reply::GaveUp | Reply::Unverifiable(_) => {
                    self.context.ledger.checked(variant, n, false);
                    is_too_slow = task.grows_steadily();
                }
                Reply::Excused(why) => _ = self.excuses.insert(n, why),
                other => {
                    self.context.fail(variant, other.into_failure(n), Some(task));
                    return Ok(());
                }
            }
        }
        self.repeat(&passed)?;
        if let Some((first, why)) = self.excuses.first_key_value() {
            let sizes = units::sizes(&self.excuses.keys().copied().collect::<Vec<_>>());
            let remark = format!("It is not judged for n = {sizes}. At n = {first}, {why}");
            self.context.ledger.remark(&variant.name, &remark);
        }
        Ok(())
    }

    /// Checks one answer.
    fn solve(&mut self, task: Task, n: usize) -> Result<Reply, Interrupted> {
        // A program needs three of the small sizes, so a short limit must not take one away.
        let is_small = n <= TINY || self.variant.is_program() && SMALL_SIZES.contains(&n);
        let limit = if is_small { self.limit.max(PATIENCE) } else { self.limit };
        let reply = self.context.ask(self.variant, Job::Check(task), n, limit)?.reply;
        if n > TINY || !matches!(reply, Reply::Timeout) {
            return Ok(reply);
        }
        let hang = Reply::hang(limit, self.variant.is_program());
        Ok(match self.variant.program() {
            Some(program) => program.excuse(n, hang),
            None => hang,
        })
    }
}
