//! No two sentences conflict, and no sentence conflicts with a table, however the times fall.
//!
//! The checks read the report's text, as a marker would, and compare it with `ratios.csv`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use nqueens_run::time::Time;
use nqueens_run::{Run, Task};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regex_lite::Regex;

use super::fixture::{run, text, with_openings};
use crate::lesson::sheets;

/// Costs so close that noise decides many pairs.
static CLOSE: LazyLock<Run> = LazyLock::new(|| {
    let costs = [
        ("board-scan", 100.0),
        ("hash-set", 125.0),
        ("fast-hash", 80.0),
        ("bitmask", 5.0),
        ("iterative", 5.3),
    ];
    let mut run = run(&costs[..], &[Task::Count], 6..=9);
    let first = super::fixture::run(&costs, &[Task::First], 7..=13);
    run.timings.extend(first.timings);
    run
});

fn noisy_run() -> impl Strategy<Value = Run> {
    let noise = prop::collection::vec((-1.0..1.0f64, 1.02..1.24f64, 3..60usize), 90);
    (noise, 0.0..0.5f64, 6.0..40.0f64, any::<bool>()).prop_map(
        |(noise, most, level, is_typical)| {
            let mut run = with_openings(CLOSE.clone(), level);
            let timings = run.timings.iter_mut().map(|timing| &mut timing.time);
            let costs = run.node_costs.iter_mut().map(|cost| &mut cost.time);
            for (time, (shift, width, samples)) in timings.chain(costs).zip(noise) {
                let ns = time.unwrap().ns * (most * shift).exp();
                *time = Some(Time { ns, low: ns / width, high: ns * width, samples, is_typical });
            }
            run
        },
    )
}

/// A row of `ratios.csv` with a clear result. A tie has no winner.
struct Row {
    task: String,
    n: usize,
    winner: Option<String>,
}

fn results(csv: &str, one: &str, other: &str) -> Vec<Row> {
    let mut results = Vec::new();
    for cells in csv.lines().map(|line| line.split(',').collect::<Vec<_>>()) {
        let winner = match cells[7] {
            "faster" => Some(cells[2].to_owned()),
            "slower" => Some(cells[3].to_owned()),
            "no clear difference" => None,
            _ => continue,
        };
        if cells[2..4].contains(&one) && cells[2..4].contains(&other) {
            results.push(Row { task: cells[0].to_owned(), n: cells[1].parse().unwrap(), winner });
        }
    }
    results
}

thread_local! {
/// Building a pattern takes longer than searching with it.
static PATTERNS: RefCell<HashMap<String, Regex>> = RefCell::default();
}

fn matches<const PARTS: usize>(pattern: &str, text: &str) -> Vec<[String; PARTS]> {
    let pattern = PATTERNS.with_borrow_mut(|built| {
        built.entry(pattern.to_owned()).or_insert_with(|| Regex::new(pattern).unwrap()).clone()
    });
    // Rows of times are most of a report, and an unoptimised search through them is slow.
    let lines = text.lines().filter(|line| line.contains("n = "));
    let found = lines.flat_map(|line| pattern.captures_iter(line));
    found.map(|found| found.extract().1.map(String::from)).collect()
}

/// The sizes in a list such as "8 to 10, 12".
fn listed(sizes: &str) -> Vec<usize> {
    let ends = sizes.split(", ").map(|part| part.split_once(" to ").unwrap_or((part, part)));
    ends.flat_map(|(first, last)| first.parse().unwrap()..=last.parse().unwrap()).collect()
}

/// A sentence that names no size speaks of them all.
fn speaks_of(verdict: &str, n: usize) -> bool {
    verdict.split(". ").any(|sentence| {
        let numbers = sentence.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        numbers.min().is_none_or(|least: usize| least <= n) && !sentence.contains("too noisy")
    })
}

