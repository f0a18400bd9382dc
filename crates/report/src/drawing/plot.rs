//! A chart of figures against n. Each line has its name where it ends.

use nqueens_text::units::exact;
use plotters::prelude::*;

use super::axis::{Axis, Scale, Unit};
use super::canvas::{Canvas, IN_MEMORY, Spot, pen, pixel, px};
use super::font::{AXIS_TITLE, Font, LABEL, OVERSIZE};
use super::frame::FigureSize;
use super::labels::{GAP, Labels};
use super::palette::{GRID, INK, MUTED, PAPER};
use super::series::{Mark, Series};

/// Past this many sizes, a step for each is too fine to see, and n goes on a logarithmic axis.
const MOST_STEPS: usize = 40;
/// For the labels and the title of the horizontal axis.
const BELOW_AXIS: f64 = 48.0;
/// A shorter whisker would be hidden by its marker.
const SHORTEST_WHISKER: f64 = 11.0;
/// Lines that end this close together share a label.
const TIED: f64 = 7.0;
const NAME: Font = LABEL.bold();

type Chart<'a> = ChartContext<'a, SVGBackend<'a>, Cartesian2d<Axis, Axis>>;

#[derive(Clone)]
pub struct Plot {
    pub x_scale: Scale,
    pub y_label: String,
    pub scale: Scale,
    pub series: Vec<Series>,
    pub notes: Vec<Note>,
}

/// Points something out, in the units of the axes: an arrow, or a ring if it has no length.
#[derive(Clone)]
pub struct Note {
    pub from: Spot,
    pub to: Spot,
    pub text: String,
}

impl Plot {
    pub fn against_n(y_label: impl Into<String>, scale: Scale, mut series: Vec<Series>) -> Self {
        series.retain(|series| !series.marks.is_empty());
        let sizes = || series.iter().flat_map(|series| &series.marks).map(|mark| mark.n);
        let is_wide = sizes().max().unwrap_or(0) > sizes().min().unwrap_or(0) + MOST_STEPS;
        Self {
            x_scale: if is_wide { Scale::Log(Unit::Side) } else { Scale::Steps },
            y_label: y_label.into(),
            scale,
            series,
            notes: Vec::new(),
        }
    }

    /// The same with a linear axis for a logarithmic one, or the other way round, if that can be read.
    pub fn on_the_other_scale(&self) -> Option<Self> {
        let scale = match (self.x_scale, self.scale) {
            (Scale::Log(_), _) => return None,
            (_, Scale::Log(unit @ (Unit::Nanoseconds | Unit::Count))) => Scale::Linear(unit),
            (_, Scale::Linear(Unit::Nanoseconds)) => Scale::Log(Unit::Nanoseconds),
            _ => return None,
        };
        let mut notes = self.notes.clone();
        // An arrow that shows a factor is too short to see on a linear axis.
        notes.retain(|note| note.from == note.to);
        Some(Self { scale, notes, ..self.clone() })
    }

    pub fn data(&self) -> impl Iterator<Item = &Series> {
        self.series.iter().filter(|series| !series.is_guide)
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.data().flat_map(|series| &series.marks)
    }

