//! From samples to a median with its spread, and from two of those to a verdict.

/// The times of one cell's samples, in nanoseconds a solve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    /// The middle sample, which an occasional interruption does not move.
    pub median: f64,
    /// The lower quartile.
    pub low: f64,
    /// The upper quartile.
    pub high: f64,
    /// How many samples there are.
    pub samples: usize,
}

impl Spread {
    /// Summarises samples, if there are any, to whole nanoseconds as the files store them.
    ///
    /// The quartiles round outwards, so that with four samples or fewer they span them all.
    pub fn of(samples: &[f64]) -> Option<Self> {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let whole = |time: f64| time.round().max(1.0);
        Some(Self {
            median: whole((sorted[last / 2] + sorted[last.div_ceil(2)]) / 2.0),
            low: whole(sorted[last / 4]),
            high: whole(sorted[last - last / 4]),
            samples: sorted.len(),
        })
    }

    /// With fewer samples there is no telling a difference from noise.
    pub const FEWEST_SAMPLES: usize = 3;

    /// A spread wider than this share of the median is called noisy.
    pub const NOISY: f64 = 0.2;

    /// The time for each of `parts`.
    pub fn divided_by(self, parts: u64) -> Self {
        let [median, low, high] =
            [self.median, self.low, self.high].map(|ns| ns / parts.max(1) as f64);
        Self { median, low, high, ..self }
    }

    /// Do the samples disagree enough to warn about?
    pub fn is_noisy(self) -> bool {
        self.high - self.low > Self::NOISY * self.median
    }
}

/// How one time compares with another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    /// The samples are too few, or too scattered, to tell a difference from noise.
    Unknown,
    /// Both times are steady, and the difference is within what noise there is.
    Tie,
    /// The challenger is this many times as fast.
    Faster(f64),
    /// The challenger takes this many times as long.
    Slower(f64),
}

impl Contest {
    /// Medians this close are a tie however steady the samples: moving code about in memory
    /// changes a time by as much.
    pub const MARGIN: f64 = 0.05;

    /// Compares `challenger` with `baseline`.
    pub fn between(challenger: Spread, baseline: Spread) -> Self {
        let speed_up = baseline.median / challenger.median;
        let overlap = challenger.low <= baseline.high && baseline.low <= challenger.high;
        let is_thin = challenger.samples.min(baseline.samples) < Spread::FEWEST_SAMPLES;
        if is_thin || overlap && (challenger.is_noisy() || baseline.is_noisy()) {
            Self::Unknown
        } else if overlap || speed_up.max(1.0 / speed_up) <= 1.0 + Self::MARGIN {
            Self::Tie
        } else if speed_up > 1.0 {
            Self::Faster(speed_up)
        } else {
            Self::Slower(1.0 / speed_up)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spread(samples: &[f64]) -> Spread {
        Spread::of(samples).unwrap()
    }

    #[test]
    fn one_outlier_moves_neither_median_nor_quartiles() {
        let expected = Spread { median: 102.0, low: 101.0, high: 103.0, samples: 5 };
        assert_eq!(spread(&[103.0, 9000.0, 100.0, 102.0, 101.0]), expected);
        assert!(!expected.is_noisy());
        assert_eq!(
            spread(&[10.0, 20.0]),
            Spread { median: 15.0, low: 10.0, high: 20.0, samples: 2 }
        );
        assert_eq!(Spread::of(&[]), None);
    }

    #[test]
    fn a_difference_within_the_noise_is_a_tie() {
        let steady = spread(&[100.0; 3]);
        assert_eq!(Contest::between(spread(&[50.0; 3]), steady), Contest::Faster(2.0));
        assert_eq!(Contest::between(spread(&[300.0; 3]), steady), Contest::Slower(3.0));
        assert_eq!(Contest::between(spread(&[104.0; 3]), steady), Contest::Tie);
        assert_eq!(Contest::between(spread(&[90.0, 150.0, 160.0]), steady), Contest::Unknown);
        assert_eq!(Contest::between(spread(&[99.0, 108.0, 110.0]), steady), Contest::Tie);
        assert_eq!(Contest::between(spread(&[10.0]), steady), Contest::Unknown);
    }
}
