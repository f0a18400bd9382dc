//! The report, made from invented runs.

mod any_run;
mod beyond;
mod claims;
mod fixture;
mod intervals;
mod pictures;
