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

use nqueens_run::{Run, Task, Variant};

use crate::claims::words::paragraph;
use crate::document::{Block, Document, Drawing, Exhibit, Figure, Section};
use crate::table::Table;
use crate::view::View;
pub use captions::{part, warnings};
pub use focus::compared;
use outline::{Outline, Parts};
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
    let mut opening: Vec<_> = warnings(run).into_iter().map(Block::Warning).collect();
    opening.extend(part(run).map(Block::Prose));
    if !ranking::is_needed(run) {
        opening.extend(method::failures(run, view));
    }

    let Outline { title, argument, appendix } = outline::of(run, view);
    let mut sections: Vec<_> = argument.into_iter().filter_map(section).collect();
    let appendix_start = sections.len();
    if !view.is_brief {
        add_appendix(&mut sections, appendix);
        sections.extend(section(("Method and caveats", method::section(run))));
    }
    for block in sections.iter_mut().flat_map(|section| &mut section.blocks) {
        let Block::Shown(shown) = block else { continue };
        match &mut shown.exhibit {
            Exhibit::Table(table) => table.is_of_a_part = run.part.is_some(),
            Exhibit::Figure(Figure { drawing: Drawing::Plot(plot), .. }) if view.is_linear => {
                plot.straighten();
            }
            _ => {}
        }
    }
    Document { title: title.to_owned(), opening, sections, appendix_start, view: view.clone() }
}

/// Where the sets overtake the scan, or that they did not, if both were measured.
pub fn crossover(run: &Run) -> Option<String> {
    paragraph(node_cost::crossovers(run).into_iter().map(Some))
}

/// Leaves out what the argument has already shown, and moves every folded table to the end.
fn add_appendix<'a>(sections: &mut Vec<Section<'a>>, appendix: Parts<'a>) {
    let file = |block: &Block<'_>| match block {
        Block::Shown(shown) => shown.exhibit.file(),
        _ => None,
    };
    let is_folded = |block: &mut Block<'_>| match block {
        Block::Shown(shown) => matches!(&shown.exhibit, Exhibit::Table(table) if table.is_folded),
        _ => false,
    };
    let mut shown = Vec::new();
    let mut references = Vec::new();
    for section in sections.iter_mut() {
        shown.extend(section.blocks.iter().filter_map(file));
        references.extend(section.blocks.extract_if(.., is_folded));
    }
    for (title, mut blocks) in appendix {
        blocks.retain(|block| file(block).is_none_or(|file| !shown.contains(&file)));
        references.extend(blocks.extract_if(.., is_folded));
        sections.extend(section((title, blocks)));
    }
    sections.extend(section(("Reference tables", references)));
}

fn section<'a>((title, blocks): (&'static str, Vec<Block<'a>>)) -> Option<Section<'a>> {
    (!blocks.is_empty()).then_some(Section { title, blocks })
}
