//! What the report says, a section a file: time = nodes × steps at a node × time for a step.
//!
//! Text here explains a chart or table that it is attached to, or a technique that was run.
//! Whatever it says about the run's figures comes from `claims`.

mod captions;
mod conclusion;
mod constants;
mod experiment;
mod factors;
mod forecasts;
mod glossary;
mod large;
mod local_search;
mod memory;
mod method;
mod outline;
pub mod own_code;
mod own_work;
mod pairs;
mod problem;
mod records;
mod search;
mod sheets;
mod summary;
mod theory;
mod threads;
mod times;
mod trade_offs;
mod tree_counts;
mod tree_size;
mod trials;

pub use captions::{part, warnings};
pub use outline::{document, left_out};
pub use own_work::own_count;
pub use sheets::sheets;
pub use summary::Summary;
pub use tree_counts::tree_counts;
