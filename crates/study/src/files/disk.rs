//! Writing that fails cleanly.

use std::fmt::{self, Display};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process;

use super::names::LOCK;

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

/// Locks `folder` for as long as the result lives. It is `None` if the folder is locked already.
pub fn lock(folder: &Path) -> Result<Option<File>, FileError> {
    let file = File::options().append(true).read(true).create(true).open(folder.join(LOCK));
    let file = file.map_err(|error| FileError::unwritable_folder(folder, error))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // Some network drives have no locks, and a run is better than none.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}

/// Removes a folder that holds nothing but empty folders.
pub fn remove_if_empty(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            remove_if_empty(&entry.path());
        }
    }
    let _ = fs::remove_dir(folder);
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

    pub(super) fn unwritable_folder(path: &Path, error: std::io::Error) -> Self {
        Self::new(path, format!("cannot write to this folder: {error}. Name another with --out"))
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.display(), nqueens_boards::text::printable(&self.cause))
    }
}

impl std::error::Error for FileError {}
