//! The lesson, made from runs whose work is real and whose times are invented.

use nqueens_core::{Goal, Size};
use nqueens_study::stats::Spread;
use nqueens_study::{Cell, Machine, Outcome, Status, Subject, Task, Timing, WorkCount};

use super::*;
use crate::drawing::paint;
use crate::page;

/// Each variant with its nanoseconds a node.
const TYPICAL: [(&str, f64); 5] = [
    ("board-scan", 100.0),
    ("hash-set", 200.0),
    ("flag-arrays", 25.0),
    ("bitmask", 5.0),
    ("iterative", 5.1),
];

fn run(
    costs: &[(&str, f64)],
    tasks: &[Task],
    sizes: impl IntoIterator<Item = usize> + Clone,
) -> Run {
    let mut run = Run::default();
    (run.finished, run.machine.profile) = (true, Machine::OPTIMISED.to_owned());
    (run.options.tasks, run.options.limit_ns) = (tasks.to_vec(), 1_000_000_000);
    for &(name, cost) in costs {
        let variant = nqueens_registry::find(name).unwrap();
        let mut subject = Subject::new(variant.about());
        (subject.verdict.outcome, subject.verdict.passed) = (Outcome::Passed, vec![4]);
        run.variants.push(subject);
        for (&task, n) in
            tasks.iter().flat_map(|task| sizes.clone().into_iter().map(move |n| (task, n)))
        {
            let goal = if task == Task::First { Goal::First } else { Goal::All };
            let tally = variant.searcher().unwrap().tally(Size::new(n).unwrap(), goal);
            let mut work = WorkCount::new(Cell::new(name, task, n), tally.placements());
            let time =
                Spread::of(&[0.99, 1.0, 1.01].map(|noise| noise * cost * work.nodes() as f64))
                    .unwrap();
            run.timings.push(Timing::measured(
                work.cell.clone(),
                Some(tally.solutions.into()),
                time,
            ));
            (work.squares_tried, work.work) =
                (Some(tally.squares_tried).filter(|&tried| tried > 0), Some(tally.work));
            work.levels = tally.levels;
            run.work.push(work);
        }
    }
    run
}

fn text(run: &Run) -> String {
    page::markdown(&document(run))
}

#[test]
fn findings_follow_the_data() {
    let typical = text(&run(&TYPICAL, &[Task::Count], 4..=9));
    assert_eq!(typical.matches("\n6. ").count(), 1, "{typical}");
    for expected in [
        "`hash-set` takes 2.0× as long as `board-scan` (count, n = 9)",
        "walk the same tree (8,394 nodes",
        "`iterative` ties, within the noise, with `bitmask`",
        "Why does hashing lose",
        "| Identical queens, anywhere | C(n², n) | 1,820 | 4,426,165,368 |",
    ] {
        assert!(typical.contains(expected), "{expected}\n{typical}");
    }
    let reversed = text(&run(&[("board-scan", 300.0), ("hash-set", 100.0)], &[Task::Count], 4..=6));
    assert!(reversed.contains("`hash-set` is 3.0× as fast as `board-scan`"));
    for unsupported in ["hashing lose", "not always faster", "≈ 1", "recursion gains"] {
        assert!(!reversed.contains(unsupported), "{unsupported}\n{reversed}");
    }
}

#[test]
fn trees_that_coincide_on_a_tiny_board_are_not_merged() {
    let mut run = run(&[("brute-force", 3.0), ("bitmask", 5.0)], &[Task::Count], [1, 5]);
    run.work.retain(|work| work.cell.variant == "bitmask" || work.cell.n == 1);
    assert_eq!(facts::trees(&run, Task::Count).len(), 2);
}

#[test]
fn an_unoptimised_or_partial_run_says_so_on_every_chart() {
    let mut run = run(&TYPICAL, &[Task::Count], 4..=8);
    (run.finished, run.machine.profile) = (false, "debug".to_owned());
    for figure in document(&run).figures() {
        let svg = paint::svg(&figure.scene).unwrap();
        assert!(svg.contains("UNOPTIMISED") && svg.contains("PARTIAL"), "{}", figure.name);
    }
    assert!(findings::findings(&run).iter().all(|finding| !finding.contains("as long as")));
}

#[test]
fn any_subset_draws_cleanly() {
    let mut timed_out = run(&TYPICAL, &Task::EVERY, [5]);
    timed_out.work.clear();
    timed_out
        .timings
        .iter_mut()
        .for_each(|timing| *timing = Timing::untimed(timing.cell.clone(), Status::Timeout, ""));
    assert!(findings::findings(&timed_out).is_empty());
    let runs = [
        run(&TYPICAL, &Task::EVERY, 0..=9),
        run(&TYPICAL, &[Task::First], 1..=15),
        run(&TYPICAL, &[Task::All], [8]),
        run(&TYPICAL, &[Task::Count], [0]),
        run(&TYPICAL, &[Task::Count], [2, 3]),
        run(&TYPICAL[3..4], &[Task::Count], [4, 6, 8, 10]),
        run(&[("brute-force", 3.0), ("permutations", 5.0)], &[Task::Count], 1..=6),
        run(&TYPICAL, &[Task::Count], []),
        timed_out,
    ];
    for run in &runs {
        let (document, text) = (document(run), text(run));
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
        for figure in document.figures() {
            assert!(nqueens_study::files::CHART_NAMES.contains(&&figure.name[..]));
            assert_eq!(figure.scene.collisions(), [""; 0], "{} of {:?}", figure.name, run.options);
        }
    }
}

#[test]
fn text_from_a_saved_run_stays_text() {
    const HOSTILE: &str = "</script><img src=x>\u{1}|```\n# [a](b)";
    let mut run = run(&TYPICAL[..2], &[Task::Count], 4..=5);
    run.machine.cpu = HOSTILE.to_owned();
    run.variants[0].command = Some(HOSTILE.to_owned());
    run.variants[0].verdict.fail(Outcome::Crashed, 1, HOSTILE.to_owned());
    let html = page::report(&document(&run)).unwrap();
    assert!(!html.contains("<img") && !html.contains('\u{1}'));
    let markdown = text(&run);
    assert!(
        markdown.contains("````text\n</script>") && markdown.contains("\\<img src=x\\>\u{fffd}\\|")
    );
}
