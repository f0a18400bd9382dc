//! Writes what was drawn from a run, and loses nothing that the user made.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{FileError, create_folder, free_name, write};
use super::names::EARLIER;
use super::ownership::{Owner, checksum};
use super::swap::{self, move_files};

/// Writes `files`, and removes whatever else we once wrote in `places`. Paths start from `folder`.
///
/// If a file of the user's is in the way, it changes nothing. If the checksums cannot tell whose a
/// file in the way is, it is moved to a new folder, which is returned.
pub fn write_outputs(
    folder: &Path,
    files: &[(PathBuf, Vec<u8>)],
    places: &[&str],
) -> Result<Option<PathBuf>, FileError> {
    swap::mend_if_idle(folder)?;
    let mut owner = Owner::of(folder);
    let mut changing = Vec::new();
    for (file, bytes) in files {
        if owner.read(file).is_none_or(|old| checksum(&old) != checksum(bytes)) {
            changing.push(file.clone());
        }
    }
    let mut doubtful = Vec::new();
    for place in places.iter().filter(|place| owner.cannot_vouch_for(place)) {
        let is_in_the_way =
            |file: &mut PathBuf| file.starts_with(place) && folder.join(file).is_file();
        doubtful.extend(changing.extract_if(.., is_in_the_way));
    }
    owner.check(&changing)?;
    let earlier = move_to_earlier(folder, &doubtful)?;

    create_folder(folder)?;
    owner.remove_drafts();
    for old in owner.listed(places) {
        let is_outdated = files.iter().all(|(file, _)| *file != old);
        if is_outdated && (!owner.wrote(&old) || fs::remove_file(folder.join(&old)).is_ok()) {
            owner.checksums.remove(&old);
        }
    }
    // Both versions are noted first, so that every file is still ours if the writing stops halfway.
    for (file, bytes) in files {
        owner.checksums.entry(file.clone()).or_default().push(checksum(bytes));
    }
    owner.note()?;
    for (file, bytes) in files {
        let path = folder.join(file);
        path.parent().map_or(Ok(()), create_folder)?;
        write(&path, bytes)?;
        owner.checksums.insert(file.clone(), vec![checksum(bytes)]);
    }
    owner.note()?;
    Ok(earlier)
}

/// Moves what we wrote in `places` to a new folder inside `folder`, unless some of it was edited.
pub fn set_aside(folder: &Path, places: &[&str]) -> Result<Option<PathBuf>, FileError> {
    let owner = Owner::of(folder);
    let mut files = owner.listed(places);
    owner.check(&files)?;
    files.retain(|file| folder.join(file).exists());
    move_to_earlier(folder, &files)
}

fn move_to_earlier(folder: &Path, files: &[PathBuf]) -> Result<Option<PathBuf>, FileError> {
    if files.is_empty() {
        return Ok(None);
    }
    let earlier = free_name(folder, EARLIER);
    move_files(folder, &earlier, files).map(|()| Some(earlier))
}
