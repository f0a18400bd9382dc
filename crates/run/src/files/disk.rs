//! Writing that fails cleanly.

use std::fmt::{self, Display};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

use super::names::LOCK;

const DRAFT_ENDING: &str = ".nqueens.tmp";

/// Writes a file whole or not at all, so that a kill or a full disk never leaves half of one.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    through_a_draft(path, |draft| draft.write_all(contents))
}

/// Also waits for the disk, so that a power cut cannot leave an empty file. That is slow.
pub fn write_durably(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    through_a_draft(path, |draft| {
        draft.write_all(contents)?;
        match draft.sync_all() {
            Err(error) if error.kind() == ErrorKind::StorageFull => Err(error),
            // Some network drives cannot be waited for, and each system says so in its own way.
            _ => Ok(()),
        }
    })
}

fn through_a_draft(
    path: &Path,
    fill: impl Fn(&mut File) -> io::Result<()>,
) -> Result<(), FileError> {
    let draft = path.with_file_name(format!(".{}{DRAFT_ENDING}", process::id()));
    let filled = File::create(&draft).and_then(|mut file| fill(&mut file));
    filled.and_then(|()| fs::rename(&draft, path)).map_err(|error| {
        let _ = fs::remove_file(&draft);
        let remedy = "Close any program that has it open, or use another folder";
        FileError::new(path, format!("cannot be written: {error}. {remedy}"))
    })
}

/// Removes the drafts that a killed process left directly in `folder`.
pub fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().ends_with(DRAFT_ENDING) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The file at `place`, or all the files below it, as paths from `folder`.
pub fn files_at(folder: &Path, place: &Path) -> Vec<PathBuf> {
    match folder.join(place).symlink_metadata() {
        Ok(found) if found.is_dir() => {
            let entries = fs::read_dir(folder.join(place)).into_iter().flatten().flatten();
            entries.flat_map(|entry| files_at(folder, &place.join(entry.file_name()))).collect()
        }
        Ok(_) => vec![place.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// The first of `name`, `name-2` and so on that `parent` does not have.
pub fn free_name(parent: &Path, name: &str) -> PathBuf {
    let mut path = parent.join(name);
    let mut copy = 1;
    while path.symlink_metadata().is_ok() {
        copy += 1;
        path = parent.join(format!("{name}-{copy}"));
    }
    path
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
pub struct FileError(String);

impl FileError {
    /// `cause` follows the path and a colon.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self(format!("{}: {}", path.display(), nqueens_text::printable(&cause.to_string())))
    }

    pub(super) fn unwritable_folder(path: &Path, error: io::Error) -> Self {
        Self::new(path, format!("cannot write to this folder: {error}. Name another with --out"))
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
