//! What one placement costs each variant: the second factor of its time.

use nqueens_core::Technique;
use nqueens_study::stats::Contest;
use nqueens_study::units::{digits, time};
use nqueens_study::{Run, Subject, Task, WorkCount};

use super::facts::{Duel, Shared, code, counted_task, trees};
use super::frame;
use crate::document::{Block, figure, prose};
use crate::drawing::Scale;
use crate::drawing::plot::{Datum as Point, Plot, Series};
use crate::drawing::style::Style;
use crate::table::{Datum, Table};

const PLACEMENT: &str = "A placement is a queen put on the board: every node but the root.";

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let Some(task) = counted_task(run) else { return Vec::new() };
    // A node of an unpruned search tests nothing, so its cost is not comparable.
    let is_unpruned = |subject: &Subject| {
        subject.uses(Technique::Exhaustive) || subject.uses(Technique::Permutations)
    };
    let mut subjects: Vec<_> =
        trees(run, task).into_iter().flat_map(|tree| tree.subjects).collect();
    if !subjects.iter().all(|subject| is_unpruned(subject)) {
        subjects.retain(|subject| !is_unpruned(subject));
    }
    let Some(table) = table(run, task, &subjects) else { return Vec::new() };

    let mut blocks = vec![prose(
        "Dividing by the number of placements removes the tree and leaves the second factor. At a node the scan tests \
         n squares and reads O(n) cells for each, O(n²); sets and arrays test n squares in O(1) each, O(n); \
         masks do the whole row at once, O(1). Look for a curve, a straight line and a flat line.",
    )];
    blocks.extend(work_chart(run, task, &subjects));
    blocks.push(prose(
        "Units of work are not equally expensive, so the same chart in nanoseconds can rank the variants differently. \
         Each node also has fixed costs, such as branches that the processor guesses wrong, which blur the shapes.",
    ));
    blocks.push(time_chart(run, task, &subjects));
    blocks.extend(why_hashing_loses(run).map(prose));
    blocks.push(Block::Table(table));
    blocks
}

fn counts<'a>(run: &'a Run, subject: &Subject, task: Task) -> impl Iterator<Item = &'a WorkCount> {
    let counts: Vec<_> = run
        .sizes(task)
        .into_iter()
        .filter_map(|n| run.work_count(&subject.name, task, n))
        .collect();
    counts.into_iter().filter(|count| count.placements > 0)
}

fn work_chart<'a>(run: &Run, task: Task, subjects: &[&Subject]) -> Option<Block<'a>> {
    let groups = Shared::group(subjects.iter().copied(), |subject, n| {
        run.work_count(&subject.name, task, n)?.work
    });
    let series = groups.iter().map(|group| {
        let placements = |n| {
            group.subjects.iter().flat_map(|s| counts(run, s, task)).find(|count| count.cell.n == n)
        };
        let points = group
            .points()
            .into_iter()
            .filter_map(|(n, work)| Some((n, work / placements(n)?.placements as f64)));
        let mut units: Vec<_> = group.subjects.iter().map(|subject| &subject.unit[..]).collect();
        units.dedup();
        Series::new(
            format!("{} ({})", group.names(), units.join(", ")),
            Style::of(run, group.subjects[0]),
            points,
        )
    });
    let frame = frame(
        run,
        "Work for each placement",
        format!("Exact counts, in each variant's own unit, to {}. {PLACEMENT}", task.job()),
    );
    let plot = Plot::against_n("units of work per placement", Scale::Linear, series.collect());
    (!groups.is_empty()).then(|| figure("work-per-placement", plot.draw(&frame)))
}

fn time_chart<'a>(run: &Run, task: Task, subjects: &[&Subject]) -> Block<'a> {
    let series = subjects.iter().map(|subject| {
        let points = counts(run, subject, task).filter_map(|count| {
            let (time, placements) =
                (run.time(&subject.name, task, count.cell.n)?, count.placements as f64);
            Some(Point {
                n: count.cell.n,
                value: time.median / placements,
                spread: Some((time.low / placements, time.high / placements)),
            })
        });
        Series {
            points: points.collect(),
            ..Series::new(&subject.name, Style::of(run, subject), [])
        }
    });
    let frame = frame(
        run,
        "Time for each placement",
        format!(
            "Median time to {}, divided by placements; whiskers span the quartiles. {PLACEMENT}",
            task.job()
        ),
    );
    figure(
        "time-per-placement",
        Plot::against_n("nanoseconds per placement", Scale::Linear, series.collect()).draw(&frame),
    )
}

fn why_hashing_loses(run: &Run) -> Option<String> {
    let duel = Duel::of_techniques(run, Technique::Sets, Technique::Scan)?;
    let Contest::Slower(_) = duel.contest else { return None };
    let (task, n) = (duel.task, duel.n);
    // For one variant: units of work for each square, and time for each unit.
    let rates = |subject: &Subject| {
        let count = run.work_count(&subject.name, task, n)?;
        let work = count.work? as f64;
        Some((work / count.squares_tried? as f64, run.time(&subject.name, task, n)?.median / work))
    };
    let ((cells, per_cell), (lookups, per_lookup)) =
        (rates(duel.baseline)?, rates(duel.challenger)?);
    let mut text = format!(
        "Why does hashing lose to the scan? At n = {n} the scan reads only {} cells to test a square, because it stops at the \
         first queen, and all its time comes to {} a cell. The sets need just {} lookups, but at {} each, since every \
         lookup, insertion and removal first runs a hash function. Big-O hides that constant.",
        digits(cells, 2),
        time(per_cell),
        digits(lookups, 2),
        time(per_lookup),
    );
    let beats = |rival| {
        Duel::of_techniques(run, Technique::Arrays, rival)
            .is_some_and(|duel| matches!(duel.contest, Contest::Faster(_)))
    };
    let arrays =
        run.using(Technique::Arrays).filter(|_| beats(Technique::Scan) && beats(Technique::Sets));
    if let Some((arrays, (_, per_lookup))) =
        arrays.and_then(|arrays| Some((arrays, rates(arrays)?)))
    {
        text += &format!(
            " {} makes the same few lookups with no hashing, at {} each, and so beats both.",
            code(arrays),
            time(per_lookup)
        );
    }
    Some(text)
}

fn table(run: &Run, task: Task, subjects: &[&Subject]) -> Option<Table> {
    let shared = run.largest_shared_size(subjects, task);
    let rows = subjects.iter().filter_map(|subject| {
        let count = counts(run, subject, task)
            .filter(|count| shared.is_none_or(|n| count.cell.n <= n))
            .last()?;
        let (median, placements) =
            (run.time(&subject.name, task, count.cell.n)?.median, count.placements as f64);
        Some(vec![
            subject.name.clone().into(),
            Datum::size(count.cell.n),
            Datum::count(count.placements),
            Datum::time(median / placements),
            Datum::time(median),
            count.work.map(|work| Datum::real(work as f64 / placements)).unwrap_or_default(),
            subject.unit.clone().into(),
        ])
    });
    let header =
        ["variant", "n", "placements", "time each", "total time", "work each", "unit of work"];
    let table =
        Table::new(format!("Placements × time each = time to {}", task.job()), header, rows)
            .note(PLACEMENT);
    (!table.rows.is_empty()).then_some(table)
}