    /// Draws it between `edges`, and returns the y below it.
    pub fn draw(&self, canvas: &Canvas<'_>, edges: Spot, top: f64, size: FigureSize) -> f64 {
        // Many lines need more height, where a page has that to give.
        let stretch = if self.series.len() > 6 && !size.is_bare { 1.4 } else { 1.0 };
        let height = (stretch * size.plot_height).round();
        let ends = self.marks().filter_map(|mark| mark.whisker).flatten();
        let values: Vec<_> = self.marks().map(|mark| mark.value).chain(ends).collect();
        let y_axis = Axis::around(&self.y_label, self.scale, &values, height);
        let widest_label = y_axis.labels().map(|label| LABEL.width(label)).fold(24.0, f64::max);
        let gutter = AXIS_TITLE.leading() + 12.0 + widest_label;

        let (left, bottom) = (edges.0 + gutter, top + height);
        let width = (0.4 * (edges.1 - left)).clamp(110.0, 200.0);
        let names = self.series.iter().map(Series::name);
        let right =
            edges.1 - GAP - names.map(|name| NAME.extent(&name, width).0).fold(0.0, f64::max);
        let sizes: Vec<_> = self.marks().map(|mark| mark.n as f64).collect();
        let x_axis = Axis::around("board size n", self.x_scale, &sizes, right - left);

        let extent = (right - edges.0, height + BELOW_AXIS);
        let area = canvas.area.clone().shrink(pixel((edges.0, top)), pixel(extent));
        let mut chart = ChartBuilder::on(&area)
            .y_label_area_size(px(gutter))
            .x_label_area_size(px(BELOW_AXIS))
            .build_cartesian_2d(x_axis.clone(), y_axis.clone())
            .expect(IN_MEMORY);
        chart
            .configure_mesh()
            .disable_x_mesh()
            .bold_line_style(pen(GRID, 1.0))
            .axis_style(pen(MUTED, 1.0))
            .set_all_tick_mark_size(px(5.0))
            .label_style(LABEL.style())
            .axis_desc_style(AXIS_TITLE.style())
            .x_desc(&x_axis.title)
            .y_desc(&y_axis.title)
            .draw()
            .expect(IN_MEMORY);

        let mut labels = Labels::within([(left + 3.0, top - 8.0), (edges.1, bottom + 6.0)]);
        labels.avoid(&[(left, bottom), (right, bottom)]);
        for series in &self.series {
            labels.avoid(&spots(&chart, series));
            canvas.group("line", &series.label, || self.draw_series(canvas, &mut chart, series));
        }
        for note in &self.notes {
            labels.avoid(&point_out(canvas, spot(&chart, note.from), spot(&chart, note.to)));
        }
        self.name_lines(canvas, &chart, &mut labels, width);
        for Note { from, to, text } in &self.notes {
            let (from, to) = (spot(&chart, *from), spot(&chart, *to));
            let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
            let corner = labels.place(canvas, middle, NAME.extent(text, width), MUTED);
            canvas.paragraph(corner, width, text, NAME);
        }
        bottom + BELOW_AXIS
    }

    fn draw_series(&self, canvas: &Canvas<'_>, chart: &mut Chart<'_>, series: &Series) {
        let colour = series.style.colour;
        let line = pen(colour, series.style.width);
        // A line across a timeout would suggest a time for it.
        let is_unbroken =
            |a: &Mark, b: &Mark| !series.timeouts.iter().any(|n| (a.n..b.n).contains(n));
        for stretch in series.marks.chunk_by(is_unbroken) {
            let points = in_view(chart, stretch);
            let drawn = match series.style.is_dashed {
                true => chart.draw_series(DashedLineSeries::new(points, px(7.0), px(6.0), line)),
                false => chart.draw_series(LineSeries::new(points, line)),
            };
            drawn.expect(IN_MEMORY);
        }
        for mark in series.marks.iter().filter(|_| !series.is_guide) {
            let at @ (x, _) = spot(chart, mark.at());
            let height = |value| spot(chart, (mark.n as f64, value)).1;
            if let Some([low, high]) = mark.whisker.map(|ends| ends.map(height))
                && low - high >= SHORTEST_WHISKER
            {
                canvas.line((x, low), (x, high), colour, 1.0);
                canvas.line((x - 4.0, low), (x + 4.0, low), colour, 1.0);
                canvas.line((x - 4.0, high), (x + 4.0, high), colour, 1.0);
            }
            let value = mark.text(self.scale.unit());
            let tip = format!("{}, n = {}: {value}", series.label, exact(mark.n as u64));
            canvas.group("tip", &tip, || {
                canvas.circle(at, series.style.width + 1.25, colour.filled());
                if mark.is_doubted {
                    canvas.circle(at, series.style.width, PAPER.filled());
                }
            });
        }
    }

