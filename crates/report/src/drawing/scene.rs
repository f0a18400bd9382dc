//! Shapes at known places, in CSS pixels from the top left.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef};
use nqueens_boards::text::printable;
use plotters::style::RGBColor;

use super::style::INK;

pub type Point = (f64, f64);

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// For readers who cannot see it.
    pub title: String,
    pub width: f64,
    pub height: f64,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Line(Vec<Point>, RGBColor, f64),
    Polygon(Vec<Point>, RGBColor),
    Circle(Point, f64, RGBColor),
    /// The point is level with the middle of the digits.
    Text(Point, String, Font),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
    /// Centred, and reading upwards.
    Upright,
}

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f64,
    pub colour: RGBColor,
    pub align: Align,
    pub is_bold: bool,
}

impl Font {
    pub const fn new(size: f64) -> Self {
        Self { size, colour: INK, align: Align::Left, is_bold: false }
    }

    pub const fn colour(self, colour: RGBColor) -> Self {
        Self { colour, ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// The font is built in. It is also wider than the ones that a browser would use instead,
    /// so text that fits in the PNG fits in the SVG.
    pub fn face(self) -> &'static FontRef<'static> {
        static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            [dejavu::sans::regular(), dejavu::sans::bold()]
                .map(|bytes| FontRef::try_from_slice(bytes).expect("the built-in font is valid"))
        });
        &FACES[usize::from(self.is_bold)]
    }

    pub fn advance(self, c: char) -> f64 {
        let face = self.face();
        self.size
            * f64::from(
                face.h_advance_unscaled(face.glyph_id(c)) / face.units_per_em().unwrap_or(1.0),
            )
    }

    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|c| self.advance(c)).sum()
    }

    /// Breaks `text` between words, into lines no wider than `width`.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut().filter(|line| self.width(&format!("{line} {word}")) <= width) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.to_owned()),
            }
        }
        lines
    }
}

impl Scene {
    pub fn line(&mut self, points: &[Point], colour: RGBColor, width: f64) {
        if points.len() > 1 {
            self.shapes.push(Shape::Line(points.to_vec(), colour, width));
        }
    }

    /// Dashes of `dash` pixels, with gaps of `gap`.
    pub fn dashes(
        &mut self,
        points: &[Point],
        colour: RGBColor,
        width: f64,
        (dash, gap): (f64, f64),
    ) {
        let mut next_dash = 0.0;
        for pair in points.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let at = |distance: f64| {
                let share = (distance / length).min(1.0);
                (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
            };
            while next_dash < length {
                self.line(&[at(next_dash), at(next_dash + dash)], colour, width);
                next_dash += dash + gap;
            }
            next_dash -= length;
        }
    }

    pub fn rectangle(&mut self, (left, top): Point, (right, bottom): Point, colour: RGBColor) {
        self.shapes.push(Shape::Polygon(
            vec![(left, top), (right, top), (right, bottom), (left, bottom)],
            colour,
        ));
    }

    pub fn circle(&mut self, centre: Point, radius: f64, colour: RGBColor) {
        self.shapes.push(Shape::Circle(centre, radius, colour));
    }

    pub fn text(&mut self, at: Point, text: &str, font: Font) {
        self.shapes.push(Shape::Text(at, printable(text), font));
    }

    /// Wrapped text whose top left is `at`. Returns the y below it.
    pub fn paragraph(&mut self, (x, mut y): Point, width: f64, text: &str, font: Font) -> f64 {
        let leading = 1.35 * font.size;
        for line in font.wrap(text, width) {
            self.text((x, y + leading / 2.0), &line, font);
            y += leading;
        }
        y
    }

    /// Text that is off the picture or on top of other text.
    #[cfg(test)]
    pub fn collisions(&self) -> Vec<String> {
        let boxes = self.shapes.iter().filter_map(|shape| {
            let Shape::Text((x, y), text, font) = shape else { return None };
            let (width, half) = (font.width(text), 0.45 * font.size);
            let edges = match font.align {
                Align::Left => [*x, y - half, x + width, y + half],
                Align::Centre => [x - width / 2.0, y - half, x + width / 2.0, y + half],
                Align::Right => [x - width, y - half, *x, y + half],
                Align::Upright => [x - half, y - width / 2.0, x + half, y + width / 2.0],
            };
            Some((text, edges))
        });
        let boxes: Vec<_> = boxes.collect();
        let mut found = Vec::new();
        for (index, (text, a)) in boxes.iter().enumerate() {
            if !(a[0] >= 0.0 && a[1] >= 0.0 && a[2] <= self.width && a[3] <= self.height) {
                found.push(format!("{text} is clipped"));
            }
            let overlaps = boxes[..index]
                .iter()
                .filter(|(_, b)| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]);
            found.extend(overlaps.map(|(other, _)| format!("{text} overlaps {other}")));
        }
        found
    }
}
