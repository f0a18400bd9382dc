//! What outside programs report of their own work, beside backtracking's tree.

use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::{exact, rough_time, sizes};

use super::captions::NODES;
use crate::claims::shared::{right, trees};
use crate::table::{Datum, Table};

/// The programs that counted their work in `task`, each with its counts by ascending size.
pub fn counts(run: &Run, task: Task) -> Vec<(&Variant, Vec<(usize, u64)>)> {
    let of = |variant: &Variant| {
        let own = run.own_counts.iter().filter(|(cell, _)| cell.is_of(&variant.name, task));
        let mut counts: Vec<_> = own.map(|(cell, count)| (cell.n, *count)).collect();
        counts.sort_unstable();
        counts
    };
    right(run)
        .map(|variant| (variant, of(variant)))
        .filter(|(_, counts)| !counts.is_empty())
        .collect()
}

pub fn label(variant: &Variant) -> String {
    format!("{}: {}", variant.name, variant.unit)
}

/// A program's count of its work at the largest size, and which of our figures that is.
pub fn own_count(run: &Run, variant: &Variant) -> Option<String> {
    let mut all = Task::EVERY.into_iter().flat_map(|task| counts(run, task));
    let (_, counts) = all.find(|(counter, _)| counter.name == variant.name)?;
    let &(n, count) = counts.last()?;
    let counted = sizes(&counts.iter().map(|&(n, _)| n).collect::<Vec<_>>());
    let mut words = format!("It reports {} {} at n = {n}.", exact(count), variant.unit);
    if let Some(ours) = &variant.own_count_is {
        words += &format!(" For n = {counted}, its count equals {ours}.");
    }
    Some(words)
}

/// Splits each program's time into how much it did, and how long each piece took.
pub fn table(run: &Run) -> Table {
    // A time less its start-up has no interval of its own, so it gets no more than two digits.
    let shown = |ns: f64| Datum { text: rough_time(ns), ..Datum::time(ns) };
    let mut table =
        Table::titled("Work × time each = total time, for programs that count their own work");
    for task in Task::EVERY {
        let trees = trees(run, task);
        let tree = trees.iter().find(|tree| tree.backtracks());
        for (variant, counts) in counts(run, task) {
            let nodes = |n| tree?.figures.get(&n).copied();
            let solving = |n| {
                let time = run.trusted_time(&variant.name, task, n)?.ns;
                (!variant.startup_dominates(time)).then(|| time - variant.startup_ns.unwrap_or(0.0))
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
            add_row(&variant.name, count, &variant.unit, solving(n));
            let mut rivals = tree.iter().flat_map(|tree| &tree.variants);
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
