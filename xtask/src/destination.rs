//! Where a run is saved. An earlier run stays whole until the new one can take its place, and the
//! new one is kept even if it cannot.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

use nqueens_study::Run;
use nqueens_study::files::{self, ClaimError, FileError, Folder};

use crate::failure::{Failure, Fallible};
use crate::{checkout, console, interrupt};

/// A virus scanner or an indexer lets go of a file within this long. A spreadsheet does not.
const PATIENCE: Duration = Duration::from_secs(2);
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
        let spare = (!folder.earlier_files().is_empty()).then(|| folder.spare()).transpose()?;
        Ok(Self { folder, spare })
    }

    /// Where results go as they come.
    pub fn working_folder(&self) -> &Path {
        self.spare.as_deref().unwrap_or(self.folder.path())
    }

    /// Saves the run and its report. `None` if it was stopped with nothing to show, and so has not
    /// replaced the earlier run.
    pub fn finish(self, run: &Run) -> Fallible<Option<Saved>> {
        let is_empty = !run.finished && !run.has_results();
        if let Some(spare) = self.spare.as_ref().filter(|_| is_empty) {
            let _ = fs::remove_dir_all(spare);
            return Ok(None);
        }
        let write = |folder: &Path| {
            files::save(run, folder).and_then(|()| nqueens_report::write_report(run, folder))
        };
        if let Err(obstacle) = patiently(|| write(self.working_folder())) {
            let temporary = env::temp_dir().join(format!(
                "nqueens-run-{}-{}",
                run.date.replace(':', "-"),
                process::id()
            ));
            let mut places = self.folder.spare().into_iter().chain([temporary]);
            let is_written = |place: &PathBuf| {
                let written = files::create_folder(place).and_then(|()| write(place));
                written.inspect_err(|_| drop(fs::remove_dir_all(place))).is_ok()
            };
            return match places.find(is_written) {
                Some(folder) => Ok(Some(Saved { folder, obstacle: Some(obstacle) })),
                None => Err(obstacle.into()),
            };
        }
        if let Some(spare) = self.spare.clone().filter(|_| !run.finished) {
            let obstacle = FileError::new(
                self.folder.path(),
                "the run that is here is kept, because this one was stopped early",
            );
            return Ok(Some(Saved { folder: spare, obstacle: Some(obstacle) }));
        }
        let replaced =
            self.spare.iter().try_for_each(|spare| patiently(|| self.folder.replace_with(spare)));
        let folder = if replaced.is_ok() { self.folder.path() } else { self.working_folder() };
        Ok(Some(Saved { folder: folder.to_owned(), obstacle: replaced.err() }))
    }
}

fn patiently(attempt: impl Fn() -> Result<(), FileError>) -> Result<(), FileError> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(_) if start.elapsed() < PATIENCE && !interrupt::was_requested() => {
                thread::sleep(RETRY_EVERY)
            }
            result => return result,
        }
    }
}

fn named(path: &Path, overwrite: bool) -> Fallible<Folder> {
    files::check_replaceable(path).map_err(|error| Failure::Usage(error.to_string()))?;
    let folder = Folder::claim(path).map_err(|error| match error {
        ClaimError::Busy => Failure::Usage(format!(
            "another run is writing to {}: wait for it, or name another --out",
            path.display()
        )),
        ClaimError::File(error) => error.into(),
    })?;
    match folder.earlier_files().last() {
        Some(file) if !overwrite => Err(Failure::Usage(format!(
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
    let (mut copy, mut failures) = (0, 0);
    loop {
        copy += 1;
        let path =
            reports.join(if copy == 1 { "latest".to_owned() } else { format!("latest-{copy}") });
        let folder = match Folder::claim(&path) {
            Ok(folder) => folder,
            Err(ClaimError::File(error)) => return Err(error.into()),
            Err(ClaimError::Busy) => {
                console::warn(format!(
                    "another run is going on in {}, which disturbs the times of both.",
                    path.display()
                ));
                continue;
            }
        };
        let archive =
            || if overwrite { Ok(None) } else { folder.archive(&reports.join("archive")) };
        match files::check_replaceable(&path).and_then(|()| archive()) {
            Ok(archived) => {
                archived.inspect(|at| {
                    console::note(format!("The previous run is now in {}", at.display()))
                });
                return Ok(folder);
            }
            Err(error) if failures == MOST_FAILURES => return Err(error.into()),
            Err(error) => console::warn(format!("{error}. This run goes to another folder.")),
        }
        failures += 1;
    }
}
