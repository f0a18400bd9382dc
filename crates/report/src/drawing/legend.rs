//! The key to a plot. plotters' own stands inside the plot, where it would cover data.

use plotters::element::DashedPathElement;

use super::canvas::{Canvas, Drawn, Spot, pen, pixel, px};
use super::font::LABEL;
use super::series::{DOTTED, Series, Shape};
use super::style::Style;

const GAP: f64 = 18.0;
/// The length of a sample of a line, and where its label starts.
const SAMPLE: f64 = 30.0;
const INDENT: f64 = 38.0;
const WIDEST_LABEL: f64 = 128.0;

pub struct Legend(Vec<Key>);

struct Key {
    lines: Vec<String>,
    style: Style,
    shape: Shape,
}

impl Legend {
    pub fn of<'a>(all: impl Iterator<Item = &'a Series>) -> Self {
        let mut keys = Vec::new();
        for &Series { ref label, style, shape, floor, .. } in
            all.filter(|series| series.shape != Shape::Columns)
        {
            keys.push(Key { lines: LABEL.wrap(label, WIDEST_LABEL), style, shape });
            if floor.is_some() {
                let lines = LABEL.wrap(&format!("{label}: start-up"), WIDEST_LABEL);
                keys.push(Key { lines, style, shape: Shape::Guide(DOTTED) });
            }
        }
        Self(keys)
    }

    /// Of one column, with the gap before it.
    pub fn width(&self) -> f64 {
        let lines = self.0.iter().flat_map(|key| &key.lines);
        lines.map(|line| GAP + INDENT + LABEL.width(line)).fold(0.0, f64::max)
    }

    /// Draws it in as many columns as fit in `width`, and returns the y below it.
    pub fn draw(&self, canvas: &Canvas<'_>, (left, mut top): Spot, width: f64) -> Drawn<f64> {
        let pitch = self.width();
        for row in self.0.chunks(((width / pitch) as usize).max(1)) {
            for (column, key) in row.iter().enumerate() {
                key.draw(canvas, (left + GAP + column as f64 * pitch, top + 8.0))?;
            }
            top += 8.0
                + LABEL.leading() * row.iter().map(|key| key.lines.len()).max().unwrap_or(0) as f64;
        }
        Ok(top)
    }
}

impl Key {
    fn draw(&self, canvas: &Canvas<'_>, (x, y): Spot) -> Drawn {
        let Style { colour, width, .. } = self.style;
        if let Shape::Guide((dash, gap)) = self.shape {
            let ends = [(x, y), (x + SAMPLE, y)].map(pixel);
            canvas.0.draw(&DashedPathElement::new(ends, px(dash), px(gap), pen(colour, 1.5)))?;
        } else {
            canvas.line((x, y), (x + SAMPLE, y), colour, width)?;
            canvas.0.draw(&self.style.mark(pixel((x, y)), SAMPLE / 2.0, false))?;
        }
        for (index, line) in self.lines.iter().enumerate() {
            canvas.text((x + INDENT, y + index as f64 * LABEL.leading()), line, LABEL)?;
        }
        Ok(())
    }
}
