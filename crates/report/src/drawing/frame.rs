//! What surrounds every chart, so that a chart pasted by itself still tells the whole truth.

use super::scene::{Font, Scene};
use super::style::{ALARM, MUTED, PAPER};

pub const WIDTH: f64 = 900.0;
pub const MARGIN: f64 = 20.0;

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub title: String,
    pub subtitle: String,
    /// Such as an unoptimised build or an unfinished run.
    pub warnings: Vec<String>,
    pub footnote: String,
}

impl Frame {
    /// Starts a scene. `body` draws from the y that it is given, and returns the y where it ends.
    pub fn around(&self, width: f64, body: impl FnOnce(&mut Scene, f64) -> f64) -> Scene {
        let mut scene = Scene { title: self.title.clone(), width, ..Scene::default() };
        let measure = width.min(1.4 * WIDTH) - 2.0 * MARGIN;
        let mut y = scene.paragraph((MARGIN, 14.0), measure, &self.title, Font::new(20.0).bold());
        y = scene.paragraph(
            (MARGIN, y + 2.0),
            measure,
            &self.subtitle,
            Font::new(13.5).colour(MUTED),
        );
        for warning in &self.warnings {
            let font = Font::new(14.0).bold().colour(PAPER);
            let height = 1.35 * font.size * font.wrap(warning, measure - 20.0).len() as f64;
            scene.rectangle((MARGIN, y + 6.0), (MARGIN + measure, y + 16.0 + height), ALARM);
            y = scene.paragraph((MARGIN + 10.0, y + 11.0), measure - 20.0, warning, font) + 5.0;
        }
        y = body(&mut scene, y + 16.0);
        y = scene.paragraph(
            (MARGIN, y + 8.0),
            measure,
            &self.footnote,
            Font::new(11.5).colour(MUTED),
        );
        scene.height = (y + 12.0).ceil();
        scene
    }
}
