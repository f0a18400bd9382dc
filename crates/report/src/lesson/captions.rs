//! The words that travel with a chart or table when it leaves the report.

use nqueens_run::{Run, Status, Timing};
use nqueens_text::units::{counted, list};

use crate::document::{Drawing, Shown};
use crate::drawing::frame::Frame;
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;

/// Every copy of a table of nodes says this, because textbooks disagree.
pub const NODES: &str = "Nodes are placements (queens put on the board) plus the root; a square that is refused is not a node.";

/// Every table with a bound in V says this, because it may be pasted alone.
pub const V: &str = "V is the number of nodes in the backtracking tree, which is O(n!).";

/// What a reader must know before trusting any figure of this run.
pub fn warnings(run: &Run) -> Vec<String> {
    /// Any computer that is not busy reaches this size well within its budget.
    const SMALL_BOARD: usize = 8;

    let mut warnings = chart_warnings(run);
    let is_cut = |t: &Timing| t.note == Timing::OVER_BUDGET && t.cell.n <= SMALL_BOARD;
    if run.timings.iter().any(is_cut) {
        let advice = "SHORT OF TIME: the run had to skip even small boards. Close other programs, or name the sizes with --n, and run again.";
        warnings.push(advice.to_owned());
    }
    warnings.extend(run.warnings.iter().cloned());
    warnings
}

/// Says so, if only a part of the saved run is shown.
pub fn part(run: &Run) -> Option<String> {
    let openings =
        if run.node_costs.is_empty() { "" } else { " The cost of a node keeps its own sizes." };
    Some(format!("This shows a part of the run: {}.{openings}", run.part.as_ref()?))
}

fn chart_warnings(run: &Run) -> Vec<String> {
    let disturbed = run.timings.iter().filter(|timing| timing.is_disturbed).count()
        + run.node_costs.iter().filter(|cost| cost.is_disturbed).count();
    let is_tried = |t: &&Timing| t.is_disturbed || matches!(t.status, Status::Ok | Status::Timeout);
    let tried = run.timings.iter().filter(is_tried).count() + run.node_costs.len();
    let busy = format!(
        "BUSY MACHINE: other programs disturbed {disturbed} of {tried} measurements, and nothing is concluded from those. \
         Close them and run again."
    );
    let mut warnings = Vec::new();
    if !run.machine.is_optimised() {
        warnings
            .push("UNOPTIMISED BUILD: these times mislead. Build with --release, and run again.");
    }
    if disturbed > 0 {
        warnings.push(&busy);
    }
    if !run.finished {
        warnings.push("PARTIAL RUN: it was stopped early, so some sizes are missing, and its times may not repeat.");
    }
    warnings.into_iter().map(String::from).collect()
}

/// What the marks and the whiskers of a chart of times stand for.
pub fn kind_of_times(series: &[Series]) -> String {
    const TYPICAL: &str = "Each time is a typical time, with its interval.";
    const MEDIAN: &str = "is a median, with its quartiles.";

    let timed = series.iter().filter(|series| !series.whiskers.is_empty());
    let (medians, typical): (Vec<_>, Vec<_>) = timed.partition(|series| series.has_medians);
    if medians.is_empty() {
        TYPICAL.to_owned()
    } else if typical.is_empty() {
        format!("Each time {MEDIAN}")
    } else {
        format!("{TYPICAL} For {} it {MEDIAN}", list(medians.iter().map(|series| &series.label)))
    }
}

/// A plot in its frame, unless it has nothing to show.
pub fn framed<'a>(
    run: &Run,
    name: &str,
    title: &str,
    subtitle: &str,
    plot: Plot,
) -> Option<Shown<'a>> {
    let frame =
        frame(run, title, subtitle, |name| plot.series.iter().any(|series| series.label == name));
    Shown::figure(name, frame, Drawing::Plot(plot))
}

/// The frame of a chart. Its footnote has the machine, and what the variants shown ran on.
pub fn frame(run: &Run, title: &str, subtitle: &str, is_shown: impl Fn(&str) -> bool) -> Frame {
    let machine = &run.machine;
    let compiler = machine.compiler.split(" (").next().unwrap_or_default();
    let day = run.date.split('T').next().unwrap_or_default();
    let cores = counted(machine.cores as u64, "core");
    let mut footnote = format!(
        "{}, {cores}, {}, {compiler} ({}), {day}.",
        machine.cpu, machine.os, machine.profile
    );
    for variant in run.variants.iter().filter(|variant| is_shown(&variant.name)) {
        footnote
            .extend(variant.engine.as_ref().map(|engine| format!(" {}: {engine}.", variant.name)));
    }
    footnote.extend(run.part.as_ref().map(|_| " A part of the run."));
    let warnings = chart_warnings(run);
    Frame { title: title.into(), subtitle: subtitle.into(), warnings, footnote }
}
