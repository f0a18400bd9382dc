//! What a report's files are called. Each path starts from the report's folder.

use std::path::{Path, PathBuf};

pub const REPORT_HTML: &str = "report.html";
pub const REPORT_MD: &str = "report.md";
/// The folder of the brief, inside a run's own.
pub const BRIEF: &str = "brief";
const CHARTS: &str = "charts";
const TABLES: &str = "tables";

/// Where one report is drawn.
pub const ONE_REPORT: &[&str] = &[CHARTS, TABLES, REPORT_MD, REPORT_HTML];
/// Where anything is drawn from the run in a folder.
pub const PLACES: &[&str] = &[BRIEF, CHARTS, TABLES, REPORT_MD, REPORT_HTML];

pub fn chart_files(name: &str) -> [PathBuf; 2] {
    ["svg", "png"].map(|extension| Path::new(CHARTS).join(format!("{name}.{extension}")))
}

pub fn table_files(name: &str) -> [PathBuf; 3] {
    ["md", "csv", "tex"].map(|extension| Path::new(TABLES).join(format!("{name}.{extension}")))
}
