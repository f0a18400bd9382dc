//! How many nodes each search visits: the first factor of its time.

use nqueens_study::growth::ln_factorial;
use nqueens_study::units::digits;
use nqueens_study::{Run, Task};

use super::facts::{Shared, backtracking_tree, counted_task, trees};
use super::{NODES, frame};
use crate::document::{Block, figure, prose};
use crate::drawing::plot::{Kind, Pattern, Plot, Series};
use crate::drawing::style::{INK, Marker, Style};
use crate::drawing::{Scale, Scene};
use crate::table::{Datum, Table};

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let Some(task) = counted_task(run) else { return Vec::new() };
    let trees = trees(run, task);
    let mut blocks = vec![
        prose(
            "Time = size of the tree × cost of a node. This is the first factor: it is counted exactly, by the code \
             that was timed, and is the same on every computer. Variants that walk the same tree share one line.",
        ),
        figure("tree-size", chart(run, task, &trees)),
        prose(
            "The lecture shrinks the search space in steps. Each row of the table rules out boards that cannot be \
             solutions before any of them is built.",
        ),
        Block::Table(search_space(run)),
    ];
    let tasks =
        Task::EVERY.into_iter().filter(|&task| run.work.iter().any(|work| work.cell.task == task));
    blocks.extend(tasks.map(|task| Block::Table(exact_work(run, task))));
    blocks
}

fn label(tree: &Shared<'_>) -> String {
    if tree.backtracks() && tree.subjects.len() > 1 {
        "backtracking".to_owned()
    } else {
        tree.names()
    }
}

fn chart(run: &Run, task: Task, trees: &[Shared<'_>]) -> Scene {
    let mut sizes: Vec<usize> =
        trees.iter().flat_map(|tree| tree.figures.keys().copied()).collect();
    sizes.sort_unstable();
    let sizes = sizes[0]..=sizes[sizes.len() - 1];
    let guide = |label, pattern, ln: fn(usize) -> f64| Series {
        kind: Kind::Guide(pattern),
        ..Series::new(
            label,
            Style::new(INK, Marker::Circle, 1.25),
            sizes.clone().map(|n| (n, ln(n).exp())),
        )
    };
    let mut series = vec![
        guide("nⁿ", Pattern::Dashed, |n| n as f64 * (n.max(1) as f64).ln()),
        guide("n!", Pattern::Dotted, ln_factorial),
    ];
    series.extend(
        trees
            .iter()
            .map(|tree| Series::new(label(tree), Style::of(run, tree.subjects[0]), tree.points())),
    );
    let who = trees
        .iter()
        .find(|tree| tree.backtracks() && tree.subjects.len() > 1)
        .map(|tree| format!(" Backtracking is {}.", tree.names()));
    let frame = frame(
        run,
        format!("Nodes visited to {}", task.job()),
        format!("{NODES}{}", who.unwrap_or_default()),
    );
    Plot::against_n("nodes (logarithmic scale)", Scale::LogCount, series).draw(&frame)
}

fn search_space(run: &Run) -> Table {
    let tree = backtracking_tree(run);
    let largest = tree.as_ref().and_then(|(_, tree)| tree.figures.keys().last().copied());
    let sizes: Vec<usize> = [4, 8].into_iter().chain(largest.filter(|&n| n > 8)).collect();

    let product = |factors: &mut dyn Iterator<Item = usize>| {
        factors.map(|factor| factor as f64).product::<f64>()
    };
    let labelled = |n: usize| product(&mut (n * n - n + 1..=n * n));
    let factorial = |n: usize| product(&mut (1..=n));
    let size = |value: f64| {
        if value < 1e15 {
            Datum::count(value.round() as u64)
        } else {
            Datum::figure(digits(value, 3), format!("{value:.2e}"))
        }
    };
    let row = |rule: &str, formula: &str, value: &dyn Fn(usize) -> Option<Datum>| {
        [rule.into(), formula.into()]
            .into_iter()
            .chain(sizes.iter().map(|&n| value(n).unwrap_or_default()))
            .collect()
    };
    let mut rows = vec![
        row("Numbered queens, anywhere", "n²·(n² − 1)···", &|n| Some(size(labelled(n)))),
        row("Identical queens, anywhere", "C(n², n)", &|n| Some(size(labelled(n) / factorial(n)))),
        row("One queen in each row", "nⁿ", &|n| {
            Some(size(product(&mut std::iter::repeat_n(n, n))))
        }),
        row("And one in each column", "n!", &|n| Some(size(factorial(n)))),
    ];
    if let Some((task, tree)) = &tree {
        let solutions = |n| {
            tree.subjects.iter().find_map(|subject| run.timing(&subject.name, *task, n)?.solutions)
        };
        rows.push(row("Backtracking: nodes", "counted", &|n| {
            tree.figures.get(&n).map(|&nodes| Datum::count(nodes))
        }));
        rows.push(row("Solutions", "counted", &|n| solutions(n).map(Datum::count)));
    }
    let header = ["What is searched", "How many"]
        .map(String::from)
        .into_iter()
        .chain(sizes.iter().map(|n| format!("n = {n}")));
    Table::new("The shrinking search space", header, rows)
        .note(format!("The first four rows count full boards. {NODES}"))
}

fn exact_work(run: &Run, task: Task) -> Table {
    let count = |name: &str, n| run.work_count(name, task, n);
    let mut columns: Vec<(String, Shared<'_>)> = Vec::new();
    for tree in trees(run, task) {
        let tried = Shared::group(tree.subjects.iter().copied(), |subject, n| {
            count(&subject.name, n)?.squares_tried
        });
        // Without pruning, every square that is tried is placed.
        let differs = |tried: &Shared<'_>| {
            tried
                .figures
                .iter()
                .any(|(n, tried)| Some(&(tried.saturating_add(1))) != tree.figures.get(n))
        };
        let tried: Vec<_> = tried
            .into_iter()
            .filter(differs)
            .map(|tried| (format!("{}: squares tried", label(&tried)), tried))
            .collect();
        columns.push((format!("{}: nodes", label(&tree)), tree));
        columns.extend(tried);
    }
    let rows = run
        .sizes(task)
        .into_iter()
        .filter(|n| columns.iter().any(|(_, column)| column.figures.contains_key(n)))
        .map(|n| {
            let figures = columns.iter().map(|(_, column)| {
                column.figures.get(&n).map(|&figure| Datum::count(figure)).unwrap_or_default()
            });
            [Datum::size(n)].into_iter().chain(figures).collect()
        });
    let header = ["n"].into_iter().chain(columns.iter().map(|(name, _)| &name[..]));
    Table::new(format!("Exact work to {}", task.job()), header, rows)
        .note(format!("{NODES} Textbooks call them promising nodes. Squares tried include the attacked ones; with the root, they are a textbook's nodes checked."))
        .folded()
}
