//! A document as HTML and as Markdown.

mod html;
mod markdown;
mod player;

pub use html::{report, trace};
pub use markdown::markdown;
pub use player::{PLAYER_STEPS, Player};
