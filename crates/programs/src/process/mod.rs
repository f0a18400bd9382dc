//! Other processes: starting them, reading them, ending them, and saying how they ended.

mod capture;
mod group;
mod run;
pub mod status;

pub use capture::Capture;
pub use group::set_apart;
pub use run::abandon;
pub(crate) use run::{Ending, Exit, run};
