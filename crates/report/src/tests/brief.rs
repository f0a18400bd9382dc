//! The argument, which is all of the brief and the start of the full report.

use nqueens_run::{Bytes, Cell, Status, Task, Timing};

use super::beyond::large_run;
use super::fixture::{assert_says, brief, default_run, run, slow_down, text};

#[track_caller]
fn assert_in_order(text: &str, phrases: &[&str]) {
    let mut rest = text;
    for phrase in phrases {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in:\n{rest}")).1;
    }
}

#[test]
fn it_goes_from_the_answer_through_the_proof_to_time_and_space() {
    let text = brief(&default_run());
    assert_in_order(
        &text,
        &[
            "# For 10 queens",
            "charts/factors.png",
            "search(row):",
            "charts/one-node.png",
            "| board-scan | Θ(n²) | Θ(n²·V) | O(n²·n!) | Θ(n²) | 3.6 ms | 564 B |",
            "9. The nodes with D queens",
            "near 0.6·n² for `board-scan`, 1.5·n for `hash-set` and 1 for `bitmask` and `iterative`",
            "Each time comes from 3 samples",
            "| hash-set | 31 µs | 110 µs | 410 µs | 1.68 ms | 7.1 ms |",
            "charts/time-main.png",
            "## Where theory and time disagree",
            "draws level with `board-scan` near n = 28 (interval 26 to 30",
            "is 9.1 times as fast at n = 256",
            "charts/node-cost.png",
            "At n = 256, the start of a search needs 78.3 kB for `board-scan` and 13.1 kB for `hash-set`",
            "## Conclusion",
            "For space, choose `iterative`",
            "## References",
        ],
    );
    for absent in ["Appendix", "first solution", "lecture", "Which solver is faster?", "tuned"] {
        assert!(!text.contains(absent), "{absent}");
    }
}

#[test]
fn it_has_about_a_thousand_words_and_refers_to_each_figure_table_and_source() {
    let text = brief(&default_run());
    let (body, references) = text.split_once("## References").unwrap();
    let prose: Vec<_> = body.lines().filter(|line| !line.starts_with(['|', '!', '*'])).collect();
    let words = prose
        .iter()
        .flat_map(|line| line.split(' '))
        .filter(|word| word.contains(char::is_alphanumeric))
        .count();
    assert!((900..1200).contains(&words), "{words} words");
    for number in ["Figure 1", "Figure 2", "Figure 3", "Figure 4", "Table 1", "Table 2"] {
        assert!(
            body.contains(&format!("*{number}. ")) && prose.concat().contains(number),
            "{number}"
        );
    }
    let authors: Vec<_> = references
        .split("\n\n")
        .skip(1)
        .filter_map(|source| Some(source.split([',', '(']).next()?.trim()))
        .collect();
    assert!(
        authors.len() == 4 && authors.iter().all(|author| body.contains(&format!("({author}"))),
        "{authors:?}"
    );
}

#[test]
fn a_difference_in_one_task_alone_is_said() {
    let mut run = default_run();
    slow_down(&mut run, |cell| cell.is_of("iterative", Task::First), 1.5);
    assert_says(
        &run,
        &["| iterative | bitmask | about as fast (1.02× slower) | 1.53× slower (1.44 to 1.62) |"],
        &[],
    );
}

#[test]
fn the_lead_is_said_to_grow_more_slowly_than_its_bound_only_if_it_does() {
    let mut run = default_run();
    assert_says(&run, &["Growth like n² would make it 31 at n = 10, but it is 20."], &[]);
    slow_down(&mut run, |cell| cell.variant == "board-scan" && cell.n == 10, 2.0);
    assert_says(&run, &[], &["Growth like n²"]);
}

#[test]
fn the_memory_of_the_scan_is_called_level_with_the_sets_only_if_it_is() {
    for (heap, is_level) in [(0, false), (400, true), (4000, false)] {
        let mut run = default_run();
        for (cell, peak) in &mut run.memory {
            if cell.variant == "hash-set" {
                *peak = Bytes::Solver { heap, stack: 160 };
            }
        }
        assert_eq!(brief(&run).contains("still level"), is_level, "{heap} bytes");
    }
}

#[test]
fn what_has_no_room_is_named_and_the_four_stay() {
    let mut run = default_run();
    run.options.names_variants = true;
    assert_in_order(
        &brief(&run),
        &["also has `flag-arrays`, `fast-hash`, `tuned` and `parallel`.", "| iterative | Θ(1) |"],
    );
    assert!(!text(&run).contains("also has"));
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
    assert_in_order(
        &text,
        &[
            "is 3.0 times as fast as",
            "charts/ranking-count.png",
            "It is 2.8 to 3.2 times",
            "proves no bound",
        ],
    );
    assert!(!text.contains("O(") && !text.contains('Θ') && !text.contains("node"), "{text}");
}

#[test]
fn start_up_is_named_whichever_program_has_it() {
    let mut run = run(&[("board-scan", 900.0), ("bitmask", 5.0)], &[Task::Count], [8]);
    run.variants[0].startup_ns = Some(1.5e6);
    assert_says(
        &run,
        &[
            "with start-up included",
            "includes a start-up of 1.50 ms for `board-scan`. Where that is most of a time",
        ],
        &[],
    );
}

#[test]
fn a_time_that_is_mostly_start_up_can_also_be_noisy() {
    let mut run = run(&[("board-scan", 900.0)], &[Task::Count], [8]);
    run.variants[0].startup_ns = Some(1.5e6);
    run.timings[0].time.as_mut().unwrap().high *= 2.0;
    assert_says(&run, &["◊\\* |", "is noisy", "◊ is mostly start-up"], &[]);
}

#[test]
fn one_variant_still_has_an_answer() {
    let run = run(&[("permutations", 10.0)], &[Task::Count], 4..=6);
    assert_says(&run, &["# `permutations` takes 19.6 µs to count all solutions for 6 queens"], &[]);
}

#[test]
fn local_search_is_explained_with_the_steps_that_it_took() {
    let mut run = large_run();
    for trial in run.trials.iter_mut().filter(|trial| trial.variant == "hill-climb") {
        trial.steps = Some(trial.n as u64 / 2);
    }
    let said = [
        "cannot count the solutions",
        "counts the conflicts",
        "is 50 at n = 100, and 250 at n = 500. It grows like n to the power 1.0.",
        "is 4.0 at n = 100, and 4.0 at n = 20,000. It grows little or not at all.",
        "## Conclusion",
    ];
    assert_in_order(&brief(&run), &said);
}

#[test]
fn published_counts_are_cited_only_if_some_variant_counts() {
    let mut run = large_run();
    for variant in &mut run.variants {
        variant.verdict.tasks = vec![Task::First];
    }
    assert_says(&run, &["boards for attacks"], &["published", "OEIS"]);
    run.variants[0].verdict.tasks = Task::EVERY.to_vec();
    assert_says(&run, &["counts against the published ones", "oeis.org"], &[]);
}

#[test]
fn a_run_that_had_no_time_for_small_boards_says_so_first() {
    let mut run = default_run();
    for (n, is_warned) in [(13, false), (8, true)] {
        let cell = Cell::new("bitmask", Task::All, n);
        run.timings.push(Timing::untimed(cell, Status::Skipped, Timing::OVER_BUDGET));
        assert_eq!(brief(&run).contains("> **SHORT OF TIME"), is_warned);
    }
}