/// Who a verdict says is faster in this task and at this size.
fn claimed(verdict: &str, task: &str, n: usize) -> Option<String> {
    if let [[winner, span]] = &matches(r"^(\S+) is faster ((?:from|at) n = [\d to]+)", verdict)[..]
    {
        let ends: Vec<usize> = span.split(' ').filter_map(|word| word.parse().ok()).collect();
        return (ends[0]..=ends[ends.len() - 1]).contains(&n).then(|| winner.clone());
    }
    verdict.split(". ").find_map(|sentence| {
        let wins = matches(&format!(r"for .{task}. at n = (\d+(?:(?: to |, )\d+)*)"), sentence);
        let [sizes] = wins.first()?;
        listed(sizes).contains(&n).then(|| sentence.split(' ').next().unwrap().to_owned())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_sentence_about_a_pair_agrees_with_its_verdict_and_every_table(run in noisy_run()) {
        let report = text(&run);
        let csv = sheets(&run)[0].1.csv();
        let table = report.split("**Which solver is faster?**").nth(1).unwrap().split("\n## ").next().unwrap();
        let rows = matches(r"\| ([a-z-]+) \| ([a-z-]+) \| ([^|]+ at n = \d+) \| ([^|]+) \| ([^|]+) \|", table);
        prop_assert_eq!(rows.len(), 10);
        for [one, other, count, first, verdict] in &rows {
            for Row { task, n, winner } in results(&csv, one, other) {
                // A verdict must speak of every size from 8, and be right wherever it speaks.
                if n >= 8 || speaks_of(verdict, n) {
                    prop_assert_eq!(claimed(verdict, &task, n), winner, "{} at {}: {}", task, n, verdict);
                }
            }
            // The appendix adds no second opinion.
            if other == "board-scan" {
                let row = format!("| {one} | {count} | {first} |");
                prop_assert!(report.contains(&row), "{row}");
            }
            // Only prose has backticks, so the searches below can skip the rest.
            let names = [one, other].map(|name| format!("`{name}`"));
            let is_about_both = |line: &&str| line.contains(&names[0]) && line.contains(&names[1]);
            let prose = report.lines().filter(is_about_both).collect::<Vec<_>>().join("\n");
            let duel = format!(r"To (count|find)[a-z ]+ at n = (\d+), `{one}` (is|takes) (\S+) as \w+ as `{other}`");
            for [job, n, verb, factor] in matches(&duel, &prose) {
                let cell = if job == "count" { count } else { first };
                let direction = if verb == "is" { "faster" } else { "slower" };
                prop_assert!(cell.starts_with(&format!("{factor} {direction}")) && cell.ends_with(&format!("= {n}")), "{cell}");
            }
            for [said] in matches(&format!(r"leaves `{one}` with the same bound as `{other}`\. (.*)"), &prose) {
                prop_assert_eq!(&said.replace('`', ""), verdict);
            }
        }
    }

    #[test]
    fn a_crossover_is_the_same_everywhere_and_no_whole_solve_contradicts_it(run in noisy_run()) {
        let report = text(&run);
        let [ratios, crossovers] = sheets(&run).map(|(_, table)| table.csv());
        for sets in ["hash-set", "fast-hash"] {
            let said = matches::<1>(&format!(r"`{sets}` ((?:overtakes|is ahead of|has no clear and lasting lead over) [^.(]+)"), &report);
            prop_assert!(said.len() == 2 && said[0] == said[1], "{said:?}");
            let mut ends: Vec<usize> = said[0][0].split(' ').filter_map(|word| word.parse().ok()).collect();
            if said[0][0].starts_with("overtakes") {
                let row = format!("{sets},board-scan,{},{}\n", ends[0], ends[1]);
                prop_assert!(crossovers.contains(&row));
            } else if said[0][0].starts_with("is ahead") {
                ends = vec![0, ends[0]];
            } else {
                continue;
            }
            // The openings start at n = 12.
            for result in results(&ratios, sets, "board-scan").into_iter().filter(|result| result.n >= 12) {
                match result.winner.as_deref() {
                    Some("board-scan") => prop_assert!(result.n < ends[1], "{said:?}"),
                    Some(_) => prop_assert!(result.n >= ends[0], "{said:?}"),
                    None => {}
                }
            }
        }
    }
}
