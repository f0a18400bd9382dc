//! Takes a folder for a new run, without losing an earlier run or sharing with another.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{
    CHART_NAMES, CHARTS, FileError, LEVELS, REPORT_HTML, REPORT_MD, RUN, SAMPLES, TIMINGS, TRACE,
    WORK, chart_files, create_folder,
};

/// A folder that this process alone is writing a run to, for as long as this value lives.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The system drops the lock when the process ends, however it ends.
    _lock: File,
}

/// Why a folder cannot be taken.
#[derive(Debug)]
pub enum ClaimError {
    /// Another run is writing there now.
    Busy,
    /// It cannot be written.
    File(FileError),
}

impl Folder {
    /// Creates and locks `path`, which proves that it can be written.
    pub fn claim(path: &Path) -> Result<Self, ClaimError> {
        let unwritable = |error| ClaimError::File(FileError::unwritable_folder(path, error));
        create_folder(path).map_err(ClaimError::File)?;
        let lock = File::options()
            .append(true)
            .read(true)
            .create(true)
            .open(path.join(".lock"))
            .map_err(unwritable)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ClaimError::Busy),
            // Some network drives have no locks, and a run is better than none.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path: path.to_owned(), _lock: lock }),
        }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The files here that a new run would replace, relative to the folder.
    pub fn earlier_files(&self) -> Vec<PathBuf> {
        let files =
            [TIMINGS, SAMPLES, WORK, LEVELS, TRACE, REPORT_HTML, REPORT_MD, RUN].map(PathBuf::from);
        let charts = CHART_NAMES.into_iter().flat_map(chart_files);
        charts.chain(files).filter(|file| self.path.join(file).symlink_metadata().is_ok()).collect()
    }

    /// Deletes an earlier run's files, and no others.
    pub fn clear(&self) -> Result<(), FileError> {
        self.earlier_files().iter().rev().map(|file| self.path.join(file)).try_for_each(|path| {
            fs::remove_file(&path).map_err(|error| {
                FileError::new(
                    &path,
                    format!("cannot be replaced: {error}. Name another folder with --out"),
                )
            })
        })
    }

    /// Moves an earlier run's files to a new folder in `archive`, named after that run's date.
    pub fn archive(&self, archive: &Path) -> Result<Option<PathBuf>, FileError> {
        let files = self.earlier_files();
        if files.is_empty() {
            return Ok(None);
        }
        let destination =
            new_folder(archive, &self.earlier_date().unwrap_or_else(|| "undated".to_owned()))?;
        create_folder(&destination.join(CHARTS))?;
        for (moved, file) in files.iter().enumerate() {
            let path = self.path.join(file);
            if let Err(error) = fs::rename(&path, destination.join(file)) {
                // Keep the earlier run in one place.
                for file in &files[..moved] {
                    let _ = fs::rename(destination.join(file), self.path.join(file));
                }
                let cause = format!(
                    "cannot be moved to the archive: {error}. Close any program that has it open"
                );
                return Err(FileError::new(&path, cause));
            }
        }
        Ok(Some(destination))
    }

    /// Without colons, which Windows forbids in names.
    fn earlier_date(&self) -> Option<String> {
        let json: serde_json::Value =
            serde_json::from_slice(&fs::read(self.path.join(RUN)).ok()?).ok()?;
        let date = json["date"].as_str().filter(|date| (1..40).contains(&date.len()))?;
        Some(date.replace(|c: char| !c.is_ascii_alphanumeric(), "-"))
    }
}

fn new_folder(parent: &Path, name: &str) -> Result<PathBuf, FileError> {
    create_folder(parent)?;
    let mut path = parent.join(name);
    for copy in 2.. {
        match fs::create_dir(&path) {
            Ok(()) => break,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = parent.join(format!("{name}-{copy}"))
            }
            Err(error) => return Err(FileError::unwritable_folder(&path, error)),
        }
    }
    Ok(path)
}
