//! The key to a plot. It stands beside the plot, so that it never covers data.

use super::plot::{FORECAST_DASH, Kind, LABEL, Pattern, Series};
use super::scene::{Point, Scene};
use super::style::{INK, Marker, Style};

const GAP: f64 = 18.0;
/// The room for a sample of the line.
const SAMPLE: f64 = 38.0;

/// Each entry's lines of text, and how its sample is drawn.
pub struct Legend(Vec<(Vec<String>, Key)>);

enum Key {
    Solid(Style),
    Broken(Style, Pattern),
    Forecast,
}

impl Legend {
    pub fn of(all: &[Series]) -> Self {
        let mut entries = Vec::new();
        for series in all {
            match series.kind {
                Kind::Measured => entries.push((&series.label[..], Key::Solid(series.style))),
                Kind::Guide(pattern) => {
                    entries.push((&series.label, Key::Broken(series.style, pattern)))
                }
                Kind::Columns => {}
            }
            if series.floor.is_some() {
                entries.push(("its start-up", Key::Broken(series.style, Pattern::Dotted)));
            }
        }
        if all.iter().any(|series| !series.forecast.is_empty()) {
            entries.push(("forecast, not measured", Key::Forecast));
        }
        Self(entries.into_iter().map(|(label, key)| (LABEL.wrap(label, 150.0), key)).collect())
    }

    pub fn width(&self) -> f64 {
        let lines = self.0.iter().flat_map(|(lines, _)| lines);
        lines.map(|line| GAP + SAMPLE + LABEL.width(line)).fold(0.0, f64::max)
    }

    /// Draws it beside the plot's top right corner, and returns the y below it.
    pub fn draw(&self, scene: &mut Scene, (right, top): Point) -> f64 {
        let (x, mut y) = (right + GAP, top + 8.0);
        for (lines, key) in &self.0 {
            let (sample, middle) = ([(x, y), (x + 30.0, y)], (x + 15.0, y));
            match key {
                Key::Solid(style) => {
                    scene.line(&sample, style.colour, style.width);
                    style.mark(scene, middle);
                }
                Key::Broken(style, pattern) => {
                    scene.dashes(&sample, style.colour, 1.5, pattern.dash())
                }
                Key::Forecast => {
                    scene.dashes(&sample, INK, 1.25, FORECAST_DASH);
                    Style::new(INK, Marker::Circle, 1.0).mark_hollow(scene, middle);
                }
            }
            for line in lines {
                scene.text((x + SAMPLE, y), line, LABEL);
                y += 17.0;
            }
            y += 9.0;
        }
        y
    }
}
