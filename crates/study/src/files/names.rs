//! What a run's files are called.

use std::path::{Path, PathBuf};

use crate::Task;

/// The version of the files that is written. Every earlier one must stay readable.
pub const FORMAT: u64 = 1;

pub const RUN: &str = "run.json";
pub const TIMINGS: &str = "timings.csv";
pub const SAMPLES: &str = "samples.csv";
pub const WORK: &str = "work.csv";
pub const LEVELS: &str = "levels.csv";
pub const NODE_COST: &str = "node_cost.csv";
pub const MEMORY: &str = "memory.csv";
pub const TRIALS: &str = "trials.csv";
pub const TRACE: &str = "trace.json";
pub const LOCK: &str = ".lock";
pub const CHECKSUMS: &str = ".nqueens-checksums";

/// A column of `timings.csv`. `run.json` counts its rows, so that it cannot be dropped unnoticed.
pub const DISTURBED: &str = "disturbed";

/// `run.json` counts the trials that found a board under this name, for the same reason.
pub const SOLVED: &str = "solved";

/// The report as a page.
pub const REPORT_HTML: &str = "report.html";
/// The report as Markdown.
pub const REPORT_MD: &str = "report.md";
/// The folder of the brief, inside a run's own.
#[doc(hidden)]
pub const BRIEF: &str = "brief";
/// The folder of charts.
pub const CHARTS: &str = "charts";

/// The charts of the first release. [`chart_names`] has them all.
pub const CHART_NAMES: [&str; 11] = [
    "time-count",
    "time-first",
    "time-all",
    "search-tree",
    "tree-size",
    "time-per-placement",
    "work-per-placement",
    "ladder",
    "forecast-count",
    "forecast-all",
    "levels",
];

/// Every chart that a report can have. Other files in `charts/` are the user's.
pub fn chart_names() -> impl Iterator<Item = &'static str> {
    CHART_NAMES.into_iter().chain([
        "threads",
        "time-main",
        "node-cost",
        "node-work",
        "memory",
        "memory-solve",
        "tree-size-first",
        "tree-size-all",
        "time-large",
        "memory-large",
        "success",
        "board",
        "ranking-count",
        "ranking-first",
        "ranking-all",
    ])
}

/// The two files of a chart, relative to the run folder: SVG, then PNG.
pub fn chart_files(name: &str) -> [PathBuf; 2] {
    ["svg", "png"].map(|extension| Path::new(CHARTS).join(format!("{name}.{extension}")))
}

/// Every table that a report can have.
pub fn table_names() -> impl Iterator<Item = String> {
    let of_a_task = ["time", "work", "growth", "ratios", "forecast"].into_iter();
    let single = [
        "bounds",
        "verdicts",
        "space",
        "main",
        "nodes-and-time",
        "search-space",
        "exponents",
        "node-cost",
        "memory",
        "memory-solve",
        "ladder",
        "speed-ups",
        "ratios",
        "crossover",
        "threads",
        "tree-growth",
        "levels",
        "placements",
        "own-work",
        "large",
        "trade-offs",
        "trials",
        "machine",
        "variants",
    ];
    let of_a_task = of_a_task.flat_map(|name| Task::EVERY.map(|task| format!("{name}-{task}")));
    of_a_task.chain(single.map(String::from))
}

/// The three files of a table, relative to the run folder: Markdown, CSV, then LaTeX.
pub fn table_files(name: &str) -> [PathBuf; 3] {
    ["md", "csv", "tex"].map(|extension| Path::new("tables").join(format!("{name}.{extension}")))
}

/// The files of every chart and table that a report can have.
pub fn exhibit_files() -> impl Iterator<Item = PathBuf> {
    chart_names().flat_map(chart_files).chain(table_names().flat_map(|name| table_files(&name)))
}

/// Every file that a run can have, relative to its folder. `run.json` is last.
pub fn run_files() -> impl Iterator<Item = PathBuf> {
    let report = [REPORT_HTML, REPORT_MD].map(PathBuf::from);
    let data =
        [TIMINGS, SAMPLES, WORK, LEVELS, NODE_COST, MEMORY, TRIALS, TRACE].map(PathBuf::from);
    let brief = exhibit_files().chain(report.clone()).map(|file| Path::new(BRIEF).join(file));
    brief.chain(exhibit_files()).chain(data).chain(report).chain([RUN.into()])
}
