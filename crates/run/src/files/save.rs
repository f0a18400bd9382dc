//! Writes a run's files.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::disk::{self, FileError};
use super::names::{DISTURBED, FORMAT, RUN, SOLVED, TRACE, TRIALS};
use super::ownership::Owner;
use super::rows::{Lines, tables};
use crate::{Run, TrialOutcome};

type Writer = fn(&Path, &[u8]) -> Result<(), FileError>;

/// Writes every data file of `run` into `folder`, and waits until they are on the disk.
pub fn save(run: &Run, folder: &Path) -> Result<(), FileError> {
    save_with(disk::write_durably, run, folder)
}

/// The same as results come in, without the wait, which would take time from the measuring.
pub fn save_progress(run: &Run, folder: &Path) -> Result<(), FileError> {
    save_with(disk::write, run, folder)
}

fn save_with(write: Writer, run: &Run, folder: &Path) -> Result<(), FileError> {
    // A run has its list of checksums from the start, so a missing list is a lost one.
    if !folder.join(RUN).exists() {
        Owner::of(folder).note()?;
    }
    let mut rows = BTreeMap::new();
    let has_trials = run.variants.iter().any(|variant| variant.is_random);
    for (name, lines) in tables(run) {
        if has_trials || name != TRIALS {
            write(&folder.join(name), &csv(&lines))?;
            rows.insert(name, lines.len() - 1);
        }
    }
    rows.insert(DISTURBED, run.timings.iter().filter(|timing| timing.is_disturbed).count());
    if has_trials {
        rows.insert(SOLVED, solved_trials(run));
    }
    if let Some(trace) = &run.trace {
        let json = serde_json::to_string(trace).expect("a trace is plain data") + "\n";
        write(&folder.join(TRACE), json.as_bytes())?;
    }

    #[derive(Serialize)]
    struct RunFile<'a> {
        format: u64,
        #[serde(flatten)]
        run: &'a Run,
        /// Lets a reader notice a table that was cut at the end of a line.
        rows: BTreeMap<&'static str, usize>,
    }
    // Last, so that a folder with a run.json always has the other files.
    let file = RunFile { format: FORMAT, run, rows };
    let json = serde_json::to_string_pretty(&file).expect("a run is plain data") + "\n";
    write(&folder.join(RUN), json.as_bytes())
}

pub fn solved_trials(run: &Run) -> usize {
    run.trials.iter().filter(|trial| trial.outcome == TrialOutcome::Solved).count()
}

fn csv(lines: &Lines) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for line in lines {
        writer.write_record(line).expect("every row has the same length");
    }
    writer.into_inner().expect("memory can be written")
}
