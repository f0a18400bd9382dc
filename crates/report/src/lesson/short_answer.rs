//! The four main variants: a complete answer in two charts, one table and the findings.

use nqueens_study::{Run, Subject, Task};

use super::captions::NODES;
use super::{findings, node_cost, times};
use crate::claims::theory::Theory;
use crate::claims::words::has_typical_times;
use crate::document::{Block, Shown, blocks, prose};
use crate::table::{Datum, Table};
use crate::view::View;

pub fn section<'a>(run: &'a Run, view: &View) -> Vec<Block<'a>> {
    let task = Task::EVERY.into_iter().find(|&task| times::has_times(run, task, Subject::is_main));
    let main = |task| {
        run.entrants(task).into_iter().filter(|subject| subject.is_main()).collect::<Vec<_>>()
    };
    let time = task.and_then(|task| times::chart(run, task, "time-main", &main(task)));
    let mut axis = "Marks that would coincide stand side by side.".to_owned();
    if !view.is_linear {
        axis.insert_str(0, "The time axis is logarithmic, so equal heights are equal factors. ");
    }
    let has_nodes = !run.work.is_empty() || !run.node_costs.is_empty() || task.is_some();

    let mut all = Vec::from_iter(
        has_nodes
            .then(|| prose(format!("Time = size of the search tree × cost of a node. {NODES}"))),
    );
    all.extend(blocks([
        time.map(|chart| chart.remarks([axis])),
        task.and_then(|task| Shown::table("main", table(run, task, &main(task)))),
        node_cost::time_chart(run),
    ]));
    all.extend(
        Some(findings::findings(run)).filter(|findings| !findings.is_empty()).map(Block::Findings),
    );
    all
}

fn table(run: &Run, task: Task, main: &[&Subject]) -> Table {
    let is_whole = |subject: &Subject, n| {
        run.time(&subject.name, task, n).is_some()
            && run.work_count(&subject.name, task, n).is_some()
    };
    // The largest of the sizes that most of them reached.
    let n = run
        .sizes(task)
        .into_iter()
        .max_by_key(|&n| main.iter().filter(|subject| is_whole(subject, n)).count())
        .unwrap_or(0);
    let rows = main.iter().filter_map(|subject| {
        let (name, theory) = (&subject.name[..], Theory::of(subject)?);
        let count = run.work_count(name, task, n);
        let each = count.filter(|count| count.placements > 0).zip(run.trusted_time(name, task, n));
        Some(vec![
            name.into(),
            subject.bound.clone().into(),
            theory.space_bound().into(),
            theory.node_bound().into(),
            count.map(|count| Datum::count(count.nodes())).unwrap_or_default(),
            each.map(|(count, time)| Datum::measured_and_marked(time.divided_by(count.placements)))
                .unwrap_or_default(),
            times::cell(run, subject, task, n),
            run.bytes(name, task, n).map(|bytes| Datum::bytes(bytes.total())).unwrap_or_default(),
        ])
    });
    let header = [
        "variant",
        "time bound",
        "space bound",
        "bound of a node",
        "nodes",
        "cost of a node",
        "time",
        "memory",
    ];
    let table = Table::new(
        format!("Proven bounds, and what it takes to {} at n = {n}", task.job()),
        header,
        rows,
    );
    let kind = if has_typical_times(run) {
        "Each time is a typical time: the geometric mean of samples from all through the run."
    } else {
        "Each time is the median of its samples."
    };
    times::with_marks(run, table.trimmed().note(kind)).terms(NODES)
}
