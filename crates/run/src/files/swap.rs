//! Moves a run from one folder to another, and mends a move that was cut short.
//!
//! A swap moves the old run out to `old-run/`, and then the new run in from `new-run/`. Each
//! moves its `run.json` last, so the place of that file tells how far the swap came. A run on its
//! way to the archive is gathered in `nqueens-archiving/`, and leaves from there in one step.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::disk::{FileError, files_at, lock, remove_if_empty};
use super::names::{CHECKSUMS, LOCK, RUN};

pub const OLD_RUN: &str = "old-run";
pub const NEW_RUN: &str = "new-run";
pub const TO_ARCHIVE: &str = "nqueens-archiving";

/// Does `folder` hold a saved run?
pub fn holds_a_run(folder: &Path) -> bool {
    folder.join(RUN).exists() || displaced_run(folder).is_some()
}

/// Like [`mend`], for a caller without the folder's lock. A swap that is still going on has that
/// lock, and is left alone.
pub fn mend_if_idle(folder: &Path) -> Result<(), FileError> {
    if displaced_run(folder).is_none() {
        return Ok(());
    }
    match lock(folder) {
        Ok(Some(_lock)) => mend(folder),
        Ok(None) => Ok(()),
        Err(_) => Err(FileError::new(
            folder,
            "its run is half moved, and this folder cannot be written. Copy the folder to a place where you can write, and open the copy",
        )),
    }
}

/// Makes the run in `folder` whole. It only moves files, so both runs are kept.
pub fn mend(folder: &Path) -> Result<(), FileError> {
    displaced_run(folder).map_or(Ok(()), |source| move_all(&source, folder))
}

/// The folder that has the rest of `folder`'s run, if a move was cut short.
fn displaced_run(folder: &Path) -> Option<PathBuf> {
    // A run was on its way out if it is split in two, with no file in both places.
    let is_the_rest =
        |aside: &PathBuf| !files_in(aside).iter().any(|file| folder.join(file).exists());
    for aside in subfolders(folder, TO_ARCHIVE).into_iter().filter(is_the_rest) {
        if aside.join(RUN).exists() || folder.join(RUN).exists() {
            return Some(aside);
        }
    }
    // Only a finished run is swapped in. Any others were left by earlier commands.
    let mut finished = subfolders(folder, NEW_RUN);
    finished.retain(|spare| description(spare)["finished"] == true);
    let new_run = finished.into_iter().max_by_key(|spare| date(spare))?;
    let old_runs = subfolders(folder, OLD_RUN);
    if !folder.join(RUN).exists() {
        let has_moved_out = old_runs.iter().any(|old_run| old_run.join(RUN).exists());
        return if has_moved_out { Some(new_run) } else { None };
    }
    old_runs.into_iter().find(is_the_rest)
}

/// The folders that are called `name`, `name-2` and so on. One that has a lock is left out: the
/// user chose its name, with `--out`.
pub fn subfolders(folder: &Path, name: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let own = entry.file_name().to_string_lossy().into_owned();
        let is_copy = matches!(own.rsplit_once('-'), Some((stem, copy)) if stem == name && copy.parse::<u32>().is_ok());
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        if (own == name || is_copy) && is_folder && !entry.path().join(LOCK).exists() {
            found.push(entry.path());
        }
    }
    found
}

/// The contents of `run.json`, or null if it cannot be read.
fn description(folder: &Path) -> Value {
    serde_json::from_slice(&fs::read(folder.join(RUN)).unwrap_or_default()).unwrap_or_default()
}

/// When the run in `folder` began.
pub fn date(folder: &Path) -> Option<String> {
    description(folder)["date"].as_str().map(str::to_owned)
}

/// The files in one of our own subfolders, in the order in which they move.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = files_at(folder, Path::new(""));
    files.sort_by_key(|file| file == Path::new(RUN));
    files
}

/// Empties one of our own subfolders, and removes it.
pub fn move_all(from: &Path, to: &Path) -> Result<(), FileError> {
    move_files(from, to, &files_in(from)).map(|()| remove_if_empty(from))
}

/// Moves all of `files`, or none. It never replaces a file.
pub fn move_files(from: &Path, to: &Path, files: &[PathBuf]) -> Result<(), FileError> {
    // The checksums are nobody's work, and may outlive the files that they were for.
    let is_taken = |file: &&PathBuf| *file != Path::new(CHECKSUMS) && to.join(file).exists();
    if let Some(file) = files.iter().find(is_taken) {
        let run = from.display();
        let cause = format!("this is in the way of the run in {run}. Rename or move it");
        return Err(FileError::new(&to.join(file), cause));
    }
    for (moved, file) in files.iter().enumerate() {
        let target = to.join(file);
        let made = fs::create_dir_all(target.parent().unwrap_or(to));
        if let Err(error) = made.and_then(|()| fs::rename(from.join(file), target)) {
            for file in files[..moved].iter().rev() {
                let _ = fs::rename(to.join(file), from.join(file));
            }
            let cause = format!("cannot be moved: {error}. Close any program that has it open");
            return Err(FileError::new(&from.join(file), cause));
        }
    }
    Ok(())
}
