//! How far a variant would get with more time.

use nqueens_core::Size;

use crate::growth::{Figures, Fit, Point};
use crate::{Run, Status, Subject, Task};

/// The spans of time that the report forecasts for, in nanoseconds.
pub const BUDGETS: [(&str, f64); 4] =
    [("1 second", 1e9), ("1 minute", 60e9), ("1 hour", 3600e9), ("1 day", 86_400e9)];

/// A variant's measured times, continued by a fitted curve.
#[derive(Clone, Debug)]
pub struct Forecast {
    fit: Fit,
    /// How much steeper, in ln for each n, the curve becomes beyond the measured sizes.
    steepening: f64,
    startup_ns: f64,
    measured: Vec<Point>,
    /// Sizes known to take longer than the limit, and that limit.
    timeouts: Vec<Point>,
}

/// Why there is no forecast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoForecast {
    /// The task does not grow steadily.
    Zigzag,
    /// The variant failed a check.
    Failed,
    /// Only this many sizes can be used.
    TooFewSizes(usize),
    /// The fit missed the sizes left out of it by more than a factor of 2.
    PoorFit,
}

/// The largest size solved within some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The size.
    pub n: usize,
    /// It was measured to fit, and the next size was measured not to.
    pub is_measured: bool,
}

impl Forecast {
    /// Fits a variant's times, less its start-up, leaving out sizes that are mostly start-up.
    pub fn new(run: &Run, subject: &Subject, task: Task) -> Result<Self, NoForecast> {
        if !task.grows_steadily() {
            return Err(NoForecast::Zigzag);
        }
        if subject.verdict.outcome.is_failure() {
            return Err(NoForecast::Failed);
        }
        let startup_ns = subject.startup_ns.unwrap_or(0.0);
        let settled = |n| Some((n, run.settled_time(&subject.name, task, n)?.median));
        let measured: Vec<Point> = run.sizes(task).into_iter().filter_map(settled).collect();
        let usable: Vec<Point> = measured
            .iter()
            .filter(|&&(n, time)| {
                (Fit::SMALLEST_SIZE..=Size::MAX).contains(&n) && !subject.startup_dominates(time)
            })
            .map(|&(n, time)| (n, time - startup_ns))
            .collect();
        let fit = Fit::new(&usable, Figures::Noisy).ok_or(NoForecast::TooFewSizes(usable.len()))?;
        if fit.error > 1.0 {
            return Err(NoForecast::PoorFit);
        }
        let timed_out = run
            .timings
            .iter()
            .filter(|t| t.status == Status::Timeout && t.cell.is_of(&subject.name, task));
        let timeouts =
            timed_out.map(|timing| (timing.cell.n, run.options.limit_ns as f64)).collect();
        let steepening = steepening(run, subject, task, &fit).unwrap_or(0.0);
        Ok(Self { fit, steepening, startup_ns, measured, timeouts })
    }

    /// The curve behind it.
    pub fn fit(&self) -> &Fit {
        &self.fit
    }

    /// The largest measured size, and its time.
    pub fn last_measured(&self) -> Point {
        self.measured[self.measured.len() - 1]
    }

    /// The measured time if there is one, and otherwise the forecast.
    /// A size that timed out is never forecast to be under the limit.
    pub fn time(&self, n: usize) -> f64 {
        let forecast = || {
            (self.startup_ns + self.fit.at(n) * self.steepened_by(n))
                .max(at(&self.timeouts, n).map_or(0.0, f64::next_up))
        };
        at(&self.measured, n).unwrap_or_else(forecast)
    }

    /// Does the forecast grow faster than the fitted curve?
    pub fn steepens(&self) -> bool {
        self.steepening > 0.0
    }

    /// The steepening sets in over six sizes. Odd and even sizes are followed separately.
    fn steepened_by(&self, n: usize) -> f64 {
        let ahead = n.saturating_sub(self.last_measured().0);
        let shares = (1..=ahead).rev().step_by(2).map(|sizes| (sizes as f64 / 6.0).min(1.0));
        (2.0 * self.steepening * shares.sum::<f64>()).exp()
    }

