//! A median is called one, and nothing is promised of it for the next run.

use nqueens_run::Task;
use nqueens_run::time::Time;

use super::beyond::large_run;
use super::collisions::collisions;
use super::fixture::{TYPICAL, assert_says, run, with_only_medians, with_openings};
use crate::View;
use crate::drawing::frame::FigureSize;
use crate::lesson::document;

#[test]
fn a_run_of_medians_has_findings_but_no_intervals() {
    let run = with_only_medians(with_openings(run(&TYPICAL, &[Task::Count], 4..=9), 28.0));
    let said = [
        "The median is the middle sample",
        "Each time is a median",
        "| 8,394 | 110 ns | 923 µs |",
        "| hash-set | board-scan | 2.0× slower at n = 9 |",
        "| iterative | bitmask | no clear difference at n = 9 |",
        "between n = 26 and 30. Its node is 2.3× slower at n = 12, and 9.1× faster at n = 256",
        "to the power 2.0 for `board-scan` (proven: 2), 1.0 for `hash-set` (proven: 1)",
        "does not grow for `bitmask` (proven: 0)",
    ];
    assert_says(&run, &said, &["geometric mean", "brackets", "should give", "±", "at most 4%"]);
}

#[test]
fn overlapping_wide_quartiles_are_no_tie() {
    let mut run = run(&TYPICAL[3..], &[Task::Count], [9]);
    run.timings[0].time = Time::median_of(&[20e6, 25e6, 60e6]);
    run.timings[1].time = Time::median_of(&[30e6, 55e6, 70e6]);
    assert_says(
        &run,
        &["too noisy to tell at n = 9 |"],
        &["no clear difference", "There is no clear", "is faster at"],
    );
}

#[test]
fn a_chart_says_which_of_its_times_are_medians() {
    let typical = run(&TYPICAL, &[Task::Count], 4..=6);
    for (run, said) in [
        (typical.clone(), "Each time is a typical time, with its interval. Lower"),
        (with_only_medians(typical), "Each time is a median, with its quartiles. Lower"),
        (large_run(), "its interval. For hill-climb, "),
    ] {
        let document = document(&run, &View::default());
        let subtitle = &document.figures().next().unwrap().frame.subtitle;
        assert!(subtitle.contains(said), "{subtitle}");
    }
}

#[test]
fn a_ranking_says_when_its_brackets_hold_quartiles() {
    let others = [("brute-force", 3.0), ("permutations", 4.0), ("fast-hash", 60.0), ("tuned", 1.0)];
    let mut class = run(&[&TYPICAL[..], &others].concat(), &[Task::Count], [6]);
    class.variants.iter_mut().for_each(|variant| variant.command = Some("mine.py".to_owned()));
    for (run, has_medians) in [(class.clone(), false), (with_only_medians(class), true)] {
        let document = document(&run, &View::default());
        let chart = document.figures().find(|figure| figure.name == "ranking-count").unwrap();
        assert_eq!(chart.frame.subtitle.contains("quartiles"), has_medians);
        assert_eq!(collisions(&chart.svg(FigureSize::USUAL)), [""; 0]);
    }
}
