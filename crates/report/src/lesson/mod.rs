//! What the report says, a section a file: time = size of the tree × cost of a node.
//!
//! Text here explains a chart or table that it is attached to, or a technique that was run.
//! Whatever it says about the run's figures comes from `claims`.

mod bounds;
mod captions;
mod findings;
mod forecasts;
mod growth;
mod ladder;
mod large;
mod memory;
mod method;
mod node_cost;
mod own_work;
mod placements;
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

use nqueens_study::{Run, Subject, Task};

use crate::claims::crossover::Crossover;
use crate::document::{Block, Document, Drawing, Exhibit, Figure, Section, Shown, blocks};
use crate::table::Table;
use crate::view::View;
pub use captions::{part, warnings};
pub use ladder::speed_ups;
pub use own_work::own_count;
pub use sheets::sheets;
pub use times::summary;
pub use tree_counts::tree_counts;

type Parts<'a> = Vec<(&'static str, Vec<Block<'a>>)>;

struct Syllabus<'a> {
    title: &'static str,
    main: Parts<'a>,
    appendix: Parts<'a>,
}

fn ladder<'a>(run: &'a Run, view: &View) -> Syllabus<'a> {
    Syllabus {
        title: "Why one N-Queens algorithm beats another",
        main: vec![
            ("The short answer", short_answer::section(run, view)),
            ("Where the bounds come from", bounds::section(run)),
            ("How the search works", search::section(run)),
            ("The size of the tree", tree_size::section(run)),
            ("The cost of a node", node_cost::section(run)),
            ("Memory", memory::section(run)),
            ("Every variant against n", tasks::section(run, true)),
            ("One against another", ladder::section(run)),
            ("Random search", trials::section(run)),
            ("Threads", threads::section(run)),
        ],
        appendix: vec![
            ("More times", tasks::section(run, false)),
            ("Growth and forecasts", growth::section(run)),
            ("A node in a whole search", placements::section(run)),
            ("Memory in a whole solve", memory::appendix(run)),
        ],
    }
}

/// A lesson of its own, with no tree to draw and no n! to fit.
fn beyond(run: &Run) -> Syllabus<'_> {
    let times = Shown::table("time-first", times::table(run, Task::First).folded());
    Syllabus {
        title: "Beyond backtracking: finding one board",
        main: vec![
            ("The short answer", large::short_answer(run)),
            ("Random search", trials::section(run)),
            ("What each gives up", trade_offs::section(run)),
            ("Memory", large::memory(run)),
        ],
        appendix: vec![("More times", blocks([times]))],
    }
}

/// The tables that close a run in the terminal.
pub fn closing_tables(run: &Run) -> Vec<Table> {
    let mut tables = Vec::new();
    for &task in &run.options.tasks {
        if !run.timings.iter().any(|timing| timing.cell.task == task && timing.note.is_empty()) {
            continue;
        }
        if task == Task::First
            && run.variants.iter().any(Subject::goes_far)
            && let Some(table) = large::table(run)
        {
            tables.push(table);
        } else if !run.entrants(task).iter().all(|subject| subject.is_random) {
            tables.push(summary(run, task));
        }
    }
    tables.extend(trials::summary(run));
    if !run.is_beyond_backtracking() {
        tables.extend(speed_ups(run));
    }
    tables
}

pub fn document<'a>(run: &'a Run, view: &View) -> Document<'a> {
    let mut opening: Vec<_> = warnings(run).into_iter().map(Block::Warning).collect();
    opening.extend(part(run).map(Block::Prose));
    opening.extend(method::verdict(run));

    let Syllabus { title, main, appendix } =
        if run.is_beyond_backtracking() { beyond(run) } else { ladder(run, view) };
    let mut references = Vec::new();
    let mut sections = sections_of(main, &mut references);
    let appendix_start = sections.len();
    sections.extend(sections_of(appendix, &mut references));
    let last = [("Reference tables", references), ("Method and caveats", method::section(run))];
    sections.extend(last.into_iter().filter_map(section));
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
    Crossover::of(run).map(|claim| claim.to_string())
}

/// Moves every folded table to `references`.
fn sections_of<'a>(parts: Parts<'a>, references: &mut Vec<Block<'a>>) -> Vec<Section<'a>> {
    let is_folded = |block: &mut Block<'_>| matches!(block, Block::Shown(shown) if matches!(&shown.exhibit, Exhibit::Table(table) if table.is_folded));
    let without_references = |(title, mut blocks): (_, Vec<_>)| {
        references.extend(blocks.extract_if(.., is_folded));
        section((title, blocks))
    };
    parts.into_iter().filter_map(without_references).collect()
}

fn section<'a>((title, blocks): (&'static str, Vec<Block<'a>>)) -> Option<Section<'a>> {
    (!blocks.is_empty()).then_some(Section { title, blocks })
}

#[cfg(test)]
mod tests;
