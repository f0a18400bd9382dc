//! Colours and markers. Every series has its own marker, so colour is never needed to read a chart.

use std::f64::consts::PI;

use nqueens_core::Technique;
use nqueens_study::{Run, Subject};
use plotters::style::RGBColor;

use super::scene::{Point, Scene, Shape};

pub const PAPER: RGBColor = RGBColor(255, 255, 255);
pub const INK: RGBColor = RGBColor(28, 32, 38);
pub const MUTED: RGBColor = RGBColor(92, 99, 110);
pub const GRID: RGBColor = RGBColor(226, 229, 234);
pub const WASH: RGBColor = RGBColor(243, 244, 247);
pub const ALARM: RGBColor = RGBColor(178, 34, 34);

// From the colour-blind-safe palettes of Okabe and Ito, and of Paul Tol.
pub const BLUE: RGBColor = RGBColor(0, 114, 178);
pub const VERMILION: RGBColor = RGBColor(213, 94, 0);
pub const GREEN: RGBColor = RGBColor(0, 140, 100);
const ORANGE: RGBColor = RGBColor(224, 155, 0);
const PINK: RGBColor = RGBColor(204, 121, 167);
const SKY: RGBColor = RGBColor(70, 165, 222);
const INDIGO: RGBColor = RGBColor(51, 34, 136);
const WINE: RGBColor = RGBColor(136, 34, 85);
const OLIVE: RGBColor = RGBColor(128, 128, 36);
const GREY: RGBColor = RGBColor(125, 125, 125);

/// How a series is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub colour: RGBColor,
    pub marker: Marker,
    pub width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Circle,
    /// A regular polygon: its corners, and its turn in degrees.
    Polygon(u32, f64),
    /// Its points, and its turn in degrees.
    Star(u32, f64),
}

/// The lecture's, the post's and the two bit-mask variants get the heavier lines. The last two
/// often coincide, so the one underneath is wider.
const LADDER: [(Technique, Style); 9] = [
    (Technique::Exhaustive, Style::new(GREY, Marker::Star(4, 45.0), 1.5)),
    (Technique::Permutations, Style::new(OLIVE, Marker::Star(4, 0.0), 1.5)),
    (Technique::Scan, Style::new(BLUE, Marker::Circle, 2.75)),
    (Technique::Sets, Style::new(VERMILION, Marker::Polygon(4, 45.0), 2.75)),
    (Technique::Arrays, Style::new(ORANGE, Marker::Polygon(4, 0.0), 1.5)),
    (Technique::Masks, Style::new(GREEN, Marker::Polygon(3, 0.0), 4.0)),
    (Technique::Stack, Style::new(PINK, Marker::Polygon(3, 180.0), 2.0)),
    (Technique::Tuned, Style::new(SKY, Marker::Polygon(3, 270.0), 1.5)),
    (Technique::Threads, Style::new(INDIGO, Marker::Polygon(3, 90.0), 1.5)),
];

impl Style {
    pub const fn new(colour: RGBColor, marker: Marker, width: f64) -> Self {
        Self { colour, marker, width }
    }

    /// A rung of the ladder looks the same in every run. Others take the spare styles in turn.
    pub fn of(run: &Run, subject: &Subject) -> Self {
        let rung = |subject: &Subject| {
            let is_its_own =
                |technique| run.using(technique).is_some_and(|first| first.name == subject.name);
            LADDER.iter().find(|(technique, _)| is_its_own(*technique)).map(|&(_, style)| style)
        };
        rung(subject).unwrap_or_else(|| {
            let guests = run.variants.iter().filter(|other| rung(other).is_none());
            let place = guests.take_while(|other| other.name != subject.name).count();
            let markers = [
                Marker::Star(5, 0.0),
                Marker::Polygon(5, 0.0),
                Marker::Star(3, 180.0),
                Marker::Star(6, 0.0),
                Marker::Star(3, 0.0),
            ];
            Self::new([INK, WINE, INDIGO, OLIVE][place % 4], markers[place % markers.len()], 2.75)
        })
    }

    pub fn mark(self, scene: &mut Scene, at: Point) {
        self.marker.draw(scene, at, 1.0, self.colour);
    }

    /// For what was not measured.
    pub fn mark_hollow(self, scene: &mut Scene, at: Point) {
        match self.marker.outline(at, 0.95) {
            Some(mut outline) => {
                scene.shapes.push(Shape::Polygon(outline.clone(), PAPER));
                outline.push(outline[0]);
                scene.line(&outline, self.colour, 1.25);
            }
            None => {
                self.marker.draw(scene, at, 1.1, self.colour);
                self.marker.draw(scene, at, 0.8, PAPER);
            }
        }
    }
}

impl Marker {
    fn draw(self, scene: &mut Scene, at: Point, scale: f64, colour: RGBColor) {
        match self.outline(at, scale) {
            Some(outline) => scene.shapes.push(Shape::Polygon(outline, colour)),
            None => scene.circle(at, 4.5 * scale, colour),
        }
    }

    fn outline(self, (x, y): Point, scale: f64) -> Option<Vec<Point>> {
        let (corners, turn, radii) = match self {
            Self::Circle => return None,
            Self::Polygon(3, turn) => (3, turn, [6.3; 2]),
            Self::Polygon(corners, turn) => (corners, turn, [5.6; 2]),
            Self::Star(points, turn) => (2 * points, turn, [7.2, 2.9]),
        };
        let corner = |index: u32| {
            let angle = turn.to_radians() + 2.0 * PI * f64::from(index) / f64::from(corners);
            let radius = scale * radii[index as usize % 2];
            (x + radius * angle.sin(), y - radius * angle.cos())
        };
        Some((0..corners).map(corner).collect())
    }
}
