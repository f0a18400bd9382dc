//! A chart of figures against n.

use std::collections::BTreeSet;

use nqueens_run::growth::Point;
use plotters::prelude::*;

use super::axis::{Axis, Scale, Unit};
use super::canvas::{Canvas, Drawn, Spot, pen, pixel, px};
use super::font::{AXIS_TITLE, LABEL, OVERSIZE, SMALL};
use super::frame::{FigureSize, Frame, MARGIN, NARROW};
use super::legend::Legend;
use super::mesh::{self, BELOW_AXIS, Chart};
use super::palette::{MUTED, WASH};
use super::series::{DASHED, DOTTED, Dashes, Series, Shape};

/// Past this many sizes, a step for each is too fine to see, and n goes on a logarithmic axis.
const MOST_STEPS: f64 = 40.0;
/// The room that a marker needs to itself.
const MARK: f64 = 15.0;

pub struct Plot {
    pub x_label: &'static str,
    pub y_label: String,
    pub scale: Scale,
    pub series: Vec<Series>,
    /// The limit on a solve, with its label. Timeouts are shown above it, off the axis.
    pub limit: Option<(f64, String)>,
    /// The axis reaches this many times as high as the data, to make room for guides.
    pub headroom: f64,
    /// Puts n on a logarithmic axis, however close the sizes are.
    pub is_log_log: bool,
    /// It spans so many powers of ten that it takes more height, where a page has that to give.
    pub is_tall: bool,
    /// A range of sizes to point out, with its label.
    pub landmark: Option<([f64; 2], String)>,
}

impl Plot {
    pub fn against_n(y_label: impl Into<String>, scale: Scale, mut series: Vec<Series>) -> Self {
        series.retain(|series| series.sizes().next().is_some());
        let (x_label, y_label) = ("board size n", y_label.into());
        Self {
            x_label,
            y_label,
            scale,
            series,
            limit: None,
            headroom: 1.0,
            is_log_log: false,
            is_tall: false,
            landmark: None,
        }
    }

    /// Can its axis be linear? It cannot if it is about slopes.
    pub fn can_be_straight(&self) -> bool {
        let (Scale::Log(unit) | Scale::Linear(unit)) = self.scale else { return false };
        matches!(unit, Unit::Nanoseconds | Unit::Count) && !self.is_log_log
    }

    pub fn straighten(&mut self) {
        if let Scale::Log(unit) = self.scale
            && self.can_be_straight()
        {
            self.scale = Scale::Linear(unit);
            self.headroom = 1.0;
        }
    }

    fn data(&self) -> impl Iterator<Item = &Series> {
        self.series.iter().filter(|series| !series.is_guide())
    }

    pub fn is_empty(&self) -> bool {
        self.data().all(|series| series.points.is_empty())
    }

