//! Starts a plotters chart, with its axes, labels and grid in the project's look.

use plotters::prelude::*;

use super::axis::Axis;
use super::canvas::{Canvas, Drawn, Spot, pen, pixel, px};
use super::font::{AXIS_TITLE, LABEL};
use super::palette::{GRID, MUTED};

pub type Chart<'a> = ChartContext<'a, SVGBackend<'a>, Cartesian2d<Axis, Axis>>;

/// For the labels and the title of the horizontal axis.
pub const BELOW_AXIS: f64 = 52.0;

/// The data go between the two corners, and `gutter` to their left is for the vertical axis.
/// Grid lines run from the vertical axis if there is one, and otherwise from the horizontal.
pub fn start<'a>(
    canvas: &Canvas<'a>,
    [(left, top), (right, bottom)]: [Spot; 2],
    gutter: f64,
    x: &Axis,
    y: &Axis,
) -> Drawn<Chart<'a>> {
    let size = (right - left + gutter, bottom - top + BELOW_AXIS);
    let mut chart =
        ChartBuilder::on(&canvas.0.clone().shrink(pixel((left - gutter, top)), pixel(size)))
            .y_label_area_size(px(gutter))
            .x_label_area_size(px(BELOW_AXIS))
            .build_cartesian_2d(x.clone(), y.clone())?;
    let mut mesh = chart.configure_mesh();
    if gutter > 0.0 { mesh.disable_x_mesh() } else { mesh.disable_y_mesh() }
        .bold_line_style(pen(GRID, 1.0))
        .axis_style(pen(MUTED, 1.0))
        .set_all_tick_mark_size(px(5.0))
        .label_style(LABEL.style())
        .axis_desc_style(AXIS_TITLE.style())
        .x_desc(&x.title)
        .y_desc(&y.title)
        .draw()?;
    Ok(chart)
}
