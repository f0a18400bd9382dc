//! Where a run is saved. An earlier run stays whole until the new one can take its place, and the
//! new one is kept even if it cannot.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

use nqueens_harness::interrupt;
use nqueens_report::{PLACES, View};
use nqueens_run::Run;
use nqueens_run::files::{self, FileError, Folder};

use crate::error::{Error, Fallible};
use crate::{checkout, console};

/// A virus scanner or an indexer lets go of a file within this long. A spreadsheet does not.
const RETRY_FOR: Duration = Duration::from_secs(2);
const RETRY_EVERY: Duration = Duration::from_millis(200);

pub struct Destination {
    folder: Folder,
    /// Where the run is written while an earlier one still has its place.
    spare: Option<PathBuf>,
}

/// Where a run ended up.
pub struct Saved {
    pub folder: PathBuf,
    /// Why that is not where it was meant to go.
    pub obstacle: Option<FileError>,
}

impl Destination {
    /// Settles everything that can be refused, before anything is measured.
    pub fn prepare(out: Option<&Path>, overwrite: bool) -> Fallible<Self> {
        let folder = match out {
            Some(path) => named(path, overwrite)?,
            None => latest(overwrite)?,
        };
        let spare = if folder.earlier_files().is_empty() { None } else { Some(folder.spare()?) };
        Ok(Self { folder, spare })
    }

    /// Where results go as they come.
    pub fn working_folder(&self) -> &Path {
        self.spare.as_deref().unwrap_or(self.folder.path())
    }

    /// Saves the run and its report. `None` if it was stopped with nothing to show, and so has not
    /// replaced the earlier run.
    pub fn finish(self, run: &Run) -> Fallible<Option<Saved>> {
        if let Some(spare) = &self.spare
            && !run.finished
            && !run.has_results()
        {
            let _ = fs::remove_dir_all(spare);
            return Ok(None);
        }
        if let Err(obstacle) = with_retries(|| write(run, self.working_folder())) {
            return match self.write_elsewhere(run) {
                Some(folder) => Ok(Some(Saved { folder, obstacle: Some(obstacle) })),
                None => Err(obstacle.into()),
            };
        }
        let path = self.folder.path();
        let obstacle = match &self.spare {
            None => None,
            Some(spare) if run.finished => {
                with_retries(|| self.folder.replace_with(spare).map(note_kept)).err()
            }
            Some(_) => {
                let why = "the run that is here is kept, because this one was stopped early";
                Some(FileError::new(path, why))
            }
        };
        let folder = if obstacle.is_none() { path } else { self.working_folder() };
        Ok(Some(Saved { folder: folder.to_owned(), obstacle }))
    }

    /// Tries a new folder inside the one that was meant, and then the system's temporary folder.
    fn write_elsewhere(&self, run: &Run) -> Option<PathBuf> {
        let name = format!("nqueens-run-{}-{}", run.date.replace(':', "-"), process::id());
        for place in self.folder.spare().into_iter().chain([env::temp_dir().join(name)]) {
            if files::create_folder(&place).is_ok() && write(run, &place).is_ok() {
                return Some(place);
            }
            let _ = fs::remove_dir_all(place);
        }
        None
    }
}

fn write(run: &Run, folder: &Path) -> Result<(), FileError> {
    files::save(run, folder)?;
    // The brief is first, so that the full report can link to it. That one has the same warnings.
    nqueens_report::write_report(run, &View { is_brief: true, ..checkout::view() }, folder)?;
    let warnings = nqueens_report::write_report(run, &checkout::view(), folder)?;
    warnings.iter().for_each(console::warn);
    Ok(())
}

fn note_kept(old_run: Option<PathBuf>) {
    if let Some(place) = old_run {
        let why = "its checksums are missing, so its report may hold your edits";
        console::note(format!("The earlier run is kept in {}, because {why}.", place.display()));
    }
}

fn with_retries(attempt: impl Fn() -> Result<(), FileError>) -> Result<(), FileError> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(_) if start.elapsed() < RETRY_FOR && !interrupt::was_requested() => {
                thread::sleep(RETRY_EVERY)
            }
            result => return result,
        }
    }
}

fn named(path: &Path, overwrite: bool) -> Fallible<Folder> {
    let Some(folder) = Folder::claim(path, PLACES)? else {
        return Err(Error::Usage(format!(
            "another run is writing to {}: wait for it, or name another --out",
            path.display()
        )));
    };
    folder.check_replaceable().map_err(|error| Error::Usage(error.to_string()))?;
    match folder.earlier_files().last() {
        Some(file) if !overwrite => Err(Error::Usage(format!(
            "{} already holds a run ({}): add --overwrite to replace it, or name another --out",
            path.display(),
            file.display()
        ))),
        _ => Ok(folder),
    }
}

/// `reports/latest`, or the first of `latest-2`, `latest-3` and so on that is free to use.
fn latest(overwrite: bool) -> Fallible<Folder> {
    /// So many in a row that cannot be used have one cause, which more tries will not mend.
    const MOST_FAILURES: usize = 5;
    let reports = checkout::root().unwrap_or_default().join("reports");
    let mut copy = 0;
    let mut failures = 0;
    loop {
        copy += 1;
        let path =
            reports.join(if copy == 1 { "latest".to_owned() } else { format!("latest-{copy}") });
        let Some(folder) = Folder::claim(&path, PLACES)? else {
            console::warn(format!(
                "another run is going on in {}, which disturbs the times of both.",
                path.display()
            ));
            continue;
        };
        let archive =
            || if overwrite { Ok(None) } else { folder.archive(&reports.join("archive")) };
        match folder.check_replaceable().and_then(|()| archive()) {
            Ok(archived) => {
                if let Some(place) = archived {
                    console::note(format!("The previous run is now in {}", place.display()));
                }
                return Ok(folder);
            }
            Err(error) if failures == MOST_FAILURES => return Err(error.into()),
            Err(error) => console::warn(format!("{error}. This run goes to another folder.")),
        }
        failures += 1;
    }
}
