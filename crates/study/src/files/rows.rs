//! The rows of a run's CSV files. Each field is a column, and `None` is an empty cell.

use serde::Serialize;

use super::names::{LEVELS, MEMORY, NODE_COST, SAMPLES, TIMINGS, TRIALS, WORK};
use crate::{Bytes, Cell, Run};

/// The first three columns of most files.
#[derive(Default, Serialize)]
struct Key<'a> {
    variant: &'a str,
    task: &'a str,
    n: usize,
}

#[derive(Default, Serialize)]
struct TrialRow<'a> {
    variant: &'a str,
    n: usize,
    seed: Option<u64>,
    outcome: &'a str,
    steps: Option<u64>,
    elapsed_ns: Option<u64>,
    disturbed: u8,
}

#[derive(Default, Serialize)]
struct SampleRow {
    batch: u64,
    elapsed_ns: u64,
    disturbed: u8,
}

#[derive(Default, Serialize)]
struct LevelRow {
    level: usize,
    nodes: u64,
}

#[derive(Default, Serialize)]
struct WorkRow<'a> {
    placements: Option<u64>,
    squares_tried: Option<u64>,
    work: Option<u64>,
    work_unit: Option<&'a String>,
}

/// The times are text here and in [`TimingRow`], because `csv` adds `.0` to a whole `f64`.
#[derive(Default, Serialize)]
struct NodeCostRow<'a> {
    variant: &'a str,
    n: usize,
    placements: u64,
    work: Option<u64>,
    median_ns: Option<String>,
    peak_bytes: Option<u64>,
    q1_ns: Option<String>,
    q3_ns: Option<String>,
    samples: usize,
    disturbed: u8,
    heap_bytes: Option<u64>,
    stack_bytes: Option<u64>,
    typical_ns: Option<u64>,
    typical_low_ns: Option<u64>,
    typical_high_ns: Option<u64>,
}

#[derive(Default, Serialize)]
struct MemoryRow {
    peak_bytes: u64,
    measure: &'static str,
    heap_bytes: Option<u64>,
    stack_bytes: Option<u64>,
}

#[derive(Default, Serialize)]
struct TimingRow<'a> {
    status: &'a str,
    solutions: Option<u128>,
    median_ns: Option<String>,
    q1_ns: Option<String>,
    q3_ns: Option<String>,
    samples: usize,
    note: &'a str,
    disturbed: u8,
    typical_ns: Option<u64>,
    typical_low_ns: Option<u64>,
    typical_high_ns: Option<u64>,
}

/// One CSV file, ready to be written.
pub struct Table {
    pub name: &'static str,
    pub text: Vec<u8>,
    pub rows: usize,
}

pub fn tables(run: &Run) -> csv::Result<[Table; 7]> {
    let trials = run.trials.iter().map(|trial| TrialRow {
        variant: &trial.variant,
        n: trial.n,
        seed: trial.seed,
        outcome: trial.outcome.name(),
        steps: trial.steps,
        elapsed_ns: trial.elapsed_ns,
        disturbed: trial.is_disturbed.into(),
    });
    let samples = run.samples.iter().map(|sample| {
        let row = SampleRow {
            batch: sample.batch,
            elapsed_ns: sample.elapsed_ns,
            disturbed: sample.is_disturbed.into(),
        };
        (key(&sample.cell), row)
    });
    let levels = run.work.iter().flat_map(|count| {
        let levels = count.levels.iter().enumerate();
        levels.map(|(level, &nodes)| (key(&count.cell), LevelRow { level, nodes }))
    });
    let unit = |cell: &Cell| run.subject(&cell.variant).map(|subject| &subject.unit);
    let work = run.work.iter().map(|count| {
        let row = WorkRow {
            placements: Some(count.placements),
            squares_tried: count.squares_tried,
            work: count.work,
            work_unit: unit(&count.cell),
        };
        (key(&count.cell), row)
    });
    let own_counts = run.own_counts.iter().map(|(cell, count)| {
        (key(cell), WorkRow { work: Some(*count), work_unit: unit(cell), ..WorkRow::default() })
    });
    let node_costs = run.node_costs.iter().map(|cost| NodeCostRow {
        variant: &cost.variant,
        n: cost.n,
        placements: cost.placements,
        work: cost.work,
        median_ns: cost.time.map(|time| time.median.to_string()),
        peak_bytes: cost.bytes.map(Bytes::total),
        q1_ns: cost.time.map(|time| time.low.to_string()),
        q3_ns: cost.time.map(|time| time.high.to_string()),
        samples: cost.time.map_or(0, |time| time.samples),
        disturbed: cost.is_disturbed.into(),
        heap_bytes: cost.bytes.and_then(Bytes::parts).map(|[heap, _]| heap),
        stack_bytes: cost.bytes.and_then(Bytes::parts).map(|[_, stack]| stack),
        typical_ns: cost.typical.map(|typical| typical.ns as u64),
        typical_low_ns: cost.typical.map(|typical| typical.low as u64),
        typical_high_ns: cost.typical.map(|typical| typical.high as u64),
    });
    let memory = run.memory.iter().map(|(cell, bytes)| {
        let row = MemoryRow {
            peak_bytes: bytes.total(),
            measure: if bytes.parts().is_some() { "solver" } else { "process" },
            heap_bytes: bytes.parts().map(|[heap, _]| heap),
            stack_bytes: bytes.parts().map(|[_, stack]| stack),
        };
        (key(cell), row)
    });
    let timings = run.timings.iter().map(|timing| {
        let row = TimingRow {
            status: timing.status.name(),
            solutions: timing.solutions,
            median_ns: timing.time.map(|time| time.median.to_string()),
            q1_ns: timing.time.map(|time| time.low.to_string()),
            q3_ns: timing.time.map(|time| time.high.to_string()),
            samples: timing.time.map_or(0, |time| time.samples),
            note: &timing.note,
            disturbed: timing.is_disturbed.into(),
            typical_ns: timing.typical.map(|typical| typical.ns as u64),
            typical_low_ns: timing.typical.map(|typical| typical.low as u64),
            typical_high_ns: timing.typical.map(|typical| typical.high as u64),
        };
        (key(&timing.cell), row)
    });
    Ok([
        table(TRIALS, trials)?,
        table(SAMPLES, samples)?,
        table(LEVELS, levels)?,
        table(WORK, work.chain(own_counts))?,
        table(NODE_COST, node_costs)?,
        table(MEMORY, memory)?,
        table(TIMINGS, timings)?,
    ])
}

/// A file with any other column has the user's own work in it.
pub fn is_our_column(name: &str) -> bool {
    let mut headers = tables(&Run::default()).into_iter().flatten().map(|table| table.text);
    headers
        .any(|header| header.split(|byte| b",\n".contains(byte)).any(|own| own == name.as_bytes()))
}

fn key(cell: &Cell) -> Key<'_> {
    Key { variant: &cell.variant, task: cell.task.name(), n: cell.n }
}

fn table<R: Default + Serialize>(
    name: &'static str,
    records: impl Iterator<Item = R>,
) -> csv::Result<Table> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut rows = 0;
    for record in records {
        writer.serialize(record)?;
        rows += 1;
    }
    // `csv` writes the header with the first row. So an empty table gets a row, and loses it again.
    if rows == 0 {
        writer.serialize(R::default())?;
    }
    let mut text = writer.into_inner().map_err(|error| error.into_error())?;
    if rows == 0
        && let Some(end) = text.iter().position(|&byte| byte == b'\n')
    {
        text.truncate(end + 1);
    }
    Ok(Table { name, text, rows })
}
