//! Charts on log-log axes, where a power of n is a straight line.

use crate::claims::scaling::Slope;
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::{DASHED, DOTTED, Dashes, Series};

/// A guide keeps this factor clear of the lines that it is to be compared with.
const CLEARANCE: f64 = 1.5;

/// Each series comes with the exponent that is proven for it.
pub fn plot(y_label: &str, unit: Unit, lines: Vec<(Series, Option<u8>)>) -> Plot {
    let guides = [guide(&lines, 2, "slope 2: n²", DASHED), guide(&lines, 1, "slope 1: n", DOTTED)];
    let top_of_data = lines.iter().flat_map(|line| line.0.values()).fold(0.0, f64::max);
    let top_of_guides = guides.iter().flatten().flat_map(Series::values).fold(0.0, f64::max);
    let series = lines.into_iter().map(|line| line.0).chain(guides.into_iter().flatten()).collect();
    Plot {
        headroom: (top_of_guides / top_of_data).max(1.0),
        is_log_log: true,
        ..Plot::against_n(y_label, Scale::Log(unit), series)
    }
}

/// The steeper guide runs above its lines and the other below, so that neither crosses them.
fn guide(
    lines: &[(Series, Option<u8>)],
    exponent: u8,
    label: &str,
    dashes: Dashes,
) -> Option<Series> {
    let proven: Vec<_> = lines.iter().filter(|line| line.1 == Some(exponent)).collect();
    let widest =
        proven.iter().rev().max_by_key(|line| line.0.points.last().map(|point| point.0))?;
    let Slope { from, to, .. } = Slope::of(&widest.0.points)?;
    let power = |n: usize| (n as f64).powi(exponent.into());
    let points = proven.iter().flat_map(|line| &line.0.points).filter(|point| point.0 >= from);
    let constants = points.map(|&(n, value)| value / power(n));
    let constant = if exponent > 1 {
        constants.reduce(f64::max)? * CLEARANCE
    } else {
        constants.reduce(f64::min)? / CLEARANCE
    };
    let ends = [from, to].map(|n| (n, constant * power(n)));
    Some(Series::guide(label, dashes, ends))
}
