//! Takes a folder for a new run, without losing an earlier run or sharing with another.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::disk::{FileError, create_folder};
use super::names::{RUN, run_files};
use super::ownership::{CHECKSUMS, Owner};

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

    /// The files here that a new run would replace, relative to the folder. The user's own are
    /// not among them, whatever they are called.
    pub fn earlier_files(&self) -> Vec<PathBuf> {
        let owner = Owner::of(&self.path);
        run_files().filter(|file| owner.wrote(file)).collect()
    }

    /// Deletes an earlier run's files, and no others. If one cannot be deleted, none is.
    pub fn clear(&self) -> Result<(), FileError> {
        let Some(aside) = self.move_run(&self.path, "old-run")? else { return Ok(()) };
        // What is left after a failure here is a stray copy, and nothing is lost.
        let _ = fs::remove_dir_all(aside);
        Ok(())
    }

    /// Moves an earlier run's files to a new folder in `archive`, named after that run's date.
    pub fn archive(&self, archive: &Path) -> Result<Option<PathBuf>, FileError> {
        let existed = archive.exists();
        let moved =
            self.move_run(archive, &self.earlier_date().unwrap_or_else(|| "undated".to_owned()));
        if moved.is_err() && !existed {
            let _ = fs::remove_dir(archive);
        }
        moved
    }

    /// A new, empty folder inside this one, for a run that cannot have this one's place yet.
    pub fn spare(&self) -> Result<PathBuf, FileError> {
        new_folder(&self.path, "new-run")
    }

    /// Puts the run that is in `spare` in the place of the one here. If that fails, both stay whole.
    pub fn replace_with(&self, spare: &Path) -> Result<(), FileError> {
        super::ownership::check_replaceable(&self.path)?;
        Owner::of(&self.path).keep_unproven_report()?;
        let aside = self.move_run(&self.path, "old-run")?;
        let moved = move_files(spare, &self.path);
        if let Some(aside) = aside {
            let is_spent = moved.is_ok() || move_files(&aside, &self.path).is_ok();
            let _ = is_spent.then(|| fs::remove_dir_all(aside));
        }
        moved.map(|()| remove_if_empty(spare))
    }

    /// Moves the run that is here, if there is one, to a new folder in `parent`.
    fn move_run(&self, parent: &Path, name: &str) -> Result<Option<PathBuf>, FileError> {
        if self.earlier_files().is_empty() {
            return Ok(None);
        }
        let destination = new_folder(parent, name)?;
        move_files(&self.path, &destination).inspect_err(|_| remove_if_empty(&destination))?;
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

/// Moves all of a run's files, or none.
fn move_files(from: &Path, to: &Path) -> Result<(), FileError> {
    let owner = Owner::of(from);
    let checksums = Some(PathBuf::from(CHECKSUMS)).filter(|file| owner.has(file));
    let files: Vec<_> =
        checksums.into_iter().chain(run_files().filter(|file| owner.wrote(file))).collect();
    for (moved, file) in files.iter().enumerate() {
        let target = to.join(file);
        let made = target.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = made.and_then(|()| fs::rename(from.join(file), target)) {
            for file in &files[..moved] {
                let _ = fs::rename(to.join(file), from.join(file));
            }
            let cause = format!("cannot be moved: {error}. Close any program that has it open");
            return Err(FileError::new(&from.join(file), cause));
        }
    }
    Ok(())
}

/// Removes a folder that holds nothing but empty folders.
fn remove_if_empty(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let _ = fs::remove_dir(entry.path());
    }
    let _ = fs::remove_dir(folder);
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
