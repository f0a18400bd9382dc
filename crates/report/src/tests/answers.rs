//! Every kind of run opens with its own true answer.

use nqueens_run::{Cell, Choice, Outcome, Run, Status, Task, Timing};

use super::beyond::large_run;
use super::fixture::{TYPICAL, assert_says, cut_off, default_run, run, slow_down};
use crate::claims::focus::Focus;
use crate::lesson::document;
use crate::{Summary, View};

fn summary(run: &Run) -> Summary {
    Summary::of(run, &[])
}

fn headline(run: &Run) -> String {
    summary(run).headline
}

fn factors(run: &Run) -> String {
    document(run, &View::default()).tables().find(|table| table.name == "factors").unwrap().csv()
}

#[test]
fn a_default_run_names_the_winner_its_reason_and_why_the_sets_lose() {
    let Summary { headline, equation, findings, tables } = summary(&default_run());
    assert_eq!(headline, "For 10 queens, bitmask is 20 times as fast as board-scan.");
    assert_eq!(
        findings,
        [
            "bitmask wins because it needs about 1 step at a node instead of 63, though each step takes 3.2 times as long. It is 18 to 22 times as fast (90% interval).",
            "hash-set takes fewer steps than board-scan, but it loses, because each step takes 8.5 times as long. Hashing is slow: a cheap hash cuts 7.1 ms to 2.13 ms.",
            "iterative is about as fast as bitmask, and needs the least memory: 200 B.",
        ]
    );
    for table in tables.iter().chain(&equation) {
        let names: Vec<_> = table.lines().skip(1).map(|line| line[0]).collect();
        assert_eq!(names, ["board-scan", "hash-set", "bitmask", "iterative"]);
    }
    assert_eq!(tables.len(), 2);
}

#[test]
fn other_variants_and_tasks_are_shown_when_they_are_named() {
    let mut run = default_run();
    let tables = Summary::of(&run, &[Task::Count, Task::First]).tables;
    assert_eq!(tables[1].caption, "Time to find the first solution");
    run.options.names_variants = true;
    assert_eq!(summary(&run).tables[0].lines().count(), 1 + 10);
}

#[test]
fn the_factors_are_at_one_size_and_multiply_to_the_time() {
    let csv = factors(&default_run());
    let mut lines = csv.lines();
    assert_eq!(
        lines.next(),
        Some("variant,n,nodes,steps_per_node,ns_per_step,time_ns,task,trusted")
    );
    let rows: Vec<Vec<f64>> =
        lines.map(|line| line.split(',').filter_map(|cell| cell.parse().ok()).collect()).collect();
    assert_eq!(rows.len(), 5);
    for row in rows {
        let [n, nodes, steps, step, time] = row[..] else { panic!("{csv}") };
        assert_eq!((n, nodes), (10.0, 35_539.0));
        assert!((nodes * steps * step / time - 1.0).abs() < 1e-3, "{csv}");
    }
}

#[test]
fn without_10_the_size_is_the_nearest_that_all_rows_share() {
    let size = |run: &Run| Focus::of(run).equation.unwrap().n;
    let mut short = run(&TYPICAL, &[Task::Count], 6..=10);
    short.timings.retain(|timing| timing.cell.variant != "hash-set" || timing.cell.n < 10);
    short.work.retain(|work| work.cell.variant != "hash-set" || work.cell.n < 10);
    assert_eq!(size(&short), 9);
    assert_eq!(size(&run(&TYPICAL[3..], &[Task::Count], [8, 11])), 11);
    assert_eq!(size(&run(&[("brute-force", 3.0), ("bitmask", 5.0)], &[Task::Count], 4..=10)), 6);
}

#[test]
fn noise_between_the_two_masks_never_changes_the_winner() {
    for factor in [0.6, 0.85, 1.15] {
        let mut run = default_run();
        slow_down(&mut run, |cell| cell.variant == "iterative", factor);
        assert_eq!(headline(&run), headline(&default_run()));
        let verdict = if factor < 0.8 { "is 1.6 times as fast as" } else { "is about as fast as" };
        assert!(summary(&run).findings[2].starts_with(&format!("iterative {verdict} bitmask")));
    }
}

