//! Variants' names, rates and sentences, in prose.

use nqueens_run::Variant;
use nqueens_run::time::{Contest, Ratio};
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

/// How the time above the line compares with the one below it.
pub fn direction(ratio: Ratio) -> &'static str {
    match ratio.contest() {
        Contest::Faster => "faster",
        Contest::Slower => "slower",
        Contest::Tie => "no clear difference",
        Contest::Unknown => "too noisy to tell",
    }
}

/// Such as "2.1× faster (2.0 to 2.2)". Medians get no interval, because their quartiles say
/// nothing of the next run.
pub fn factor_and_interval(ratio: Ratio) -> String {
    let gap = ratio.gap();
    let factor = format!("{} {}", gap.text(), direction(ratio));
    if gap.is_of_typical_times() { format!("{factor} ({})", gap.interval_text()) } else { factor }
}
