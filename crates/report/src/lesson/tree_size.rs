//! How many nodes each search visits: the first factor of its time.

use std::iter::repeat_n;

use nqueens_run::growth::ln_factorial;
use nqueens_run::{OwnCount, Run, Task, Variant};
use nqueens_text::units::digits;

use super::captions::{NODES, Words, chart};
use crate::claims::shared::{SMALLEST_TELLING_SIZE, backtracker, counted_task, nodes, right};
use crate::claims::words::codes;
use crate::document::{Block, Shown, blocks};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::table::{Datum, Table};

/// The boards that textbooks work through.
const TEXTBOOK_SIZES: [usize; 2] = [4, 8];
/// Up to here a float holds every digit.
const LARGEST_EXACT: f64 = 1e15;

pub fn section(run: &Run) -> Vec<Block<'_>> {
    blocks([trees(run), levels(run)])
}

fn trees<'a>(run: &Run) -> Option<Shown<'a>> {
    let reports_nodes = |own: &&OwnCount| own.unit.starts_with("nodes") && own.count > 0;
    let own_nodes = || run.own_counts.iter().filter(reports_nodes);
    let task = own_nodes().next().map(|own| own.cell.task).or(counted_task(run))?;
    let backtracker = backtracker(run, task);
    let line = |variant: &Variant| {
        let own = own_nodes().filter(|own| own.cell.is_of(&variant.name, task));
        let mut counts: Vec<_> = own.map(|own| (own.cell.n, own.count)).collect();
        let mut label = format!("{}: nodes (own count)", variant.name);
        if counts.is_empty() {
            counts = nodes(run, variant, task);
            label = if variant.backtracks() { "backtracking" } else { &variant.name }.to_owned();
        }
        let points = counts.iter().map(|&(n, count)| (n, count as f64));
        Series { label, ..Series::of(run, variant, points) }
    };
    let mut series: Vec<_> = right(run)
        .filter(|&variant| !variant.backtracks() || Some(variant) == backtracker)
        .map(line)
        .collect();
    // The formulas are ceilings on the whole tree, and only a slope can be compared with them.
    if task.grows_steadily() {
        let last = series.iter().flat_map(|series| &series.marks).map(|mark| mark.n).max()?;
        let sizes = || run.sizes(task).into_iter().filter(|&n| n <= last);
        series.push(Series::guide("nⁿ", sizes().map(|n| (n, (n as f64).powi(n as i32)))));
        series.push(Series::guide("n!", sizes().map(|n| (n, ln_factorial(n).exp()))));
    }
    let names = codes(right(run).filter(|variant| variant.backtracks()));
    let subtitle = backtracker.map(|_| format!("Backtracking is {names}."));
    let mut words =
        Words::plain(format!("Nodes visited to {}", task.job()), subtitle.unwrap_or_default());
    if own_nodes().next().is_some() {
        words.note += "An own count is what the program itself reports, and is not verified.";
    }
    chart(run, "tree-size", words, Plot::against_n("nodes", Scale::Log(Unit::Count), series))
}

/// The textbook's sizes, and the largest, of those that were counted.
fn telling_sizes(run: &Run, task: Task) -> Vec<usize> {
    let mut sizes = run.sizes(task);
    sizes.retain(|&n| {
        n >= SMALLEST_TELLING_SIZE
            && right(run).any(|variant| run.work_count(&variant.name, task, n).is_some())
    });
    let largest = sizes.last().copied();
    sizes.retain(|n| TEXTBOOK_SIZES.contains(n) || Some(*n) == largest);
    sizes
}

fn levels<'a>(run: &Run) -> Option<Shown<'a>> {
    let task = counted_task(run).filter(|task| task.grows_steadily())?;
    let (variant, sizes) = (backtracker(run, task)?, telling_sizes(run, task));
    let mut table = Table::titled("Nodes on each level of the backtracking tree");
    for level in 0..=*sizes.last()? {
        table.start_row("queens placed", Datum::size(level));
        for &n in &sizes {
            let nodes =
                run.work_count(&variant.name, task, n).and_then(|count| count.levels.get(level));
            table.put(format!("n = {n}"), nodes.copied().map(Datum::count));
        }
    }
    Shown::table("levels", table.terms(NODES))
}

pub fn search_space<'a>(run: &Run) -> Option<Shown<'a>> {
    let task = counted_task(run)?;
    let sizes = telling_sizes(run, task);
    let product = |factors: &mut dyn Iterator<Item = usize>| {
        factors.map(|factor| factor as f64).product::<f64>()
    };
    let labelled = |n: usize| product(&mut (n * n - n + 1..=n * n));
    let factorial = |n: usize| product(&mut (1..=n));
    let size = |value: f64| match value < LARGEST_EXACT {
        true => Some(Datum::count(value.round() as u64)),
        false => Some(Datum::figure(digits(value, 3), format!("{value:.2e}"))),
    };
    let mut table = Table::titled("The shrinking search space");
    let mut row = |rule: &str, formula: &str, value: &dyn Fn(usize) -> Option<Datum>| {
        table.start_row("What is searched", rule);
        table.put("How many", Datum::from(formula));
        sizes.iter().for_each(|&n| table.put(format!("n = {n}"), value(n)));
    };
    row("Numbered queens, anywhere", "n²·(n² − 1)···", &|n| size(labelled(n)));
    row("Identical queens, anywhere", "C(n², n)", &|n| size(labelled(n) / factorial(n)));
    row("One queen in each row", "nⁿ", &|n| size(product(&mut repeat_n(n, n))));
    row("And one in each column", "n!", &|n| size(factorial(n)));
    if let Some(variant) = backtracker(run, task).filter(|_| task.grows_steadily()) {
        let name = &variant.name;
        row("Backtracking: nodes", "counted", &|n| {
            Some(Datum::count(run.work_count(name, task, n)?.nodes()))
        });
        row("Solutions", "counted", &|n| run.timing(name, task, n)?.solutions.map(Datum::count));
    }
    let lead = "Each row of the table rules out more of the boards that cannot be solutions, before any of them is built.";
    let table = table.note("The rows with a formula count full boards.").terms(NODES);
    Some(Shown::table("search-space", table).filter(|_| !sizes.is_empty())?.lead([lead]))
}
