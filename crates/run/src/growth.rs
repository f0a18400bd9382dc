//! Fits a curve to figures that grow like a search tree.
//!
//! The ratio from one n to the next is not constant, as for an exponential: it rises roughly in
//! step with n. So the curve is `ln y = a·ln n! + b·n + c`. Everything is done in logarithms,
//! because nⁿ passes 64 bits at n = 16.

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

/// The kind of figure, which decides how much the curve may bend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figures {
    /// Exact counts: `a`, `b` and `c` are all fitted.
    Exact,
    /// Times: `a` is held at 1, because a little noise swings a fitted `a` wildly, and the slope
    /// is a median, so that one odd size does not tilt the curve.
    Noisy,
}

impl Figures {
    /// Fewer points than this are not fitted.
    pub const fn fewest_points(self) -> usize {
        match self {
            Self::Exact => 6,
            Self::Noisy => 4,
        }
    }

    /// Only the largest sizes are used, since small boards say little about large ones.
    const fn most_points(self) -> usize {
        match self {
            Self::Exact => 7,
            Self::Noisy => 5,
        }
    }
}

/// A fitted curve, and how well the same method predicts sizes that it was not shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    curve: Curve,
    /// The sizes that it was fitted to.
    pub sizes: Vec<usize>,
    /// The largest of them, which a trial fit was made without.
    pub held_out: Vec<usize>,
    /// The trial fit's worst miss on those: 0.1 means by a factor of 1.1, either way.
    pub error: f64,
}

impl Fit {
    /// Below this size the tree is too small to have settled into its growth.
    pub const SMALLEST_SIZE: usize = 5;

    /// Fits the largest of `points`, which are in ascending order of n, if there are enough.
    pub fn new(points: &[Point], figures: Figures) -> Option<Self> {
        let usable: Vec<Point> =
            points.iter().copied().filter(|&(n, y)| n >= Self::SMALLEST_SIZE && y > 0.0).collect();
        let used = &usable[usable.len().saturating_sub(figures.most_points())..];
        if used.len() < figures.fewest_points() {
            return None;
        }
        let (shown, hidden) =
            used.split_at(used.len() - if figures == Figures::Exact { 2 } else { 1 });
        let through = match figures {
            Figures::Exact => Curve::least_squares,
            Figures::Noisy if alternates(used) => Curve::two_steps,
            Figures::Noisy => Curve::median_step,
        };
        let trial = through(shown);
        let miss = |&(n, y): &Point| (trial.ln_at(n) - y.ln()).abs().exp_m1();
        Some(Self {
            curve: through(used),
            sizes: used.iter().map(|point| point.0).collect(),
            held_out: hidden.iter().map(|point| point.0).collect(),
            error: hidden.iter().map(miss).fold(0.0, f64::max),
        })
    }

    pub fn at(&self, n: usize) -> f64 {
        self.curve.ln_at(n).exp()
    }

    /// Do odd and even sizes follow separate curves?
    pub fn alternates(&self) -> bool {
        self.curve.c[0] != self.curve.c[1]
    }

