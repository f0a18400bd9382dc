//! Variants' names, rates and sentences, in prose.

use nqueens_study::interval::Ratio;
use nqueens_study::units::{list, sizes};
use nqueens_study::{Run, Subject};

/// A name, marked as code.
pub fn code(subject: &Subject) -> String {
    format!("`{}`", subject.name)
}

pub fn codes<'a>(subjects: impl IntoIterator<Item = &'a Subject>) -> String {
    list(subjects.into_iter().map(code))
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

/// Runs saved by earlier releases have only medians.
pub fn has_typical_times(run: &Run) -> bool {
    run.timings.iter().any(|timing| timing.typical.is_some())
        || run.node_costs.iter().any(|cost| cost.typical.is_some())
}

/// The kind of time that the run states, to start a caption.
pub fn kind_of_time(run: &Run) -> &'static str {
    if has_typical_times(run) { "Typical time" } else { "Median time" }
}

/// What the whiskers of a chart of times mean.
pub fn whiskers(run: &Run) -> &'static str {
    if has_typical_times(run) {
        "Whiskers show each time's interval."
    } else {
        "Whiskers span the quartiles."
    }
}
