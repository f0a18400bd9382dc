//! Charts on log-log axes, where a power of n is a straight line.

use crate::claims::scaling::Slope;
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::palette::INK;
use crate::drawing::plot::Plot;
use crate::drawing::series::{DASHED, DOTTED, Series, Shape};
use crate::drawing::style::{CIRCLE, Style};

/// A guide runs this many times above the line that it is to be compared with.
const CLEARANCE: f64 = 1.7;

/// Each series comes with the exponent that is proven for it. A guide of that slope runs beside
/// the first that has it.
pub fn plot(y_label: &str, unit: Unit, lines: Vec<(Series, Option<u8>)>) -> Plot {
    let guides =
        [(2, "slope 2: n²", DASHED), (1, "slope 1: n", DOTTED)].map(|(exponent, label, dashes)| {
            let (line, _) = lines.iter().find(|line| line.1 == Some(exponent))?;
            let (Slope { from, to, .. }, top) = (Slope::of(&line.points)?, line.points.last()?.1);
            let at = |n: usize| (n, CLEARANCE * top * (n as f64 / to as f64).powi(exponent.into()));
            Some(Series {
                shape: Shape::Guide(dashes),
                ..Series::new(label, Style::new(INK, CIRCLE, 1.25), [from, to].map(at))
            })
        });
    let series = lines.into_iter().map(|line| line.0).chain(guides.into_iter().flatten()).collect();
    Plot {
        headroom: CLEARANCE,
        is_log_log: true,
        ..Plot::against_n(y_label, Scale::Log(unit), series)
    }
}
