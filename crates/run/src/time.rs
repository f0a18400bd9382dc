//! The time that a report states, the ratio of two such times, and how far each can be trusted.
//!
//! A *typical time* is the geometric mean of the samples. Unlike the quickest sample, it does not
//! depend on how many there are. Unlike the median, it does not jump between a machine's speeds.

use std::fmt;

use nqueens_text::units;

/// This share of the samples at each end counts as no more extreme than its neighbour.
const CLIPPED_SHARE: f64 = 0.1;
/// Neighbouring samples share a spell, so their agreement says little. The samples are split into
/// this many periods instead, and the periods are compared.
const PERIODS: usize = 12;
/// Student's t for an interval of 90%, from three periods up.
const T: [f64; PERIODS - 2] = [2.92, 2.35, 2.13, 2.02, 1.94, 1.89, 1.86, 1.83, 1.81, 1.80];
/// Times this close are a tie however steady the samples: moving code about in memory
/// changes a time by as much.
const MARGIN: f64 = 0.05;

/// A time in nanoseconds. Its interval shows how well the parts of the run agree, and cannot show
/// how the machine's speed drifts between runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time {
    pub ns: f64,
    pub low: f64,
    pub high: f64,
    pub samples: usize,
    /// If not, it is a median between its quartiles, as the time of a random search is.
    pub is_typical: bool,
}

impl Time {
    /// With fewer samples there is no telling a difference from noise.
    pub const FEWEST_SAMPLES: usize = 3;
    /// A time that is uncertain by more than this share is called noisy.
    pub const NOISY: f64 = 0.2;

    /// The typical time of `samples`, which are in the order in which they were taken. One or two
    /// samples give no interval, so its ends are then the time itself.
    pub fn typical_of(samples: &[f64], clock_step_ns: f64) -> Option<Self> {
        let mut logs: Vec<f64> = samples.iter().map(|ns| ns.max(1.0).ln()).collect();
        let mut sorted = logs.clone();
        sorted.sort_by(f64::total_cmp);
        let clipped = (CLIPPED_SHARE * logs.len() as f64).round() as usize;
        let least = *sorted.get(clipped)?;
        let most = sorted[sorted.len() - 1 - clipped];
        for log in &mut logs {
            *log = log.clamp(least, most);
        }
        let ns = mean(&logs).exp().round();
        let mut factor = 1.0;
        if samples.len() >= Self::FEWEST_SAMPLES {
            let least_doubt = (clock_step_ns / ns).max(MARGIN / 2.0);
            factor = next_run_error(&logs).exp().max(1.0 + least_doubt);
        }
        let low = (ns / factor).floor().max(1.0);
        Some(Self { ns, low, high: (ns * factor).ceil(), samples: samples.len(), is_typical: true })
    }

    /// In whole nanoseconds, as the files store them. The quartiles round outwards, so that with
    /// four samples or fewer they span them all.
    pub fn median_of(samples: &[f64]) -> Option<Self> {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let whole = |time: f64| time.round().max(1.0);
        Some(Self {
            ns: whole((sorted[last / 2] + sorted[last.div_ceil(2)]) / 2.0),
            low: whole(sorted[last / 4]),
            high: whole(sorted[last - last / 4]),
            samples: sorted.len(),
            is_typical: false,
        })
    }

    /// The time for each of `parts`.
    pub fn divided_by(self, parts: u64) -> Self {
        let parts = parts.max(1) as f64;
        Self { ns: self.ns / parts, low: self.low / parts, high: self.high / parts, ..self }
    }

    /// How far the interval reaches above the time, as a share of it.
    pub fn doubt(self) -> f64 {
        self.high / self.ns - 1.0
    }

    /// Is it so uncertain that it needs a mark?
    pub fn is_noisy(self) -> bool {
        if self.is_typical {
            self.doubt() > Self::NOISY
        } else {
            self.high - self.low > Self::NOISY * self.ns
        }
    }
}

