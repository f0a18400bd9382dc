//! Whole comparisons, on a fake machine.

mod fake;
mod repeats;
mod samples;
mod trials;
