//! A run folder on disk.

mod folder;
mod load;
mod save;
mod sheet;

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::{fs, process};

pub use folder::{ClaimError, Folder};
pub use load::load;
pub use save::save;

/// The version of the files that is written. Every earlier one must stay readable.
pub const FORMAT: u64 = 1;

const RUN: &str = "run.json";
const TIMINGS: &str = "timings.csv";
const SAMPLES: &str = "samples.csv";
const WORK: &str = "work.csv";
const LEVELS: &str = "levels.csv";
const TRACE: &str = "trace.json";

/// The report as a page.
pub const REPORT_HTML: &str = "report.html";
/// The report as Markdown.
pub const REPORT_MD: &str = "report.md";
/// The folder of charts.
pub const CHARTS: &str = "charts";

/// Every chart that a report can have. Other files in `charts/` are the user's.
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

/// The two files of a chart, relative to the run folder: SVG, then PNG.
pub fn chart_files(name: &str) -> [PathBuf; 2] {
    ["svg", "png"].map(|extension| Path::new(CHARTS).join(format!("{name}.{extension}")))
}

/// Writes a file whole or not at all, so that a kill or a full disk never leaves half of one.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let draft = path.with_file_name(format!(".{name}.{}.tmp", process::id()));
    fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path)).map_err(|error| {
        let _ = fs::remove_file(&draft);
        FileError::new(path, format!("cannot be written: {error}. Close any program that has it open, or use another folder"))
    })
}

/// Creates a folder and its parents.
pub fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(|error| FileError::unwritable_folder(path, error))
}

/// A file that could not be read or written, and why.
#[derive(Debug)]
pub struct FileError {
    path: PathBuf,
    cause: String,
}

impl FileError {
    /// `cause` follows the path and a colon.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }

    fn unwritable_folder(path: &Path, error: std::io::Error) -> Self {
        Self::new(path, format!("cannot write to this folder: {error}. Name another with --out"))
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.display(), nqueens_boards::text::printable(&self.cause))
    }
}

impl std::error::Error for FileError {}
