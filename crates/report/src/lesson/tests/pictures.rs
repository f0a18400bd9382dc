//! No text of a chart is hidden or cut off.

use nqueens_study::{Run, Task};

use super::fixture::{TYPICAL, run, with_openings};
use crate::collisions::collisions;
use crate::document::Drawing;
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::frame::{FigureSize, Frame};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::lesson::{document, findings::findings};

const NARROW: FigureSize = FigureSize { width: 370.0, plot_height: 220.0 };

#[test]
fn an_unoptimised_or_partial_run_says_so_on_every_chart() {
    let mut run = run(&TYPICAL, &[Task::Count], 4..=8);
    (run.finished, run.machine.profile) = (false, "debug".to_owned());
    for figure in document(&run).figures() {
        let svg = figure.svg(FigureSize::SCREEN);
        assert!(svg.contains("UNOPTIMISED") && svg.contains("PARTIAL"), "{}", figure.name);
    }
    assert!(findings(&run).iter().all(|finding| !finding.contains("as long as")));
}

#[test]
fn any_subset_draws_cleanly() {
    let runs: [Run; 7] = [
        with_openings(run(&TYPICAL, &Task::EVERY, 0..=9), 28.0),
        run(&TYPICAL, &[Task::First], 1..=15),
        run(&TYPICAL, &[Task::All], [8]),
        run(&TYPICAL, &[Task::Count], [0]),
        run(&TYPICAL, &[Task::Count], [2, 3]),
        run(&TYPICAL[3..4], &[Task::Count], [4, 6, 8, 10]),
        run(&[("brute-force", 3.0), ("permutations", 5.0)], &[Task::Count], 1..=8),
    ];
    for run in &runs {
        for figure in document(run).figures() {
            let is_plot = matches!(figure.drawing, Drawing::Plot(_));
            for size in [FigureSize::SCREEN].into_iter().chain(is_plot.then_some(NARROW)) {
                assert_eq!(
                    collisions(&figure.svg(size)),
                    [""; 0],
                    "{} at {size:?} of {:?}",
                    figure.name,
                    run.options
                );
            }
        }
    }
}

#[test]
fn sizes_far_apart_get_a_logarithmic_axis_and_time_can_be_linear() {
    let run = run(&TYPICAL, &[], []);
    let points = [8, 1000, 1_000_000].map(|n| (n, 50.0 * n as f64));
    let series = vec![Series::new("line", Style::of(&run, &run.variants[0]), points)];
    let svg = Plot::against_n("time", Scale::Linear(Unit::Nanoseconds), series)
        .draw(&Frame::default(), FigureSize::SCREEN);
    assert!(
        svg.contains("board size n (logarithmic scale)")
            && svg.contains("10⁵")
            && svg.contains("40 ms")
    );
    assert_eq!(collisions(&svg), [""; 0]);
}

#[test]
fn the_test_for_collisions_finds_them() {
    let frame = Frame { title: "Unbreakable".repeat(9), ..Frame::default() };
    assert_eq!(collisions(&frame.around(300.0, |_, top| Ok(top))).len(), 1);
    let frame = Frame { title: "Above".to_owned(), footnote: "Below".to_owned(), ..frame };
    assert_eq!(collisions(&frame.around(300.0, |_, _| Ok(12.0))), ["Below overlaps Above"]);
}
