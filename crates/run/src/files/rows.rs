//! The columns of a run's CSV files.

use super::names::{DISTURBED, LEVELS, MEMORY, NODE_COST, SAMPLES, TIMINGS, TRIALS, WORK};
use crate::time::Time;
use crate::{Bytes, Cell, Run};

/// The header, then each row.
pub type Lines = Vec<Vec<String>>;

/// Each file, with its name.
pub fn tables(run: &Run) -> [(&'static str, Lines); 7] {
    let mut trials = Table::of(&run.trials);
    trials.column("variant", |trial| &trial.variant);
    trials.column("n", |trial| trial.n);
    trials.optional("seed", |trial| trial.seed);
    trials.column("outcome", |trial| trial.outcome.name());
    trials.optional("steps", |trial| trial.steps);
    trials.optional("elapsed_ns", |trial| trial.elapsed_ns);
    trials.column(DISTURBED, |trial| u8::from(trial.is_disturbed));

    let mut samples = Table::of(&run.samples);
    samples.key(|sample| &sample.cell);
    samples.column("batch", |_| 1);
    samples.column("elapsed_ns", |sample| sample.elapsed_ns);
    samples.column(DISTURBED, |sample| u8::from(sample.is_disturbed));

    let mut levels = Table::of(
        run.work.iter().flat_map(|count| (0..count.levels.len()).map(move |level| (count, level))),
    );
    levels.key(|(count, _)| &count.cell);
    levels.column("level", |(_, level)| level);
    levels.column("nodes", |(count, level)| count.levels[level]);

    let unit = |cell: &Cell| run.variant(&cell.variant).map(|variant| &variant.unit);
    let counted =
        run.work.iter().map(|count| (&count.cell, Some(count), count.work, unit(&count.cell)));
    let reported =
        run.own_counts.iter().map(|own| (&own.cell, None, Some(own.count), Some(&own.unit)));
    let mut work = Table::of(counted.chain(reported));
    work.key(|(cell, ..)| cell);
    work.optional("placements", |(_, count, ..)| Some(count?.placements));
    work.optional("squares_tried", |(_, count, ..)| count?.squares_tried);
    work.optional("work", |(_, _, work, _)| work);
    work.optional("work_unit", |(.., unit)| unit);

    let mut costs = Table::of(&run.node_costs);
    costs.column("variant", |cost| &cost.variant);
    costs.column("n", |cost| cost.n);
    costs.column("placements", |cost| cost.placements);
    costs.optional("work", |cost| cost.work);
    costs.optional("median_ns", |cost| Some(cost.median?.ns));
    costs.optional("peak_bytes", |cost| Some(cost.bytes?.total()));
    costs.optional("q1_ns", |cost| Some(cost.median?.low));
    costs.optional("q3_ns", |cost| Some(cost.median?.high));
    costs.column("samples", |cost| cost.time.map_or(0, |time| time.samples));
    costs.column(DISTURBED, |cost| u8::from(cost.is_disturbed));
    costs.heap_and_stack(|cost| cost.bytes);
    costs.typical(|cost| cost.time);

    let measure = |bytes: &Bytes| if bytes.parts().is_some() { "solver" } else { "process" };
    let mut memory = Table::of(&run.memory);
    memory.key(|(cell, _)| cell);
    memory.column("peak_bytes", |(_, bytes)| bytes.total());
    memory.column("measure", |(_, bytes)| measure(bytes));
    memory.heap_and_stack(|(_, bytes)| Some(*bytes));

    let mut timings = Table::of(&run.timings);
    timings.key(|timing| &timing.cell);
    timings.column("status", |timing| timing.status.name());
    timings.optional("solutions", |timing| timing.solutions);
    timings.optional("median_ns", |timing| Some(timing.median?.ns));
    timings.optional("q1_ns", |timing| Some(timing.median?.low));
    timings.optional("q3_ns", |timing| Some(timing.median?.high));
    timings.column("samples", |timing| timing.time.map_or(0, |time| time.samples));
    timings.column("note", |timing| &timing.note);
    timings.column(DISTURBED, |timing| u8::from(timing.is_disturbed));
    timings.typical(|timing| timing.time);

    [
        (TRIALS, trials.lines),
        (SAMPLES, samples.lines),
        (LEVELS, levels.lines),
        (WORK, work.lines),
        (NODE_COST, costs.lines),
        (MEMORY, memory.lines),
        (TIMINGS, timings.lines),
    ]
}

/// A file with any other column has the user's own work in it.
pub fn is_our_column(name: &str) -> bool {
    tables(&Run::default()).iter().any(|(_, lines)| lines[0].iter().any(|own| own == name))
}

/// A file with a row for each record. It is made a column at a time.
struct Table<R> {
    records: Vec<R>,
    lines: Lines,
}

impl<R: Copy> Table<R> {
    fn of(records: impl IntoIterator<Item = R>) -> Self {
        let records: Vec<R> = records.into_iter().collect();
        Self { lines: vec![Vec::new(); 1 + records.len()], records }
    }

    /// `None` is an empty cell.
    fn optional<T: ToString>(&mut self, name: &str, value: impl Fn(R) -> Option<T>) {
        self.lines[0].push(name.to_owned());
        for (line, &record) in self.lines[1..].iter_mut().zip(&self.records) {
            line.push(value(record).map(|value| value.to_string()).unwrap_or_default());
        }
    }

    fn column<T: ToString>(&mut self, name: &str, value: impl Fn(R) -> T) {
        self.optional(name, |record| Some(value(record)));
    }

    /// The first three columns of most files.
    fn key<'a>(&mut self, cell: impl Fn(R) -> &'a Cell) {
        self.column("variant", |record| &cell(record).variant);
        self.column("task", |record| cell(record).task);
        self.column("n", |record| cell(record).n);
    }

    fn heap_and_stack(&mut self, bytes: impl Fn(R) -> Option<Bytes>) {
        self.optional("heap_bytes", |record| bytes(record)?.parts().map(|[heap, _]| heap));
        self.optional("stack_bytes", |record| bytes(record)?.parts().map(|[_, stack]| stack));
    }

    fn typical(&mut self, time: impl Fn(R) -> Option<Time>) {
        let time = |record| time(record).filter(|time| time.is_typical);
        self.optional("typical_ns", |record| Some(time(record)?.ns as u64));
        self.optional("typical_low_ns", |record| Some(time(record)?.low as u64));
        self.optional("typical_high_ns", |record| Some(time(record)?.high as u64));
    }
}
