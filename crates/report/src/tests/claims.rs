//! Each sentence appears when the run supports it, and only then.

use nqueens_run::{Cell, Outcome, OwnCount, Status, Task, Timing};
use nqueens_text::units::exact;

use super::fixture::{
    TYPICAL, assert_says, default_run, node, run, slow_down, text, timed, with_openings,
};
use crate::View;
use crate::lesson::document;
use crate::page;

#[test]
fn findings_follow_the_data() {
    let typical = run(&TYPICAL, &[Task::Count], 4..=9);
    let said = [
        "`hash-set` has a better bound than `board-scan`, but takes 2.0 times as long at n = 9",
        "| bitmask | Θ(1) | Θ(V) | O(n!) | Θ(n) | 42 µs |",
        "| hash-set | Θ(n) | Θ(n·V) | O(n·n!) | Θ(n) | 1.68 ms |",
        "| iterative | bitmask | about as fast (1.02× slower) |",
        "| Identical queens, anywhere | C(n², n) | 1,820 | 4,426,165,368 |",
        "k calls in place of n prove O(n²·n!)",
    ];
    assert_says(&typical, &said, &[]);
    let reversed = run(&[("board-scan", 300.0), ("hash-set", 100.0)], &[Task::Count], 4..=6);
    let unsaid = ["slow hashing", "but it loses", "disagree", "the recursion"];
    assert_says(&reversed, &["| hash-set | board-scan | 3.0× faster (2.8 to 3.2) |"], &unsaid);
}

#[test]
fn the_title_of_each_main_chart_is_its_finding_or_else_plain() {
    let titles = |run| {
        let document = document(&run, &View::default());
        document
            .figures()
            .take(6)
            .map(|figure| format!("{}: {}", figure.name, figure.frame.title))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        titles(default_run()),
        [
            "factors: Bit masks win, with about 1 step at a node instead of 63",
            "one-node: To find the safe squares: read an area, test a row, or take one step",
            "node-work: The steps at a node grow like n², n and 1",
            "time-main: 20 times as fast, but that buys only about 2 more rows",
            "node-cost: hash-set beats board-scan only above n ≈ 28",
            "memory: iterative needs the least memory. Only board-scan grows like n²",
        ]
    );
    assert_eq!(
        titles(with_openings(
            run(&[("board-scan", 100.0), ("hash-set", 110.0)], &[Task::Count], [8]),
            512.0
        ))[..5],
        [
            "factors: Time to count all solutions at n = 8",
            "node-work: Steps at a node, as the board grows",
            "time-main: Time to count all solutions",
            "node-cost: Time for a node, as the board grows",
            "memory: Peak memory",
        ]
    );
}

#[test]
fn the_node_that_is_drawn_is_real_and_near_the_average() {
    let node = node();
    let row = node.queens.len();
    let is_safe = |column: &usize| {
        node.queens
            .iter()
            .enumerate()
            .all(|(above, queen)| ![0, row - above].contains(&queen.abs_diff(*column)))
    };
    assert_eq!(node.safe, (0..8).filter(is_safe).collect::<Vec<_>>());
    // The whole search reads 81,318 cells and makes 24,648 lookups at its 2,057 nodes.
    for (steps, total) in [(node.cells.len(), 81_318.0), (node.lookups.len(), 24_648.0)] {
        assert!((steps as f64 * 2057.0 / total - 1.0).abs() < 0.1, "{node:?}");
    }
    assert!(
        node.masks == 1 && node.is_on_the_board() && node.cells.iter().all(|cell| cell[0] < row)
    );
}

#[test]
fn steps_that_leave_their_bound_get_no_formula() {
    let mut run = run(&TYPICAL[..1], &[Task::Count], 7..=9);
    assert_says(&run, &["at a node are near 0.6·n²"], &[]);
    run.work[2].work = run.work[2].work.map(|work| 2 * work);
    assert_says(&run, &[], &["at a node are near", "grow like n²]"]);
}

