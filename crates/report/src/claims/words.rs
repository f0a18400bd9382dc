//! Variants' names, rates and sentences, in prose.

use nqueens_run::time::Ratio;
use nqueens_run::{Run, Variant};
use nqueens_text::units::{list, sizes};

/// A name, marked as code.
pub fn code(variant: &Variant) -> String {
    format!("`{}`", variant.name)
}

pub fn codes<'a>(variants: impl IntoIterator<Item = &'a Variant>) -> String {
    list(variants.into_iter().map(code))
}

/// Ascending sizes, such as "4 to 8, 12".
pub fn spans(ascending: &[usize]) -> String {
    sizes(ascending).replace("..", " to ")
}

/// The sentences that there are, as one paragraph.
pub fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// A share as a percentage, which reads 0% or 100% only if it is exactly that.
pub fn rate(share: f64) -> String {
    let decimals = match share.min(1.0 - share) {
        0.0 => 0,
        0.001.. => 1,
        _ => 3,
    };
    format!("{:.decimals$}%", 100.0 * share)
}

/// Such as "2.1× as fast (2.0 to 2.2)". Medians get no interval, because their quartiles say
/// nothing of the next run.
pub fn factor_and_interval(ratio: Ratio, relation: &str) -> String {
    let gap = ratio.gap();
    if gap.is_of_typical_times() {
        format!("{} {relation} ({})", gap.text(), gap.interval_text())
    } else {
        format!("{} {relation}", gap.text())
    }
}

/// What the times of `variants` are, and their intervals. A random search has medians.
pub fn kind_of_times(run: &Run, variants: &[&Variant]) -> String {
    let has_medians = |variant: &&Variant| {
        let timings = run.timings.iter().filter(|timing| timing.cell.variant == variant.name);
        let costs = run.costs_of(&variant.name).into_iter().filter_map(|cost| cost.time);
        let mut times = timings.filter_map(|timing| timing.time).chain(costs);
        times.next().map(|time| !time.is_typical).or(variant.is_random.then_some(true))
    };
    let medians = variants.iter().filter(|variant| has_medians(variant) == Some(true));
    let medians = list(medians.map(|variant| &variant.name));
    let typical = "Each time is a typical time, with its interval.";
    if medians.is_empty() {
        typical.to_owned()
    } else if variants.iter().all(|variant| has_medians(variant) != Some(false)) {
        "Each time is a median, with its quartiles.".to_owned()
    } else {
        format!("{typical} For {medians} it is a median, with its quartiles.")
    }
}
