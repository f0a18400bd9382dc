//! Each sentence appears when the run supports it, and only then.

use nqueens_run::{Cell, Outcome, Status, Task, Timing};
use nqueens_text::units::exact;

use super::fixture::{TYPICAL, assert_says, cut_off, run, text, timed, with_openings};
use crate::View;
use crate::claims::shared::trees;
use crate::drawing::frame::FigureSize;
use crate::lesson::{closing_tables, document};
use crate::page;

#[test]
fn findings_follow_the_data() {
    let typical = run(&TYPICAL, &[Task::Count], 4..=9);
    let said = [
        "at n = 9, `hash-set` takes 2.0× as long as `board-scan`",
        "8,394 at n = 9",
        "| bitmask | Θ(V) | Θ(n) | Θ(1) | 8,394 | 5.0 ns |",
        "| hash-set | Θ(n·V) | Θ(n) | Θ(n) | 8,394 | 200 ns |",
        "| iterative | bitmask | no clear difference (0.96 to 1.08) at n = 9 | There is no clear difference from n = 8 to 9. |",
        "From n = 8 to 9 alone, the tree grows 4.1×",
        "| Identical queens, anywhere | C(n², n) | 1,820 | 4,426,165,368 |",
    ];
    assert_says(&typical, &said, &[]);
    let reversed = run(&[("board-scan", 300.0), ("hash-set", 100.0)], &[Task::Count], 4..=6);
    let unsaid = ["can still lose", "≈", "the recursion"];
    assert_says(
        &reversed,
        &["| hash-set | board-scan | 3.0× faster (2.8 to 3.2) at n = 6 |"],
        &unsaid,
    );
}

#[test]
fn the_report_opens_with_the_four_their_exponents_and_their_crossover() {
    let run = with_openings(run(&TYPICAL, &[Task::Count], 4..=9), 28.0);
    let said = [
        "| board-scan | Θ(n²·V) | Θ(n²) | Θ(n²) | 8,394 | 100 ns | 840 µs | 564 B |",
        "`hash-set` overtakes `board-scan` between n = 26 and 30. Its node is 2.3× slower (2.2 to 2.5) at n = 12, and 9.1× faster (8.6 to 9.7) at n = 256",
        "From n = 64 to 256, a node's time grows like n to the power 2.0 ± 0.1 for `board-scan` (proven: 2), 1.0 ± 0.1 for `hash-set` (proven: 1)",
        "From n = 12 to 32, a node's time does not grow for `bitmask` (proven: 0)",
        "| Θ(n²) | 2.62 kB | 78.3 kB |",
        "| Θ(n) | 1.63 kB | 13.1 kB |",
        "The 352 boards of n = 9, at one byte a square, would take 28.5 kB",
        "stop at n = 32, because each is one 32-bit word",
        "| 8 | 92 | 2,057 | 15,720 |",
        "| 8 | 206 µs | 410 µs |",
        "k calls in place of n prove O(n²·n!)",
    ];
    assert_says(&run, &said, &[]);
    let document = document(&run, &View::default());
    let names: Vec<_> = document.figures().map(|figure| &figure.name[..]).take(2).collect();
    assert_eq!(names, ["time-main", "node-cost"]);
    assert_eq!(text(&run).matches("is a node, and so is the empty board").count(), 1);
}

#[test]
fn sets_that_never_overtake_or_never_trail_are_said_to() {
    let with_level = |level_at| with_openings(run(&TYPICAL[..2], &[Task::Count], [8]), level_at);
    assert_says(
        &with_level(512.0),
        &["has no clear and lasting lead over `board-scan` by n = 256"],
        &["overtake", "is ahead"],
    );
    assert_says(
        &with_level(2.0),
        &["is ahead of `board-scan` all the way from n = 12 to 256"],
        &["overtake"],
    );
    let mut busy = with_level(28.0);
    busy.node_costs.iter_mut().for_each(|cost| cost.is_disturbed = true);
    assert_says(&busy, &["BUSY MACHINE", "| 78.3 kB |"], &["overtake", "a node's time grows"]);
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
fn a_run_that_was_cut_off_keeps_the_findings_of_its_last_whole_size() {
    let mut run = run(&TYPICAL, &[Task::Count, Task::First], 5..=9);
    cut_off(&mut run, 4 * TYPICAL.len() + 3);
    let said = [
        "and 2,057 at n = 8",
        "at n = 8, `bitmask` is 20× as fast as `board-scan`",
        "| board-scan | 8 | 206 µs |",
    ];
    assert_says(&run, &said, &["at n = 9", "time-first"]);
}

#[test]
fn unchecked_is_not_disagreeing_and_wrong_is_said_only_where_it_was_seen() {
    let mut run = run(&TYPICAL[..3], &[Task::Count], []);
    run.variants[2].verdict = Default::default();
    assert_says(
        &run,
        &[
            "`board-scan` and `hash-set` gave right answers",
            "neither right nor wrong: `flag-arrays`",
        ],
        &["2 of 3"],
    );

    run.variants[2].verdict.fail(Outcome::Wrong, 4, String::new());
    for (n, status) in [(4, Status::Wrong), (5, Status::Skipped)] {
        let cell = Cell::new("flag-arrays", Task::Count, n);
        run.timings.push(Timing::untimed(cell, status, "not timed: WRONG"));
    }
    run.timings.push(timed(Cell::new("hash-set", Task::Count, 4), Some(2), 900.0));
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
        "at n = 9, `bitmask` is 20× as fast as `board-scan`",
        "3.6 ms†",
        "other programs disturbed the times",
    ];
    assert_says(&busy, &said, &["at n = 10,", "r at n = 10", "How far each variant"]);
    assert!(
        document(&busy, &View::default())
            .figures()
            .all(|figure| figure.frame.warnings[0].starts_with("BUSY MACHINE"))
    );

    let mut coarse = run(&[("board-scan", 100.0), ("bitmask", 5.0)], &[Task::Count], 4..=6);
    coarse.machine.clock_step_ns = 100;
    assert_says(
        &coarse,
        &["760 ns§", "§ is under 1 µs"],
        &["as fast as", "faster at", "× as much"],
    );
}

