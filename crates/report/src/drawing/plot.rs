//! A chart of figures against n, with its legend beside it.

use super::axis::{Axis, Scale};
use super::frame::{Frame, MARGIN, WIDTH};
use super::legend::Legend;
use super::scene::{Align, Font, Point, Scene};
use super::style::{GRID, MUTED, Style, WASH};

pub const LABEL: Font = Font::new(13.5);
const PLOT_HEIGHT: f64 = 420.0;
pub const FORECAST_DASH: (f64, f64) = (6.0, 4.0);
const GUIDE_DASH: (f64, f64) = (2.0, 3.5);

pub struct Plot {
    pub x_label: &'static str,
    pub y_label: String,
    pub scale: Scale,
    pub series: Vec<Series>,
    /// Sizes that the x axis shows even if nothing is drawn there.
    pub sizes: Vec<usize>,
    /// The limit on a solve, with its label. Timeouts are shown above it, off the axis.
    pub limit: Option<(f64, String)>,
}

pub struct Series {
    pub label: String,
    pub style: Style,
    pub kind: Kind,
    pub points: Vec<Datum>,
    pub timeouts: Vec<usize>,
    /// Continues the points, and is never drawn like them.
    pub forecast: Vec<(usize, f64)>,
    /// A program's start-up time.
    pub floor: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Measured,
    /// A formula to compare with, which may run off the top of the chart.
    Guide(Pattern),
    Columns,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Dotted,
    Dashed,
}

pub struct Datum {
    pub n: usize,
    pub value: f64,
    pub spread: Option<(f64, f64)>,
}

impl Series {
    pub fn new(
        label: impl Into<String>,
        style: Style,
        points: impl IntoIterator<Item = (usize, f64)>,
    ) -> Self {
        let points =
            points.into_iter().map(|(n, value)| Datum { n, value, spread: None }).collect();
        Self {
            label: label.into(),
            style,
            kind: Kind::Measured,
            points,
            timeouts: Vec::new(),
            forecast: Vec::new(),
            floor: None,
        }
    }

    fn values(&self) -> impl Iterator<Item = f64> {
        let spreads =
            self.points.iter().filter_map(|point| point.spread).flat_map(|(low, high)| [low, high]);
        let forecasts = self.forecast.iter().map(|point| point.1);
        self.points
            .iter()
            .map(|point| point.value)
            .chain(spreads)
            .chain(forecasts)
            .chain(self.floor)
    }

    fn sizes(&self) -> impl Iterator<Item = usize> {
        let forecasts = self.forecast.iter().map(|point| point.0);
        self.points
            .iter()
            .map(|point| point.n)
            .chain(forecasts)
            .chain(self.timeouts.iter().copied())
    }
}

/// Where the data go.
struct Area {
    left: f64,
    right: f64,
    top: f64,
    first_n: usize,
    last_n: usize,
    axis: Axis,
}

impl Area {
    fn step(&self) -> f64 {
        (self.right - self.left) / (self.last_n - self.first_n + 1) as f64
    }

    fn x(&self, n: usize) -> f64 {
        self.left + self.step() * (n as f64 - self.first_n as f64 + 0.5)
    }

    fn y(&self, value: f64) -> f64 {
        self.top + PLOT_HEIGHT * (1.0 - self.axis.share(value))
    }

    fn at(&self, n: usize, value: f64) -> Point {
        (self.x(n), self.y(value))
    }
}

impl Plot {
    pub fn against_n(y_label: impl Into<String>, scale: Scale, series: Vec<Series>) -> Self {
        Self {
            x_label: "board size n",
            y_label: y_label.into(),
            scale,
            series,
            sizes: Vec::new(),
            limit: None,
        }
    }

