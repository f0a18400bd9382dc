//! Variants' names, and rates, in prose.

use nqueens_study::Subject;
use nqueens_study::units::list;

/// A name, marked as code.
pub fn code(subject: &Subject) -> String {
    format!("`{}`", subject.name)
}

pub fn codes<'a>(subjects: impl IntoIterator<Item = &'a Subject>) -> String {
    list(subjects.into_iter().map(code))
}

/// A share as a percentage, which reads 0% or 100% only if it is exactly that.
pub fn rate(share: f64) -> String {
    let decimals = match share.min(1.0 - share) {
        0.0 => 0,
        0.001.. => 1,
        _ => 3,
    };
    format!("{:.decimals$}%", 100.0 * share)
}
