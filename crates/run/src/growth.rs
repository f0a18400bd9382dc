//! Fits a curve to times that grow like a search tree.
//!
//! The ratio from one n to the next is not constant, as for an exponential: it rises roughly in
//! step with n. So the curve is `ln y = ln n! + b·n + c`. The power of n! is not fitted, because a
//! little noise would swing it wildly. Everything is done in logarithms, because n! grows so fast.

/// A size and the figure at that size.
pub type Point = (usize, f64);

pub fn ln_factorial(n: usize) -> f64 {
    (2..=n).map(|k| (k as f64).ln()).sum()
}

/// The p for which figures grow like nᵖ: their slope on log-log axes. It needs three sizes.
pub fn exponent(points: &[Point]) -> Option<f64> {
    let logs: Vec<_> = points.iter().map(|&(n, y)| ((n as f64).ln(), y.ln())).collect();
    let middle = logs.iter().map(|log| log.0).sum::<f64>() / logs.len() as f64;
    let together: f64 = logs.iter().map(|(x, y)| (x - middle) * y).sum();
    let slope = together / logs.iter().map(|(x, _)| (x - middle).powi(2)).sum::<f64>();
    (logs.len() >= 3 && slope.is_finite()).then_some(slope)
}

/// A fitted curve, and how well the same method predicts a size that it was not shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    curve: Curve,
    /// The sizes that it was fitted to.
    pub sizes: Vec<usize>,
    /// The miss at the largest of them, of a fit made without it. 0.1 means by a factor of 1.1.
    pub error: f64,
    /// Odd and even sizes follow separate curves, so this one fits neither.
    pub alternates: bool,
}

impl Fit {
    /// Below this size the tree is too small to have settled into its growth.
    pub const SMALLEST_SIZE: usize = 5;
    pub const FEWEST_POINTS: usize = 4;
    /// Only the largest sizes are used, since small boards say little about large ones.
    const MOST_POINTS: usize = 5;

    /// Fits the largest of `points`, which are in ascending order of n, if there are enough.
    pub fn new(points: &[Point]) -> Option<Self> {
        let usable: Vec<Point> =
            points.iter().copied().filter(|&(n, y)| n >= Self::SMALLEST_SIZE && y > 0.0).collect();
        let used = &usable[usable.len().saturating_sub(Self::MOST_POINTS)..];
        if used.len() < Self::FEWEST_POINTS {
            return None;
        }
        let (&(n, hidden), shown) = used.split_last()?;
        Some(Self {
            curve: Curve::through(used),
            sizes: used.iter().map(|point| point.0).collect(),
            error: (Curve::through(shown).ln_at(n) - hidden.ln()).abs().exp_m1(),
            alternates: alternates(used),
        })
    }

    pub fn at(&self, n: usize) -> f64 {
        self.curve.ln_at(n).exp()
    }

    /// The `k` of the curve written as `n! / kⁿ`, times a constant.
    pub fn base(&self) -> f64 {
        (-self.curve.b).exp()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Curve {
    b: f64,
    c: f64,
}

impl Curve {
    /// Through the middle of the two largest sizes. The slope is a median, so that one odd size
    /// does not tilt the curve.
    fn through(points: &[Point]) -> Self {
        let mut slopes: Vec<f64> = slopes(points).collect();
        slopes.sort_by(f64::total_cmp);
        let b = (slopes[(slopes.len() - 1) / 2] + slopes[slopes.len() / 2]) / 2.0;
        let c = points.iter().rev().take(2).map(|&point| intercept(point, b)).sum::<f64>() / 2.0;
        Self { b, c }
    }

    fn ln_at(self, n: usize) -> f64 {
        ln_factorial(n) + self.b * n as f64 + self.c
    }
}

/// The `c` that puts the curve with this `b` through a point.
fn intercept((n, y): Point, b: f64) -> f64 {
    y.ln() - ln_factorial(n) - b * n as f64
}

/// The `b` between each point and the next.
fn slopes(points: &[Point]) -> impl Iterator<Item = f64> {
    let rise = |pair: &[Point]| intercept(pair[1], 0.0) - intercept(pair[0], 0.0);
    points.windows(2).map(move |pair| rise(pair) / (pair[1].0 - pair[0].0) as f64)
}

/// Do the steps between consecutive sizes go long, short, long, by a factor of 2 or more?
fn alternates(points: &[Point]) -> bool {
    let steps: Vec<f64> = slopes(points).collect();
    let changes: Vec<f64> = steps.windows(2).map(|pair| pair[1] - pair[0]).collect();
    points.windows(2).all(|pair| pair[1].0 == pair[0].0 + 1)
        && changes.iter().all(|change| change.abs() > 2f64.ln())
        && changes.windows(2).all(|pair| pair[0] * pair[1] < 0.0)
}

#[cfg(test)]
mod tests {
    use nqueens_core::published;

    use super::*;

    fn nodes(sizes: std::ops::RangeInclusive<usize>) -> Vec<Point> {
        sizes.map(|n| (n, published::nodes(n).unwrap() as f64)).collect()
    }

    #[test]
    fn a_curve_of_the_fitted_form_is_recovered_exactly() {
        let curve = |n: usize| (ln_factorial(n) - n as f64 * 2f64.ln() + 3.0).exp();
        let fit = Fit::new(&(6..13).map(|n| (n, curve(n))).collect::<Vec<_>>()).unwrap();
        assert!((fit.base() - 2.0).abs() < 1e-9 && fit.error < 1e-9);
    }

    #[test]
    fn the_error_comes_from_sizes_that_the_trial_fit_never_saw() {
        let mut points: Vec<Point> = (8..=12).map(|n| (n, ln_factorial(n).exp())).collect();
        points[4].1 *= 3.0;
        assert!((Fit::new(&points).unwrap().error - 2.0).abs() < 1e-9);
    }

    #[test]
    fn one_flattered_small_size_does_not_tilt_a_fit_of_times() {
        let mut points: Vec<Point> = (8..=12).map(|n| (n, ln_factorial(n).exp())).collect();
        points[0].1 /= 5.0;
        let fit = Fit::new(&points).unwrap();
        assert!((fit.at(15).ln() - ln_factorial(15)).abs() < 1e-9 && fit.error < 1e-9);
    }

    #[test]
    fn sizes_that_alternate_are_noticed() {
        let fit = |odd: f64| {
            let time = |n: usize| (n, ln_factorial(n).exp() * [1.0, odd][n % 2]);
            Fit::new(&Vec::from_iter((13..=17).map(time))).unwrap()
        };
        assert!(fit(3.0).alternates && !fit(1.1).alternates);
    }

    #[test]
    fn a_power_is_recovered_from_three_sizes() {
        let points = [16, 48, 256].map(|n| (n, 0.7 * (n as f64).powf(1.5)));
        assert!((exponent(&points).unwrap() - 1.5).abs() < 1e-9);
        assert_eq!(exponent(&points[..2]), None);
    }

    #[test]
    fn too_few_points_give_no_fit() {
        assert_eq!(Fit::new(&nodes(0..=7)), None);
    }
}
