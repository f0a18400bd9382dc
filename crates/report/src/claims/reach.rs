//! Claims about how time grows.

use nqueens_study::growth::{Figures, Fit};
use nqueens_study::{Run, Subject, Task};

use super::words::codes;

/// The joins whose times take long and short steps by turns.
pub fn staircase(run: &Run, task: Task, subjects: &[&Subject]) -> Option<String> {
    let alternates = |subject: &&Subject| {
        let settled = |n| Some((n, run.trusted_time(&subject.name, task, n)?.ns));
        let points: Vec<_> = run.sizes(task).into_iter().filter_map(settled).collect();
        subject.joins_halves()
            && Fit::new(&points, Figures::Noisy).is_some_and(|fit| fit.alternates())
    };
    let joins = codes(subjects.iter().copied().filter(alternates));
    if joins.is_empty() || !run.machine.is_optimised() {
        return None;
    }
    Some(format!(
        "The staircase of {joins} comes from the method. It joins two half-boards, and on an odd board it repeats that \
         for each place of the middle row's queen."
    ))
}
