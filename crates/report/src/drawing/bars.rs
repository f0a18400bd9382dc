//! Ratios as bars that grow both ways from 1×, on a logarithmic scale.

use plotters::prelude::*;

use super::axis::{Axis, Scale, Unit};
use super::canvas::pen;
use super::font::{AXIS_TITLE, LABEL, SMALL};
use super::frame::{Frame, MARGIN};
use super::mesh::{self, BELOW_AXIS};
use super::palette::{self, INK, VERMILION};

const ROW: f64 = 46.0;
/// The axis reaches at least this far, so that a small gain looks small.
const LEAST_REACH: f64 = 10.0;

pub struct Bar {
    pub name: String,
    pub detail: String,
    /// Above 1 is better. A tie is exactly 1.
    pub ratio: f64,
    pub verdict: String,
}

pub fn draw(frame: &Frame, bars: &[Bar], width: f64) -> String {
    let name = AXIS_TITLE.bold();
    let widest = |width: &dyn Fn(&Bar) -> f64| bars.iter().map(width).fold(0.0, f64::max);
    let left = MARGIN + 16.0 + widest(&|bar| name.width(&bar.name).max(SMALL.width(&bar.detail)));
    let right = width - MARGIN - widest(&|bar| LABEL.width(&bar.verdict));
    let ratios: Vec<_> = bars.iter().map(|bar| bar.ratio).chain([1.0, LEAST_REACH]).collect();
    let axis = Axis::around("speed-up", Scale::Log(Unit::Factor), &ratios, right - left);
    let (last, height) = (bars.len() as f64 - 1.0, ROW * bars.len() as f64);
    let rows = Axis::around("", Scale::Steps, &[0.0, last], height);

    frame.around(width, |canvas, top| {
        let mut chart =
            mesh::start(canvas, [(left, top), (right, top + height)], 0.0, &axis, &rows)?;
        for (index, bar) in bars.iter().enumerate() {
            let middle = last - index as f64;
            let colour = if bar.ratio > 1.0 { palette::BLUE } else { VERMILION };
            let corners = [(1.0, middle - 0.26), (bar.ratio, middle + 0.26)];
            chart.draw_series([Rectangle::new(corners, colour.filled())])?;
            let (end, y) = (
                left + (right - left) * axis.share(bar.ratio.max(1.0)),
                top + ROW * (index as f64 + 0.5),
            );
            canvas.text((MARGIN, y - 8.0), &bar.name, name)?;
            canvas.text((MARGIN, y + 9.0), &bar.detail, SMALL)?;
            // On a patch of paper, so that no grid line runs through the words.
            let patch = (end + 10.0 + LABEL.width(&bar.verdict), y + 10.0);
            canvas.rectangle((end + 4.0, y - 10.0), patch, palette::PAPER)?;
            canvas.text((end + 8.0, y), &bar.verdict, LABEL)?;
        }
        chart.draw_series(LineSeries::new([(1.0, -0.5), (1.0, last + 0.5)], pen(INK, 1.25)))?;
        Ok(top + height + BELOW_AXIS)
    })
}
