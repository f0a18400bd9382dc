//! A document as HTML and as Markdown.

mod html;
mod markdown;
mod player;

pub use html::{report, trace};
pub use markdown::{escape as escape_markdown, markdown};

/// The parts of a piece of prose, each with whether it is code.
fn spans(prose: &str) -> impl Iterator<Item = (&str, bool)> {
    prose.split('`').zip([false, true].into_iter().cycle())
}
