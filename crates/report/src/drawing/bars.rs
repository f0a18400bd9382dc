//! A row for each variant, and a column of bars for each of its figures. Every bar starts at zero.

use nqueens_run::{Run, Variant};
use plotters::style::RGBColor;

use super::canvas::{Canvas, Spot};
use super::font::{Font, LABEL, SMALL};
use super::frame::NARROW;
use super::palette::{GRID, WASH, pale};
use super::style::Style;

const HEADING: Font = LABEL.bold();
const HALF_BAR: f64 = 9.0;
/// Between a bar and its label, and twice that between columns.
const GAP: f64 = 6.0;
/// A column leaves its longest bar at least this much.
const LEAST_LENGTH: f64 = 30.0;

pub struct Bars {
    pub rows: Vec<Row>,
    pub columns: Vec<Column>,
}

pub struct Row {
    pub name: String,
    pub colour: RGBColor,
    /// Sets it apart from the rows above.
    pub preface: Option<String>,
}

#[derive(Default)]
pub struct Column {
    pub heading: String,
    pub note: &'static str,
    /// It is what the others come to, and is shaded.
    pub is_result: bool,
    /// One for each row.
    pub bars: Vec<Bar>,
}

#[derive(Default)]
pub struct Bar {
    pub value: f64,
    /// This much of the value is drawn pale, at the end of the bar.
    pub pale: f64,
    pub label: String,
    /// What pointing at it shows.
    pub tip: String,
}

impl Column {
    fn least_width(&self) -> f64 {
        let labels = self.bars.iter().map(|bar| LEAST_LENGTH + GAP + HEADING.width(&bar.label));
        labels.fold(HEADING.width(&self.heading).max(SMALL.width(self.note)), f64::max) + 2.0 * GAP
    }

    /// The pixels for each unit, so that every bar and its label fit in `width`.
    fn scale(&self, width: f64) -> f64 {
        let room = |bar: &Bar| (width - 3.0 * GAP - HEADING.width(&bar.label)).max(1.0) / bar.value;
        self.bars.iter().map(room).fold(f64::MAX, f64::min)
    }
}

impl Bars {
    pub fn of<'a>(
        run: &Run,
        variants: impl Iterator<Item = &'a Variant>,
        columns: Vec<Column>,
    ) -> Self {
        let row = |variant: &Variant| Row {
            name: variant.name.clone(),
            colour: Style::of(run, variant).colour,
            preface: None,
        };
        Self { rows: variants.map(row).collect(), columns }
    }

    /// Draws them between `edges`, and returns the y below them.
    pub fn draw(&self, canvas: &Canvas<'_>, edges: Spot, mut top: f64) -> f64 {
        let width = edges.1 - edges.0;
        let most = if width < NARROW { 0.4 * width } else { 0.18 * width };
        let extents = self.rows.iter().map(|row| HEADING.extent(&row.name, most).0);
        let names = extents.fold(0.0, f64::max);
        let least: f64 = self.columns.iter().map(Column::least_width).sum();
        // Columns that do not fit side by side stand one below another.
        let together = if names + GAP + least <= width { self.columns.len() } else { 1 };
        for columns in self.columns.chunks(together) {
            top = self.draw_columns(canvas, columns, edges, (top, names)) + GAP;
        }
        top - GAP
    }

    fn draw_columns(
        &self,
        canvas: &Canvas<'_>,
        columns: &[Column],
        (start, end): Spot,
        (top, names): Spot,
    ) -> f64 {
        // It is said once, with the last of the columns.
        let is_last = columns.last().map(|last| &last.heading)
            == self.columns.last().map(|last| &last.heading);
        let words = |row: &Row| row.preface.clone().filter(|_| is_last).unwrap_or_default();
        let preface = |row: &Row| SMALL.extent(&words(row), end - start).1;
        let mut middles = Vec::new();
        let mut bottom = top + HEADING.leading() + SMALL.leading() + GAP;
        for row in &self.rows {
            let height = HEADING.extent(&row.name, names).1 + 1.2 * GAP;
            bottom += if row.preface.is_some() { preface(row) + GAP } else { 0.0 } + height;
            middles.push((bottom - height / 2.0, bottom - height - preface(row)));
        }

        let mut left = start + names + GAP;
        let spare = end - left - columns.iter().map(Column::least_width).sum::<f64>();
        for column in columns {
            let width = column.least_width() + spare / columns.len() as f64;
            if column.is_result {
                canvas.rectangle((left, top - 2.0), (left + width, bottom + 2.0), WASH);
            }
            canvas.text((left + GAP, top + 11.0), &column.heading, HEADING);
            canvas.text((left + GAP, top + 28.0), column.note, SMALL);
            let font = if column.is_result { HEADING } else { LABEL };
            for ((row, bar), &(y, _)) in self.rows.iter().zip(&column.bars).zip(&middles) {
                let draw =
                    || bar.draw(canvas, (left + GAP, y), column.scale(width), row.colour, font);
                canvas.group("tip", &format!("{}: {}", row.name, bar.tip), draw);
            }
            left += width;
        }

        for (row, (middle, above)) in self.rows.iter().zip(middles) {
            let font = HEADING.colour(row.colour).to_the_left();
            let corner = (start + names, middle - font.extent(&row.name, names).1 / 2.0);
            canvas.paragraph(corner, names, &row.name, font);
            if row.preface.is_some() {
                canvas.line((start, above - GAP / 2.0), (end, above - GAP / 2.0), GRID, 1.5);
                canvas.paragraph((start, above), end - start, &words(row), SMALL);
            }
        }
        bottom + 2.0
    }
}

impl Bar {
    fn draw(&self, canvas: &Canvas<'_>, (x, y): Spot, scale: f64, colour: RGBColor, font: Font) {
        if self.value == 0.0 {
            return canvas.text((x, y), &self.label, SMALL);
        }
        // A bar too short to see would read as zero.
        let end = x + (scale * self.value).max(1.25);
        canvas.rectangle((x, y - HALF_BAR), (end, y + HALF_BAR), pale(colour));
        if self.pale < self.value {
            canvas.rectangle((x, y - HALF_BAR), (end - scale * self.pale, y + HALF_BAR), colour);
        }
        canvas.text((end + GAP, y), &self.label, font);
    }
}
