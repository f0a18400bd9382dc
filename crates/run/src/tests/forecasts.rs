//! Every forecast that can be printed is within a factor of 2 of the truth.

use super::measured;
use crate::forecast::{CHANGES_COURSE, DISTURBED, Forecast, POOR_FIT, Reach, TOO_FEW_SIZES};
use crate::{Cell, Run, Status, Task, Timing, Variant, WorkCount};
use nqueens_core::{About, Technique, published};

fn nodes(n: usize) -> f64 {
    published::nodes(n).unwrap() as f64
}

/// A run of one variant. If it has a `work_exponent`, it counts n to that power at each node.
fn run(
    sizes: impl IntoIterator<Item = usize>,
    work_exponent: Option<i32>,
    time: impl Fn(usize) -> f64,
) -> Run {
    let mut run = Run::default();
    run.variants.push(Variant::new(About::new("mine", "")));
    for n in sizes {
        let cell = Cell::new("mine", Task::Count, n);
        let work = work_exponent.map(|exponent| (nodes(n) * (n as f64).powi(exponent)) as u64);
        let placements = nodes(n) as u64 - 1;
        let count = WorkCount {
            cell: cell.clone(),
            placements,
            squares_tried: None,
            work,
            levels: Vec::new(),
        };
        run.work.extend(work_exponent.map(|_| count));
        run.timings.push(measured(cell, None, &[time(n); 3]));
    }
    run
}

fn forecast(run: &Run) -> Result<Forecast, &'static str> {
    Forecast::new(run, &run.variants[0], Task::Count)
}

#[test]
fn whatever_share_of_a_nodes_cost_is_fixed_the_forecast_holds_under_noise() {
    let mut random = fastrand::Rng::with_seed(10);
    let mut checked = 0;
    for _ in 0..300 {
        let (exponent, fixed, last) =
            (random.i32(0..=2), 200.0 * random.f64(), random.usize(8..=14));
        let truth = |n: usize| nodes(n) * (fixed + (n as f64).powi(exponent));
        let noise: Vec<_> = (0..=last).map(|_| 0.85 + 0.3 * random.f64()).collect();
        let counted = random.bool().then_some(exponent);
        let Ok(forecast) = forecast(&run(4..=last, counted, |n| truth(n) * noise[n])) else {
            continue;
        };
        for (n, time) in (last + 1..=19).filter_map(|n| Some((n, forecast.ahead(n)?))) {
            assert!((0.5..=2.0).contains(&(time / truth(n))), "n = {n} from {last}: {forecast:?}");
            checked += 1;
        }
    }
    assert!(checked > 800, "{checked}");
}

#[test]
fn a_known_tree_carries_a_forecast_further_than_a_curve() {
    let [by_tree, by_curve] =
        [Some(0), None].map(|work| forecast(&run(4..=13, work, |n| 10.0 * nodes(n))).unwrap());
    assert_eq!(by_tree.reach(1e7), Some(Reach { n: 12, is_measured: true }));
    assert_eq!(by_tree.reach(3600e9), Some(Reach { n: 18, is_measured: false }));
    assert!((by_curve.ahead(15).unwrap() / (10.0 * nodes(15)) - 1.0).abs() < 0.1);
    assert_eq!((by_curve.ahead(16), by_curve.reach(3600e9)), (None, None));
}

#[test]
fn a_staircase_is_not_continued_even_when_gaps_hide_it() {
    let stairs = |n: usize| nodes(n + n % 2);
    assert_eq!(forecast(&run(9..=14, None, stairs)).unwrap_err(), POOR_FIT);
    let mut odd = run([9, 11, 13, 15], None, stairs);
    assert_eq!(forecast(&odd).unwrap_err(), POOR_FIT);
    odd.variants[0].technique = Technique::Tuned.key().to_owned();
    assert_eq!(forecast(&odd).unwrap_err(), CHANGES_COURSE);
}

#[test]
fn the_limit_is_never_passed_off_as_a_forecast() {
    let mut run = run(4..=12, Some(0), |n| 10.0 * nodes(n));
    run.timings.push(Timing::untimed(Cell::new("mine", Task::Count, 13), Status::Timeout, ""));
    run.options.limit_ns = (11.0 * nodes(13)) as u64;
    assert_eq!(forecast(&run).unwrap().ahead(13), None);
    run.options.limit_ns *= 2;
    assert_eq!(forecast(&run).unwrap_err(), POOR_FIT);
}

#[test]
fn start_up_and_disturbance_stay_out_of_the_fit() {
    let with_startup = |last| {
        let mut run = run(1..=last, None, |n| 1e6 + 10.0 * nodes(n));
        run.variants[0].startup_ns = Some(1e6);
        run
    };
    assert_eq!(forecast(&with_startup(14)).unwrap().fit.sizes, [11, 12, 13, 14]);
    assert_eq!(forecast(&with_startup(13)).unwrap_err(), TOO_FEW_SIZES);
    let mut busy = with_startup(15);
    busy.timings[14].is_disturbed = true;
    assert_eq!(forecast(&busy).unwrap_err(), DISTURBED);
}
