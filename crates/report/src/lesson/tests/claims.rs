//! Each sentence appears when the run supports it, and only then.

use nqueens_study::{Cell, Outcome, Status, Task, Timing};

use super::fixture::{TYPICAL, assert_says, cut_off, run, steady, text};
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
        "`iterative` ties, within the noise, with `bitmask`",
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
    let html = page::report(&document(&run));
    assert!(!html.contains("<img") && !html.contains('\u{1}'));
    let markdown = text(&run);
    assert!(
        markdown.contains("````text\n</script>") && markdown.contains("\\<img src=x\\>\u{fffd}\\|")
    );
}