    pub fn draw(&self, frame: &Frame, size: FigureSize) -> String {
        let (width, stretch) = (size.width, if self.is_tall && !size.is_bare { 1.45 } else { 1.0 });
        let plot_height = (stretch * size.plot_height).round();
        let limit =
            self.limit.as_ref().filter(|_| self.data().any(|series| !series.timeouts.is_empty()));
        let mut values: Vec<_> = self.data().flat_map(Series::values).collect();
        values.extend(limit.map(|limit| limit.0));
        values.push(self.headroom * values.iter().copied().fold(0.0, f64::max));
        let y_axis = Axis::around(&self.y_label, self.scale, &values, plot_height);

        let is_in_view =
            |series: &&Series| !series.is_guide() || series.values().any(|v| y_axis.share(v) < 1.0);
        let legend = Legend::of(self.series.iter().filter(is_in_view));
        let is_beside = width >= NARROW;
        let widest_label = y_axis.labels().map(|label| LABEL.width(label)).fold(24.0, f64::max);
        let gutter = AXIS_TITLE.leading() + 12.0 + widest_label;
        let left = MARGIN + gutter;
        let right = width - MARGIN - if is_beside { legend.width() } else { 0.0 };
        let mut sizes: Vec<_> = self.data().flat_map(Series::sizes).map(|n| n as f64).collect();
        sizes.sort_by(f64::total_cmp);
        let is_wide = sizes.last().is_some_and(|last| last - sizes[0] > MOST_STEPS);
        let x_scale =
            if is_wide || self.is_log_log { Scale::Log(Unit::Side) } else { Scale::Steps };
        let x_axis = Axis::around(self.x_label, x_scale, &sizes, right - left);
        let x = |n: usize| left + (right - left) * x_axis.share(n as f64).max(0.0);

        frame.around(width, |canvas, start| {
            let top = match limit {
                Some((_, label)) => self.draw_timeouts(canvas, (left, start), right, x, label)?,
                None => start,
            };
            let corners = [(left, top), (right, top + plot_height)];
            let mut chart = mesh::start(canvas, corners, gutter, &x_axis, &y_axis)?;
            let bottom = top + plot_height + BELOW_AXIS;
            if let Some((value, _)) = limit {
                across(&mut chart, *value, DASHED, pen(MUTED, 1.0))?;
            }
            if let Some(([low, high], label)) = &self.landmark {
                let corners = [(*low, chart.y_range().start), (*high, chart.y_range().end)];
                chart.draw_series([Rectangle::new(corners, MUTED.mix(0.16).filled())])?;
                // The lines rise, so the top left is clear.
                canvas.paragraph((left + 8.0, top), 0.68 * (right - left), label, LABEL.bold())?;
            }
            self.series.iter().try_for_each(|series| draw_lines(&mut chart, series))?;
            self.draw_marks(&mut chart)?;
            match is_beside {
                true => Ok(legend.draw(canvas, (right, start), 0.0)?.max(bottom)),
                false => legend.draw(canvas, (0.0, bottom + 6.0), width - MARGIN),
            }
        })
    }

    /// A strip above the axis, where height means nothing. Returns the y below it.
    fn draw_timeouts(
        &self,
        canvas: &Canvas<'_>,
        (left, top): Spot,
        right: f64,
        x: impl Fn(usize) -> f64,
        label: &str,
    ) -> Drawn<f64> {
        let timed_out = |n| self.data().filter(move |series| series.timeouts.contains(&n));
        let sizes: BTreeSet<_> = self.data().flat_map(|series| &series.timeouts).collect();
        let rows = sizes.iter().map(|&&n| timed_out(n).count()).max().unwrap_or(0);
        let measure = right - left - 16.0;
        let first_row = top + 14.0 + SMALL.leading() * SMALL.wrap(label, measure).len() as f64;
        let y = |row: usize| first_row + MARK * row as f64;
        canvas.rectangle((left, top), (right, y(rows) - 4.0), WASH)?;
        canvas.paragraph((left + 8.0, top + 4.0), measure, label, SMALL)?;
        for &n in sizes {
            for (row, series) in timed_out(n).enumerate() {
                canvas.0.draw(&series.style.mark(pixel((x(n), y(row))), 0.0, true))?;
            }
        }
        Ok(y(rows) + 2.0)
    }

