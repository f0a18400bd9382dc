//! The time that a run may spend on waiting for other programs, and on taking samples again.
//! A quiet machine never runs out of it, and one that stays busy soon does.

use std::time::Duration;

use crate::context::Context;

/// Enough to replace every sample of a long solve twice.
pub const MOST_RETAKES: u32 = 6;
/// Each try waits this much longer than the last, for a burst of other work to pass. The longest
/// wait is still too short to pass for a pause.
const LULL: Duration = Duration::from_millis(45);

pub struct RetakeBudget(pub Duration);

impl RetakeBudget {
    /// Waits longer the more `tries` have gone before, and then acts, unless the time is used up.
    pub fn spend<T>(
        &mut self,
        context: &mut Context<'_>,
        tries: u32,
        act: impl FnOnce(&mut Context<'_>) -> T,
    ) -> Option<T> {
        if self.0.is_zero() {
            return None;
        }
        let start = context.runner.now();
        context.runner.wait((LULL * tries).min(self.0));
        let result = act(context);
        self.0 = self.0.saturating_sub(context.runner.now() - start);
        Some(result)
    }

    /// Says whether the machine is quiet, or became so in time.
    pub fn wait_for_quiet(&mut self, context: &mut Context<'_>) -> bool {
        let is_quiet = |context: &mut Context<'_>| !context.runner.is_crowded();
        is_quiet(context)
            || (1..=MOST_RETAKES).any(|tries| self.spend(context, tries, is_quiet) == Some(true))
    }
}