/// With only the digits that its interval supports.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doubt = if self.samples < Self::FEWEST_SAMPLES { Self::NOISY } else { self.doubt() };
        f.pad(&if self.is_typical {
            units::time_within(self.ns, doubt)
        } else {
            units::time(self.ns)
        })
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// How far the next run's mean of such values may lie from this one's. It needs three values.
fn next_run_error(values: &[f64]) -> f64 {
    let periods = PERIODS.min(values.len());
    let mut means = Vec::new();
    for period in 0..periods {
        let start = period * values.len() / periods;
        let end = (period + 1) * values.len() / periods;
        means.push(mean(&values[start..end]));
    }
    let middle = mean(&means);
    let squares: f64 = means.iter().map(|mean| (mean - middle).powi(2)).sum();
    let variance_of_the_mean = squares / ((periods - 1) * periods) as f64;
    // Twice, because the next run has an error of its own.
    T[periods - 3] * (2.0 * variance_of_the_mean).sqrt()
}

/// How a challenger's time compares with another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    /// The samples are too few, or too scattered, to tell a difference from noise.
    Unknown,
    /// Both times are steady, and the difference is within what noise there is.
    Tie,
    Faster,
    Slower,
}

/// One time divided by another, with the interval in which the next run is expected to find that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio {
    pub value: f64,
    pub low: f64,
    pub high: f64,
    /// The one above the line, then the one below it.
    times: [Time; 2],
}

impl Ratio {
    pub fn of(time: Time, against: Time) -> Self {
        // Two errors seldom both reach their ends, so they add like the sides of a right triangle.
        // Quartiles are not errors, and must be clear of each other.
        let combine = |one: f64, other: f64| {
            let factor = if time.is_typical && against.is_typical {
                one.ln().hypot(other.ln()).exp()
            } else {
                one * other
            };
            factor.max(1.0 + MARGIN)
        };
        let value = time.ns / against.ns;
        Self {
            value,
            low: value / combine(time.ns / time.low, against.high / against.ns),
            high: value * combine(time.high / time.ns, against.ns / against.low),
            times: [time, against],
        }
    }

    /// The one rule for "faster" and "slower": the whole interval must lie on one side of 1.
    pub fn contest(self) -> Contest {
        if self.times.iter().any(|time| time.samples < Time::FEWEST_SAMPLES) {
            Contest::Unknown
        } else if self.high < 1.0 {
            Contest::Faster
        } else if self.low > 1.0 {
            Contest::Slower
        } else if self.times.iter().any(|time| time.is_noisy()) {
            Contest::Unknown
        } else {
            Contest::Tie
        }
    }

    pub fn is_of_typical_times(self) -> bool {
        self.times.iter().all(|time| time.is_typical)
    }

    /// The larger time over the smaller.
    pub fn gap(self) -> Self {
        if self.value < 1.0 { Self::of(self.times[1], self.times[0]) } else { self }
    }

    /// Such as `1.6×`, with only the digits that its interval supports.
    pub fn text(self) -> String {
        if self.is_of_typical_times() {
            format!("{}×", units::digits(self.value, self.digits(self.value)))
        } else {
            units::factor(self.value)
        }
    }

    /// Such as `1.5 to 1.8`. The ends round outwards.
    pub fn interval_text(self) -> String {
        let end = |value: f64, round: fn(f64) -> f64| {
            let rounded = |digits: usize| {
                let step = 10f64.powi(value.log10().floor() as i32 + 1 - digits as i32);
                round(value / step) * step
            };
            // An interval that leaves out 1 must not seem to touch it.
            let mut digits = self.digits(value);
            let is_decided = self.low > 1.0 || self.high < 1.0;
            while is_decided && (rounded(digits) - 1.0).abs() < 1e-9 && digits < 6 {
                digits += 1;
            }
            units::digits(rounded(digits), digits)
        };
        format!("{} to {}", end(self.low, f64::floor), end(self.high, f64::ceil))
    }

