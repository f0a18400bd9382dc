//! Variants' names in prose.

use nqueens_study::Subject;
use nqueens_study::units::list;

/// A name, marked as code.
pub fn code(subject: &Subject) -> String {
    format!("`{}`", subject.name)
}

pub fn codes<'a>(subjects: impl IntoIterator<Item = &'a Subject>) -> String {
    list(subjects.into_iter().map(code))
}
