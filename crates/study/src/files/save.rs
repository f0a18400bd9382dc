//! Writes a run's files.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::disk::{FileError, write};
use super::names::{DISTURBED, FORMAT, LEVELS, RUN, SAMPLES, TIMINGS, TRACE, WORK};
use crate::{Cell, Run};

/// Writes every data file of `run` into `folder`. It can be called again as results come in.
pub fn save(run: &Run, folder: &Path) -> Result<(), FileError> {
    let mut rows = BTreeMap::new();
    for (name, columns, records) in tables(run) {
        let path = folder.join(name);
        let bytes = csv_bytes(columns, &records).map_err(|error| FileError::new(&path, error))?;
        write(&path, bytes)?;
        rows.insert(name, records.len());
    }
    rows.insert(DISTURBED, run.timings.iter().filter(|timing| timing.is_disturbed).count());
    if let Some(trace) = &run.trace {
        write_json(&folder.join(TRACE), serde_json::to_string(trace))?;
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
    write_json(
        &folder.join(RUN),
        serde_json::to_string_pretty(&RunFile { format: FORMAT, run, rows }),
    )
}

/// A file with any other column has the user's own work in it.
pub fn is_our_column(name: &str) -> bool {
    let nothing = Run::default();
    let columns = tables(&nothing).map(|table| table.1);
    ["variant,task,n"].iter().chain(&columns).any(|names| names.split(',').any(|own| own == name))
}

fn write_json(path: &Path, json: serde_json::Result<String>) -> Result<(), FileError> {
    write(path, json.map_err(|error| FileError::new(path, error))? + "\n")
}

type Record<'a> = (&'a Cell, Vec<String>);

fn tables(run: &Run) -> [(&'static str, &'static str, Vec<Record<'_>>); 4] {
    fn or_empty(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let timings = run.timings.iter().map(|timing| {
        let time = timing.time;
        let fields = vec![
            timing.status.name().to_owned(),
            or_empty(timing.solutions),
            or_empty(time.map(|time| time.median)),
            or_empty(time.map(|time| time.low)),
            or_empty(time.map(|time| time.high)),
            time.map_or(0, |time| time.samples).to_string(),
            timing.note.clone(),
            u8::from(timing.is_disturbed).to_string(),
        ];
        (&timing.cell, fields)
    });
    let samples = run.samples.iter().map(|s| {
        (
            &s.cell,
            vec![
                s.batch.to_string(),
                s.elapsed_ns.to_string(),
                u8::from(s.is_disturbed).to_string(),
            ],
        )
    });
    let work = run.work.iter().map(|count| {
        let subject = run.subject(&count.cell.variant);
        let unit = or_empty(subject.map(|subject| &subject.unit));
        (
            &count.cell,
            vec![
                count.placements.to_string(),
                or_empty(count.squares_tried),
                or_empty(count.work),
                unit,
            ],
        )
    });
    let levels = run.work.iter().flat_map(|count| {
        count
            .levels
            .iter()
            .enumerate()
            .map(|(level, nodes)| (&count.cell, vec![level.to_string(), nodes.to_string()]))
    });
    [
        (SAMPLES, "batch,elapsed_ns,disturbed", samples.collect()),
        (LEVELS, "level,nodes", levels.collect()),
        (WORK, "placements,squares_tried,work,work_unit", work.collect()),
        (
            TIMINGS,
            "status,solutions,median_ns,q1_ns,q3_ns,samples,note,disturbed",
            timings.collect(),
        ),
    ]
}

fn csv_bytes(columns: &str, records: &[Record<'_>]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["variant", "task", "n"].into_iter().chain(columns.split(',')))?;
    for (cell, fields) in records {
        let key = [cell.variant.clone(), cell.task.to_string(), cell.n.to_string()];
        writer.write_record(key.iter().chain(fields))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}
