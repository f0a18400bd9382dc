//! The figures that a plot draws.

use nqueens_study::growth::Point;
use nqueens_study::stats::Spread;

use super::style::Style;

/// The lengths of a dash and of the gap after it, in pixels.
pub type Dashes = (f64, f64);

pub const DOTTED: Dashes = (2.0, 3.5);
pub const DASHED: Dashes = (11.0, 4.0);
pub const FORECAST: Dashes = (6.0, 4.0);

pub struct Series {
    pub label: String,
    pub style: Style,
    pub shape: Shape,
    pub points: Vec<Point>,
    /// At each size, the lower and the upper quartile.
    pub whiskers: Vec<(usize, f64, f64)>,
    /// Sizes whose points are drawn hollow.
    pub doubted: Vec<usize>,
    pub timeouts: Vec<usize>,
    /// Continues the points, and is never drawn like them.
    pub forecast: Vec<Point>,
    /// A program's start-up time.
    pub floor: Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Line,
    /// A formula to compare with, which may run off the top of the chart.
    Guide(Dashes),
    Columns,
}

impl Series {
    pub fn new(
        label: impl Into<String>,
        style: Style,
        points: impl IntoIterator<Item = Point>,
    ) -> Self {
        let (label, points) = (label.into(), points.into_iter().collect());
        let (whiskers, doubted, timeouts, forecast, floor) = Default::default();
        Self {
            label,
            style,
            shape: Shape::Line,
            points,
            whiskers,
            doubted,
            timeouts,
            forecast,
            floor,
        }
    }

    /// Medians, with whiskers at the quartiles.
    pub fn timed(label: impl Into<String>, style: Style, times: &[(usize, Spread)]) -> Self {
        Self {
            whiskers: times.iter().map(|(n, time)| (*n, time.low, time.high)).collect(),
            ..Self::new(label, style, times.iter().map(|(n, time)| (*n, time.median)))
        }
    }

    pub fn is_guide(&self) -> bool {
        matches!(self.shape, Shape::Guide(_))
    }

    pub fn values(&self) -> impl Iterator<Item = f64> {
        let marks = self.points.iter().chain(&self.forecast).map(|point| point.1);
        marks.chain(self.whiskers.iter().flat_map(|&(_, low, high)| [low, high])).chain(self.floor)
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        let marks = self.points.iter().chain(&self.forecast).map(|point| point.0);
        marks.chain(self.timeouts.iter().copied())
    }
}
