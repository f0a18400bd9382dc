//! Takes a folder for a new run, without losing an earlier run or sharing with another.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::disk::{FileError, create_folder, lock, remove_if_empty};
use super::names::{BRIEF, CHECKSUMS, REPORT_HTML, run_files};
use super::ownership::{Owner, check_replaceable};
use super::swap::{self, NEW_RUN, OLD_RUN, move_files};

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
        create_folder(path).map_err(ClaimError::File)?;
        let lock = lock(path).map_err(ClaimError::File)?.ok_or(ClaimError::Busy)?;
        swap::mend(path).map_err(ClaimError::File)?;
        Ok(Self { path: path.to_owned(), _lock: lock })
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
        let Some(aside) = self.move_run(&self.path, OLD_RUN)? else { return Ok(()) };
        // What is left after a failure here is a stray copy, and nothing is lost.
        let _ = fs::remove_dir_all(aside);
        Ok(())
    }

    /// Moves an earlier run's files to a new folder in `archive`, named after that run's date.
    pub fn archive(&self, archive: &Path) -> Result<Option<PathBuf>, FileError> {
        let existed = archive.exists();
        let name = match swap::date(&self.path) {
            // Windows forbids colons in names.
            Some(date) if (1..40).contains(&date.len()) => {
                date.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
            }
            _ => "undated".to_owned(),
        };
        let moved = self.move_run(archive, &name);
        if moved.is_err() && !existed {
            let _ = fs::remove_dir(archive);
        }
        moved
    }

    /// A new, empty folder inside this one, for a run that cannot have this one's place yet.
    pub fn spare(&self) -> Result<PathBuf, FileError> {
        new_folder(&self.path, NEW_RUN)
    }

    /// Puts the run that is in `spare` in the place of the one here. If that fails, both stay whole.
    pub fn replace_with(&self, spare: &Path) -> Result<(), FileError> {
        check_replaceable(&self.path)?;
        Owner::of(&self.path).keep_unproven_report()?;
        let aside = self.move_run(&self.path, OLD_RUN)?;
        if let Err(error) = move_files(spare, &self.path, &our_files(spare)) {
            if let Some(aside) = aside {
                // Going backwards passes through the same states, which can all be mended.
                let mut files = swap::files_in(&aside);
                files.reverse();
                let _ = move_files(&aside, &self.path, &files);
                remove_if_empty(&aside);
            }
            return Err(error);
        }
        remove_if_empty(spare);
        if let Some(aside) = aside {
            let _ = fs::remove_dir_all(aside);
        }
        Ok(())
    }

    /// Moves the run that is here, if there is one, to a new folder in `parent`.
    fn move_run(&self, parent: &Path, name: &str) -> Result<Option<PathBuf>, FileError> {
        if self.earlier_files().is_empty() {
            return Ok(None);
        }
        let destination = new_folder(parent, name)?;
        move_files(&self.path, &destination, &our_files(&self.path))
            .inspect_err(|_| remove_if_empty(&destination))?;
        remove_if_empty(&self.path.join(BRIEF));
        Ok(Some(destination))
    }
}

/// If `folder` holds a report whose page is `worth_keeping`, moves it to a new folder inside.
#[doc(hidden)]
pub fn set_aside_report(
    folder: &Path,
    worth_keeping: impl Fn(&str) -> bool,
) -> Result<Option<PathBuf>, FileError> {
    match fs::read_to_string(folder.join(REPORT_HTML)) {
        Ok(page) if worth_keeping(&page) => check_replaceable(folder)?,
        _ => return Ok(None),
    }
    let destination = new_folder(folder, "earlier")?;
    move_files(folder, &destination, &our_files(folder))
        .inspect_err(|_| remove_if_empty(&destination))?;
    Ok(Some(destination))
}

fn our_files(folder: &Path) -> Vec<PathBuf> {
    let owner = Owner::of(folder);
    let mut files = swap::files_in(folder);
    files.retain(|file| file == Path::new(CHECKSUMS) || owner.wrote(file));
    files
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
