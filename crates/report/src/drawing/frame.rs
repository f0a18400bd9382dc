//! What surrounds every chart, so that a chart pasted by itself still tells the whole truth.

use super::canvas::{Canvas, PAGE_WIDTH};
use super::font::{Font, LABEL};
use super::palette::{ALARM, MUTED, PAPER};

pub const MARGIN: f64 = 14.0;
/// A narrower figure stacks what a wider one puts side by side.
pub const NARROW: f64 = 600.0;
/// A wider line of text is hard to follow.
const LONGEST_LINE: f64 = 1220.0;

/// Text is the same size in pixels in every figure, so a narrower figure prints with larger text.
#[derive(Clone, Copy, Debug)]
pub struct FigureSize {
    pub width: f64,
    /// Between the axis and the top of the data. The frame adds what its text needs.
    pub plot_height: f64,
    /// A tree must keep to the width too, and so grows sideways.
    pub binds_a_tree: bool,
    /// Only the title and the warnings stay. The other words go to a caption.
    pub is_bare: bool,
}

impl FigureSize {
    pub const USUAL: Self =
        Self { width: PAGE_WIDTH, plot_height: 280.0, binds_a_tree: false, is_bare: false };
    pub const PAGE: Self = Self { binds_a_tree: true, ..Self::USUAL };
    pub const BRIEF: Self = Self { plot_height: 180.0, ..Self::PAGE };
    pub const PHONE: Self = Self { width: 370.0, plot_height: 220.0, ..Self::PAGE };
    pub const HALF: Self = Self { is_bare: true, ..Self::PHONE };
    pub const SLIDE: Self = Self { width: 700.0, plot_height: 230.0, is_bare: true, ..Self::USUAL };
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
    /// What is drawn of it at this size.
    pub fn at(&self, size: FigureSize) -> Self {
        let mut frame = self.clone();
        if size.is_bare {
            frame.subtitle.clear();
            frame.footnote.clear();
        }
        frame
    }

    /// The words that a bare figure lacks.
    pub fn small_print(&self) -> String {
        format!("{} {}", self.subtitle, self.footnote).trim().to_owned()
    }

    /// Makes an SVG. `body` draws from the y that it is given, and returns the y where it ends.
    pub fn around(&self, width: f64, body: impl FnOnce(&Canvas<'_>, f64) -> f64) -> String {
        let measure = (width - 2.0 * MARGIN).min(LONGEST_LINE);
        Canvas::svg(&self.title, width, |canvas| {
            let title = Font::new(if width < NARROW { 15.0 } else { 18.0 }).bold();
            let mut y = canvas.paragraph((MARGIN, 10.0), measure, &self.title, title);
            let muted = LABEL.colour(MUTED);
            y = canvas.paragraph((MARGIN, y + 2.0), measure, &self.subtitle, muted);
            for warning in &self.warnings {
                let (font, inner) = (Font::new(14.0).bold().colour(PAPER), measure - 20.0);
                let bottom_right = (MARGIN + measure, y + 16.0 + font.extent(warning, inner).1);
                canvas.rectangle((MARGIN, y + 6.0), bottom_right, ALARM);
                y = canvas.paragraph((MARGIN + 10.0, y + 11.0), inner, warning, font) + 5.0;
            }
            y = body(canvas, y + 12.0);
            let font = Font::new(11.5).colour(MUTED);
            canvas.paragraph((MARGIN, y + 6.0), measure, &self.footnote, font) + 8.0
        })
    }
}
