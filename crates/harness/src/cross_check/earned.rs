//! The last conditions of a program's `ok`, once no size that it answered has failed.

use nqueens_programs::SMALLEST_USUAL_SIZE;
use nqueens_run::job::{Failure, Interrupted};

use super::Check;
use crate::plan::PATIENCE;

/// One right answer may be a constant, and two may be luck.
const FEWEST_SIZES: usize = 3;

impl Check<'_, '_> {
    pub fn apply_last_conditions(&mut self) -> Result<(), Interrupted> {
        let Some(program) = self.variant.program() else { return Ok(()) };
        if self.context.ledger.has_failed(&program.name) {
            return Ok(());
        }
        let limit = self.limit.max(PATIENCE);
        if let Some(failure) = program.check_in_one_process(self.context.runner, limit)? {
            self.context.record_failure(self.variant, failure, program.task);
        } else if let Some(failure) = self.too_few_sizes() {
            self.context.record_failure(self.variant, program.with_transcript(failure), None);
        }
        Ok(())
    }

    fn too_few_sizes(&self) -> Option<Failure> {
        let Self { context, variant, sizes, .. } = self;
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
        let missed =
            usual(sizes).into_iter().find(|n| variant.sizes.contains(n) && !right.contains(n));
        let n = missed.or(variant.own_size()).unwrap_or(SMALLEST_USUAL_SIZE);
        let why = format!(
            "`ok` needs right answers for {FEWEST_SIZES} sizes from n = {SMALLEST_USUAL_SIZE} up, or for all that --n names. It gave {}. {remedy}",
            right.len()
        );
        Some(Failure::unjudged(n, why))
    }
}
