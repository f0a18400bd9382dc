//! Ratios as bars that grow both ways from 1×, on a logarithmic scale.

use super::frame::{Frame, MARGIN, WIDTH};
use super::scene::{Align, Font, Scene};
use super::style::{BLUE, GRID, INK, MUTED, VERMILION};

pub struct Bar {
    pub name: String,
    pub detail: String,
    /// Above 1 is better. A tie is exactly 1.
    pub ratio: f64,
    pub verdict: String,
}

pub fn draw(frame: &Frame, bars: &[Bar]) -> Scene {
    const ROW: f64 = 46.0;
    let (name, detail, verdict) =
        (Font::new(14.5).bold(), Font::new(12.0).colour(MUTED), Font::new(13.5));
    let widest = |width: &dyn Fn(&Bar) -> f64| bars.iter().map(width).fold(0.0, f64::max);
    let left = MARGIN + 28.0 + widest(&|bar| name.width(&bar.name).max(detail.width(&bar.detail)));
    let right = WIDTH - MARGIN - 14.0 - widest(&|bar| verdict.width(&bar.verdict));
    let low = -widest(&|bar| -bar.ratio.log10()) - 0.05;
    let high = widest(&|bar| bar.ratio.log10()).max(1.0);
    let x = |ratio: f64| left + (right - left) * (ratio.log10() - low) / (high - low);

    frame.around(WIDTH, |scene, top| {
        let bottom = top + ROW * bars.len() as f64;
        let stride = (70.0 / (x(10.0) - x(1.0))).ceil() as i32;
        for power in (low.ceil() as i32..=high as i32).filter(|power| power % stride == 0) {
            let ratio = 10f64.powi(power);
            scene.line(&[(x(ratio), top), (x(ratio), bottom)], GRID, 1.0);
            let label = format!("{}×", nqueens_study::units::trimmed(ratio, 1));
            scene.text((x(ratio), bottom + 14.0), &label, verdict.align(Align::Centre));
        }
        for (index, bar) in bars.iter().enumerate() {
            let y = top + ROW * (index as f64 + 0.5);
            scene.text((MARGIN, y - 8.0), &bar.name, name);
            scene.text((MARGIN, y + 9.0), &bar.detail, detail);
            scene.rectangle(
                (x(1.0), y - 12.0),
                (x(bar.ratio), y + 12.0),
                if bar.ratio > 1.0 { BLUE } else { VERMILION },
            );
            scene.text((x(bar.ratio.max(1.0)) + 8.0, y), &bar.verdict, verdict);
        }
        scene.line(&[(x(1.0), top), (x(1.0), bottom)], INK, 1.25);
        let label = Font::new(14.5).align(Align::Centre);
        scene.text(((left + right) / 2.0, bottom + 38.0), "speed-up (logarithmic scale)", label);
        bottom + 50.0
    })
}
