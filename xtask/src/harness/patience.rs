//! The time that a run may spend on waiting for other programs, and on taking samples again.
//! A quiet machine never runs out of it, and one that stays busy soon does.

use std::time::Duration;

use super::lab::Lab;

/// Enough to replace every sample of a long solve twice.
pub const MOST_RETAKES: u32 = 6;
/// Each try waits this much longer than the last, for a burst of other work to pass. The longest
/// wait is still too short to pass for a pause.
const LULL: Duration = Duration::from_millis(45);

pub struct Patience(pub Duration);

impl Patience {
    /// Waits longer the more `tries` have gone before, and then acts, unless the time is used up.
    pub fn spend<T>(
        &mut self,
        lab: &mut Lab<'_>,
        tries: u32,
        act: impl FnOnce(&mut Lab<'_>) -> T,
    ) -> Option<T> {
        if self.0.is_zero() {
            return None;
        }
        let start = lab.runner.now();
        lab.runner.wait((LULL * tries).min(self.0));
        let result = act(lab);
        self.0 = self.0.saturating_sub(lab.runner.now() - start);
        Some(result)
    }

    /// Says whether the machine is quiet, or became so in time.
    pub fn wait_for_quiet(&mut self, lab: &mut Lab<'_>) -> bool {
        let is_quiet = |lab: &mut Lab<'_>| !lab.runner.is_crowded();
        is_quiet(lab)
            || (1..=MOST_RETAKES)
                .map_while(|tries| self.spend(lab, tries, is_quiet))
                .any(|quiet| quiet)
    }
}
