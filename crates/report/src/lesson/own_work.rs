//! What outside programs report of their own work.

use nqueens_run::{Run, Variant};
use nqueens_text::units::{exact, list, sizes};

/// A program's counts of its work at the largest size, and which of our figures the first one is.
pub fn own_count(run: &Run, variant: &Variant) -> Option<String> {
    let counts = run.main_own_counts(&variant.name);
    let last = counts.last().filter(|_| !variant.has_failed())?;
    let there = run.own_counts.iter().filter(|own| own.cell == last.cell);
    let figures = list(there.map(|own| format!("{} {}", exact(own.count), own.unit)));
    let mut words = format!("It reports {figures} at n = {}.", last.cell.n);
    if let Some(ours) = &variant.own_count_is {
        let compared: Vec<_> = counts.iter().map(|own| own.cell.n).collect();
        let unit = last.unit.split(' ').next()?;
        words += &format!(" For n = {}, its count of {unit} equals {ours}.", sizes(&compared));
    }
    Some(words)
}
