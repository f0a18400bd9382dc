//! The figures that a plot draws.

use nqueens_run::growth::Point;
use nqueens_run::time::Time;

use super::palette::INK;
use super::style::{CIRCLE, Style};

/// The lengths of a dash and of the gap after it, in pixels.
pub type Dashes = (f64, f64);

pub const DOTTED: Dashes = (2.0, 3.5);
pub const DASHED: Dashes = (11.0, 4.0);

pub struct Series {
    pub label: String,
    pub style: Style,
    pub shape: Shape,
    pub points: Vec<Point>,
    /// At each size, the ends of its interval.
    pub whiskers: Vec<(usize, f64, f64)>,
    /// Its times are medians, so its whiskers span their quartiles.
    pub has_medians: bool,
    /// Sizes whose points are drawn hollow.
    pub doubted: Vec<usize>,
    pub timeouts: Vec<usize>,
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
        Self {
            label: label.into(),
            style,
            shape: Shape::Line,
            points: points.into_iter().collect(),
            whiskers: Vec::new(),
            has_medians: false,
            doubted: Vec::new(),
            timeouts: Vec::new(),
            floor: None,
        }
    }

    pub fn guide(label: &str, dashes: Dashes, points: impl IntoIterator<Item = Point>) -> Self {
        let line = Self::new(label, Style::new(INK, CIRCLE, 1.25), points);
        Self { shape: Shape::Guide(dashes), ..line }
    }

    /// Times, with their intervals as whiskers.
    pub fn timed(label: impl Into<String>, style: Style, times: &[(usize, Time)]) -> Self {
        Self {
            whiskers: times.iter().map(|(n, time)| (*n, time.low, time.high)).collect(),
            has_medians: times.iter().any(|(_, time)| !time.is_typical),
            ..Self::new(label, style, times.iter().map(|(n, time)| (*n, time.ns)))
        }
    }

    pub fn is_guide(&self) -> bool {
        matches!(self.shape, Shape::Guide(_))
    }

    pub fn values(&self) -> impl Iterator<Item = f64> {
        let marks = self.points.iter().map(|point| point.1);
        marks.chain(self.whiskers.iter().flat_map(|&(_, low, high)| [low, high])).chain(self.floor)
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.points.iter().map(|point| point.0).chain(self.timeouts.iter().copied())
    }
}
