//! The argument, which is all of the brief and the start of the full report.

use nqueens_core::Goal;
use nqueens_run::{Cell, Run, Status, Task, Timing};

use super::beyond::large_run;
use super::fixture::{assert_says, brief, record, run, with_openings};

fn whole_run() -> Run {
    let costs = [
        ("board-scan", 100.0),
        ("hash-set", 200.0),
        ("fast-hash", 50.0),
        ("bitmask", 5.0),
        ("iterative", 5.1),
    ];
    let mut run = with_openings(run(&costs, &[Task::Count, Task::First], 4..=9), 28.0);
    run.trace = Some(record("board-scan", 4, Goal::All, 5000));
    run
}

fn slow_down(timing: &mut Timing, factor: f64) {
    let time = timing.time.as_mut().unwrap();
    for ns in [&mut time.ns, &mut time.low, &mut time.high] {
        *ns *= factor;
    }
}

#[track_caller]
fn assert_in_order(text: &str, phrases: &[&str]) {
    let mut rest = text;
    for phrase in phrases {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in:\n{rest}")).1;
    }
}

#[test]
fn it_goes_from_the_problem_through_counted_work_to_time() {
    let text = brief(&whole_run());
    assert_in_order(
        &text,
        &[
            "the hash function sets only the constant factor",
            "default hash function, `hash-set` overtakes `board-scan` between n = 26 and 30",
            "cheap hash function, `fast-hash` is ahead of `board-scan` all the way from n = 12 to 256",
            "charts/board.png",
            "`is_attack`",
            "Θ(n·V) for `hash-set` and `fast-hash`",
            // 696 ÷ (5² × 54 nodes), and 419,612 ÷ (9² × 8,394 nodes).
            "| board-scan | Θ(n²·V) | 419,612 | cells read | 0.516 | 0.617 |",
            "proves only O(nⁿ⁺¹)",
            "charts/time-main.png",
            "| iterative | bitmask | no clear difference (0.96 to 1.08) at n = 9 |",
            "charts/node-cost.png",
            "| board-scan | n × n cells, and n calls | Θ(n²) | 2.62 kB | 78.3 kB |",
            "## Conclusion",
            "geometric mean",
        ],
    );
    assert!(!text.contains("Appendix"));
}

#[test]
fn a_difference_in_one_task_alone_is_said() {
    let mut run = whole_run();
    for timing in run.timings.iter_mut().filter(|t| t.cell.is_of("iterative", Task::First)) {
        slow_down(timing, 1.2);
    }
    let said = "`bitmask` is faster for \"first\" at n = 8 to 9. Otherwise, from n = 8 to 9, neither is clearly faster.";
    assert_says(&run, &[said], &[]);
}

#[test]
fn time_is_not_said_to_follow_work_unless_it_does() {
    let mut run = run(&[("bitmask", 5.0)], &[Task::Count], 4..=9);
    assert_says(&run, &["The time follows the work. From n = 5 to 9"], &[]);
    let slow =
        run.timings.iter_mut().find(|t| t.cell.is_of("bitmask", Task::Count) && t.cell.n == 9);
    slow_down(slow.unwrap(), 10.0);
    assert_says(&run, &["work ÷ bound"], &["The time follows the work"]);
}

#[test]
fn programs_alone_get_a_ratio_and_no_bound() {
    let mut run = run(&[("board-scan", 300.0), ("hash-set", 100.0)], &[Task::Count], 4..=9);
    run.work.clear();
    for variant in &mut run.variants {
        variant.technique = "other".to_owned();
        variant.command = Some("mine.py".to_owned());
        variant.bound.clear();
        variant.space.clear();
    }
    let text = brief(&run);
    assert_in_order(&text, &["is 3.0× as fast as", "a ratio of 2.8 to 3.2", "proves no bound"]);
    assert!(!text.contains("O(") && !text.contains('Θ') && !text.contains("node"), "{text}");
}

#[test]
fn start_up_is_named_whichever_program_has_it() {
    let mut run = run(&[("board-scan", 900.0), ("bitmask", 5.0)], &[Task::Count], [8]);
    run.variants[0].startup_ns = Some(1.5e6);
    assert_says(&run, &["most of the time of `board-scan` is its start-up"], &[]);
}

#[test]
fn one_variant_still_has_an_answer() {
    let run = run(&[("permutations", 10.0)], &[Task::Count], 4..=6);
    assert_says(&run, &["1. `permutations` takes 19.6 µs to count all solutions at n = 6"], &[]);
}

#[test]
fn local_search_is_explained_with_the_steps_that_it_took() {
    let mut run = large_run();
    for trial in run.trials.iter_mut().filter(|trial| trial.variant == "hill-climb") {
        trial.steps = Some(trial.n as u64 / 2);
    }
    let said = [
        "counts the conflicts",
        "is 50 at n = 100, and 250 at n = 500. It grows like n to the power 1.0.",
        "is 4.0 at n = 100, and 4.0 at n = 20,000. It grows little or not at all.",
        "cannot count the solutions",
    ];
    assert_in_order(&brief(&run), &said);
}

#[test]
fn only_those_that_count_are_said_to_agree_with_the_published_counts() {
    let mut run = large_run();
    for variant in &mut run.variants {
        variant.verdict.tasks = vec![Task::First];
    }
    assert_says(&run, &["Each board was tested"], &["published"]);
    run.variants[0].verdict.tasks = Task::EVERY.to_vec();
    assert_says(&run, &["The counts of `bitmask` equal the published"], &[]);
}

#[test]
fn a_run_that_had_no_time_for_small_boards_says_so_first() {
    let mut run = whole_run();
    for (n, is_warned) in [(13, false), (8, true)] {
        let cell = Cell::new("bitmask", Task::All, n);
        run.timings.push(Timing::untimed(cell, Status::Skipped, Timing::OVER_BUDGET));
        assert_eq!(brief(&run).contains("> **SHORT OF TIME"), is_warned);
    }
}