    /// The largest size that takes at most `budget_ns`.
    pub fn reach(&self, budget_ns: f64) -> Option<Reach> {
        let n =
            (self.measured[0].0..=Size::MAX).take_while(|&n| self.time(n) <= budget_ns).last()?;
        let next_is_known =
            at(&self.measured, n + 1).is_some() || at(&self.timeouts, n + 1) >= Some(budget_ns);
        Some(Reach { n, is_measured: at(&self.measured, n).is_some() && next_is_known })
    }
}

/// On small boards a join spends its time listing half-boards, which grows slowly. Matching them
/// grows about as fast as the solutions do and takes over, so the fit alone would promise too much.
fn steepening(run: &Run, subject: &Subject, task: Task, fit: &Fit) -> Option<f64> {
    if !subject.joins_halves() {
        return None;
    }
    let solutions = fit
        .sizes
        .iter()
        .filter_map(|&n| Some((n, run.timing(&subject.name, task, n)?.solutions? as f64)));
    let (_, divisor_of_solutions) =
        Fit::new(&solutions.collect::<Vec<_>>(), Figures::Noisy)?.shape();
    Some((fit.shape().1 / divisor_of_solutions).ln().max(0.0))
}

fn at(points: &[Point], n: usize) -> Option<f64> {
    points.iter().find(|point| point.0 == n).map(|point| point.1)
}

#[cfg(test)]
mod tests {
    use nqueens_core::{Technique, published};

    use super::*;
    use crate::stats::Spread;
    use crate::{Cell, Timing};

    /// 10 ns a node, after start-up.
    fn time(n: usize, startup_ns: f64) -> f64 {
        startup_ns + 10.0 * published::nodes(n).unwrap() as f64
    }

    fn forecast(largest: usize, startup_ns: Option<f64>) -> Result<Forecast, NoForecast> {
        let mut run = Run::default();
        for n in 1..=largest {
            let spread = Spread::of(&[time(n, startup_ns.unwrap_or(0.0)); 3]).unwrap();
            run.timings.push(Timing::measured(Cell::new("", Task::Count, n), None, spread));
        }
        Forecast::new(&run, &Subject { startup_ns, ..Subject::default() }, Task::Count)
    }

    #[test]
    fn two_sizes_ahead_are_close_and_marked_as_forecasts() {
        let forecast = forecast(13, None).unwrap();
        assert!((forecast.time(15) / time(15, 0.0) - 1.0).abs() < 0.1);
        assert_eq!(forecast.reach(1e7), Some(Reach { n: 12, is_measured: true }));
        assert_eq!(forecast.reach(60e9), Some(Reach { n: 16, is_measured: false }));
    }

    #[test]
    fn a_join_is_forecast_to_steepen() {
        // Real milliseconds from n = 13. Only the first five are shown to the forecast.
        let times = [3.9, 4.1, 38.0, 44.0, 440.0, 1200.0, 11_000.0];
        let mut run = Run::default();
        for (n, time) in (13..=17).zip(times) {
            let spread = Spread::of(&[time * 1e6; 3]).unwrap();
            run.timings.push(Timing::measured(
                Cell::new("", Task::Count, n),
                published::solutions(n),
                spread,
            ));
        }
        let subject =
            Subject { technique: Technique::Tuned.key().to_owned(), ..Subject::default() };
        let forecast = Forecast::new(&run, &subject, Task::Count).unwrap();
        for (n, time) in (13..).zip(times) {
            assert!((0.5..2.0).contains(&(forecast.time(n) / (time * 1e6))), "n = {n}");
        }
        // `solve 24 --count` projects about a week on one thread; the fit alone would promise hours.
        assert_eq!(forecast.reach(86_400e9).map(|reach| reach.n), Some(23));
    }

    #[test]
    fn sizes_that_are_mostly_start_up_stay_out_of_the_fit() {
        assert_eq!(forecast(14, Some(1e6)).unwrap().fit().sizes, [11, 12, 13, 14]);
        assert_eq!(forecast(13, Some(1e6)).unwrap_err(), NoForecast::TooFewSizes(3));
    }
}
