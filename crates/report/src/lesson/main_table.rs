//! The four side by side, at one size.

use nqueens_run::{Run, Variant};

use super::captions::{NODES, V};
use super::focus::main_task;
use super::times;
use crate::document::Shown;
use crate::table::{Datum, Mark, Table};

pub fn table<'a>(run: &Run) -> Option<Shown<'a>> {
    let task = main_task(run)?;
    let mut main = run.variants_in(task);
    main.retain(|variant| variant.is_main());
    let is_whole = |variant: &Variant, n| {
        run.time(&variant.name, task, n).is_some()
            && run.work_count(&variant.name, task, n).is_some()
    };
    // The largest of the sizes that most of them reached.
    let reached = |&n: &usize| main.iter().filter(|variant| is_whole(variant, n)).count();
    let n = run.sizes(task).into_iter().max_by_key(reached)?;
    let caption = format!("The bounds, and what it takes to {} at n = {n}", task.job());
    let mut table = Table::titled(caption);
    for variant in main {
        let Some(bounds) = variant.bounds() else { continue };
        let name = &variant.name[..];
        let placed = run.work_count(name, task, n).filter(|count| count.placements > 0);
        let both = placed.zip(run.trusted_time(name, task, n));
        let each = both.map(|(count, time)| time.divided_by(count.placements));
        table.start_row("variant", name);
        table.put("time bound", Datum::time_bound(variant));
        table.put("space bound", Datum::from(bounds.space()));
        table.put("bound of a node", Datum::from(bounds.node()));
        table.put("nodes", run.work_count(name, task, n).map(|count| Datum::count(count.nodes())));
        table.put("cost of a node", each.map(Datum::measured_and_marked));
        table.put("time", times::cell(run, variant, task, n));
        table.put("memory", run.bytes(name, task, n).map(|bytes| Datum::bytes(bytes.total())));
    }
    let table = table.trimmed().explain(Mark::TreeBound, V);
    Shown::table("main", times::with_marks(run, table).terms(NODES))
}
