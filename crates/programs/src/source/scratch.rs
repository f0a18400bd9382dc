//! The temporary folders that hold copies of sources.
//!
//! A run keeps them all in one folder, with a locked file. The system lifts the lock however the run
//! ends, so a later run can tell a folder that was left behind from one that is in use.

use std::fs::{self, File};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::{env, io};

use tempfile::TempDir;

const PREFIX: &str = "nqueens-scratch-";
const LOCK: &str = "lock";

/// One source's folder. Dropping it removes it, and the last to go takes the run's folder along.
pub struct Scratch {
    pub folder: TempDir,
    /// The file is closed first, or Windows could not remove its folder.
    _run: Arc<(File, TempDir)>,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        static RUN: Mutex<Weak<(File, TempDir)>> = Mutex::new(Weak::new());
        let mut shared = RUN.lock().unwrap_or_else(PoisonError::into_inner);
        let run = match shared.upgrade() {
            Some(run) => run,
            None => Arc::new(locked_folder()?),
        };
        *shared = Arc::downgrade(&run);
        Ok(Self { folder: TempDir::with_prefix_in("", &run.1)?, _run: run })
    }
}

fn locked_folder() -> io::Result<(File, TempDir)> {
    let folder = TempDir::with_prefix(PREFIX)?;
    // It gets its name only once it is locked, so that no other run can find it free.
    let unnamed = folder.path().join("unlocked");
    let file = File::create(&unnamed)?;
    if file.try_lock().is_ok() {
        fs::rename(unnamed, folder.path().join(LOCK))?;
    }
    Ok((file, folder))
}

/// Removes the folders of runs that were killed.
pub fn remove_abandoned_scratch() {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let lock = entry.path().join(LOCK);
        let is_free =
            || File::options().write(true).open(&lock).is_ok_and(|file| file.try_lock().is_ok());
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && lock.is_file() && is_free() {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
