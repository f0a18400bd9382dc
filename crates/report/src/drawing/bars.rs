//! Speed-ups as bars that grow from 1×, on a logarithmic scale.

use plotters::prelude::*;

use super::axis::{Axis, Scale, Unit};
use super::canvas::pen;
use super::font::{AXIS_TITLE, LABEL, SMALL};
use super::frame::{Frame, MARGIN, NARROW};
use super::mesh::{self, BELOW_AXIS};
use super::palette::{BLUE, INK, PAPER};

const ROW: f64 = 42.0;
const HALF_BAR: f64 = 10.0;
/// The axis reaches at least this far, so that a small gain looks small.
const LEAST_REACH: f64 = 10.0;

pub struct Bar {
    pub name: String,
    pub detail: String,
    /// At least 1.
    pub ratio: f64,
    /// Stands at its end.
    pub label: String,
}

pub fn draw(frame: &Frame, bars: &[Bar], width: f64) -> String {
    let name = AXIS_TITLE.bold();
    let widest = |width: &dyn Fn(&Bar) -> f64| bars.iter().map(width).fold(0.0, f64::max);
    let beside = 16.0 + widest(&|bar| name.width(&bar.name).max(SMALL.width(&bar.detail)));
    // Without room beside the bars, each bar's words stand above it.
    let is_stacked = width < NARROW || beside > 0.4 * width;
    let left = MARGIN + if is_stacked { 12.0 } else { beside };
    let right = width - MARGIN - widest(&|bar| LABEL.width(&bar.label));
    let words = |bar: &Bar| format!("{} {}", bar.name, bar.detail);
    let measure = width - left - MARGIN;
    let above = if is_stacked {
        widest(&|bar| LABEL.leading() * LABEL.wrap(&words(bar), measure).len() as f64)
    } else {
        0.0
    };
    let row = if is_stacked { above + 2.0 * HALF_BAR + 8.0 } else { ROW };
    let ratios: Vec<_> = bars.iter().map(|bar| bar.ratio).chain([1.0, LEAST_REACH]).collect();
    let axis = Axis::around("speed-up", Scale::Log(Unit::Factor), &ratios, right - left);
    let (last, height) = (bars.len() as f64 - 1.0, row * bars.len() as f64);
    let rows = Axis::around("", Scale::Steps, &[0.0, last], height);

    frame.around(width, |canvas, top| {
        let mut chart =
            mesh::start(canvas, [(left, top), (right, top + height)], 0.0, &axis, &rows)?;
        chart.draw_series(LineSeries::new([(1.0, -0.5), (1.0, last + 0.5)], pen(INK, 1.25)))?;
        for (index, bar) in bars.iter().enumerate() {
            let (middle, half) = (last - index as f64 - above / row / 2.0, HALF_BAR / row);
            let corners = [(1.0, middle - half), (bar.ratio, middle + half)];
            chart.draw_series([Rectangle::new(corners, BLUE.filled())])?;
            let end = left + (right - left) * axis.share(bar.ratio);
            let y = top + row * (index as f64 + 0.5) + above / 2.0;
            if is_stacked {
                let start = y - HALF_BAR - above - 1.0;
                canvas.rectangle((left - 2.0, start), (width - MARGIN, start + above), PAPER)?;
                canvas.paragraph((left, start), measure, &words(bar), LABEL)?;
            } else {
                canvas.text((MARGIN, y - 8.0), &bar.name, name)?;
                canvas.text((MARGIN, y + 9.0), &bar.detail, SMALL)?;
            }
            // On a patch of paper, so that no grid line runs through the words.
            let patch = (end + 10.0 + LABEL.width(&bar.label), y + 10.0);
            canvas.rectangle((end + 4.0, y - 10.0), patch, PAPER)?;
            canvas.text((end + 8.0, y), &bar.label, LABEL)?;
        }
        Ok(top + height + BELOW_AXIS)
    })
}
