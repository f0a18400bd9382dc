//! The words that travel with a chart or table when it leaves the report.

use std::collections::BTreeSet;

use nqueens_run::{Machine, Run, Timing, Variant};
use nqueens_text::units::{counted, exact, list};

use crate::claims::focus::Focus;
use crate::claims::words::plain;
use crate::document::{Drawing, Shown};
use crate::drawing::axis::Unit;
use crate::drawing::frame::Frame;
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::table::{Datum, Table};

/// Every copy of a table of nodes says this, because textbooks disagree.
pub const NODES: &str = "Nodes are placements (queens put on the board) plus the root; a square that is refused is not a node.";

/// Every table with a bound in V says this, because it may be pasted alone.
pub const V: &str = "V is the number of nodes in the backtracking tree.";

const UNOPTIMISED: &str =
    "UNOPTIMISED BUILD: these times mislead. Build with --release, and run again.";
const PARTIAL: &str =
    "PARTIAL RUN: it was stopped early, so some sizes are missing, and its times may not repeat.";

/// What a reader must know before trusting any figure of this run.
pub fn warnings(run: &Run) -> Vec<String> {
    /// Any computer that is not busy reaches this size well within its budget.
    const SMALL_BOARD: usize = 8;

    let mut warnings = Vec::new();
    warnings.extend((!run.machine.is_optimised()).then(|| UNOPTIMISED.to_owned()));
    // A chart of the appendix warns for itself about what the answer does not rest on.
    let shown = Focus::of(run).with_control();
    warnings.extend(busy(run, |name| shown.iter().any(|variant| variant.name == *name)));
    warnings.extend((!run.finished).then(|| PARTIAL.to_owned()));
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

/// Says so, if other programs disturbed a variant that is shown.
fn busy(run: &Run, is_shown: impl Fn(&String) -> bool) -> Option<String> {
    let timings = run.timings.iter().filter(|t| t.is_disturbed).map(|t| &t.cell.variant);
    let costs = run.node_costs.iter().filter(|cost| cost.is_disturbed).map(|cost| &cost.variant);
    let disturbed = timings.chain(costs).filter(|name| is_shown(name)).count() as u64;
    let advice = "Nothing is concluded from those. Close them and run again.";
    (disturbed > 0).then(|| {
        format!(
            "BUSY MACHINE: other programs disturbed {}. {advice}",
            counted(disturbed, "measurement")
        )
    })
}

/// The words of a chart. Any of them may mark code, as prose does.
#[derive(Default)]
pub struct Words {
    /// What it shows, with no full stop. That is its title, unless the run supports a finding.
    pub caption: String,
    pub finding: Option<String>,
    pub subtitle: String,
    /// How to read it.
    pub note: String,
}

impl Words {
    pub fn plain(caption: impl Into<String>, subtitle: impl Into<String>) -> Self {
        Self { caption: caption.into(), subtitle: subtitle.into(), ..Self::default() }
    }
}

/// What the cost of a node was measured over, if it was.
pub fn opening(run: &Run) -> Option<String> {
    Some(format!("the first {} nodes of the search", exact(run.node_costs.first()?.placements)))
}

/// A drawing in its frame, unless it has nothing to show. Nothing can spoil a count, only the build can
/// spoil a figure of memory, and a busy machine spoils only the times that it disturbed.
pub fn figure<'a>(run: &Run, name: &str, words: Words, drawing: Drawing<'a>) -> Option<Shown<'a>> {
    let (unit, has_doubt, names): (_, _, Vec<_>) = match &drawing {
        Drawing::Plot(plot) | Drawing::Both(_, plot) => {
            let names = plot.data().map(|series| &series.label).collect();
            (plot.scale.unit(), plot.marks().any(|mark| mark.is_doubted), names)
        }
        Drawing::Bars(bars) => {
            let has_doubt = bars.columns.last()?.bars.iter().any(|bar| bar.pale > 0.0);
            (Unit::Nanoseconds, has_doubt, bars.rows.iter().map(|row| &row.name).collect())
        }
        Drawing::Boards(_) | Drawing::Tree(_) => (Unit::Count, false, Vec::new()),
    };
    let Machine { cpu, cores, os, profile, .. } = &run.machine;
    let mut warnings = Vec::new();
    let mut footnote = words.note;
    if unit != Unit::Count {
        let (cores, compiler) = (counted(*cores as u64, "core"), compiler(run));
        let day = run.date.split('T').next().unwrap_or_default();
        footnote += &format!(" {cpu}, {cores}, {os}, {compiler} ({profile}), {day}.");
        for Variant { name, engine, .. } in
            run.variants.iter().filter(|variant| names.contains(&&variant.name))
        {
            footnote.extend(engine.as_ref().map(|engine| format!(" {name}: {engine}.")));
        }
        warnings.extend((!run.machine.is_optimised()).then(|| UNOPTIMISED.to_owned()));
    }
    if unit != Unit::Count && unit != Unit::Bytes {
        warnings.extend(busy(run, |name| has_doubt && names.contains(&name)));
        warnings.extend((!run.finished).then(|| PARTIAL.to_owned()));
    }
    footnote.extend(run.part.as_ref().map(|_| " A part of the run."));
    let title = words.finding.as_ref().unwrap_or(&words.caption);
    let [title, subtitle, footnote] =
        [title, &words.subtitle, &footnote].map(|text| plain(text.trim()));
    let frame = Frame { title, subtitle, warnings, footnote };
    Shown::figure(name, words.caption, frame, drawing)
}

pub fn compiler(run: &Run) -> &str {
    run.machine.compiler.split(" (").next().unwrap_or_default()
}

/// The same for a plot, with what its marks mean, and with its numbers.
pub fn chart<'a>(run: &Run, name: &str, mut words: Words, plot: Plot) -> Option<Shown<'a>> {
    if plot.scale.unit() == Unit::Nanoseconds {
        let has_medians = |series: &&Series| series.marks.iter().any(|mark| mark.is_median);
        let medians = list(plot.data().filter(has_medians).map(|series| &series.label));
        if plot.marks().any(|mark| !mark.is_median) {
            words.note += " Whiskers are 90% intervals; marks hide small ones.";
        }
        if !medians.is_empty() {
            words.note += &format!(
                " For {medians}, a time is a median, and its whisker spans the quartiles."
            );
        }
    }
    // Nobody could read a line for each program of a class.
    if run.is_a_class() && plot.data().count() > Run::MOST_LINES {
        return None;
    }
    let numbers = numbers(&plot, &words.caption);
    Some(figure(run, name, words, Drawing::Plot(plot))?.with_numbers(numbers))
}

/// A plot's marks, as a table.
pub fn numbers(plot: &Plot, caption: &str) -> Table {
    let mut table = Table::titled(caption);
    for n in plot.marks().map(|mark| mark.n).collect::<BTreeSet<_>>() {
        table.start_row("n", Datum::count(n as u64));
        for series in plot.data() {
            let cell = series.marks.iter().find(|mark| mark.n == n).map(|mark| {
                let datum = match plot.scale.unit() {
                    Unit::Nanoseconds => Datum::time(mark.value),
                    Unit::Bytes => Datum::bytes(mark.value as u64),
                    _ => Datum::figure(String::new(), mark.value),
                };
                Datum { text: mark.text(plot.scale.unit()), ..datum }
            });
            table.put(&series.label, cell);
        }
    }
    let has_whiskers = plot.marks().any(|mark| mark.whisker.is_some());
    table.note(if has_whiskers { "The brackets hold the ends of a whisker." } else { "" })
}