    /// `a` and `k` of the curve written as `(n!)ᵃ / kⁿ`, times a constant.
    pub fn shape(&self) -> (f64, f64) {
        (self.curve.a, (-self.curve.b).exp())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Curve {
    a: f64,
    b: f64,
    /// For even n, and for odd n.
    c: [f64; 2],
}

impl Curve {
    /// `a` compares how the figures and `ln n!` bend away from a straight line. What `a·ln n!`
    /// leaves unexplained is then a straight line.
    fn least_squares(points: &[Point]) -> Self {
        let bends = |value: fn(&Point) -> f64| {
            let (slope, intercept) = line(points, value);
            points.iter().map(move |point| value(point) - slope * point.0 as f64 - intercept)
        };
        let factorial_bends = || bends(|point| ln_factorial(point.0));
        let together: f64 =
            factorial_bends().zip(bends(|point| point.1.ln())).map(|(x, y)| x * y).sum();
        let a = together / factorial_bends().map(|x| x * x).sum::<f64>();
        let (b, c) = line(points, |&(n, y)| y.ln() - a * ln_factorial(n));
        Self { a, b, c: [c; 2] }
    }

    /// The median slope between neighbours, through the middle of the two largest sizes.
    fn median_step(points: &[Point]) -> Self {
        let mut slopes: Vec<f64> = slopes(points, 1).collect();
        slopes.sort_by(f64::total_cmp);
        let b = (slopes[(slopes.len() - 1) / 2] + slopes[slopes.len() / 2]) / 2.0;
        let c = points.iter().rev().take(2).map(|&point| intercept(point, b)).sum::<f64>() / 2.0;
        Self { a: 1.0, b, c: [c; 2] }
    }

    /// Parallel curves through the largest even and the largest odd size.
    fn two_steps(points: &[Point]) -> Self {
        let b = slopes(points, 2).sum::<f64>() / (points.len() - 2) as f64;
        let mut c = [0.0; 2];
        points.iter().for_each(|&point| c[point.0 % 2] = intercept(point, b));
        Self { a: 1.0, b, c }
    }

    fn ln_at(self, n: usize) -> f64 {
        self.a * ln_factorial(n) + self.b * n as f64 + self.c[n % 2]
    }
}

/// The `c` that puts the curve with `a` = 1 and this `b` through a point.
fn intercept((n, y): Point, b: f64) -> f64 {
    y.ln() - ln_factorial(n) - b * n as f64
}

/// The `b` between each point and the one `apart` places on, with `a` = 1.
fn slopes(points: &[Point], apart: usize) -> impl Iterator<Item = f64> {
    let slope = |(&from, &to): (&Point, &Point)| {
        (intercept(to, 0.0) - intercept(from, 0.0)) / (to.0 - from.0) as f64
    };
    points.iter().zip(points.iter().skip(apart)).map(slope)
}

/// Do the steps between consecutive sizes go long, short, long, by a factor of 2 or more?
fn alternates(points: &[Point]) -> bool {
    let steps: Vec<f64> = slopes(points, 1).collect();
    let changes: Vec<f64> = steps.windows(2).map(|pair| pair[1] - pair[0]).collect();
    points.windows(2).all(|pair| pair[1].0 == pair[0].0 + 1)
        && changes.iter().all(|change| change.abs() > 2f64.ln())
        && changes.windows(2).all(|pair| pair[0] * pair[1] < 0.0)
}

/// Slope and intercept of the best line through `value` against n.
fn line(points: &[Point], value: impl Fn(&Point) -> f64) -> (f64, f64) {
    let mean =
        |of: &dyn Fn(&Point) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let mean_n = mean(&|point| point.0 as f64);
    let mean_value = mean(&value);
    let offset = |point: &Point| point.0 as f64 - mean_n;
    let slope = mean(&|point| offset(point) * value(point)) / mean(&|point| offset(point).powi(2));
    (slope, mean_value - slope * mean_n)
}

#[cfg(test)]
mod tests {
    use nqueens_core::published;

    use super::*;

    fn nodes(sizes: std::ops::RangeInclusive<usize>) -> Vec<Point> {
        sizes.map(|n| (n, published::nodes(n).unwrap() as f64)).collect()
    }

    #[test]
    fn nodes_up_to_14_predict_19_within_15_percent() {
        let fit = Fit::new(&nodes(0..=14), Figures::Exact).unwrap();
        let ratio = fit.at(19) / published::nodes(19).unwrap() as f64;
        assert!((ratio - 1.0).abs() < 0.15, "{ratio}");
        assert_eq!(fit.held_out, [13, 14]);
    }

    #[test]
    fn a_curve_of_the_fitted_form_is_recovered_exactly() {
        let curve = |n: usize| (0.7 * ln_factorial(n) - n as f64 * 2f64.ln() + 3.0).exp();
        let fit =
            Fit::new(&(6..13).map(|n| (n, curve(n))).collect::<Vec<_>>(), Figures::Exact).unwrap();
        let (a, k) = fit.shape();
        assert!((a - 0.7).abs() < 1e-9 && (k - 2.0).abs() < 1e-9 && fit.error < 1e-9);
    }

    #[test]
    fn the_error_comes_from_sizes_that_the_trial_fit_never_saw() {
        let mut points: Vec<Point> = (8..=12).map(|n| (n, ln_factorial(n).exp())).collect();
        points[4].1 *= 3.0;
        assert!((Fit::new(&points, Figures::Noisy).unwrap().error - 2.0).abs() < 1e-9);
    }

    #[test]
    fn one_flattered_small_size_does_not_tilt_a_fit_of_times() {
        let mut points: Vec<Point> = (8..=12).map(|n| (n, ln_factorial(n).exp())).collect();
        points[0].1 /= 5.0;
        let fit = Fit::new(&points, Figures::Noisy).unwrap();
        assert!((fit.at(15).ln() - ln_factorial(15)).abs() < 1e-9 && fit.error < 1e-9);
    }

    #[test]
    fn odd_and_even_sizes_get_a_curve_each_when_they_alternate() {
        let time = |n: usize| ln_factorial(n).exp() * [1.0, 3.0][n % 2];
        let fit =
            Fit::new(&(13..=17).map(|n| (n, time(n))).collect::<Vec<_>>(), Figures::Noisy).unwrap();
        assert!(
            fit.alternates() && [18, 19].iter().all(|&n| (fit.at(n) / time(n) - 1.0).abs() < 1e-9)
        );
    }

    #[test]
    fn a_power_is_recovered_from_three_sizes() {
        let points = [16, 48, 256].map(|n| (n, 0.7 * (n as f64).powf(1.5)));
        assert!((exponent(&points).unwrap() - 1.5).abs() < 1e-9);
        assert_eq!(exponent(&points[..2]), None);
    }

    #[test]
    fn too_few_points_give_no_fit() {
        assert_eq!(Fit::new(&nodes(0..=7), Figures::Noisy), None);
        assert_eq!(Fit::new(&nodes(8..=12), Figures::Exact), None);
    }
}
