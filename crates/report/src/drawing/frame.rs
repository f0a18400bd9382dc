//! What surrounds every chart, so that a chart pasted by itself still tells the whole truth.

use super::canvas::{Canvas, Drawn};
use super::font::{Font, LABEL};
use super::palette::{ALARM, MUTED, PAPER};

pub const MARGIN: f64 = 20.0;
/// A wider line of text is hard to follow.
const LONGEST_LINE: f64 = 1220.0;

/// Text is the same size in pixels in every figure, so a narrower figure prints with larger text.
#[derive(Clone, Copy, Debug)]
pub struct FigureSize {
    pub width: f64,
    /// Between the axis and the top of the data. The frame adds what its text needs.
    pub plot_height: f64,
}

impl FigureSize {
    pub const SCREEN: Self = Self { width: 900.0, plot_height: 360.0 };
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub title: String,
    pub subtitle: String,
    /// Such as an unoptimised build or an unfinished run.
    pub warnings: Vec<String>,
    pub footnote: String,
}

impl Frame {
    /// Makes an SVG. `body` draws from the y that it is given, and returns the y where it ends.
    pub fn around(&self, width: f64, body: impl FnOnce(&Canvas<'_>, f64) -> Drawn<f64>) -> String {
        let measure = (width - 2.0 * MARGIN).min(LONGEST_LINE);
        Canvas::svg(&self.title, width, |canvas| {
            let mut y =
                canvas.paragraph((MARGIN, 14.0), measure, &self.title, Font::new(20.0).bold())?;
            y = canvas.paragraph(
                (MARGIN, y + 2.0),
                measure,
                &self.subtitle,
                LABEL.colour(MUTED),
            )?;
            for warning in &self.warnings {
                let (font, inner) = (Font::new(14.0).bold().colour(PAPER), measure - 20.0);
                let height = font.leading() * font.wrap(warning, inner).len() as f64;
                canvas.rectangle(
                    (MARGIN, y + 6.0),
                    (MARGIN + measure, y + 16.0 + height),
                    ALARM,
                )?;
                y = canvas.paragraph((MARGIN + 10.0, y + 11.0), inner, warning, font)? + 5.0;
            }
            y = body(canvas, y + 16.0)?;
            let font = Font::new(11.5).colour(MUTED);
            Ok(canvas.paragraph((MARGIN, y + 8.0), measure, &self.footnote, font)? + 12.0)
        })
    }
}
