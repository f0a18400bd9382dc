//! The words that travel with a chart or table when it leaves the report.

use nqueens_study::Run;

use crate::drawing::frame::Frame;

/// Travels with every table and chart that counts nodes, because textbooks disagree.
pub const NODES: &str =
    "Nodes are placements (queens put on the board) plus the root; attacked squares are not nodes.";

pub const PLACEMENT: &str = "A placement is a queen put on the board: every node but the root.";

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
pub fn frame(run: &Run, title: impl Into<String>, subtitle: impl Into<String>) -> Frame {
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
