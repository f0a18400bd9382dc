//! The one piece of markup that prose has.

/// The parts of a piece of prose, each with whether it is code.
pub fn spans(prose: &str) -> impl Iterator<Item = (&str, bool)> {
    prose.split('`').zip([false, true].into_iter().cycle()).filter(|span| !span.0.is_empty())
}
