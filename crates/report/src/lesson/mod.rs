//! What the report says, a section a file: time = size of the tree × cost of a node.
//!
//! Text here explains a chart or table that it is attached to, or a technique that was run.
//! Whatever it says about the run's figures comes from `claims`.

mod bounds;
mod captions;
mod focus;
mod forecasts;
mod glossary;
mod growth;
mod large;
mod local_search;
mod main_table;
mod memory;
mod method;
mod node_cost;
mod outline;
mod own_work;
mod pairs;
mod problem;
mod ranking;
mod search;
mod sheets;
mod short_answer;
mod slopes;

mod tasks;
mod threads;
mod times;
mod trade_offs;
mod tree_counts;
mod tree_size;
mod trials;

use std::collections::HashSet;

use nqueens_run::{Run, Task, Variant};

use crate::claims::words::paragraph;
use crate::document::{Block, Document, Drawing, Exhibit, Figure};
use crate::table::Table;
use crate::view::View;
pub use captions::{part, warnings};
pub use focus::compared;
pub use own_work::own_count;
pub use sheets::sheets;
pub use tree_counts::tree_counts;

/// The tables that close a run in the terminal.
pub fn closing_tables(run: &Run) -> Vec<Table> {
    let mut tables = Vec::new();
    for &task in &run.options.tasks {
        if !run.timings.iter().any(|timing| timing.cell.task == task && timing.note.is_empty()) {
            continue;
        }
        if task == Task::First
            && run.variants.iter().any(Variant::goes_far)
            && let Some(table) = large::table(run)
        {
            tables.push(table);
        } else if !run.variants_in(task).iter().all(|variant| variant.is_random) {
            tables.push(times::summary(run, task));
        }
    }
    tables.extend(trials::summary(run));
    if !run.is_beyond_backtracking() && !ranking::is_needed(run) {
        tables.extend(pairs::speed_ups(run));
    }
    tables
}

pub fn document<'a>(run: &'a Run, view: &View) -> Document<'a> {
    let mut document = Document { view: view.clone(), ..outline::of(run, view) };
    document.opening.extend(warnings(run).into_iter().map(Block::Warning));
    document.opening.extend(part(run).map(Block::Prose));
    if !ranking::is_needed(run) {
        document.opening.extend(method::failures(run, view));
    }
    if view.is_brief {
        document.appendix.clear();
    } else {
        tidy_appendix(&mut document);
        document.appendix.push(("Method and caveats", method::section(run)));
    }
    document.argument.retain(|(_, blocks)| !blocks.is_empty());
    document.appendix.retain(|(_, blocks)| !blocks.is_empty());
    let sections = document.argument.iter_mut().chain(&mut document.appendix);
    for block in sections.flat_map(|(_, blocks)| blocks) {
        let Block::Shown(shown) = block else { continue };
        match &mut shown.exhibit {
            Exhibit::Table(table) => table.is_of_a_part = run.part.is_some(),
            Exhibit::Figure(Figure { drawing: Drawing::Plot(plot), .. }) if view.is_linear => {
                plot.straighten();
            }
            _ => {}
        }
    }
    document
}

/// Where the sets overtake the scan, or that they did not, if both were measured.
pub fn crossover(run: &Run) -> Option<String> {
    paragraph(node_cost::crossovers(run).into_iter().map(Some))
}

/// Leaves out what the argument has already shown, and moves every folded table to the end.
fn tidy_appendix(document: &mut Document<'_>) {
    let is_folded = |block: &mut Block<'_>| matches!(block.exhibit(), Some(Exhibit::Table(table)) if table.is_folded);
    let mut charts = HashSet::new();
    let mut tables = HashSet::new();
    let mut references = Vec::new();
    for (_, blocks) in document.argument.iter_mut().chain(&mut document.appendix) {
        blocks.retain(|block| match block.exhibit() {
            Some(Exhibit::Figure(figure)) => charts.insert(figure.name.clone()),
            Some(Exhibit::Table(table)) => tables.insert(table.name.clone()),
            Some(Exhibit::Player(_)) | None => true,
        });
        references.extend(blocks.extract_if(.., is_folded));
    }
    document.appendix.push(("Reference tables", references));
}
