//! Reads a run's files back, trusting none of them.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::str::FromStr;

use nqueens_extras::ColumnSet;
use nqueens_text::excerpt;
use serde_json::Value;

use super::description::{damaged, describe_run, read};
use super::disk::FileError;
use super::names::{
    DISTURBED, LEVELS, MEMORY, NODE_COST, RUN, SAMPLES, SOLVED, TIMINGS, TRACE, TRIALS, WORK,
};
use super::save::solved_trials;
use super::sheet::{Row, Sheet};
use super::upgrade::upgrade;
use super::{plausible, swap};
use crate::time::Time;
use crate::{
    Bytes, Cell, NodeCost, OwnCount, Run, Sample, Status, Timing, Trial, TrialOutcome, Variant,
    WorkCount,
};
use nqueens_trace::Trace;

/// Opens the run that was saved in `folder`. If a crash left it half moved, it is first made whole.
pub fn load(folder: &Path) -> Result<Run, FileError> {
    swap::mend_if_idle(folder)?;
    let path = folder.join(RUN);
    if !path.exists() {
        let cause = "not found. Name a folder that `compare` wrote, such as reports/latest";
        return Err(FileError::new(&path, cause));
    }
    let json: Value = serde_json::from_str(&read(&path)?).map_err(|error| damaged(&path, error))?;
    let mut loader =
        Loader { folder, saved_rows: json["rows"].clone(), run: describe_run(&path, json)? };
    loader.timings()?;
    loader.samples()?;
    loader.work()?;
    loader.levels()?;
    loader.node_costs()?;
    loader.run.warnings.extend(plausible::lost_typical_times(&loader.run));
    loader.memory()?;
    loader.trials()?;
    loader.trace()?;
    upgrade(&mut loader.run);
    Ok(loader.run)
}

struct Loader<'a> {
    folder: &'a Path,
    saved_rows: Value,
    run: Run,
}

