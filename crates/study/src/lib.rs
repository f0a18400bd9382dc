//! What a comparison produces, and what can be worked out from it.
//!
//! Nothing here reads a clock or names a solver, so tests can feed it exact figures.

pub mod counts;
pub mod estimate;
pub mod exploration;
pub mod files;
pub mod forecast;
pub mod growth;
mod part;
pub mod reasoning;
mod records;
mod run;
pub mod stats;
mod step;
mod subject;
pub mod trace;
pub mod trees;
mod trials;
pub mod units;

pub use part::Choice;
pub use records::{Bytes, Cell, NodeCost, Sample, Status, Task, Timing, WorkCount};
pub use run::{Doubt, Machine, Options, Run};
pub use subject::{Outcome, Subject, Verdict, check_name};
pub use trials::{Trial, TrialOutcome, Trials};