    fn name_lines(&self, canvas: &Canvas<'_>, chart: &Chart<'_>, labels: &mut Labels, width: f64) {
        let ends =
            self.series.iter().filter_map(|series| Some((spots(chart, series).pop()?, series)));
        let mut ends: Vec<_> = ends.collect();
        ends.sort_by_key(|&(end, _)| pixel(end));
        let mut groups: Vec<_> =
            ends.chunk_by(|(a, _), (b, _)| a.0 == b.0 && b.1 - a.1 < TIED).collect();
        // The lowest chooses first, because the others can give way upwards.
        groups.sort_by(|a, b| b[0].0.1.total_cmp(&a[0].0.1));
        for tied in groups {
            let texts: Vec<_> = tied.iter().map(|(_, series)| series.name()).collect();
            let (end, colour) = (tied[0].0, tied[0].1.style.colour);
            // Lines that end early have room beside them, and often none above.
            let in_a_row = NAME.extent(&texts.join("  "), f64::MAX);
            let is_a_row =
                tied.len() > 1 && end.0 + in_a_row.0 < spot(chart, (chart.x_range().end, 1.0)).0;
            let size = if is_a_row { in_a_row } else { NAME.extent(&texts.join("\n"), width) };
            let (mut x, mut y) = labels.place(canvas, end, size, colour);
            for ((_, series), text) in tied.iter().zip(texts) {
                let font = if series.is_guide { LABEL } else { NAME }.colour(series.style.colour);
                let width = if is_a_row { f64::MAX } else { width };
                canvas.group("line", &series.label, || {
                    canvas.paragraph((x, y), width, &text, font);
                });
                if is_a_row {
                    x += NAME.width(&format!("{text}  "))
                } else {
                    y += NAME.extent(&text, width).1
                }
            }
        }
    }
}

fn spot(chart: &Chart<'_>, point: Spot) -> Spot {
    let (x, y) = chart.backend_coord(&point);
    (f64::from(x) / OVERSIZE, f64::from(y) / OVERSIZE)
}

fn spots(chart: &Chart<'_>, series: &Series) -> Vec<Spot> {
    in_view(chart, &series.marks).into_iter().map(|point| spot(chart, point)).collect()
}

/// A line, as far as the top of the chart. plotters would clamp a guide into a false plateau.
fn in_view(chart: &Chart<'_>, marks: &[Mark]) -> Vec<Spot> {
    let axis = chart.as_coord_spec().y_spec();
    let mut points: Vec<_> = marks.iter().map(|mark| mark.at()).collect();
    points.retain(|point| axis.share(point.1) >= 0.0);
    let Some(inside) = points.iter().position(|point| axis.share(point.1) > 1.0) else {
        return points;
    };
    let (x1, y1) = points[inside];
    points.truncate(inside);
    if let Some(&(x0, y0)) = points.last() {
        let share = (1.0 - axis.share(y0)) / (axis.share(y1) - axis.share(y0));
        points.push((x0 + share * (x1 - x0), chart.y_range().end));
    }
    points
}

/// Draws the arrow or the ring of a note, and returns the ends of what labels must keep off.
fn point_out(canvas: &Canvas<'_>, from: Spot, to: Spot) -> [Spot; 2] {
    const RING: f64 = 9.0;
    if from == to {
        canvas.circle(to, RING, pen(INK, 1.5));
        return [(to.0 - RING, to.1 - RING), (to.0 + RING, to.1 + RING)];
    }
    let back = (from.1 - to.1).atan2(from.0 - to.0);
    let behind =
        |angle: f64, length: f64| (to.0 + length * angle.cos(), to.1 + length * angle.sin());
    for end in [from, behind(back - 0.35, 10.0), behind(back + 0.35, 10.0)] {
        canvas.line(behind(back, 3.0), end, INK, 1.5);
    }
    [from, to]
}
