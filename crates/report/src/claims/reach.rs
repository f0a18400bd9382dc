//! Claims about how time grows.

use nqueens_run::growth::{Figures, Fit};
use nqueens_run::{Run, Task, Variant};

use super::words::codes;

/// The joins whose times take long and short steps by turns.
pub fn staircase(run: &Run, task: Task, variants: &[&Variant]) -> Option<String> {
    let alternates = |variant: &&Variant| {
        let points = run.trusted_points(&variant.name, task);
        variant.joins_halves()
            && Fit::new(&points, Figures::Noisy).is_some_and(|fit| fit.alternates())
    };
    let joins = codes(variants.iter().copied().filter(alternates));
    if joins.is_empty() || !run.machine.is_optimised() {
        return None;
    }
    Some(format!(
        "The staircase of {joins} comes from the method. It joins two half-boards, and on an odd board it repeats that \
         for each place of the middle row's queen."
    ))
}
