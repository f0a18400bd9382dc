//! The report, made from invented runs.

mod any_run;
mod beyond;
mod brief;
mod claims;
mod conflicts;
mod fixture;
mod intervals;
mod pictures;