    /// Markers that would hide each other stand side by side, each at its own height.
    fn draw_marks(&self, chart: &mut Chart<'_>) -> Drawn {
        let mut marks = Vec::new();
        let lines = self.series.iter().filter(|series| series.shape == Shape::Line);
        for (place, series) in lines.enumerate() {
            for &point in &series.points {
                let at = coordinates(point);
                let is_hollow = series.doubted.contains(&point.0);
                marks.push((chart.backend_coord(&at), place, series.style, at, is_hollow));
            }
        }
        marks.sort_by_key(|mark| mark.0);
        // A crowd must stay clearly nearer to its own size than to the next.
        let steps = marks.windows(2).map(|pair| pair[1].0.0 - pair[0].0.0).filter(|&step| step > 0);
        let room = f64::from(steps.min().unwrap_or(i32::MAX)) / OVERSIZE / 2.0;
        for crowd in marks.chunk_by_mut(|a, b| a.0.0 == b.0.0 && b.0.1 - a.0.1 < px(MARK / 3.0)) {
            crowd.sort_by_key(|mark| mark.1);
            let gaps = (crowd.len() - 1) as f64;
            for (index, &(_, _, style, at, is_hollow)) in crowd.iter().enumerate() {
                let shift = (MARK / 2.0).min(room / gaps) * (index as f64 - gaps / 2.0);
                chart.draw_series([style.mark(at, shift, is_hollow)])?;
            }
        }
        Ok(())
    }
}

fn coordinates((n, value): Point) -> (f64, f64) {
    (n as f64, value)
}

fn dashed(
    chart: &mut Chart<'_>,
    points: Vec<(f64, f64)>,
    (dash, gap): Dashes,
    pen: ShapeStyle,
) -> Drawn {
    chart.draw_series(DashedLineSeries::new(points, px(dash), px(gap), pen)).map(drop)
}

fn across(chart: &mut Chart<'_>, value: f64, dashes: Dashes, pen: ShapeStyle) -> Drawn {
    dashed(chart, vec![(chart.x_range().start, value), (chart.x_range().end, value)], dashes, pen)
}

fn draw_lines(chart: &mut Chart<'_>, series: &Series) -> Drawn {
    let (colour, line) = (series.style.colour, pen(series.style.colour, series.style.width));
    match (series.shape, &series.points[..]) {
        (Shape::Guide(dashes), points) => dashed(chart, clipped(chart, points), dashes, line),
        (Shape::Columns, points) => {
            // A column too low to see would read as zero.
            let (half, lowest) = (0.38, chart.y_range().end / 400.0);
            for (n, value) in points.iter().copied().map(coordinates).filter(|p| p.1 > 0.0) {
                let corners = [(n - half, value.max(lowest)), (n + half, 0.0)];
                chart.draw_series([Rectangle::new(corners, colour.filled())])?;
            }
            Ok(())
        }
        (Shape::Line, points) => {
            // A line across a timeout would suggest a time for it.
            let is_unbroken =
                |a: &Point, b: &Point| !series.timeouts.iter().any(|n| (a.0..b.0).contains(n));
            for stretch in points.chunk_by(is_unbroken) {
                chart
                    .draw_series(LineSeries::new(stretch.iter().copied().map(coordinates), line))?;
            }
            // plotters' own error bar has a ring in the middle, where the marker goes.
            for &(n, low, high) in &series.whiskers {
                let ends = [(n, low), (n, high)].map(coordinates);
                let cap = |end| {
                    EmptyElement::at(end)
                        + PathElement::new([(px(-7.0), 0), (px(7.0), 0)], pen(colour, 0.75))
                };
                chart.draw_series(LineSeries::new(ends, pen(colour, 1.0)))?;
                chart.draw_series(ends.map(cap))?;
            }
            series.floor.map_or(Ok(()), |floor| across(chart, floor, DOTTED, pen(colour, 1.5)))
        }
    }
}

/// A rising line, as far as the top of the chart. plotters would clamp it into a false plateau.
fn clipped(chart: &Chart<'_>, points: &[Point]) -> Vec<(f64, f64)> {
    let (top, axis) = (chart.y_range().end, chart.as_coord_spec().y_spec());
    let mut inside: Vec<_> =
        points.iter().copied().map(coordinates).take_while(|p| p.1 <= top).collect();
    if let (Some(&(x0, y0)), Some(&(x1, y1))) = (inside.last(), points.get(inside.len())) {
        let share = (1.0 - axis.share(y0)) / (axis.share(y1) - axis.share(y0));
        inside.push((x0 + share * (x1 as f64 - x0), top));
    }
    inside
}
