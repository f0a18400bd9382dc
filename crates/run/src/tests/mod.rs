mod files;
mod forecasts;
mod swap;

use crate::time::Time;
use crate::{Cell, Timing};

/// Where these tests draw.
const PLACES: &[&str] = &["charts", "tables", "report.md"];

fn measured(cell: Cell, solutions: Option<u128>, samples: &[f64]) -> Timing {
    let median = Time::median_of(samples).unwrap();
    Timing::measured(cell, solutions, median, median)
}
