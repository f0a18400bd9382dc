//! What a comparison produces, and what can be worked out from it.
//!
//! Nothing here reads a clock or names a solver, so tests can feed it exact figures.
//!
//! | Job | Where |
//! |---|---|
//! | Records | A [`Run`], with a [`Subject`] for each variant and rows such as [`Timing`] and [`Trial`]. A [`Choice`] takes a part of it |
//! | Files | [`files`] saves a run in a folder, and opens it again |
//! | Statistics | [`stats`] and [`Trials`] sum up samples; [`counts`], [`estimate`] and [`trees`] give the size of a search tree; [`growth`] and [`forecast`] look ahead |
//! | Narration | [`trace`] and [`exploration`] tell a search in steps, and [`reasoning`] adds how each solver tests a square |
//! | Number formats | [`units`] writes times, sizes and counts as people read them |

pub mod counts;
pub mod estimate;
pub mod exploration;
pub mod files;
pub mod forecast;
pub mod growth;
#[doc(hidden)]
pub mod interval;
mod part;
pub mod reasoning;
mod records;
mod run;
mod sink;
pub mod stats;
mod step;
mod subject;
pub mod trace;
pub mod trees;
mod trials;
pub mod units;

pub use part::Choice;
pub use records::{
    Bytes, Cell, NodeCost, Sample, Status, Task, Timing, Trial, TrialOutcome, WorkCount,
};
pub use run::{Doubt, Machine, Options, Run};
pub use subject::{Outcome, Subject, Verdict, check_name, is_name_letter};
pub use trials::Trials;
