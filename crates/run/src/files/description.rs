//! Reads `run.json`, and the text of any of a run's files.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use nqueens_text::{decode, excerpt};
use serde_json::Value;

use super::disk::FileError;
use super::names::FORMAT;
use crate::{Run, check_name};

/// A default run's largest file is under 1 MiB, and the most trials that a run may have take 18.
const LARGEST_FILE: u64 = 32 << 20;

/// A column is held in 32 bits.
const LARGEST_SIZE: usize = u32::MAX as usize;

pub fn describe_run(path: &Path, json: Value) -> Result<Run, FileError> {
    match json["format"].as_u64() {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => {
            let cause = format!(
                "its format {newer} is newer than format {FORMAT}, which this nqueens reads. Update nqueens"
            );
            return Err(FileError::new(path, cause));
        }
        _ => return Err(damaged(path, "it has no valid format number")),
    }
    let run: Run = serde_json::from_value(json).map_err(|error| damaged(path, error))?;
    let mut names = HashSet::new();
    for variant in &run.variants {
        let unique = if names.insert(&variant.name) { Ok(()) } else { Err("it appears twice") };
        let name = excerpt(&variant.name);
        check_name(&variant.name)
            .and(unique)
            .map_err(|rule| damaged(path, format!("\"{name}\" cannot be a variant: {rule}")))?;
        if variant.largest_size() > LARGEST_SIZE {
            return Err(damaged(path, format!("the size_cap of {name} is over {LARGEST_SIZE}")));
        }
        if variant.startup_ns.is_some_and(|time| !(1.0..1e18).contains(&time)) {
            return Err(damaged(path, format!("the startup_ns of {name} is not a time")));
        }
    }
    if run.options.limit_ns == 0 {
        return Err(damaged(path, "limit_ns is 0"));
    }
    Ok(run)
}

pub fn damaged(path: &Path, cause: impl std::fmt::Display) -> FileError {
    FileError::new(path, format!("damaged: {cause}. Restore the file, or run `compare` again"))
}

pub fn read(path: &Path) -> Result<String, FileError> {
    let unreadable = |error| {
        let cause = format!("cannot be read: {error}. Restore the file, or run `compare` again");
        FileError::new(path, cause)
    };
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.len() > LARGEST_FILE || !metadata.is_file() {
        let cause = format!("it is not a file of at most {} MiB", LARGEST_FILE >> 20);
        return Err(damaged(path, cause));
    }
    Ok(decode(&fs::read(path).map_err(unreadable)?).into_owned())
}
