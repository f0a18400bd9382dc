//! Each sentence appears when the run supports it, and only then.

use nqueens_study::stats::Spread;
use nqueens_study::{Cell, Outcome, Status, Task, Timing};

use super::fixture::{TYPICAL, assert_says, cut_off, run, steady, text, with_openings};
use crate::View;
use crate::claims::shared::trees;
use crate::lesson::document;
use crate::page;

#[test]
fn findings_follow_the_data() {
    let typical = run(&TYPICAL, &[Task::Count], 4..=9);
    let said = [
        "\n6. ",
        "`hash-set` takes 2.0× as long as `board-scan` (count, n = 9)",
        "walk the same tree (8,394 nodes",
        "from about 5.00 ns for `bitmask` and `iterative` alike to 200 ns for `hash-set`",
        "`iterative` shows no clear difference from `bitmask`",
        "without a break, from 2.8× (n = 5 to 6) to 4.1× (8 to 9)",
        "Why does hashing lose",
        "| Identical queens, anywhere | C(n², n) | 1,820 | 4,426,165,368 |",
    ];
    assert_says(&typical, &said, &["The lead of"]);
    let reversed = run(&[("board-scan", 300.0), ("hash-set", 100.0)], &[Task::Count], 4..=6);
    let unsaid = ["hashing lose", "not always faster", "≈", "the recursion", "without a break"];
    assert_says(&reversed, &["`hash-set` is 3.0× as fast as `board-scan`"], &unsaid);
}

#[test]
fn the_report_opens_with_the_four_their_exponents_and_their_crossover() {
    let run = with_openings(run(&TYPICAL, &[Task::Count], 4..=9), 28.0);
    let said = [
        "| board-scan | O(n²·n!) | O(n²) | O(n²) | 8,394 | 100 ns | 839 µs | 564 B |",
        "At n = 12, a node of `hash-set` takes 2.3× as long as one of `board-scan`",
        "the sets overtake the scan between n = 26 and 30 (the medians are level near 28). At n = 256 they are 9.1× as fast",
        "From n = 64 to 256, a node's time grows like n to the power 2.0 for `board-scan` (proven: 2) and 1.0 for `hash-set` (proven: 1)",
        "From n = 12 to 32, a node's time is flat for `bitmask` (proven: 0)",
        "At n = 256 `board-scan` holds 78.3 kB and `hash-set` 13.1 kB",
        "The 352 boards of n = 9, at one byte a square, would take 28.5 kB",
        "stop at n = 32, because a row must fit in one 32-bit word",
        "| 8 | 92 | 2,057 | 206 µs | 411 µs |",
        "T(k) ≤ c + k·T(k − 1)",
    ];
    assert_says(&run, &said, &[]);
    let document = document(&run, &View::default());
    let names: Vec<_> = document.figures().map(|figure| &figure.name[..]).take(2).collect();
    assert_eq!(names, ["time-main", "node-cost"]);
    assert_eq!(text(&run).matches("Nodes are placements").count(), 1);
}

#[test]
fn sets_that_never_overtake_or_never_trail_are_said_to() {
    let with_level = |level_at| with_openings(run(&TYPICAL[..2], &[Task::Count], [8]), level_at);
    assert_says(
        &with_level(512.0),
        &["did not overtake `board-scan` on this machine by n = 256"],
        &["Constants decide"],
    );
    assert_says(
        &with_level(2.0),
        &["is already quicker than one of `board-scan` at n = 12"],
        &["overtake"],
    );
    let mut busy = with_level(28.0);
    busy.node_costs.iter_mut().for_each(|cost| cost.is_disturbed = true);
    assert_says(&busy, &["BUSY MACHINE", "holds 78.3 kB"], &["overtake", "a node's time grows"]);
}

