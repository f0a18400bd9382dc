//! What a comparison produces, and what can be worked out from it.
//!
//! Nothing here reads a clock or runs a program, so tests can feed it exact figures.
//!
//! | Job | Where |
//! |---|---|
//! | Asking | [`job`] has what can be asked of a variant, and its replies |
//! | Records | A [`Run`] has its [`Variant`]s, and rows such as [`Timing`] and [`Trial`]. A [`Choice`] takes a part of it |
//! | A program's lines | [`explanation`] has how often each ran, and what follows from that |
//! | Files | [`files`] saves a run in a folder, and opens it again |
//! | Statistics | [`time`] and [`Trials`] sum up samples; [`counts`] and `trees` give the size of a search tree; [`growth`] and [`forecast`] look ahead |

pub mod counts;
pub mod explanation;
pub mod files;
pub mod forecast;
pub mod growth;
pub mod job;
mod part;
mod records;
mod run;
#[cfg(test)]
mod tests;
pub mod time;
mod trees;
mod trials;
mod variant;

pub use part::Choice;
pub use records::{
    Bytes, Cell, NodeCost, OwnCount, Sample, Status, Task, Timing, Trial, TrialOutcome, WorkCount,
};
pub use run::{Doubt, Machine, Options, Run};
pub use trees::SearchTree;
pub use trials::Trials;
pub use variant::{Outcome, Variant, Verdict, check_name, is_name_letter};