#[test]
fn several_numbers_of_threads_give_speed_up_and_efficiency() {
    let mut run = run(&[("tuned", 1.0), ("parallel", 0.625)], &[Task::Count], [11, 13]);
    (run.variants[0].threads, run.variants[1].threads, run.machine.cores) = (Some(1), Some(2), 2);
    assert_says(
        &run,
        &["| 13 | 2 | 2.9 ms | 1.60× (1.51 to 1.70) | 80% |", "charts/threads.png"],
        &["| 11 | 2 |", "take turns"],
    );
    // The line of full efficiency reaches 2 on two threads, and so must the axis.
    let document = document(&run, &View::default());
    let chart = document.figures().find(|figure| figure.name == "threads").unwrap();
    assert!(chart.svg(FigureSize::USUAL).contains("\n2×\n"));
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
    run.variants[1].technique.clear();
    run.variants[1].summary = HOSTILE.to_owned();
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
    for said in [
        "`board-scan` stops at n = 24",
        "`flag-arrays` has no line",
        "lead over `board-scan` by n = 24",
    ] {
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
    let row = "| hash-set | count | 8 | 4,114 | steps (own count) | ≈ 500 ns | ≈ 2.1 ms |";
    assert_says(
        &run,
        &[row, "| bitmask | count | 8 | 2,057 | nodes | ≈ 10 ns |"],
        &["its count equals"],
    );
    run.variants[1].own_count_is = Some("twice the nodes".to_owned());
    assert_says(&run, &["For n = 8, its count equals twice the nodes."], &[]);
}

#[test]
fn faster_and_slower_share_one_scale_in_csv() {
    let run = run(&TYPICAL, &[Task::Count], [9]);
    let csv = closing_tables(&run).pop().unwrap().csv();
    for row in ["count: time ratio", "hash-set,2.000,slower,2,9", "bitmask,20.000,faster,0.05,9"] {
        assert!(csv.contains(row), "{csv}");
    }
}

#[test]
fn a_stopped_run_does_not_blame_its_budget() {
    let mut run = with_openings(run(&TYPICAL, &[Task::Count], [8]), 28.0);
    run.node_costs.retain(|cost| cost.n <= 16);
    assert_says(&run, &["short of time"], &["stopped early"]);
    run.finished = false;
    assert_says(&run, &["The run was stopped early."], &["short of time"]);
}

#[test]
fn a_table_with_a_bound_in_v_says_what_v_is() {
    let mut seen = Vec::new();
    for run in [run(&TYPICAL, &[Task::Count], 4..=9), super::beyond::large_run()] {
        for table in document(&run, &View::default()).tables() {
            if table.lines().flatten().any(|text| text.ends_with("V)")) {
                assert!(table.note.contains("V is the") || table.note.contains("has V nodes"));
                seen.push(table.name.clone());
            }
        }
    }
    assert_eq!(seen, ["bounds", "main", "growth-count", "trade-offs"]);
}

#[test]
fn every_count_of_work_is_in_a_table() {
    let run = run(&[&[("permutations", 4.0)], &TYPICAL[..]].concat(), &Task::EVERY, 4..=6);
    let document = document(&run, &View::default());
    for count in &run.work {
        for (kind, figure) in [("work", count.nodes()), ("units", count.work.unwrap())] {
            let name = format!("{kind}-{}", count.cell.task);
            let table = document.tables().find(|table| table.name == name).unwrap();
            let row = table.lines().find(|row| row[0] == count.cell.n.to_string()).unwrap();
            assert!(row.contains(&&*exact(figure)), "{count:?} in {row:?}");
        }
    }
}
