//! plotters' drawing area, addressed in CSS pixels from the top left.

use std::cell::RefCell;

use maud::html;
use nqueens_text::printable;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::font::{Font, OVERSIZE, SMALL};

pub type Spot = (f64, f64);

/// Why plotters cannot fail here.
pub const IN_MEMORY: &str = "a string can be written";
pub const PAGE_WIDTH: f64 = 740.0;
/// Every picture has this scale on paper, so a page's figure is 16 cm wide, and half a page's 8 cm.
pub const PIXELS_PER_CM: f64 = PAGE_WIDTH / 16.0;
/// A picture's height is known only when it has been drawn, so it is cut from a sheet this long.
const SHEET_HEIGHT: f64 = 100_000.0;

pub fn px(length: f64) -> i32 {
    (length * OVERSIZE).round() as i32
}

pub fn pixel((x, y): Spot) -> (i32, i32) {
    (px(x), px(y))
}

pub fn pen(colour: RGBColor, width: f64) -> ShapeStyle {
    colour.stroke_width(px(width) as u32)
}

/// plotters cannot write a group. So this text is drawn in place of each tag, and replaced at the end.
/// No other text can hold it, because it is not printable.
const TAG: &str = "\u{1}";

pub struct Canvas<'a> {
    pub area: DrawingArea<SVGBackend<'a>, Shift>,
    tags: &'a RefCell<Vec<String>>,
}

impl Canvas<'_> {
    /// The SVG of whatever `draw` does. That returns the picture's height.
    pub fn svg(title: &str, width: f64, draw: impl FnOnce(&Canvas<'_>) -> f64) -> String {
        let mut svg = String::new();
        let tags = RefCell::default();
        let sheet = SVGBackend::with_string(&mut svg, (px(width) as u32, px(SHEET_HEIGHT) as u32));
        let height = draw(&Canvas { area: sheet.into_drawing_area(), tags: &tags }).ceil();

        let mut rest = svg.split_once('>').map_or("", |(_, body)| body);
        let mut body = String::new();
        for tag in tags.take() {
            let (before, after) = rest.split_once(TAG).expect("each tag was drawn");
            body += before.rsplit_once("<text").map_or("", |(before, _)| before);
            body += &tag;
            rest = after.trim_start_matches("\n</text>\n");
        }
        // plotters centres text on its small letters, and digits need it lower than that.
        let body = (body + rest).replace("\" dy=\"0.5ex\"", "\" dy=\"0.36em\"");
        let (title, (across, down)) = (html! { title { (title) } }.0, pixel((width, height)));
        let [width, height] = [width, height].map(|side| format!("{:.3}cm", side / PIXELS_PER_CM));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {across} {down}\" stroke-linejoin=\"round\">\n{title}\n\
             <rect width=\"{across}\" height=\"{down}\" fill=\"#FFFFFF\"/>{body}"
        )
    }

    /// Marks whatever `draw` draws for the page's script: as a `line` to hide, or with a `tip` to show.
    pub fn group(&self, kind: &str, text: &str, draw: impl FnOnce()) {
        self.tag(format!("<g data-{kind}=\"{}\">", html! { (printable(text)) }.0));
        draw();
        self.tag("</g>".to_owned());
    }

    fn tag(&self, tag: String) {
        self.tags.borrow_mut().push(tag);
        self.area.draw_text(TAG, &SMALL.style(), (0, 0)).expect(IN_MEMORY);
    }

    pub fn line(&self, from: Spot, to: Spot, colour: RGBColor, width: f64) {
        let line = PathElement::new([pixel(from), pixel(to)], pen(colour, width));
        self.area.draw(&line).expect(IN_MEMORY);
    }

    pub fn rectangle(&self, corner: Spot, opposite: Spot, colour: RGBColor) {
        let rectangle = Rectangle::new([pixel(corner), pixel(opposite)], colour.filled());
        self.area.draw(&rectangle).expect(IN_MEMORY);
    }

    pub fn circle(&self, centre: Spot, radius: f64, style: ShapeStyle) {
        self.area.draw(&Circle::new(pixel(centre), px(radius), style)).expect(IN_MEMORY);
    }

    /// `at` is level with the middle of the digits.
    pub fn text(&self, at: Spot, text: &str, font: Font) {
        self.area.draw_text(&printable(text), &font.style(), pixel(at)).expect(IN_MEMORY);
    }

    /// Wrapped text whose top left is `at`. Returns the y below it.
    pub fn paragraph(&self, (x, mut y): Spot, width: f64, text: &str, font: Font) -> f64 {
        for line in font.wrap(text, width) {
            self.text((x, y + font.leading() / 2.0), &line, font);
            y += font.leading();
        }
        y
    }
}
