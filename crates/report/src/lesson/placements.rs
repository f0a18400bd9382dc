//! What one placement costs each variant in a whole search, which only small boards allow.

use nqueens_study::{Run, Subject, Task, WorkCount};

use super::captions::{NODES, framed};
use super::times;
use crate::claims::shared::{Shared, counted_task, trees};
use crate::claims::theory::Theory;
use crate::claims::words::{kind_of_time, whiskers};
use crate::document::{Block, Shown, blocks};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::table::{Datum, Table};

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let has_main_times = |&task: &Task| {
        run.variants.iter().any(|s| s.is_main() && !run.times(&s.name, task).is_empty())
    };
    let main = Task::EVERY.into_iter().find(has_main_times).and_then(|task| main_table(run, task));
    let Some(task) = counted_task(run) else { return blocks([main]) };
    let mut subjects: Vec<_> =
        trees(run, task).into_iter().flat_map(|tree| tree.subjects).collect();
    // A node of an unpruned search tests nothing, so its cost is not comparable.
    if !subjects.iter().all(|subject| subject.never_prunes()) {
        subjects.retain(|subject| !subject.never_prunes());
    }
    subjects.retain(|subject| !counts(run, subject, task).is_empty());
    blocks([
        main,
        work_chart(run, task, &subjects),
        time_chart(run, task, &subjects),
        Shown::table("placements", table(run, task, &subjects)),
    ])
}

/// A count that can be divided by its placements.
fn placed<'a>(run: &'a Run, subject: &Subject, task: Task, n: usize) -> Option<&'a WorkCount> {
    run.work_count(&subject.name, task, n).filter(|count| count.placements > 0)
}

fn counts<'a>(run: &'a Run, subject: &Subject, task: Task) -> Vec<&'a WorkCount> {
    run.sizes(task).into_iter().filter_map(|n| placed(run, subject, task, n)).collect()
}

fn work_chart<'a>(run: &Run, task: Task, subjects: &[&Subject]) -> Option<Shown<'a>> {
    let groups = Shared::group(subjects.iter().copied(), &run.sizes(task), |subject, n| {
        placed(run, subject, task, n)?.work
    });
    let series = groups.iter().map(|group| {
        let each = |(n, work): (usize, f64)| {
            let count =
                group.subjects.iter().find_map(|subject| run.work_count(&subject.name, task, n))?;
            Some((n, work / count.placements as f64))
        };
        let points = group.points().into_iter().filter_map(each);
        Series::new(group.names_and_units(), Style::of(run, group.subjects[0]), points)
    });
    let subtitle = format!("Exact counts, in each variant's own unit, to {}.", task.job());
    let y_label = "units of work per placement";
    let plot = Plot::against_n(y_label, Scale::Linear(Unit::Count), series.collect());
    let shown = framed(run, "work-per-placement", "Work for each placement", &subtitle, plot)?;
    Some(shown.lead(["Dividing by the number of placements removes the tree, and leaves what is done at one node."]))
}

fn time_chart<'a>(run: &Run, task: Task, subjects: &[&Subject]) -> Option<Shown<'a>> {
    let series = subjects.iter().map(|subject| {
        let each = |count: &WorkCount| {
            let time = run.trusted_time(&subject.name, task, count.cell.n)?;
            Some((count.cell.n, time.divided_by(count.placements)))
        };
        let times: Vec<_> = counts(run, subject, task).into_iter().filter_map(each).collect();
        Series::timed(&subject.name, Style::of(run, subject), &times)
    });
    let kind = kind_of_time(run);
    let subtitle = format!("{kind} to {}, divided by placements. {}", task.job(), whiskers(run));
    let plot =
        Plot::against_n("time per placement", Scale::Linear(Unit::Nanoseconds), series.collect());
    let has_rivals = plot.series.len() > 1;
    let shown = framed(run, "time-per-placement", "Time for each placement", &subtitle, plot)?;
    Some(
        shown
            .lead(has_rivals.then_some("Units of work are not equally expensive, so time can rank the variants differently."))
            .lead(["A node's time also has fixed parts, such as branches that the processor guesses wrong."]),
    )
}

fn table(run: &Run, task: Task, subjects: &[&Subject]) -> Table {
    let measured = |subject: &Subject, n| {
        let count = placed(run, subject, task, n)?;
        Some((count, run.trusted_time(&subject.name, task, n)?))
    };
    let sizes = run.sizes(task);
    let shared =
        sizes.iter().rfind(|&&n| subjects.iter().all(|subject| measured(subject, n).is_some()));
    let mut table = Table::titled(format!("Placements × time each = time to {}", task.job()));
    for subject in subjects {
        let mut choices = shared.into_iter().chain(sizes.iter().rev());
        let Some((count, time)) = choices.find_map(|&n| measured(subject, n)) else { continue };
        let placements = count.placements as f64;
        table.start_row("variant", &subject.name);
        table.put("n", Datum::size(count.cell.n));
        table.put("placements", Datum::count(count.placements));
        table.put("time each", Datum::measured(time.divided_by(count.placements)));
        table.put("total time", Datum::measured(time));
        table.put("work each", count.work.map(|work| Datum::real(work as f64 / placements)));
        table.put("unit of work", Datum::from(&subject.unit));
    }
    table.terms(NODES)
}

/// The four side by side, at one size.
fn main_table<'a>(run: &Run, task: Task) -> Option<Shown<'a>> {
    let mut main = run.entrants(task);
    main.retain(|subject| subject.is_main());
    let is_whole = |subject: &Subject, n| {
        run.time(&subject.name, task, n).is_some()
            && run.work_count(&subject.name, task, n).is_some()
    };
    // The largest of the sizes that most of them reached.
    let reached = |&n: &usize| main.iter().filter(|subject| is_whole(subject, n)).count();
    let n = run.sizes(task).into_iter().max_by_key(reached)?;
    let caption = format!("Upper bounds, and what it takes to {} at n = {n}", task.job());
    let mut table = Table::titled(caption);
    for subject in main {
        let Some(theory) = Theory::of(subject) else { continue };
        let name = &subject.name[..];
        let both = placed(run, subject, task, n).zip(run.trusted_time(name, task, n));
        let each = both.map(|(count, time)| time.divided_by(count.placements));
        table.start_row("variant", name);
        table.put("time bound", Datum::from(&subject.bound));
        table.put("space bound", Datum::from(theory.space_bound()));
        table.put("bound of a node", Datum::from(theory.node_bound()));
        table.put("nodes", run.work_count(name, task, n).map(|count| Datum::count(count.nodes())));
        table.put("cost of a node", each.map(Datum::measured_and_marked));
        table.put("time", times::cell(run, subject, task, n));
        table.put("memory", run.bytes(name, task, n).map(|bytes| Datum::bytes(bytes.total())));
    }
    let table = table.trimmed().note("The time bounds use the fact that the tree has O(n!) nodes.");
    Shown::table("main", times::with_marks(run, table).terms(NODES))
}
