//! What outside programs report of their own work, beside backtracking's tree.

use nqueens_study::units::{exact, rough_time, sizes};
use nqueens_study::{Run, Subject, Task};

use super::captions::NODES;
use crate::claims::shared::trees;
use crate::claims::words::has_typical_times;
use crate::table::{Datum, Table};

/// The programs that counted their work in `task`, each with its counts by ascending size.
pub fn counts(run: &Run, task: Task) -> Vec<(&Subject, Vec<(usize, u64)>)> {
    let of = |subject: &Subject| {
        let own = run.own_counts.iter().filter(|(cell, _)| cell.is_of(&subject.name, task));
        let mut counts: Vec<_> = own.map(|(cell, count)| (cell.n, *count)).collect();
        counts.sort_unstable();
        counts
    };
    let right = run.variants.iter().filter(|subject| !subject.verdict.outcome.is_failure());
    right.map(|subject| (subject, of(subject))).filter(|(_, counts)| !counts.is_empty()).collect()
}

pub fn label(subject: &Subject) -> String {
    format!("{}: {}", subject.name, subject.unit)
}

/// A program's count of its work at the largest size, and which of our figures that is.
pub fn own_count(run: &Run, subject: &Subject) -> Option<String> {
    let mut all = Task::EVERY.into_iter().flat_map(|task| counts(run, task));
    let (_, counts) = all.find(|(counter, _)| counter.name == subject.name)?;
    let &(n, count) = counts.last()?;
    let counted = sizes(&counts.iter().map(|&(n, _)| n).collect::<Vec<_>>());
    let mut words = format!("It reports {} {} at n = {n}.", exact(count), subject.unit);
    if let Some(ours) = &subject.own_count_is {
        words += &format!(" For n = {counted}, its count equals {ours}.");
    }
    Some(words)
}

/// Splits each program's time into how much it did, and how long each piece took.
pub fn table(run: &Run) -> Table {
    // A time less its start-up has no interval of its own, so it gets no more than two digits.
    let shown = |ns: f64| {
        let mut datum = Datum::time(ns);
        if has_typical_times(run) {
            datum.text = rough_time(ns);
        }
        datum
    };
    let mut table =
        Table::titled("Work × time each = total time, for programs that count their own work");
    for task in Task::EVERY {
        let trees = trees(run, task);
        let tree = trees.iter().find(|tree| tree.backtracks());
        for (subject, counts) in counts(run, task) {
            let nodes = |n| tree?.figures.get(&n).copied();
            let solving = |n| {
                let time = run.trusted_time(&subject.name, task, n)?.ns;
                (!subject.startup_dominates(time)).then(|| time - subject.startup_ns.unwrap_or(0.0))
            };
            let best =
                counts.iter().max_by_key(|&&(n, _)| (solving(n).is_some(), nodes(n).is_some(), n));
            let Some(&(n, count)) = best else { continue };
            let mut add_row = |name: &str, count: u64, unit: &str, time: Option<f64>| {
                let each = time.filter(|_| count > 0).map(|time| time / count as f64);
                table.start_row("variant", name);
                table.put("task", Datum::from(task.name()));
                table.put("n", Datum::size(n));
                table.put("work", Datum::count(count));
                table.put("unit", Datum::from(unit));
                table.put("time each", each.map(shown));
                table.put("total time", time.map(shown));
            };
            add_row(&subject.name, count, &subject.unit, solving(n));
            let mut rivals = tree.iter().flat_map(|tree| &tree.subjects);
            let rival =
                rivals.find_map(|rival| Some((rival, run.trusted_time(&rival.name, task, n)?)));
            if let (Some((rival, time)), Some(nodes)) = (rival, nodes(n)) {
                add_row(&rival.name, nodes, "nodes", Some(time.ns));
            }
        }
    }
    let note = "An own count is the program's word, from one run, and is not verified. Its time leaves out any start-up.";
    table.trimmed().note(note).terms(NODES)
}
