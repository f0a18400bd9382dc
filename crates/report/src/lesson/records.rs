//! The long tables of the appendix, in which every count and every peak of memory can be looked up.

use nqueens_run::{Bytes, Cell, Run, Task};
use nqueens_text::units::{exact, rough_time};

use super::captions::NODES;
use crate::claims::scaling::work_each;
use crate::claims::shared::trusted;
use crate::document::{Block, Shown, blocks};
use crate::table::{Datum, Mark, Table};

pub fn section<'a>(run: &Run) -> Vec<Block<'a>> {
    let work = Task::EVERY.map(|task| Shown::table(format!("work-{task}"), of_solves(run, task)));
    blocks(work.into_iter().chain([Shown::table("node-cost", of_openings(run))]))
}

fn of_solves(run: &Run, task: Task) -> Table {
    let mut table = Table::titled(format!("Work and memory to {}", task.job()));
    for variant in run.variants_in(task) {
        for n in run.sizes(task) {
            let count = run.work_count(&variant.name, task, n);
            let peak = run.bytes(&variant.name, task, n);
            let cell = Cell::new(&variant.name, task, n);
            let own = run.own_counts.iter().filter(|own| own.cell == cell);
            let mut rows =
                Vec::from_iter(count.map(|count| (Some(count), count.work, &variant.unit)));
            rows.extend(own.map(|own| (None, Some(own.count), &own.unit)));
            if rows.is_empty() && peak.is_some() {
                rows.push((None, None, &variant.unit));
            }
            let time =
                trusted(run, variant, task, n).filter(|time| !variant.startup_dominates(time.ns));
            let solving = time.map(|time| time.ns - variant.startup_ns.unwrap_or(0.0));
            for (count, steps, unit) in rows {
                let each = solving
                    .zip(steps.filter(|&steps| steps > 0))
                    .map(|(ns, steps)| ns / steps as f64);
                let rough = |ns| Datum { text: rough_time(ns), ..Datum::time(ns) };
                let tried = count.and_then(|count| count.squares_tried);
                table.start_row("variant", &variant.name);
                table.put("n", Datum::size(n));
                table.put("nodes", count.map(|count| Datum::count(count.nodes())));
                table.put("squares tried", tried.map(Datum::count));
                table.put("steps", steps.map(Datum::count));
                table.put("unit", steps.map(|_| Datum::from(unit)));
                table.put("time each", each.map(rough));
                table.put("peak memory", peak.map(Bytes::total).map(Datum::bytes));
            }
        }
    }
    if run.variants_in(task).iter().any(|variant| variant.command.is_some()) {
        table = table.note(
            "A program's own count is not verified, and its time for each leaves out its start-up. Its memory is \
             at most that of its whole process, so do not compare it with that of a built-in variant.",
        );
    }
    table.terms(NODES)
}

fn of_openings(run: &Run) -> Table {
    let placements = exact(run.node_costs.first().map_or(0, |cost| cost.placements));
    let mut table =
        Table::titled(format!("Cost over the first {placements} placements of the search"));
    for cost in &run.node_costs {
        table.start_row("variant", &cost.variant);
        table.put("n", Datum::size(cost.n));
        table.put("work for a placement", work_each(cost).map(Datum::real));
        table.put("time for a placement", cost.trusted_each().map(Datum::measured));
        table.put("peak memory", cost.bytes.map(Bytes::total).map(Datum::bytes));
    }
    let left_out = "A time that was disturbed, or had too few samples, is left out.";
    table
        .trimmed()
        .explain(Mark::Empty, left_out)
        .explain(Mark::Median, "Each time is a median.")
        .terms(NODES)
}