#[test]
fn a_fitted_formula_gives_the_measured_time_when_it_is_evaluated() {
    let text = text(&run(&TYPICAL[..1], &[Task::Count], 4..=10));
    let formula = text.split('|').find(|cell| cell.contains("× n! /")).unwrap();
    let [constant, "µs", "×", "n!", "/", base] = formula.split_whitespace().collect::<Vec<_>>()[..]
    else {
        panic!("{formula}")
    };
    let at_10 = 1e3 * constant.parse::<f64>().unwrap() * 3_628_800.0
        / base.trim_end_matches('ⁿ').parse::<f64>().unwrap().powi(10);
    assert!((at_10 / (100.0 * 35_539.0) - 1.0).abs() < 0.05, "{formula}");
}

#[test]
fn a_lead_that_changes_with_n_is_said_to() {
    let mut run = run(&[("board-scan", 100.0), ("bitmask", 5.0)], &[Task::Count], [4, 9]);
    run.timings[1].time = Some(steady(17.0 * 25.0));
    assert_says(
        &run,
        &["`bitmask` over `board-scan` grows from 4.0× at n = 4 to 20× at n = 9"],
        &[],
    );
}

#[test]
fn a_run_that_was_cut_off_keeps_the_findings_of_its_last_whole_size() {
    let mut run = run(&TYPICAL, &[Task::Count, Task::First], 5..=9);
    cut_off(&mut run, 4 * TYPICAL.len() + 3);
    let said = [
        "same tree (2,057 nodes; count, n = 8)",
        "`board-scan` (count, n = 8)",
        "| board-scan | 8 | 206 µs |",
    ];
    assert_says(&run, &said, &["count, n = 9", "time-first"]);
}

#[test]
fn unchecked_is_not_disagreeing_and_wrong_is_said_only_where_it_was_seen() {
    let mut run = run(&TYPICAL[..3], &[Task::Count], []);
    run.variants[2].verdict = Default::default();
    assert_says(
        &run,
        &["`board-scan` and `hash-set` agree", "neither right nor wrong: `flag-arrays`"],
        &["2 of 3"],
    );

    // As the first release saved it.
    run.variants[2].verdict.fail(Outcome::Wrong, 4, String::new());
    run.timings.extend([4, 5].map(|n| {
        Timing::untimed(Cell::new("flag-arrays", Task::Count, n), Status::Wrong, "not timed: WRONG")
    }));
    run.timings.push(Timing::measured(
        Cell::new("hash-set", Task::Count, 4),
        Some(2),
        steady(900.0),
    ));
    assert_says(&run, &["| 4 | 900 ns | failed check |"], &["| 5 |"]);
}

#[test]
fn start_up_hides_a_lead_and_explains_a_loss() {
    for (cost, caveat) in
        [(10.0, "hides part of its lead"), (900.0, "says little about its algorithm.")]
    {
        let mut run = run(&[("board-scan", 100.0), ("bitmask", cost)], &[Task::Count], [8]);
        (run.variants[1].technique, run.variants[1].startup_ns) =
            ("other".to_owned(), Some(2000.0 * cost));
        assert!(text(&run).lines().any(|line| line.starts_with("1. ") && line.contains(caveat)));
    }
}

#[test]
fn nothing_rests_on_a_disturbed_time_or_on_one_that_the_clock_cannot_resolve() {
    let mut busy = run(&TYPICAL, &[Task::Count], 4..=10);
    busy.timings
        .iter_mut()
        .filter(|timing| timing.cell.n == 10)
        .for_each(|timing| timing.is_disturbed = true);
    let said = [
        "> **BUSY MACHINE",
        "`board-scan` (count, n = 9)",
        "3.55 ms†",
        "other programs disturbed the times",
    ];
    assert_says(&busy, &said, &["count, n = 10", "forecast-count", "Given 1"]);
    assert!(
        document(&busy, &View::default())
            .figures()
            .all(|figure| figure.frame.warnings[0].starts_with("BUSY MACHINE"))
    );

    let mut coarse = run(&[("board-scan", 100.0), ("bitmask", 5.0)], &[Task::Count], 4..=6);
    coarse.machine.clock_step_ns = Some(100);
    assert_says(&coarse, &["765 ns§", "§ is under 1 µs"], &["as fast as", "faster at", "as much"]);
}