    fn digits(self, value: f64) -> usize {
        units::supported_digits(value, self.high - self.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn within(ns: f64, factor: f64) -> Time {
        Time { ns, low: ns / factor, high: ns * factor, samples: 50, is_typical: true }
    }

    #[test]
    fn a_typical_time_is_only_as_sure_as_its_periods_agree() {
        let mixed = Time::typical_of(&[1000.0, 4000.0].repeat(24), 0.0).unwrap();
        let in_spells = Time::typical_of(&[[1000.0; 24], [4000.0; 24]].concat(), 0.0).unwrap();
        assert!(mixed.ns == 2000.0 && mixed.doubt() < 0.05 && !mixed.is_noisy());
        assert!(in_spells.ns == 2000.0 && in_spells.high >= 3000.0 && in_spells.is_noisy());
        let with_a_freak = [vec![1000.0; 4], vec![1e9]].concat();
        assert_eq!(Time::typical_of(&with_a_freak, 0.0).unwrap().ns, 1000.0);
        assert!(Time::typical_of(&[1000.0; 40], 100.0).unwrap().high >= 1100.0);
        assert_eq!(Time::typical_of(&[], 0.0), None);
    }

    #[test]
    fn one_outlier_moves_neither_median_nor_quartiles() {
        let figures = |time: Time| (time.ns, time.low, time.high, time.samples);
        let steady = Time::median_of(&[103.0, 9000.0, 100.0, 102.0, 101.0]).unwrap();
        assert!(figures(steady) == (102.0, 101.0, 103.0, 5) && !steady.is_noisy());
        assert_eq!(Time::median_of(&[10.0, 20.0]).map(figures), Some((15.0, 10.0, 20.0, 2)));
        assert_eq!(Time::median_of(&[]), None);
    }

    #[test]
    fn medians_differ_only_if_their_quartiles_are_clear_of_each_other() {
        let median = |samples: &[f64]| Time::median_of(samples).unwrap();
        let contest = |samples: &[f64]| Ratio::of(median(samples), median(&[100.0; 3])).contest();
        assert_eq!(contest(&[50.0; 3]), Contest::Faster);
        assert_eq!(contest(&[300.0; 3]), Contest::Slower);
        assert_eq!(contest(&[104.0; 3]), Contest::Tie);
        assert_eq!(contest(&[90.0, 150.0, 160.0]), Contest::Unknown);
        assert_eq!(contest(&[99.0, 108.0, 110.0]), Contest::Tie);
        assert_eq!(contest(&[10.0]), Contest::Unknown);
    }

    #[test]
    fn a_verdict_needs_the_whole_interval_on_one_side_of_1() {
        let contest = |ns, factor| Ratio::of(within(ns, factor), within(100.0, 1.01)).contest();
        assert_eq!(contest(50.0, 1.01), Contest::Faster);
        assert_eq!(contest(300.0, 1.5), Contest::Slower);
        assert_eq!(contest(104.0, 1.01), Contest::Tie);
        assert_eq!(contest(110.0, 1.15), Contest::Tie);
        assert_eq!(contest(130.0, 1.5), Contest::Unknown);
    }

    #[test]
    fn digits_stop_where_the_interval_begins() {
        let times = [(7.17e6, 1.04), (171e6, 1.03), (171e6, 1.1), (830.0, 1.3), (998e3, 1.05)];
        let texts = times.map(|(ns, factor)| within(ns, factor).to_string());
        assert_eq!(texts, ["7.2 ms", "171 ms", "170 ms", "830 ns", "1.0 ms"]);
        let ratio = Ratio::of(within(2437.0, 1.06), within(100.0, 1.06));
        assert_eq!([ratio.text(), ratio.interval_text()], ["24×", "22 to 27"]);
        let close = Ratio::of(within(1054.0, 1.01), within(1000.0, 1.01));
        assert_eq!(close.interval_text(), "1.003 to 1.11");
    }
}