#[test]
fn sets_that_never_overtake_or_never_trail_are_said_to() {
    let with_level = |level_at| with_openings(run(&TYPICAL[..2], &[Task::Count], [8]), level_at);
    let behind = "At n = 256, the widest board, a node of `hash-set` is not clearly faster";
    assert_says(&with_level(512.0), &[behind], &["draws level", "as fast as a node"]);
    assert_says(
        &with_level(2.0),
        &["At n = 256, a node of `hash-set` is 130 times as fast"],
        &["draws level"],
    );
    let mut busy = with_level(28.0);
    busy.node_costs.iter_mut().for_each(|cost| cost.is_disturbed = true);
    assert_says(&busy, &["BUSY MACHINE", "| 78.3 kB |"], &["draws level", "overhead"]);
    let mut short = with_level(28.0);
    short.node_costs.retain(|cost| cost.n <= 24);
    assert_says(&short, &["At n = 24, the widest board"], &["draws level", "n = 256"]);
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
fn unchecked_is_not_disagreeing_and_wrong_is_said_only_where_it_was_seen() {
    let mut run = run(&TYPICAL[..3], &[Task::Count], []);
    run.variants[2].verdict = Default::default();
    assert_says(
        &run,
        &["`board-scan` and `hash-set` passed a check", "neither right nor wrong: `flag-arrays`"],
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
fn nothing_rests_on_a_disturbed_time_or_on_one_that_the_clock_cannot_resolve() {
    let mut busy = run(&TYPICAL, &[Task::Count], 4..=10);
    busy.timings
        .iter_mut()
        .filter(|timing| timing.cell.n == 10)
        .for_each(|timing| timing.is_disturbed = true);
    let said = [
        "> **BUSY MACHINE",
        "For 9 queens, `bitmask` is 20 times as fast as `board-scan`",
        "3.6 ms†",
        "other programs disturbed the times",
    ];
    assert_says(&busy, &said, &["at n = 10", "to 10", "How far each variant"]);

    let mut coarse = run(&[("board-scan", 100.0), ("bitmask", 5.0)], &[Task::Count], 4..=6);
    coarse.machine.clock_step_ns = 100;
    assert_says(&coarse, &["760 ns§", "§ is under 1 µs"], &["as fast as", "× faster", "wins"]);
}

#[test]
fn several_numbers_of_threads_give_speed_up_and_efficiency() {
    let mut run = run(&[("tuned", 1.0), ("parallel", 0.625)], &[Task::Count], [11, 13]);
    (run.variants[0].threads, run.variants[1].threads, run.machine.cores) = (Some(1), Some(2), 2);
    assert_says(
        &run,
        &["on threads, at n = 13", "| 2 | 2.9 ms | 1.60× (1.51 to 1.70) | 80% |"],
        &[],
    );
    run.timings.retain(|timing| timing.cell.n < 12);
    assert_says(&run, &["No speed-up can be given"], &["efficiency"]);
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
fn a_programs_own_count_is_marked_and_splits_its_time() {
    let mut run = run(&[("bitmask", 10.0), ("hash-set", 1000.0)], &[Task::Count], 4..=8);
    run.work.retain(|work| work.cell.variant != "hash-set");
    (run.variants[1].unit, run.variants[1].command) =
        ("steps (own count)".to_owned(), Some("mine.py".to_owned()));
    assert_says(&run, &[], &["| steps (own count) |"]);

    let own = |unit: &str, count| OwnCount {
        cell: Cell::new("hash-set", Task::Count, 8),
        unit: unit.to_owned(),
        count,
    };
    run.own_counts = vec![own("steps (own count)", 2 * 2057)];
    let row = "| hash-set | 8 |  | 4,114 | steps (own count) | ≈ 500 ns |";
    assert_says(
        &run,
        &[row, "own count is not verified"],
        &["its count of steps equals", "hash-set: nodes"],
    );
    run.variants[1].own_count_is = Some("twice the nodes".to_owned());
    assert_says(&run, &["For n = 8, its count of steps equals twice the nodes."], &[]);

    run.own_counts.push(own("nodes (own count)", 2057));
    run.variants[1].technique = "other".to_owned();
    assert_says(&run, &[row, "| 2,057 | nodes (own count) |", "its count of nodes equals"], &[]);
    let document = document(&run, &View::default());
    let chart = document.figures().find(|figure| figure.name == "tree-size").unwrap();
    let drawn = chart.numbers.as_ref().unwrap().markdown();
    assert!(drawn.contains("hash-set: nodes (own count)") && !drawn.contains("4,114"), "{drawn}");
}

#[test]
fn faster_and_slower_share_one_scale_in_csv() {
    let run = run(&TYPICAL, &[Task::Count], [9]);
    let csv = document(&run, &View::default())
        .tables()
        .find(|table| table.name == "verdicts")
        .unwrap()
        .csv();
    for row in
        ["count (time ratio)", "hash-set,board-scan,2,slower", "bitmask,board-scan,0.05,faster"]
    {
        assert!(csv.contains(row), "{csv}");
    }
}

#[test]
fn lines_that_cross_get_no_pooled_verdict() {
    let mut run = run(&[("bitmask", 5.0), ("tuned", 5.0)], &[Task::Count], 8..=10);
    slow_down(&mut run, |cell| cell.variant == "tuned" && cell.n == 8, 3.0);
    slow_down(&mut run, |cell| cell.variant == "bitmask" && cell.n == 10, 3.0);
    assert_says(&run, &["| tuned | bitmask | the order changes with n |"], &["about as fast ("]);
}

#[test]
fn a_table_with_a_bound_in_v_says_what_v_is() {
    let mut seen = Vec::new();
    for run in [run(&TYPICAL, &[Task::Count], 4..=9), super::beyond::large_run()] {
        for table in document(&run, &View::default()).tables() {
            if table.lines().flatten().any(|text| text.ends_with("V)")) {
                assert!(table.markdown().contains("V is the"));
                seen.push(table.name.clone());
            }
        }
    }
    assert_eq!(seen, ["main", "trade-offs"]);
}

#[test]
fn every_count_of_work_is_in_a_table() {
    let run = run(&[&[("permutations", 4.0)], &TYPICAL[..]].concat(), &Task::EVERY, 4..=6);
    let document = document(&run, &View::default());
    for count in &run.work {
        let Cell { variant, task, n } = &count.cell;
        let table = document.tables().find(|table| table.name == format!("work-{task}")).unwrap();
        let row = table.lines().find(|row| row[0] == variant && row[1] == n.to_string()).unwrap();
        for figure in [count.nodes(), count.work.unwrap()] {
            assert!(row.contains(&&*exact(figure)), "{count:?} in {row:?}");
        }
    }
}