impl Loader<'_> {
    fn sheet(&mut self, name: &str, columns: &str) -> Result<Sheet, FileError> {
        let path = self.folder.join(name);
        let sheet = Sheet::parse(&path, &read(&path)?, &format!("variant,n,{columns}"))?;
        let rows = sheet.rows().len();
        if let Some(saved) = self.differing_count(name, rows) {
            self.run.warnings.push(format!(
                "{name} has {rows} rows where the run saved {saved}: it was edited or cut short."
            ));
        }
        Ok(sheet)
    }

    /// What `run.json` counted under `key`, if the run finished and that is not what was `found`.
    fn differing_count(&self, key: &str, found: usize) -> Option<u64> {
        self.saved_rows[key].as_u64().filter(|&saved| self.run.finished && saved != found as u64)
    }

    fn variant(&self, row: &Row<'_>) -> Result<&Variant, FileError> {
        row.check_width()?;
        let variant = row.text("variant");
        let unknown = || row.error(format!("\"{}\" is not a variant in {RUN}", excerpt(variant)));
        self.run.variant(variant).ok_or_else(unknown)
    }

    fn cell(&self, row: &Row<'_>) -> Result<Cell, FileError> {
        let variant = self.variant(row)?;
        let name = &variant.name;
        let task = row.parsed("task")?;
        let n = row.required("n")?;
        let largest = variant.largest_size();
        if n > largest {
            return Err(row.error(format!("n = {n} is too large: {name} stops at {largest}")));
        }
        Ok(Cell::new(name, task, n))
    }

    /// Like [`Self::cell`], for tables that have one row a cell.
    fn new_cell(&self, row: &Row<'_>, seen: &mut HashSet<Cell>) -> Result<Cell, FileError> {
        let cell = self.cell(row)?;
        if !seen.insert(cell.clone()) {
            let Cell { variant, task, n } = cell;
            return Err(row.error(format!("{variant}, {task}, n = {n} has a row already")));
        }
        Ok(cell)
    }

    fn warn(&mut self, warning: String) {
        if !self.run.warnings.contains(&warning) {
            self.run.warnings.push(warning);
        }
    }

    /// A time loses little by being rounded, so it is kept.
    fn time(&mut self, row: &Row<'_>, column: &str) -> Result<f64, FileError> {
        if let Some(rounded) = row.rounded(column) {
            self.warn(format!("A spreadsheet has rounded {column} in {} to a form such as 1.23E+11, so those times are approximate.", row.file()));
            return Ok(rounded);
        }
        match row.required::<u64>(column)? {
            0 => Err(row.error(format!("{column} is 0"))),
            time => Ok(time as f64),
        }
    }

    /// A rounded count would be shown as exact, so it is dropped.
    fn is_rounded(&mut self, row: &Row<'_>, column: &str) -> bool {
        let is_rounded = row.rounded(column).is_some();
        if is_rounded {
            self.warn(format!("A spreadsheet has rounded {column} in {} to a form such as 1.23E+11, so those counts are left out.", row.file()));
        }
        is_rounded
    }

    fn count<T: FromStr>(&mut self, row: &Row<'_>, column: &str) -> Result<Option<T>, FileError> {
        if self.is_rounded(row, column) { Ok(None) } else { row.optional(column) }
    }

    /// The time that a report states, and the median.
    fn times(&mut self, row: &Row<'_>) -> Result<(Time, Time), FileError> {
        let median = self.interval(row, ["median_ns", "q1_ns", "q3_ns"], false)?;
        if row.text("typical_ns").is_empty() {
            return Ok((median, median));
        }
        let columns = ["typical_ns", "typical_low_ns", "typical_high_ns"];
        Ok((self.interval(row, columns, true)?, median))
    }

    fn interval(
        &mut self,
        row: &Row<'_>,
        columns: [&str; 3],
        is_typical: bool,
    ) -> Result<Time, FileError> {
        let [ns, low, high] = columns.map(|column| self.time(row, column));
        let time =
            Time { ns: ns?, low: low?, high: high?, samples: row.required("samples")?, is_typical };
        plausible::interval(time).map_err(|cause| row.error(cause))?;
        // A spreadsheet may have rounded an end past the time.
        Ok(Time { low: time.low.min(time.ns), high: time.high.max(time.ns), ..time })
    }

    fn timings(&mut self) -> Result<(), FileError> {
        let sheet = self.sheet(TIMINGS, "task,status,solutions,median_ns,q1_ns,q3_ns,samples")?;
        let mut seen = HashSet::new();
        for row in sheet.rows() {
            let cell = self.new_cell(&row, &mut seen)?;
            let status: Status = row.parsed("status")?;
            // Every row has this cell, so it shows a line that was cut short.
            row.required::<usize>("samples")?;
            let mut timing = if status == Status::Ok {
                let (time, median) = self.times(&row)?;
                Timing::measured(cell, self.count(&row, "solutions")?, time, median)
            } else {
                Timing::untimed(cell, status, row.text("note"))
            };
            timing.is_disturbed = row.flag(DISTURBED)?;
            plausible::timing(&self.run, &timing).map_err(|cause| row.error(cause))?;
            self.run.timings.push(timing);
        }
        let marked = self.run.timings.iter().filter(|timing| timing.is_disturbed).count() as u64;
        if self.saved_rows[DISTURBED].as_u64().is_some_and(|saved| marked < saved) {
            self.warn(format!("BUSY MACHINE: the run marked times as disturbed, and {TIMINGS} has lost some of those marks."));
        }
        Ok(())
    }

    fn samples(&mut self) -> Result<(), FileError> {
        for row in self.sheet(SAMPLES, "task,batch,elapsed_ns")?.rows() {
            let cell = self.cell(&row)?;
            let batch = row.required("batch")?;
            let elapsed_ns = (self.time(&row, "elapsed_ns")? as u64).checked_div(batch);
            let elapsed_ns = elapsed_ns.ok_or_else(|| row.error("batch is 0"))?;
            self.run.samples.push(Sample { cell, elapsed_ns, is_disturbed: row.flag(DISTURBED)? });
        }
        self.run.warnings.extend(plausible::against_samples(&self.run));
        Ok(())
    }

    fn work(&mut self) -> Result<(), FileError> {
        let mut seen = HashMap::<String, HashSet<Cell>>::new();
        for row in self.sheet(WORK, "task,placements,squares_tried,work,work_unit")?.rows() {
            if self.is_rounded(&row, "placements") {
                continue;
            }
            if self.variant(&row)?.command.is_some() && row.text("placements").is_empty() {
                let unit = row.text("work_unit").to_owned();
                let cell = self.new_cell(&row, seen.entry(unit.clone()).or_default())?;
                let count = self.count(&row, "work")?;
                self.run.own_counts.extend(count.map(|count| OwnCount { cell, unit, count }));
                continue;
            }
            if row.required::<usize>("n")? > ColumnSet::WIDEST {
                return Err(row.error(format!("no tree is counted past n = {}", ColumnSet::WIDEST)));
            }
            let count = WorkCount {
                cell: self.new_cell(&row, seen.entry(String::new()).or_default())?,
                placements: row.required("placements")?,
                squares_tried: self.count(&row, "squares_tried")?,
                work: self.count(&row, "work")?,
                levels: Vec::new(),
            };
            if count.work.is_some() && row.text("work_unit").is_empty() {
                return Err(row.error("work_unit is empty or the line is cut short"));
            }
            plausible::work(&self.run, &count).map_err(|cause| row.error(cause))?;
            self.run.work.push(count);
        }
        Ok(())
    }

    fn levels(&mut self) -> Result<(), FileError> {
        let mut seen = HashSet::new();
        for row in self.sheet(LEVELS, "task,level,nodes")?.rows() {
            if self.is_rounded(&row, "nodes") {
                continue;
            }
            let cell = self.cell(&row)?;
            let level: usize = row.required("level")?;
            let nodes = row.required("nodes")?;
            if level > cell.n || cell.n > ColumnSet::WIDEST {
                return Err(row.error(format!("a board of {} has no level {level}", cell.n)));
            }
            if let Some(count) = self.run.work.iter_mut().find(|count| count.cell == cell) {
                count.levels.resize(cell.n + 1, 0);
                count.levels[level] = nodes;
                seen.insert((cell.clone(), level));
                let is_whole = (0..=cell.n).all(|level| seen.contains(&(cell.clone(), level)));
                if is_whole && !levels_add_up(count) {
                    return Err(row.error(format!("the levels of {}, n = {} do not add up to its placements in {WORK}, plus the root", cell.variant, cell.n)));
                }
            }
        }
        for count in self.run.work.iter_mut().filter(|count| !levels_add_up(count)) {
            count.levels.clear();
        }
        let is_ours =
            |name| self.run.variant(name).is_some_and(|variant| variant.command.is_none());
        if self.run.work.iter().any(|count| count.levels.is_empty() && is_ours(&count.cell.variant))
        {
            self.warn(format!(
                "Some levels in {LEVELS} do not add up to the nodes in {WORK}, and are left out."
            ));
        }
        Ok(())
    }

    /// A run need not have the next three files. It then notes no rows for them.
    fn optional_sheet(&mut self, name: &str, columns: &str) -> Result<Option<Sheet>, FileError> {
        match self.saved_rows[name].as_u64() {
            Some(_) if self.folder.join(name).exists() => {
                return self.sheet(name, columns).map(Some);
            }
            Some(1..) => self.warn(format!("{name} is missing, so what it held is not shown.")),
            _ => {}
        }
        Ok(None)
    }

    fn bytes(&mut self, row: &Row<'_>) -> Result<Option<Bytes>, FileError> {
        let [peak, heap, stack] = ["peak_bytes", "heap_bytes", "stack_bytes"]
            .map(|column| self.count::<u64>(row, column));
        let bytes = match (peak?, heap?.zip(stack?)) {
            (Some(peak), Some((heap, stack))) if heap.checked_add(stack) != Some(peak) => {
                return Err(row.error("peak_bytes is not heap_bytes plus stack_bytes"));
            }
            (Some(_), Some((heap, stack))) => Some(Bytes::Solver { heap, stack }),
            (peak, _) => peak.filter(|_| row.text("measure") == "process").map(Bytes::Process),
        };
        Ok(bytes.filter(|bytes| bytes.total() > 0))
    }

    fn node_costs(&mut self) -> Result<(), FileError> {
        let columns =
            "placements,work,median_ns,peak_bytes,q1_ns,q3_ns,samples,heap_bytes,stack_bytes";
        let Some(sheet) = self.optional_sheet(NODE_COST, columns)? else { return Ok(()) };
        for row in sheet.rows() {
            let mut cost = NodeCost {
                variant: self.variant(&row)?.name.clone(),
                n: row.required("n")?,
                placements: row.required("placements")?,
                work: self.count(&row, "work")?,
                is_disturbed: row.flag(DISTURBED)?,
                bytes: self.bytes(&row)?,
                time: None,
                median: None,
            };
            if !row.text("median_ns").is_empty() {
                let (time, median) = self.times(&row)?;
                cost.time = Some(time);
                cost.median = Some(median);
            }
            plausible::node_cost(&self.run, &cost).map_err(|cause| row.error(cause))?;
            self.run.node_costs.push(cost);
        }
        Ok(())
    }

    fn memory(&mut self) -> Result<(), FileError> {
        let columns = "task,peak_bytes,measure,heap_bytes,stack_bytes";
        let Some(sheet) = self.optional_sheet(MEMORY, columns)? else { return Ok(()) };
        let mut seen = HashSet::new();
        for row in sheet.rows() {
            let cell = self.new_cell(&row, &mut seen)?;
            let bytes = self.bytes(&row)?;
            self.run.memory.extend(bytes.map(|bytes| (cell, bytes)));
        }
        Ok(())
    }

    fn trials(&mut self) -> Result<(), FileError> {
        let columns = "seed,outcome,steps,elapsed_ns";
        let Some(sheet) = self.optional_sheet(TRIALS, columns)? else { return Ok(()) };
        let mut seen = HashSet::new();
        for row in sheet.rows() {
            let n = row.required("n")?;
            let seed = self.count(&row, "seed")?;
            let mut trial = Trial::new(&self.variant(&row)?.name, n, seed, row.parsed("outcome")?);
            trial.steps = self.count(&row, "steps")?;
            trial.is_disturbed = row.flag(DISTURBED)?;
            if trial.outcome != TrialOutcome::Wrong {
                trial.elapsed_ns = Some(self.time(&row, "elapsed_ns")? as u64);
            }
            if let Some(seed) = seed.filter(|&seed| !seen.insert((trial.variant.clone(), n, seed)))
            {
                return Err(
                    row.error(format!("{}, n = {n}, seed {seed} has a row already", trial.variant))
                );
            }
            plausible::trial(&self.run, &trial).map_err(|cause| row.error(cause))?;
            self.run.trials.push(trial);
        }
        // A rate from some of the trials, or from edited ones, would pass for the run's own.
        if self.differing_count(TRIALS, self.run.trials.len()).is_some()
            || self.differing_count(SOLVED, solved_trials(&self.run)).is_some()
        {
            self.run.trials.clear();
            self.warn(format!("{TRIALS} no longer has the trials that the run saved, so none of them is shown. Restore it, or run `compare` again."));
        }
        Ok(())
    }

    fn trace(&mut self) -> Result<(), FileError> {
        let path = self.folder.join(TRACE);
        if !path.exists() {
            self.run.warnings.push(format!("{TRACE} is missing, so the search is not drawn."));
            return Ok(());
        }
        let trace: Trace =
            serde_json::from_str(&read(&path)?).map_err(|error| damaged(&path, error))?;
        if !trace.is_consistent() {
            return Err(damaged(&path, "its steps do not follow from each other"));
        }
        self.run.trace = Some(trace);
        Ok(())
    }
}

fn levels_add_up(count: &WorkCount) -> bool {
    count.levels.iter().map(|&nodes| u128::from(nodes)).sum::<u128>() == count.nodes().into()
}
