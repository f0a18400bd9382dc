//! The stages of a comparison: who takes part, whether they are right, and how long they take.

pub mod cross_check;
pub mod destination;
mod entrant;
pub mod machine;
pub mod measure;
pub mod plan;

pub use entrant::{Entrant, Selection};