#[test]
fn overlapping_wide_quartiles_are_no_tie() {
    let mut run = run(&TYPICAL[3..], &[Task::Count], [9]);
    run.timings[0].time = Spread::of(&[20e6, 25e6, 60e6]);
    run.timings[1].time = Spread::of(&[30e6, 55e6, 70e6]);
    assert_says(
        &run,
        &["too noisy to tell |"],
        &["no clear difference |", "shows no clear", "changes little"],
    );
}

#[test]
fn several_numbers_of_threads_give_speed_up_and_efficiency() {
    let mut run = run(&[("tuned", 1.0), ("parallel", 0.625)], &[Task::Count], [11, 13]);
    (run.variants[0].threads, run.variants[1].threads, run.machine.cores) = (Some(1), Some(2), 2);
    assert_says(
        &run,
        &["| 13 | 2 | 2.92 ms | 1.6× | 80% |", "charts/threads.png"],
        &["| 11 | 2 |", "take turns"],
    );
}

#[test]
fn trees_that_coincide_on_a_tiny_board_are_not_merged() {
    let mut run = run(&[("brute-force", 3.0), ("bitmask", 5.0)], &[Task::Count], [1, 5]);
    run.work.retain(|work| work.cell.variant == "bitmask" || work.cell.n == 1);
    assert_eq!(trees(&run, Task::Count).len(), 2);
}

#[test]
fn text_from_a_saved_run_stays_text() {
    const HOSTILE: &str = "</script><img src=x>\u{1}|```\n# [a](b)";
    let mut run = run(&TYPICAL[..2], &[Task::Count], 4..=5);
    run.machine.cpu = HOSTILE.to_owned();
    run.variants[0].command = Some(HOSTILE.to_owned());
    run.variants[0].verdict.fail(Outcome::Crashed, 1, HOSTILE.to_owned());
    let html = page::report(&document(&run, &View::default()));
    assert!(!html.contains("<img") && !html.contains('\u{1}'));
    let markdown = text(&run);
    assert!(
        markdown.contains("````text\n</script>") && markdown.contains("\\<img src=x\\>\u{fffd}\\|")
    );
}

#[test]
fn openings_that_stop_early_say_so_and_support_no_exponent_of_the_scan() {
    let mut run = with_openings(run(&TYPICAL, &[Task::Count], 4..=8), 28.0);
    run.node_costs.retain(|cost| cost.n <= 24 && cost.variant != "flag-arrays");
    let words = crate::page::markdown(&document(&run, &View::default()));
    for said in ["`board-scan` stops at n = 24", "`flag-arrays` has no line", "so they may yet"] {
        assert!(words.contains(said), "{said}");
    }
    assert!(!words.contains("(proven: 2)"));
}

#[test]
fn a_programs_own_count_is_marked_and_splits_its_time() {
    let mut run = run(&[("bitmask", 10.0), ("hash-set", 1000.0)], &[Task::Count], 4..=8);
    run.work.retain(|work| work.cell.variant != "hash-set");
    (run.variants[1].unit, run.variants[1].command) =
        ("steps (own count)".to_owned(), Some("mine.py".to_owned()));
    assert_says(&run, &[], &["Work × time each"]);

    run.own_counts = vec![(Cell::new("hash-set", Task::Count, 8), 2 * 2057)];
    let row = "| hash-set | count | 8 | 4,114 | steps (own count) | 500 ns | 2.06 ms |";
    assert_says(
        &run,
        &[row, "| bitmask | count | 8 | 2,057 | nodes | 10.0 ns |"],
        &["its count equals"],
    );
    run.variants[1].own_count_is = Some("twice the nodes".to_owned());
    assert_says(&run, &["For n = 8, its count equals twice the nodes."], &[]);
}
