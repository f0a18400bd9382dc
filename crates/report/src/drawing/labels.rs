//! Puts each label as near to its line as it can go, without covering a line or another label.

use std::f64::consts::PI;

use plotters::style::RGBColor;

use super::canvas::{Canvas, Spot};

/// The least distance from a label to the spot that it names.
pub const GAP: f64 = 9.0;
/// From further away, a thin line leads to that spot.
const NEAR: f64 = 20.0;
/// A clear view from further away is worth less than nearness.
const MOST_TRIES: usize = 250;
const FURTHEST: usize = 420;
/// In sixteenths of a turn from the right, which is where a reader looks first.
const DIRECTIONS: [f64; 16] =
    [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0, -5.0, 5.0, -6.0, 6.0, -7.0, 7.0, 8.0];
/// A label goes to the left only where that is this much nearer.
const DISLIKE_OF_THE_LEFT: f64 = 15.0;
/// The room round a line, and the distance between the spots that stand for it.
const CLEARANCE: f64 = 4.0;

/// Its top left and bottom right.
type Area = [Spot; 2];

pub struct Labels {
    bounds: Area,
    ink: Vec<Spot>,
    placed: Vec<Area>,
}

fn overlap([(left, top), (right, bottom)]: Area, [start, end]: Area, room: f64) -> bool {
    start.0 < right + room && end.0 > left - room && start.1 < bottom + room && end.1 > top - room
}

impl Labels {
    pub fn within(bounds: Area) -> Self {
        Self { bounds, ink: Vec::new(), placed: Vec::new() }
    }

    /// Keeps labels off the line through `spots`.
    pub fn avoid(&mut self, spots: &[Spot]) {
        self.ink.extend(spots);
        for pair in spots.windows(2) {
            let (across, down) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let steps = (across.hypot(down) / CLEARANCE).ceil();
            let spot = |step: u32| {
                let share = f64::from(step) / steps;
                (pair[0].0 + share * across, pair[0].1 + share * down)
            };
            self.ink.extend((1..steps as u32).map(spot));
        }
    }

    /// Finds room for a label of this size, and returns its top left.
    pub fn place(&mut self, canvas: &Canvas<'_>, spot: Spot, size: Spot, colour: RGBColor) -> Spot {
        let is_free = |area: &Area| !self.placed.iter().any(|&other| overlap(*area, other, 1.0));
        let is_blank =
            |area: &Area| !self.ink.iter().any(|&ink| overlap(*area, [ink, ink], CLEARANCE));
        // Across another line, a label would seem to name that one.
        let is_in_sight = |area: &Area| {
            let (x, y) = nearest(spot, *area);
            let way = [(x.min(spot.0), y.min(spot.1)), (x.max(spot.0), y.max(spot.1))];
            let is_in_the_way =
                |&ink: &Spot| distance(ink, spot) > GAP && overlap(way, [ink, ink], 2.0);
            is_free(&way) && !self.ink.iter().any(is_in_the_way)
        };
        let areas = || self.areas(spot, size).filter(is_free);
        let best = areas().take(MOST_TRIES).filter(is_blank).find(is_in_sight);
        // In a crowded chart it is better to cover a line than to leave one without a name.
        let Some(area) = best.or_else(|| areas().find(is_blank)).or_else(|| areas().next()) else {
            return spot;
        };
        self.placed.push(area);
        if best.is_none() || distance(spot, nearest(spot, area)) > NEAR {
            canvas.line(spot, nearest(spot, area), colour, 0.75);
            self.avoid(&[spot, nearest(spot, area)]);
        }
        area[0]
    }

    /// The places for a label inside the bounds, from the nearest outwards.
    fn areas(&self, (x, y): Spot, (width, height): Spot) -> impl Iterator<Item = Area> {
        let [first, last] = self.bounds;
        let rings = (0..FURTHEST).step_by(3).flat_map(|step| DIRECTIONS.map(|turn| (step, turn)));
        rings.filter_map(move |(step, turn)| {
            let (down, across) = (turn * PI / 8.0).sin_cos();
            let reach = GAP + step as f64 - if across < -0.1 { DISLIKE_OF_THE_LEFT } else { 0.0 };
            // The label's own edge is at that distance, and not its middle.
            let left = x + reach * across + width * ((3.0 * across).clamp(-1.0, 1.0) - 1.0) / 2.0;
            let top = y + reach * down + height * (down - 1.0) / 2.0;
            let is_inside = left >= first.0
                && top >= first.1
                && left + width <= last.0
                && top + height <= last.1;
            (reach >= GAP && is_inside).then_some([(left, top), (left + width, top + height)])
        })
    }
}

fn nearest((x, y): Spot, [(left, top), (right, bottom)]: Area) -> Spot {
    (x.clamp(left - 2.0, right + 2.0), y.clamp(top, bottom))
}

fn distance(one: Spot, other: Spot) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}
