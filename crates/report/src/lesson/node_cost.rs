//! The cost of a node, on boards far wider than any that could be searched to the end.

use nqueens_core::{Size, Technique};
use nqueens_run::{Run, Variant};
use nqueens_text::units::{exact, list};

use super::captions::{NODES, framed, kind_of_times};
use super::focus::compared;
use super::slopes;
use super::times::with_signs;
use crate::claims::crossover::Crossover;
use crate::claims::scaling::{self, Slope, cut_short, measured, points, time_each, work_each};
use crate::claims::shared::Shared;
use crate::claims::words::{code, codes, paragraph};
use crate::document::{Block, Shown, blocks};
use crate::drawing::axis::Unit;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::table::{Datum, Mark, Table};

pub fn section(run: &Run) -> Vec<Block<'_>> {
    blocks([
        work_chart(run),
        Shown::table("exponents", exponents(run)),
        Shown::table("node-cost", each_size(run)),
    ])
}

/// To follow "over".
pub fn opening(run: &Run) -> String {
    let placements = run.node_costs.first().map_or(0, |cost| cost.placements);
    format!("the first {} placements of the search", exact(placements))
}

fn proven(variant: &Variant) -> Option<u8> {
    variant.bounds().map(|bounds| bounds.node_power)
}

pub fn time_chart<'a>(run: &Run) -> Option<Shown<'a>> {
    let variants = measured(run);
    let line = |variant: &&Variant| {
        let costs = run.costs_of(&variant.name);
        let times: Vec<_> =
            costs.iter().filter_map(|cost| Some((cost.n, cost.time_each()?))).collect();
        let doubted = costs.iter().filter(|cost| cost.is_disturbed).map(|cost| cost.n).collect();
        let series = Series::timed(&variant.name, Style::of(run, variant), &times);
        (Series { doubted, ..series }, proven(variant))
    };
    let lines = variants.iter().map(line).collect();
    let mut plot = slopes::plot("time for a node", Unit::Nanoseconds, lines);
    if let Some(Crossover { variant, range: Some((low, high)), .. }) =
        Crossover::using(run, Technique::Sets)
    {
        let name = &variant.name;
        let label = format!("Shaded: {name} overtakes at n\u{a0}=\u{a0}{low}\u{a0}to\u{a0}{high}");
        plot.landmark = Some(([low as f64, high as f64], label));
    }
    let mut subtitle = format!("Over {}. {}", opening(run), kind_of_times(&plot.series));
    if plot.series.iter().any(|series| !series.doubted.is_empty()) {
        subtitle += " A hollow mark was disturbed.";
    }
    let stops_at_the_word = |variant: &&Variant| {
        let is_at_the_word =
            run.costs_of(&variant.name).last().is_some_and(|cost| cost.n == Size::MAX);
        is_at_the_word && (variant.uses(Technique::Masks) || variant.uses(Technique::Stack))
    };
    let names = codes(variants.into_iter().filter(stops_at_the_word));
    let why = (!names.is_empty()).then(|| {
format!(
            "The masks of {names} stop at n = {0}, because each is one {0}-bit word. With several words for a \
             row, the cost of a node would grow with n.",
            Size::MAX
        )
    });
    let stop = |(variant, last): (&Variant, Option<usize>)| match last {
        Some(n) => format!("{} stops at n = {n}", code(variant)),
        None => format!("{} has no line", code(variant)),
    };
    let stops = list(cut_short(run).into_iter().map(stop));
    let why_early = if run.finished {
        "That happens when a run is short of time, so close other programs, raise any `--limit`, and run again."
    } else {
        "The run was stopped early."
    };
    let early = (!stops.is_empty()).then(|| format!("{stops}. {why_early}"));
    let lead = format!(
        "No solver can search a wide board to the end. So here each search stops after {} placements of a queen, and its time is \
         divided by that number. Both axes are logarithmic, so a cost that grows like a power of n is a straight line, and \
         its slope is that power. The proven powers are for a whole search, so these short ones are a separate test of them.",
        exact(run.node_costs.first()?.placements)
    );
    Some(
        framed(run, "node-cost", "The cost of a node, as the board grows", &subtitle, plot)?
            .lead([lead])
            .remarks(paragraph([scaling::exponents(run, &compared(run)), why]))
            .remarks(crossovers(run))
            .remarks(early),
    )
}