    pub fn draw(&self, frame: &Frame) -> Scene {
        let data = || self.series.iter().filter(|series| !matches!(series.kind, Kind::Guide(_)));
        let sizes = || data().flat_map(Series::sizes).chain(self.sizes.iter().copied());
        let limit =
            self.limit.as_ref().filter(|_| data().any(|series| !series.timeouts.is_empty()));
        let headroom = self.series.iter().any(|series| matches!(series.kind, Kind::Guide(_)));
        let values = data()
            .flat_map(Series::values)
            .flat_map(|value| [value, if headroom { 1e3 * value } else { value }]);
        let axis = Axis::around(self.scale, values.chain(limit.map(|limit| limit.0)));

        let legend = Legend::of(&self.series);
        let widest_tick = axis.ticks.iter().map(|tick| LABEL.width(&tick.1)).fold(24.0, f64::max);
        let (left, right) = (MARGIN + 32.0 + widest_tick, WIDTH - MARGIN - legend.width());

        frame.around(WIDTH, |scene, top| {
            let (first_n, last_n) = (sizes().min().unwrap_or(0), sizes().max().unwrap_or(0));
            let mut area = Area { left, right, top, first_n, last_n, axis };
            if let Some((_, label)) = limit {
                area.top = self.draw_timeouts(scene, &area, label);
            }
            self.draw_axes(scene, &area);
            if let Some((value, _)) = limit {
                scene.dashes(
                    &[(left, area.y(*value)), (right, area.y(*value))],
                    MUTED,
                    1.0,
                    (9.0, 4.0),
                );
            }
            self.series.iter().for_each(|series| draw_lines(scene, &area, series));
            for series in self.series.iter().filter(|series| series.kind == Kind::Measured) {
                series
                    .forecast
                    .iter()
                    .for_each(|&(n, value)| series.style.mark_hollow(scene, area.at(n, value)));
                series
                    .points
                    .iter()
                    .for_each(|point| series.style.mark(scene, area.at(point.n, point.value)));
            }
            if data().all(|series| series.points.is_empty()) {
                let middle = ((left + right) / 2.0, area.top + PLOT_HEIGHT / 2.0);
                scene.text(
                    middle,
                    "Nothing was measured",
                    Font::new(17.0).colour(MUTED).align(Align::Centre),
                );
            }
            legend.draw(scene, (right, top)).max(area.top + PLOT_HEIGHT + 52.0)
        })
    }

    /// A strip above the axis, where height means nothing. Returns the y below it.
    fn draw_timeouts(&self, scene: &mut Scene, area: &Area, label: &str) -> f64 {
        let timed_out = |n| self.series.iter().filter(move |series| series.timeouts.contains(&n));
        let across = ((area.step() / 15.0) as usize).max(1);
        let rows = (area.first_n..=area.last_n)
            .map(|n| timed_out(n).count().div_ceil(across))
            .max()
            .unwrap_or(0);
        let bottom = area.top + 26.0 + 15.0 * rows as f64;
        scene.rectangle((area.left, area.top), (area.right, bottom), WASH);
        scene.text((area.left + 8.0, area.top + 12.0), label, Font::new(12.0).colour(MUTED));
        for n in area.first_n..=area.last_n {
            let series: Vec<_> = timed_out(n).collect();
            for (row, group) in series.chunks(across).enumerate() {
                for (place, series) in group.iter().enumerate() {
                    let offset = 15.0 * (place as f64 - (group.len() - 1) as f64 / 2.0);
                    series.style.mark_hollow(
                        scene,
                        (area.x(n) + offset, area.top + 30.0 + 15.0 * row as f64),
                    );
                }
            }
        }
        bottom + 4.0
    }

