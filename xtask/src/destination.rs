//! Chooses the run folder, before anything is measured.

use std::path::Path;

use nqueens_study::files::{ClaimError, Folder};

use crate::failure::{Failure, Fallible};
use crate::{checkout, console};

pub fn prepare(out: Option<&Path>, overwrite: bool) -> Fallible<Folder> {
    match out {
        Some(path) => named(path, overwrite),
        None => latest(overwrite),
    }
}

fn named(path: &Path, overwrite: bool) -> Fallible<Folder> {
    let folder = Folder::claim(path).map_err(|error| match error {
        ClaimError::Busy => Failure::Usage(format!(
            "another run is writing to {}: wait for it, or name another --out",
            path.display()
        )),
        ClaimError::File(error) => error.into(),
    })?;
    match folder.earlier_files().last() {
        Some(file) if !overwrite => {
            let (path, file) = (path.display(), file.display());
            return Err(Failure::Usage(format!(
                "{path} already holds a run ({file}): add --overwrite to replace it, or name another --out"
            )));
        }
        _ => folder.clear()?,
    }
    Ok(folder)
}

fn latest(overwrite: bool) -> Fallible<Folder> {
    let reports = checkout::root().unwrap_or_default().join("reports");
    let mut path = reports.join("latest");
    let mut copy = 1;
    let folder = loop {
        match Folder::claim(&path) {
            Ok(folder) => break folder,
            Err(ClaimError::File(error)) => return Err(error.into()),
            Err(ClaimError::Busy) => copy += 1,
        }
        path = reports.join(format!("latest-{copy}"));
    };
    if copy > 1 {
        console::warn(format!(
            "another run is going on, which disturbs the times of both. This one goes to {}.",
            path.display()
        ));
    }
    if overwrite {
        folder.clear()?;
    } else if let Some(archived) = folder.archive(&reports.join("archive"))? {
        console::note(format!("The previous run is now in {}", archived.display()));
    }
    Ok(folder)
}