#[test]
fn the_reason_is_the_factor_that_gives_most_of_the_lead() {
    for (costs, n, reason) in [
        (
            &[("permutations", 40.0), ("board-scan", 100.0)],
            6,
            "board-scan wins because it needs 153 nodes instead of 1,957",
        ),
        (
            &[("board-scan", 100.0), ("hash-set", 200.0)],
            8,
            "board-scan wins because it needs 2.5 ns for a step instead of 16.7 ns.",
        ),
        (
            &[("board-scan", 300.0), ("hash-set", 100.0)],
            8,
            "hash-set wins because it needs 12 steps at a node instead of 40.",
        ),
    ] {
        let findings = summary(&run(costs, &[Task::Count], [n])).findings;
        assert!(findings[0].starts_with(reason), "{findings:?}");
    }
}

#[test]
fn one_variant_a_tie_and_a_tiny_board_each_have_an_answer() {
    let alone = run(&TYPICAL[1..2], &[Task::Count, Task::First], 4..=10);
    assert_eq!(headline(&alone), "hash-set takes 7.1 ms to count all solutions for 10 queens.");
    assert_says(&alone, &["visits 35,539 nodes, and takes 15 steps at each"], &["largest board"]);
    let tie = run(&TYPICAL[3..], &[Task::Count], 4..=10);
    assert_eq!(
        headline(&tie),
        "To count all solutions at n = 8 to 10, iterative is about as fast as bitmask."
    );
    assert_eq!(
        headline(&run(&TYPICAL, &[Task::Count], [2])),
        "Boards below n = 4 are too small to compare solvers."
    );
}

#[test]
fn a_lone_fault_and_a_run_of_timeouts_each_have_an_answer() {
    let mut faulty = run(&TYPICAL[..1], &[Task::Count], []);
    faulty.variants[0].verdict.fail(Outcome::Wrong, 4, String::new());
    assert_eq!(
        headline(&faulty),
        "board-scan did not pass the check, so there is no time to compare."
    );

    let time_out = |run: &mut Run| {
        run.options.tasks.push(Task::Count);
        let timeouts = TYPICAL.map(|(name, _)| {
            Timing::untimed(Cell::new(name, Task::Count, 20), Status::Timeout, "")
        });
        run.timings.extend(timeouts);
    };
    let mut nothing = run(&TYPICAL, &[], []);
    let mut only_first = run(&TYPICAL, &[Task::First], [12]);
    time_out(&mut nothing);
    time_out(&mut only_first);
    assert_eq!(headline(&nothing), "No solve ended within the limit of 1 s.");
    assert!(
        headline(&only_first)
            .starts_with("To find the first solution for 12 queens, bitmask is 20 times")
    );
    for run in [nothing, only_first] {
        assert!(
            summary(&run)
                .findings
                .pop()
                .unwrap()
                .starts_with("No solver could count all solutions at n = 20 in 1 s.")
        );
    }
}

#[test]
fn a_stopped_run_answers_from_its_last_whole_size_and_marks_single_samples() {
    let mut stopped = run(&TYPICAL, &[Task::Count, Task::First], 5..=9);
    cut_off(&mut stopped, 4 * TYPICAL.len() + 3);
    assert_eq!(headline(&stopped), "For 8 queens, bitmask is 20 times as fast as board-scan.");
    assert_says(&stopped, &["comes from 1 to 3 samples", "840 µs‡"], &["at n = 9", "time-first"]);
    let document = document(&stopped, &View::default());
    let chart = document.figures().find(|figure| figure.name == "time-main").unwrap();
    assert!(chart.frame.footnote.contains("A hollow mark is in doubt (few samples)"));
    cut_off(&mut stopped, 0);
    assert_eq!(headline(&stopped), "The run was stopped before it had an answer.");
}

#[test]
fn a_busy_machine_spoils_no_count() {
    let mut busy = default_run();
    busy.timings.iter_mut().for_each(|timing| timing.is_disturbed = timing.cell.n > 4);
    assert_eq!(
        headline(&busy),
        "For 10 queens, bitmask takes 34,815 steps, and board-scan takes 2,228,898."
    );
    assert!(
        factors(&busy).contains("\nbitmask,10,35539,0.97963,") && !factors(&busy).contains(",yes")
    );
    let document = document(&busy, &View::default());
    let warned: Vec<_> = document
        .figures()
        .filter(|figure| !figure.frame.warnings.is_empty())
        .map(|figure| &figure.name)
        .collect();
    assert_eq!(warned, ["factors", "time-main", "time-count", "time-first"]);
}

