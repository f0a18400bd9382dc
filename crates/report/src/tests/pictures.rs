//! No text of a chart is hidden or cut off.

use std::collections::BTreeSet;

use nqueens_run::{Run, Task};

use super::collisions::collisions;
use super::fixture::{TYPICAL, assert_says, default_run, run, with_openings};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::font::LABEL;
use crate::drawing::frame::{FigureSize, Frame};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::lesson::{document, sheets};
use crate::{View, escape};

#[test]
fn an_unoptimised_or_partial_run_says_so_on_every_chart_that_it_spoils() {
    let mut run = run(&TYPICAL, &[Task::Count], 4..=8);
    (run.finished, run.machine.profile) = (false, "debug".to_owned());
    for figure in document(&run, &View::default()).figures() {
        let svg = figure.svg(FigureSize::HALF);
        let is_counted = ["node-work", "tree-size"].contains(&&*figure.name);
        assert_eq!(
            [svg.contains("UNOPTIMISED"), svg.contains("PARTIAL")],
            [!is_counted; 2],
            "{}",
            figure.name
        );
    }
    assert_says(&run, &[], &["as long", "as fast", "is faster?", "wins", "A step takes"]);
}

#[test]
fn tied_lines_keep_their_marks_on_their_sizes_and_each_has_its_name() {
    let run = run(&TYPICAL[3..], &[Task::Count], 8..=10);
    let document = document(&run, &View::default());
    let svg = document
        .figures()
        .find(|figure| figure.name == "time-main")
        .unwrap()
        .svg(FigureSize::USUAL);
    let x = |name: &str, n| {
        svg.split_once(&format!("data-tip=\"{name}, n = {n}:"))
            .unwrap()
            .1
            .split('"')
            .nth(2)
            .unwrap()
    };
    assert!(
        (8..=10).all(|n| x("bitmask", n) == x("iterative", n))
            && x("bitmask", 8) != x("bitmask", 9)
    );
    assert!(svg.contains("\nbitmask\n") && svg.contains("\niterative\n"));
}

#[test]
fn latex_opens_its_quotes_and_knows_the_letters_that_it_lacks() {
    assert_eq!(escape::latex("The task \"count\" (\"a\")"), "The task ``count'' (``a'')");
    assert_eq!(["Łódź", "Dąb", "Þór"].map(escape::needs_unicode_latex), [false, true, true]);
}

#[test]
fn any_subset_draws_cleanly() {
    let runs: [Run; 9] = [
        default_run(),
        with_openings(run(&TYPICAL, &Task::EVERY, 0..=9), 28.0),
        super::beyond::large_run(),
        run(&TYPICAL, &[Task::First], 1..=15),
        run(&TYPICAL, &[Task::All], [8]),
        run(&TYPICAL, &[Task::Count], [0]),
        run(&TYPICAL, &[Task::Count], [2, 3]),
        run(&TYPICAL[3..4], &[Task::Count], [4, 6, 8, 10]),
        run(&[("brute-force", 3.0), ("permutations", 5.0)], &[Task::Count], 1..=8),
    ];
    for run in &runs {
        for figure in document(run, &View::default()).figures() {
            for size in [FigureSize::USUAL, FigureSize::HALF, FigureSize::SLIDE] {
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
    let series = vec![Series::of(&run, &run.variants[0], points)];
    let plot = Plot::against_n("time", Scale::Linear(Unit::Nanoseconds), series);
    let svg = Frame::default()
        .around(740.0, |canvas, top| plot.draw(canvas, (14.0, 726.0), top, FigureSize::USUAL));
    assert!(
        svg.contains("board size n (logarithmic scale)")
            && svg.contains("10⁵")
            && svg.contains("40 ms")
    );
    assert_eq!(collisions(&svg), [""; 0]);
}

#[test]
fn the_test_for_collisions_finds_them() {
    let frame = Frame { title: "Above".to_owned(), ..Frame::default() };
    let off_the_edge = frame.around(300.0, |canvas, top| {
        canvas.text((290.0, top), "Wide", LABEL);
        top
    });
    assert_eq!(collisions(&off_the_edge), ["Wide is clipped"]);
    let frame = Frame { footnote: "Below".to_owned(), ..frame };
    assert_eq!(collisions(&frame.around(300.0, |_, _| 12.0)), ["Below overlaps Above"]);
}

#[test]
fn all_text_is_seven_points_at_the_width_that_a_size_is_for() {
    let run = default_run();
    let numbers = |svg: &str, before: &str| -> Vec<f64> {
        svg.split(before)
            .skip(1)
            .map(|rest| rest.split(['"', ' ']).next().unwrap().parse().unwrap())
            .collect()
    };
    for (size, centimetres) in [(FigureSize::HALF, 8.0), (FigureSize::PAGE, 16.0)] {
        for figure in document(&run, &View::default()).figures() {
            let svg = figure.svg(size);
            let smallest = numbers(&svg, "font-size=\"").into_iter().reduce(f64::min).unwrap();
            let points = smallest * centimetres / 2.54 * 72.0 / numbers(&svg, "viewBox=\"0 0 ")[0];
            assert!(points >= 7.0, "{}: {points} pt at {centimetres} cm", figure.name);
            assert_eq!(collisions(&svg), [""; 0], "{}", figure.name);
        }
    }
}

#[test]
fn every_table_has_a_file_of_its_own_and_loses_no_words_in_csv() {
    check_tables(&with_openings(run(&TYPICAL, &Task::EVERY, 4..=9), 28.0));
    check_tables(&super::beyond::large_run());
}

fn check_tables(run: &Run) {
    let mut names = BTreeSet::from(sheets(run).map(|(name, _)| name.to_owned()));
    for table in document(run, &View::default()).tables() {
        assert!(names.insert(table.name.clone()), "{} is used twice", table.name);
        let columns = (0..table.header.len()).filter(|&column| table.is_numeric(column));
        for datum in columns.flat_map(|column| table.rows.iter().map(move |row| &row[column])) {
            assert!(datum.is_figure() || datum.text.is_empty(), "{}: {datum:?}", table.name);
            assert!(datum.number.iter().all(|number| number.parse::<f64>().is_ok()), "{datum:?}");
        }
    }
}
