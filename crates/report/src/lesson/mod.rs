//! What the report says, a section a file: time = size of the tree × cost of a node.
//!
//! Every figure comes from the run. A sentence that the run cannot support is left out, and so
//! is a section with nothing to show.

mod facts;
mod findings;
mod growth;
mod ladder;
mod method;
mod node_cost;
mod search;
mod times;
mod tree_size;

use nqueens_study::Run;

use crate::document::{Block, Document, Section};
use crate::drawing::frame::Frame;
pub use ladder::speed_ups;
pub use times::summary;

/// Travels with every table and chart that counts nodes, because textbooks disagree.
const NODES: &str =
    "Nodes are placements (queens put on the board) plus the root; attacked squares are not nodes.";

pub fn document(run: &Run) -> Document<'_> {
    let mut opening: Vec<_> = warnings(run).into_iter().map(Block::Warning).collect();
    opening.extend(method::verdict(run));
    let findings = findings::findings(run);
    opening.extend((!findings.is_empty()).then_some(Block::Findings(findings)));

    let sections = [
        ("Time against n", times::section(run)),
        ("How the search works", search::section(run)),
        ("The size of the tree", tree_size::section(run)),
        ("The cost of a node", node_cost::section(run)),
        ("What each rung buys", ladder::section(run)),
        ("Growth and forecasts", growth::section(run)),
        ("Method and caveats", method::section(run)),
    ];
    let sections = sections.into_iter().filter(|(_, blocks)| !blocks.is_empty());
    Document {
        title: "Why one N-Queens algorithm beats another".to_owned(),
        opening,
        sections: sections.map(|(title, blocks)| Section { title, blocks }).collect(),
    }
}

/// What a reader must know before trusting any figure of this run.
pub fn warnings(run: &Run) -> Vec<String> {
    chart_warnings(run).into_iter().chain(run.warnings.iter().cloned()).collect()
}

fn chart_warnings(run: &Run) -> Vec<String> {
    let warnings = [
        (
            !run.machine.is_optimised(),
            "UNOPTIMISED BUILD: these times mislead. Use cargo xtask compare, or build with --release.",
        ),
        (
            !run.finished,
            "PARTIAL RUN: it was stopped early, so some sizes are missing or have few samples.",
        ),
    ];
    warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()).collect()
}

/// The frame of a chart, with the machine in its footnote.
fn frame(run: &Run, title: impl Into<String>, subtitle: impl Into<String>) -> Frame {
    let machine = &run.machine;
    let compiler = machine.compiler.split(" (").next().unwrap_or_default();
    let day = run.date.split('T').next().unwrap_or_default();
    let cores = nqueens_study::units::counted(machine.cores as u64, "core");
    let mut footnote = format!(
        "{}, {cores}, {}, {compiler} ({}), {day}.",
        machine.cpu, machine.os, machine.profile
    );
    for subject in &run.variants {
        footnote
            .extend(subject.engine.as_ref().map(|engine| format!(" {}: {engine}.", subject.name)));
    }
    Frame {
        title: title.into(),
        subtitle: subtitle.into(),
        warnings: chart_warnings(run),
        footnote,
    }
}

#[cfg(test)]
mod tests;
