//! One solution, with the squares that one of its queens attacks.

use plotters::style::RGBColor;

use super::font::{Font, SMALL};
use super::frame::{Frame, MARGIN};
use super::palette::{MUTED, PAPER};

const SIDE: f64 = 120.0;
const WIDTH: f64 = 200.0;
const ATTACKED: RGBColor = RGBColor(190, 220, 240);

pub fn draw(frame: &Frame, columns: &[usize]) -> String {
    let cell = SIDE / columns.len() as f64;
    let left = (WIDTH - SIDE) / 2.0;
    frame.around(WIDTH, |canvas, below_the_title| {
        let top = below_the_title - 8.0;
        for (row, &queen) in columns.iter().enumerate() {
            let y = top + cell * row as f64;
            for column in 0..columns.len() {
                let x = left + cell * column as f64;
                let sideways = column.abs_diff(columns[0]);
                let is_attacked = row == 0 || sideways == 0 || sideways == row;
                let fill = if is_attacked { ATTACKED } else { PAPER };
                canvas.rectangle((x, y), (x + cell, y + cell), fill)?;
            }
            let middle = (left + cell * (queen as f64 + 0.5), y + cell / 2.0);
            canvas.text(middle, "♛", Font::new(0.85 * cell).centred())?;
        }
        for line in 0..=columns.len() {
            let offset = cell * line as f64;
            canvas.line((left + offset, top), (left + offset, top + SIDE), MUTED, 1.0)?;
            canvas.line((left, top + offset), (left + SIDE, top + offset), MUTED, 1.0)?;
        }
        let key = "The top queen attacks the shaded squares.";
        let measure = WIDTH - 2.0 * MARGIN;
        Ok(canvas.paragraph((MARGIN, top + SIDE + 6.0), measure, key, SMALL)? - MARGIN)
    })
}