#[test]
fn a_disturbed_variant_that_is_not_shown_spoils_only_its_own_chart() {
    let mut run = default_run();
    run.machine.clock_step_ns = 20;
    run.timings
        .iter_mut()
        .for_each(|timing| timing.is_disturbed = timing.cell.variant == "parallel");
    let document = document(&run, &View::default());
    let warned = document.figures().filter(|figure| !figure.frame.warnings.is_empty());
    assert_eq!(warned.map(|figure| &figure.name).collect::<Vec<_>>(), ["time-count"]);
    assert_eq!(crate::warnings(&run), [""; 0]);
}

#[test]
fn nobody_wins_against_a_quicker_time_in_doubt_or_against_a_tie() {
    let mut coarse =
        run(&[("board-scan", 100.0), ("bitmask", 5.0), ("iterative", 15.0)], &[Task::Count], [4]);
    coarse.machine.clock_step_ns = 20;
    assert_says(&coarse, &["there is no winner"], &["wins", " win,", "For speed"]);
    let close = run(
        &[("board-scan", 100.0), ("hash-set", 200.0), ("fast-hash", 85.0)],
        &[Task::Count],
        [8],
    );
    assert_says(
        &close,
        &["`board-scan` beats `hash-set` because", "is about as fast as `fast-hash`"],
        &["wins", "For speed"],
    );
}

#[test]
fn the_answer_keeps_to_counting_and_names_who_has_no_time_there() {
    let choose = |variants: &str, sizes: Vec<usize>| {
        Choice {
            variants: variants.split(',').map(String::from).collect(),
            sizes,
            ..Choice::default()
        }
        .of(&default_run())
        .unwrap()
    };
    assert!(headline(&choose("brute-force,board-scan", vec![])).starts_with("For 6 queens"));
    assert_says(
        &choose("main", vec![11]),
        &["`board-scan` has no trusted time at these sizes."],
        &[],
    );
    assert_says(
        &choose("main,tuned", vec![]),
        &["`tuned` is 100 times", "`bitmask` is 20 times as fast as `board-scan`, because"],
        &[],
    );
}

#[test]
fn the_proof_is_not_claimed_for_a_search_that_stops_early() {
    assert_says(
        &run(&TYPICAL, &[Task::First], [10]),
        &["for the whole tree. A search that stops"],
        &["V is at least", "Simkin"],
    );
}

#[test]
fn a_part_at_one_size_has_that_size_everywhere() {
    let choice = Choice { variants: vec!["main".to_owned()], sizes: vec![9], ..Choice::default() };
    let part = choice.of(&default_run()).unwrap();
    assert_says(
        &part,
        &["# For 9 queens", "count all solutions, at n = 9."],
        &["sizes differ", "n = 10", "fast-hash"],
    );
}

#[test]
fn large_boards_say_why_local_search_scales_and_what_it_cannot_do() {
    let Summary { headline, findings, .. } = summary(&large_run());
    assert_eq!(
        headline,
        "construction places 20,000 queens sooner than plain backtracking places 16."
    );
    assert!(findings[1].contains("walks no tree") && findings[1].contains("cannot count"));
    let mut short = large_run();
    short.timings.retain(|timing| timing.cell.n <= 1000);
    assert!(
        summary(&short).findings[0]
            .ends_with("places 1,000. No board larger than 1,000 was tried.")
    );
    assert!(!findings[0].contains("was tried"));

    let variants = vec!["hill-climb".to_owned(), "hill-sideways".to_owned()];
    let trials = Choice { variants, sizes: vec![8], ..Choice::default() }.of(&large_run()).unwrap();
    assert_eq!(
        summary(&trials).headline,
        "For 8 queens, hill-sideways finds a board in 100% of its trials, and hill-climb in 15.0%."
    );
}

#[test]
fn a_class_says_how_many_passed() {
    let mut class = default_run();
    class.variants.iter_mut().for_each(|variant| variant.command = Some("mine.py".to_owned()));
    class.variants[0].verdict.fail(Outcome::Wrong, 4, String::new());
    let Summary { headline, findings, .. } = summary(&class);
    assert_eq!(headline, "9 of 10 programs passed the check.");
    assert_eq!(
        findings[0],
        "To count all solutions at n = 10, the times go from 21.3 µs for parallel to 7.1 ms for hash-set."
    );
    assert_eq!(findings[2], "These are not ranked: brute-force (WRONG at n = 4).");
}