    fn draw_axes(&self, scene: &mut Scene, area: &Area) {
        let bottom = area.top + PLOT_HEIGHT;
        for (value, label) in &area.axis.ticks {
            let y = area.y(*value);
            scene.line(&[(area.left, y), (area.right, y)], GRID, 1.0);
            scene.text((area.left - 8.0, y), label, LABEL.align(Align::Right));
        }
        let stride = (24.0 / area.step()).ceil() as usize;
        for n in area.first_n..=area.last_n {
            let is_labelled = n.is_multiple_of(stride);
            scene.line(
                &[(area.x(n), bottom), (area.x(n), bottom + if is_labelled { 6.0 } else { 3.0 })],
                MUTED,
                1.0,
            );
            if is_labelled {
                scene.text((area.x(n), bottom + 17.0), &n.to_string(), LABEL.align(Align::Centre));
            }
        }
        scene.line(&[(area.left, area.top), (area.left, bottom), (area.right, bottom)], MUTED, 1.0);
        let font = Font::new(14.5);
        scene.text(
            ((area.left + area.right) / 2.0, bottom + 41.0),
            self.x_label,
            font.align(Align::Centre),
        );
        scene.text(
            (MARGIN + 8.0, area.top + PLOT_HEIGHT / 2.0),
            &self.y_label,
            font.align(Align::Upright),
        );
    }
}

impl Pattern {
    pub fn dash(self) -> (f64, f64) {
        if self == Self::Dotted { GUIDE_DASH } else { (11.0, 4.0) }
    }
}

fn draw_lines(scene: &mut Scene, area: &Area, series: &Series) {
    let Style { colour, width, .. } = series.style;
    let place = |point: &Datum| area.at(point.n, point.value);
    match series.kind {
        Kind::Guide(pattern) => {
            let points = clipped(series.points.iter().map(place), area.top);
            scene.dashes(&points, colour, width, pattern.dash());
            if let [(x, y)] = points[..] {
                scene.dashes(&[(x - 30.0, y), (x + 30.0, y)], colour, width, pattern.dash());
            }
        }
        Kind::Columns => {
            let half = (0.38 * area.step()).min(40.0);
            for (x, y) in series.points.iter().filter(|point| point.value > 0.0).map(place) {
                scene.rectangle(
                    (x - half, y.min(area.y(0.0) - 1.0)),
                    (x + half, area.y(0.0)),
                    colour,
                );
            }
        }
        Kind::Measured => {
            // A line across a timeout would suggest a time for it.
            let is_unbroken =
                |a: &Datum, b: &Datum| !series.timeouts.iter().any(|n| (a.n..b.n).contains(n));
            for stretch in series.points.chunk_by(is_unbroken) {
                scene.line(&stretch.iter().map(place).collect::<Vec<_>>(), colour, width);
            }
            for (x, (low, high)) in
                series.points.iter().filter_map(|point| Some((area.x(point.n), point.spread?)))
            {
                let (low, high) = (area.y(low), area.y(high));
                scene.line(&[(x, low), (x, high)], colour, 1.0);
                [low, high]
                    .into_iter()
                    .for_each(|y| scene.line(&[(x - 7.0, y), (x + 7.0, y)], colour, 0.75));
            }
            let forecast = series.forecast.iter().map(|&(n, value)| area.at(n, value));
            let continued: Vec<_> =
                series.points.last().map(place).into_iter().chain(forecast).collect();
            scene.dashes(&continued, colour, 1.25, FORECAST_DASH);
            if let Some(floor) = series.floor {
                scene.dashes(
                    &[(area.left, area.y(floor)), (area.right, area.y(floor))],
                    colour,
                    1.5,
                    GUIDE_DASH,
                );
            }
        }
    }
}

/// A rising line, as far as the top of the chart. Clamping it instead would draw a false plateau.
fn clipped(points: impl Iterator<Item = Point>, top: f64) -> Vec<Point> {
    let mut inside: Vec<Point> = Vec::new();
    for (x, y) in points {
        if y < top {
            let crossing =
                inside.last().map(|&(x0, y0)| (x0 + (x - x0) * (y0 - top) / (y0 - y), top));
            inside.extend(crossing);
            break;
        }
        inside.push((x, y));
    }
    inside
}
