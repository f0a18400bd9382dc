//! Writes a run's files.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::disk::{FileError, write};
use super::names::{
    DISTURBED, FORMAT, LEVELS, MEMORY, NODE_COST, RUN, SAMPLES, SOLVED, TIMINGS, TRACE, TRIALS,
    WORK,
};
use crate::stats::Spread;
use crate::{Bytes, Cell, Run, TrialOutcome};

/// Writes every data file of `run` into `folder`. It can be called again as results come in.
pub fn save(run: &Run, folder: &Path) -> Result<(), FileError> {
    let mut rows = BTreeMap::new();
    let is_wanted = |name| name != TRIALS || run.variants.iter().any(|subject| subject.is_random);
    for (name, columns, records) in tables(run).into_iter().filter(|table| is_wanted(table.0)) {
        let path = folder.join(name);
        let bytes = csv_bytes(columns, &records).map_err(|error| FileError::new(&path, error))?;
        write(&path, bytes)?;
        rows.insert(name, records.len());
    }
    rows.insert(DISTURBED, run.timings.iter().filter(|timing| timing.is_disturbed).count());
    rows.extend(rows.contains_key(TRIALS).then(|| (SOLVED, solved_trials(run))));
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

pub fn solved_trials(run: &Run) -> usize {
    run.trials.iter().filter(|trial| trial.outcome == TrialOutcome::Solved).count()
}

/// A file with any other column has the user's own work in it.
pub fn is_our_column(name: &str) -> bool {
    tables(&Run::default()).iter().any(|table| table.1.split(',').any(|own| own == name))
}

fn write_json(path: &Path, json: serde_json::Result<String>) -> Result<(), FileError> {
    write(path, json.map_err(|error| FileError::new(path, error))? + "\n")
}

type Record = Vec<String>;

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn record(cell: &Cell, fields: impl IntoIterator<Item = String>) -> Record {
    [cell.variant.clone(), cell.task.to_string(), cell.n.to_string()]
        .into_iter()
        .chain(fields)
        .collect()
}

fn spread(time: Option<Spread>) -> [String; 4] {
    let [median, low, high] = [|t: Spread| t.median, |t: Spread| t.low, |t: Spread| t.high]
        .map(|part| or_empty(time.map(part)));
    [median, low, high, time.map_or(0, |time| time.samples).to_string()]
}

fn flag(is_set: bool) -> String {
    u8::from(is_set).to_string()
}

fn parts(bytes: Option<Bytes>) -> [String; 2] {
    [0, 1].map(|part| or_empty(bytes.and_then(Bytes::parts).map(|parts| parts[part])))
}

fn tables(run: &Run) -> [(&'static str, &'static str, Vec<Record>); 7] {
    let timings = run.timings.iter().map(|timing| {
        let answer = [timing.status.name().to_owned(), or_empty(timing.solutions)];
        let remarks = [timing.note.clone(), flag(timing.is_disturbed)];
        record(&timing.cell, answer.into_iter().chain(spread(timing.time)).chain(remarks))
    });
    let samples = run.samples.iter().map(|sample| {
        record(
            &sample.cell,
            [sample.batch.to_string(), sample.elapsed_ns.to_string(), flag(sample.is_disturbed)],
        )
    });
    let unit = |cell: &Cell| or_empty(run.subject(&cell.variant).map(|subject| &subject.unit));
    let own_counts = run.own_counts.iter().map(|(cell, count)| {
        record(cell, [String::new(), String::new(), count.to_string(), unit(cell)])
    });
    let work = run.work.iter().map(|count| {
        record(
            &count.cell,
            [
                count.placements.to_string(),
                or_empty(count.squares_tried),
                or_empty(count.work),
                unit(&count.cell),
            ],
        )
    });
    let levels = run.work.iter().flat_map(|count| {
        let levels = count.levels.iter().enumerate();
        levels.map(|(level, nodes)| record(&count.cell, [level.to_string(), nodes.to_string()]))
    });
    let node_costs = run.node_costs.iter().map(|cost| {
        let ([median, low, high, samples], [heap, stack]) = (spread(cost.time), parts(cost.bytes));
        let (variant, peak) = (cost.variant.clone(), or_empty(cost.bytes.map(Bytes::total)));
        let [n, placements] = [cost.n as u64, cost.placements].map(|figure| figure.to_string());
        vec![
            variant,
            n,
            placements,
            or_empty(cost.work),
            median,
            peak,
            low,
            high,
            samples,
            flag(cost.is_disturbed),
            heap,
            stack,
        ]
    });
    let memory = run.memory.iter().map(|(cell, bytes)| {
        let measure = if bytes.parts().is_some() { "solver" } else { "process" };
        record(
            cell,
            [bytes.total().to_string(), measure.to_owned()].into_iter().chain(parts(Some(*bytes))),
        )
    });
    let trials = run.trials.iter().map(|trial| {
        vec![
            trial.variant.clone(),
            trial.n.to_string(),
            or_empty(trial.seed),
            trial.outcome.name().to_owned(),
            or_empty(trial.steps),
            or_empty(trial.elapsed_ns),
            flag(trial.is_disturbed),
        ]
    });
    [
        (TRIALS, "variant,n,seed,outcome,steps,elapsed_ns,disturbed", trials.collect()),
        (SAMPLES, "variant,task,n,batch,elapsed_ns,disturbed", samples.collect()),
        (LEVELS, "variant,task,n,level,nodes", levels.collect()),
        (
            WORK,
            "variant,task,n,placements,squares_tried,work,work_unit",
            work.chain(own_counts).collect(),
        ),
        (
            NODE_COST,
            "variant,n,placements,work,median_ns,peak_bytes,q1_ns,q3_ns,samples,disturbed,heap_bytes,stack_bytes",
            node_costs.collect(),
        ),
        (MEMORY, "variant,task,n,peak_bytes,measure,heap_bytes,stack_bytes", memory.collect()),
        (
            TIMINGS,
            "variant,task,n,status,solutions,median_ns,q1_ns,q3_ns,samples,note,disturbed",
            timings.collect(),
        ),
    ]
}

fn csv_bytes(columns: &str, records: &[Record]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(columns.split(','))?;
    records.iter().try_for_each(|record| writer.write_record(record))?;
    writer.into_inner().map_err(|error| error.into_error().into())
}
