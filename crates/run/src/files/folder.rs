//! Takes a folder for a new run, without losing an earlier run or sharing with another.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::disk::{FileError, create_folder, files_at, free_name, lock, remove_if_empty};
use super::names::{CHECKSUMS, DATA, EARLIER};
use super::ownership::Owner;
use super::swap::{self, NEW_RUN, OLD_RUN, TO_ARCHIVE, move_all, move_files};

/// A folder that this process alone is writing a run to, for as long as this value lives.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The places in it where a run's report is drawn.
    report: &'static [&'static str],
    /// The system drops the lock when the process ends, however it ends.
    _lock: File,
}

impl Folder {
    /// Creates and locks `path`, which proves that it can be written. It is `None` if another run is
    /// writing there now.
    pub fn claim(path: &Path, report: &'static [&'static str]) -> Result<Option<Self>, FileError> {
        create_folder(path)?;
        let Some(lock) = lock(path)? else { return Ok(None) };
        swap::mend(path)?;
        Owner::of(path).remove_drafts();
        for spare in swap::subfolders(path, NEW_RUN) {
            Owner::of(&spare).remove_drafts();
        }
        Ok(Some(Self { path: path.to_owned(), report, _lock: lock }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if anything of the user's stands where a new run would put a file.
    pub fn check_replaceable(&self) -> Result<(), FileError> {
        let owner = Owner::of(&self.path);
        let mut files = owner.listed(self.report);
        for place in self.report {
            let is_listed = files.iter().any(|file| file == Path::new(place));
            if !is_listed && !owner.cannot_vouch_for(place) && !self.path.join(place).is_dir() {
                files.push(place.into());
            }
        }
        files.extend(DATA.map(PathBuf::from));
        owner.check(&files)
    }

    /// The files of an earlier run and of its report, in the order in which they move.
    pub fn earlier_files(&self) -> Vec<PathBuf> {
        let owner = Owner::of(&self.path);
        let mut ours = owner.listed(self.report);
        ours.extend(DATA.map(PathBuf::from));
        ours.retain(|file| owner.wrote(file));
        [self.doubtful_files(), ours].concat()
    }

    /// A report that we cannot vouch for goes with its run, and is never deleted.
    fn doubtful_files(&self) -> Vec<PathBuf> {
        let owner = Owner::of(&self.path);
        let places = self.report.iter().filter(|place| owner.cannot_vouch_for(place));
        places.flat_map(|place| files_at(&self.path, place.as_ref())).collect()
    }

    /// Moves an earlier run to a new folder in `archive`, named after that run's date.
    pub fn archive(&self, archive: &Path) -> Result<Option<PathBuf>, FileError> {
        let name = match swap::date(&self.path) {
            // Windows forbids colons in names.
            Some(date) if (1..40).contains(&date.len()) => {
                date.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
            }
            _ => "undated".to_owned(),
        };
        let Some(aside) = self.move_aside(TO_ARCHIVE)? else { return Ok(None) };
        let destination = free_name(archive, &name);
        // One rename, so the archive never holds a part of a run.
        let moved = fs::create_dir_all(archive).and_then(|()| fs::rename(&aside, &destination));
        if let Err(error) = moved {
            move_all(&aside, &self.path)?;
            let cause = format!("the earlier run cannot be moved here: {error}");
            return Err(FileError::new(archive, cause));
        }
        Ok(Some(destination))
    }

    /// A new, empty folder inside this one, for a run that cannot have this one's place yet.
    pub fn spare(&self) -> Result<PathBuf, FileError> {
        let spare = free_name(&self.path, NEW_RUN);
        create_folder(&spare).map(|()| spare)
    }

    /// Puts the run that is in `spare` in the place of the one here. If that fails, both stay whole.
    /// The old run is deleted, unless its report may have been edited. Its new folder is then returned.
    pub fn replace_with(&self, spare: &Path) -> Result<Option<PathBuf>, FileError> {
        self.check_replaceable()?;
        let may_be_edited = !self.doubtful_files().is_empty();
        let aside = self.move_aside(OLD_RUN)?;
        let moved_in = move_all(spare, &self.path);
        let Some(aside) = aside else { return moved_in.map(|()| None) };
        if let Err(error) = moved_in {
            // Going backwards passes through the same states, which can all be mended.
            let mut files = swap::files_in(&aside);
            files.reverse();
            let _ = move_files(&aside, &self.path, &files);
            remove_if_empty(&aside);
            return Err(error);
        }
        if !may_be_edited {
            let _ = fs::remove_dir_all(aside);
            return Ok(None);
        }
        let earlier = free_name(&self.path, EARLIER);
        Ok(Some(if fs::rename(&aside, &earlier).is_ok() { earlier } else { aside }))
    }

    /// Moves the run that is here, if there is one, to a new subfolder.
    fn move_aside(&self, name: &str) -> Result<Option<PathBuf>, FileError> {
        let mut files = self.earlier_files();
        if files.is_empty() {
            return Ok(None);
        }
        if self.path.join(CHECKSUMS).exists() {
            files.insert(0, CHECKSUMS.into());
        }
        let aside = free_name(&self.path, name);
        move_files(&self.path, &aside, &files).inspect_err(|_| remove_if_empty(&aside))?;
        for place in self.report {
            remove_if_empty(&self.path.join(place));
        }
        Ok(Some(aside))
    }
}
