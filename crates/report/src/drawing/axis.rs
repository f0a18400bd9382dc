//! The vertical axis of a plot: its range, and where its labels go.
//!
//! plotters' own logarithmic axis prints labels such as `9.999999999999999e-6`, so this one is ours.

use nqueens_study::units;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Nanoseconds, by powers of ten.
    LogTime,
    LogCount,
    /// From zero.
    Linear,
}

pub struct Axis {
    scale: Scale,
    /// In logarithms, on a logarithmic axis.
    low: f64,
    high: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// An axis that holds every one of `values`.
    pub fn around(scale: Scale, values: impl Iterator<Item = f64>) -> Self {
        let values = values.filter(|value| *value > 0.0 && value.is_finite());
        let (least, most) =
            values.fold((f64::MAX, 0f64), |(least, most), v| (least.min(v), most.max(v)));
        let (least, most) = if most > 0.0 { (least, most) } else { (1.0, 1.0) };
        if scale == Scale::Linear {
            let decade = 10f64.powf((most / 6.0).log10().floor());
            let step = [1.0, 2.0, 5.0]
                .map(|m| m * decade)
                .into_iter()
                .find(|step| most / step <= 6.0)
                .unwrap_or(10.0 * decade);
            let steps = (most * 1.03 / step).ceil();
            let ticks = (0..=steps as u32)
                .map(|index| f64::from(index) * step)
                .map(|v| (v, units::trimmed(v, 3)));
            return Self { scale, low: 0.0, high: steps * step, ticks: ticks.collect() };
        }

        let (low, high) = ((least.log10() - 0.05).floor(), most.log10() + 0.05);
        let high = (high + 0.03 * (high - low)).max(low + 1.0);
        let multiples: &[f64] = if high - low < 3.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let stride = ((high - low) / 17.0).ceil() as usize;
        let decades = (low as i32..=high as i32).step_by(stride);
        let mut ticks: Vec<_> = match scale {
            // People do not think of 100,000 s.
            Scale::LogTime => {
                let long = [
                    ("10 s", 1e10),
                    ("1 min", 6e10),
                    ("10 min", 6e11),
                    ("1 hour", 36e11),
                    ("1 day", 864e11),
                    ("1 week", 6048e11),
                ];
                let short = decades
                    .filter(|&power| power <= 9)
                    .flat_map(|power| multiples.iter().map(move |m| m * 10f64.powi(power)));
                short
                    .map(|ns| (ns, units::round_time(ns)))
                    .chain(long.map(|(label, ns)| (ns, label.to_owned())))
                    .collect()
            }
            _ if high < 5.0 => {
                let counts =
                    decades.flat_map(|power| multiples.iter().map(move |m| m * 10f64.powi(power)));
                counts.map(|count| (count, units::trimmed(count, 1))).collect()
            }
            _ => decades.map(|power| (10f64.powi(power), units::power_of_ten(power))).collect(),
        };
        ticks.retain(|(value, _)| (low - 1e-9..=high).contains(&value.log10()));
        if ticks.len() < 2 {
            let label = |value| {
                if scale == Scale::LogTime {
                    units::round_time(value)
                } else {
                    units::trimmed(value, 3)
                }
            };
            ticks = [low, low + 1.0]
                .map(|power| 10f64.powf(power))
                .map(|value| (value, label(value)))
                .into();
        }
        Self { scale, low, high, ticks }
    }

    /// How far up `value` is: 0 at the bottom and 1 at the top.
    pub fn share(&self, value: f64) -> f64 {
        let value = if self.scale == Scale::Linear { value } else { value.log10() };
        (value - self.low) / (self.high - self.low)
    }
}