/// Where each kind of hash set overtakes the scan.
pub fn crossovers(run: &Run) -> Vec<String> {
    let of = |technique| Some(Crossover::using(run, technique)?.to_string());
    [Technique::Sets, Technique::FastSets].into_iter().filter_map(of).collect()
}

fn work_chart<'a>(run: &Run) -> Option<Shown<'a>> {
    let sizes: Vec<_> = run.node_costs.iter().map(|cost| cost.n).collect();
    let work = |variant: &Variant, n| {
        run.costs_of(&variant.name).into_iter().find(|cost| cost.n == n)?.work
    };
    let line = |group: Shared<'_>| {
        let first = group.variants[0];
        let lines = group.variants.iter().map(|variant| points(run, variant, work_each));
        let widest = lines.max_by_key(Vec::len).unwrap_or_default();
        (Series::new(group.names_and_units(), Style::of(run, first), widest), proven(first))
    };
    let lines = Shared::group(measured(run), &sizes, work).into_iter().map(line).collect();
    let subtitle = format!("Exact counts over {}, in each variant's own unit.", opening(run));
    let plot = slopes::plot("work for a placement", Unit::Count, lines);
    Some(framed(run, "node-work", "The work of a node, as the board grows", &subtitle, plot)?.lead([
        "Stopping every search after the same number of placements takes the tree out of the comparison. Each placement was \
         checked. Counted work has no constants of the machine in it, so its slopes hold on every computer.",
    ]))
}

pub fn slope_cell(slope: Slope) -> Datum {
    let text = if slope.is_flat() { "flat".to_owned() } else { slope.to_string() };
    Datum::figure(text, format!("{:.2}", slope.exponent))
}

fn exponents(run: &Run) -> Table {
    let shared = shared_sizes(run);
    let mut table = Table::titled("The exponent of n in the cost of a node");
    for variant in measured(run) {
        let time = Slope::of_time(run, variant);
        let mut work = points(run, variant, work_each);
        let Some(Slope { from, to, .. }) = time.or(Slope::of(&work)) else { continue };
        work.retain(|(n, _)| (from..=to).contains(n));
        table.start_row("variant", &variant.name);
        table.put("proven", proven(variant).map(|exponent| Datum::size(exponent.into())));
        table.put("of counted work", Slope::of(&work).map(slope_cell));
        table.put("of time", time.map(slope_cell));
        table.put("fitted on n", Datum::range(format!("{from} to {to}"), from, to));
        if let Some((from, to)) = shared {
            let time = Slope::of_time_between(run, variant, from, to);
            table.put(format!("of time, n = {from} to {to}"), time.map(slope_cell));
        }
    }
    table = table.note("Compare only exponents that were fitted on the same sizes.");
    if shared.is_some() {
        table = table.note("The last column has the sizes that all share. On those small boards, the fixed cost of a node hides part of its growth.");
    }
    table.terms(NODES)
}

/// The first and the last size at which every variant has a time, if some go further than others.
fn shared_sizes(run: &Run) -> Option<(usize, usize)> {
    let lines: Vec<_> =
        measured(run).into_iter().map(|variant| points(run, variant, time_each)).collect();
    let mut sizes: Vec<_> = lines.first()?.iter().map(|point| point.0).collect();
    sizes.retain(|&n| lines.iter().all(|line| line.iter().any(|point| point.0 == n)));
    if sizes.len() < 3 || lines.iter().all(|line| line.len() == sizes.len()) {
        return None;
    }
    Some((sizes[0], sizes[sizes.len() - 1]))
}

fn each_size(run: &Run) -> Table {
    let mut table = Table::titled(format!("Cost over {}", opening(run)));
    for cost in measured(run).into_iter().flat_map(|variant| run.costs_of(&variant.name)) {
        table.start_row("variant", &cost.variant);
        table.put("n", Datum::size(cost.n));
        table.put("work for a placement", work_each(cost).map(Datum::real));
        table.put("time for a placement", cost.trusted_each().map(Datum::measured_and_marked));
        table.put("peak memory", cost.bytes.map(|bytes| Datum::bytes(bytes.total())));
    }
    with_signs(run, table)
        .explain(Mark::Empty, "A time that was disturbed, or had too few samples, is left out.")
        .terms(NODES)
        .folded()
}
