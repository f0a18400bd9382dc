//! Knuth's estimate of a search tree's size, by random descents.
//!
//! A probe goes down from the root, picking one free square at random in each row. If it had
//! m₁, m₂, … choices, it pretends that the whole tree branches like that, and so has
//! 1 + m₁ + m₁m₂ + … nodes. Averaged over all probes, that is exactly the true size.
//!
//! D. E. Knuth, "Estimating the efficiency of backtrack programs", Math. Comp. 29 (1975).

use nqueens_core::Size;

/// One random descent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Probe {
    /// The free squares in each row that it reached; a final 0 is a dead end.
    pub choices: Vec<u32>,
    /// The columns that it picked, from 0.
    pub columns: Vec<usize>,
    /// Its estimate of the nodes, root included.
    pub nodes: f64,
    pub squares_tried: f64,
    /// Its estimate of the solutions: 0 unless it filled the board.
    pub solutions: f64,
}

impl Probe {
    /// Descends anew, and returns the width that it supposes for the deepest level reached.
    fn descend(&mut self, n: Size, random: &mut fastrand::Rng) -> f64 {
        self.choices.clear();
        self.columns.clear();
        self.nodes = 1.0;
        self.squares_tried = 0.0;
        self.solutions = 0.0;
        let mut columns = 0u32;
        let mut diagonals = 0u32;
        let mut anti_diagonals = 0u32;
        let mut width = 1.0;
        for _row in 0..n.get() {
            let free = n.full_mask() & !(columns | diagonals | anti_diagonals);
            self.squares_tried += width * n.get() as f64;
            self.choices.push(free.count_ones());
            if free == 0 {
                return width;
            }
            width *= f64::from(free.count_ones());
            self.nodes += width;
            let from_pick =
                (0..random.u32(..free.count_ones())).fold(free, |rest, _| rest & (rest - 1));
            self.columns.push(from_pick.trailing_zeros() as usize);
            let queen = 1 << from_pick.trailing_zeros();
            columns |= queen;
            diagonals = (diagonals | queen) << 1;
            anti_diagonals = (anti_diagonals | queen) >> 1;
        }
        self.solutions = width;
        width
    }
}

/// An estimate with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The mean of the probes.
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

/// The size of the backtracking tree, from many probes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// Placements and the root.
    pub nodes: Interval,
    /// Attacked squares included.
    pub squares_tried: Interval,
    /// Full boards.
    pub solutions: Interval,
    /// How many probes filled the board.
    pub solved_probes: u64,
}

impl Estimate {
    /// With fewer probes that filled the board, the estimate of the solutions is rough.
    pub const FEWEST_SOLVED: u64 = 5;

    /// Sends down `probes` probes (at least 2), showing each to `on_probe`.
    pub fn new(n: Size, probes: u64, seed: u64, mut on_probe: impl FnMut(&Probe)) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let [mut nodes, mut squares_tried, mut solutions] = [Moments::default(); 3];
        let mut probe = Probe::default();
        let mut widest = 0f64;
        let mut solved_probes = 0;
        for _ in 0..probes.max(2) {
            widest = widest.max(probe.descend(n, &mut random));
            nodes.add(probe.nodes);
            squares_tried.add(probe.squares_tried);
            solutions.add(probe.solutions);
            solved_probes += u64::from(probe.solutions > 0.0);
            on_probe(&probe);
        }
        // Until several probes have found a solution, any of them might have been a large one.
        let plausible =
            if solved_probes < Self::FEWEST_SOLVED { widest } else { solutions.largest };
        Self {
            nodes: nodes.interval(nodes.largest),
            squares_tried: squares_tried.interval(squares_tried.largest),
            solutions: solutions.interval(plausible),
            solved_probes,
        }
    }
}

/// A running mean and variance, by Welford's method.
#[derive(Clone, Copy, Default)]
struct Moments {
    count: f64,
    mean: f64,
    squares: f64,
    largest: f64,
}

impl Moments {
    fn add(&mut self, value: f64) {
        let surprise = value - self.mean;
        self.count += 1.0;
        self.mean += surprise / self.count;
        self.squares += surprise * (value - self.mean);
        self.largest = self.largest.max(value);
    }

    /// Probes are skewed: most are small and a few are huge, so "mean ± 2 standard errors" is too
    /// low too often. This takes the mean to follow a gamma distribution, and allows at the upper
    /// end for one more probe as large as `plausible`. With many probes the two agree.
    fn interval(&self, plausible: f64) -> Interval {
        let freedom = self.count - 1.0;
        let variance = self.squares / freedom / self.count;
        // Student's t at 97.5%, to within 2%.
        let t = 1.96 + 2.37 / freedom + 2.82 / freedom.powi(2) + 5.55 / freedom.powi(4);
        let unseen = (plausible - self.mean) / self.count;
        Interval {
            estimate: self.mean,
            low: gamma_quantile(self.mean, variance, -t),
            high: gamma_quantile(self.mean + unseen, variance + unseen * unseen, t),
        }
    }
}

/// The Wilson–Hilferty approximation, `z` standard deviations from the middle.
fn gamma_quantile(mean: f64, variance: f64, z: f64) -> f64 {
    if variance == 0.0 {
        return mean;
    }
    let spread = variance / (9.0 * mean * mean);
    mean * (1.0 - spread + z * spread.sqrt()).max(0.0).powi(3)
}

#[cfg(test)]
mod tests {
    use nqueens_core::published;

    use super::*;

    fn estimate(n: usize, probes: u64, seed: u64) -> Estimate {
        Estimate::new(Size::new(n).unwrap(), probes, seed, |_| {})
    }

    fn truths(n: usize, estimate: Estimate) -> [(Interval, f64); 3] {
        [
            (estimate.nodes, published::nodes(n)),
            (estimate.squares_tried, published::squares_tried(n)),
            (estimate.solutions, published::solutions(n)),
        ]
        .map(|(interval, truth)| (interval, truth.unwrap() as f64))
    }

    #[test]
    fn intervals_cover_about_95_times_in_100() {
        const SEEDS: u32 = 400;
        for (n, probes) in [(8, 20), (12, 20), (18, 20), (8, 500), (14, 500)] {
            let mut covered = [0; 3];
            for seed in 0..SEEDS {
                for (hits, (interval, truth)) in
                    covered.iter_mut().zip(truths(n, estimate(n, probes, seed.into())))
                {
                    *hits += u32::from((interval.low..=interval.high).contains(&truth));
                }
            }
            let shares = covered.map(|hits| f64::from(hits) / f64::from(SEEDS));
            assert!(
                shares.iter().all(|&share| share >= 0.92),
                "n = {n}, {probes} probes: {shares:?}"
            );
            // An interval so wide that it always covers would be no use.
            assert!(
                probes == 20 || shares.iter().all(|&share| share <= 0.99),
                "n = {n}: {shares:?}"
            );
        }
    }

    #[test]
    fn a_hundred_thousand_probes_come_within_2_percent_at_18() {
        let [(nodes, truth), ..] = truths(18, estimate(18, 100_000, 1));
        assert!((nodes.estimate / truth - 1.0).abs() < 0.02);
    }

    #[test]
    fn trees_without_a_choice_are_exact_and_seeds_repeat() {
        for n in [0, 1] {
            for (interval, truth) in truths(n, estimate(n, 2, 0)) {
                assert_eq!(interval, Interval { estimate: truth, low: truth, high: truth });
            }
        }
        assert_eq!(estimate(32, 50, 7), estimate(32, 50, 7));
        assert_ne!(estimate(32, 50, 7), estimate(32, 50, 8));
    }
}
