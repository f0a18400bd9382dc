//! `solve`, `trace`, `estimate`, `verify` and `variants`.

use std::io::{BufRead, BufReader};

use crate::{Desk, Ran, assert_has};

#[test]
fn solve_prints_exactly_these() {
    let desk = Desk::new();
    for (line, expected) in [
        ("4", ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"),
        ("4 --format matrix --variant hash-set", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n"),
        ("4 --all --format vector", "2 4 1 3\n3 1 4 2\n"),
        (
            "4 --all --format leetcode",
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n",
        ),
        ("3 --all --format leetcode", "[]\n"),
        ("0 --all --format leetcode", "[[]]\n"),
        ("0 --count", "1\n"),
        ("2 --count", "0\n"),
        ("13 --count --threads 3", "73712\n"),
        ("8 --unique --count", "12\n"),
        ("4 --unique --format vector", "2 4 1 3\n"),
        ("8 --count --queen 1,4 --variant board-scan", "18\n"),
        ("8 --count --block 3,3 --block 6,6 --block 6,7 --block 7,4", "65\n"),
    ] {
        assert_eq!(desk.run(&format!("solve {line}")).says(0, &[]).out, expected, "{line}");
    }
    assert!(desk.run("solve 20 --queen 20,1 --format vector").says(0, &[]).out.ends_with(" 1\n"));
}

#[test]
fn solve_says_when_there_is_no_solution_and_never_prints_a_wrong_one() {
    let desk = Desk::new();
    desk.run("solve 3").says(0, &["No solution", "the right answer"]);
    desk.run("solve 4 --queen 1,1").says(0, &["No solution for n = 4 fits"]);
    assert_eq!(desk.run("solve 4 --variant faulty-column").says(1, &["share a column"]).out, "");
    assert_eq!(desk.run("solve 5 --count --variant faulty-column").says(1, &["counts 38"]).out, "");
    desk.run("solve 4 --variant faulty-undo").says(1, &["finds no solution"]);
    desk.run("solve 4 --variant faulty-diagonal").says(1, &["index out of bounds"]);
}

#[test]
fn a_closed_pipe_ends_a_long_output_quietly() {
    for line in ["solve 18 --all", "trace 18 --all --steps 999999999"] {
        let mut child = Desk::new().command(line, &[]).current_dir(".").spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        assert_eq!(Ran::of(child).says(0, &[]).err, "");
    }
}

#[test]
fn trace_tells_each_step_and_totals_them() {
    let desk = Desk::new();
    desk.run("trace 4").says(
        0,
        &[
            "   5    try (2, 2)\n   6    attacked by the queen at (1, 1), along the \\ diagonal\n",
            "backtrack: remove (2, 3)",
            "solution 1: 2 4 1 3",
            "Totals: 26 squares tried, 8 placements, 61 cells read, 1 solution\n",
        ],
    );
    desk.run("trace 6 --all --variant hash-set")
        .says(0, &["Totals: 894 squares tried, 152 placements, 1485 set lookups, 4 solutions"]);
    desk.run("trace 4 --all --variant iterative")
        .says(0, &["Totals: 16 placements, 15 masks computed"]);
    desk.run("trace 2 --variant brute-force").says(0, &["full board rejected", "No solution"]);
    desk.run("trace 30").says(0, &["Cut after 2000 steps", "--steps"]);
    assert!(!desk.run("trace 4 --steps 57").says(0, &["Totals"]).out.contains("Cut"));

    let cut =
        desk.run("trace 30 --steps 20 --out pictures").says(0, &["  20  ", "Cut after 20 steps"]);
    assert!(!cut.out.contains("  21  "));
    assert_has(&desk.read("pictures/tree.svg"), &["(2,3)", "is cut after step 20"]);
    assert_has(&desk.read("pictures/trace.html"), &[r#"data-variant="board-scan" data-n="30""#]);
    assert!(std::fs::read(desk.path().join("pictures/tree.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn estimate_repeats_and_lists_few_probes() {
    let desk = Desk::new();
    let json = desk.run("estimate 8 --probes 5000 --seed 3 --json").says(0, &[]).out;
    assert_eq!(json, desk.run("estimate 8 --probes 5000 --seed 3 --json").out);
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    for (name, exact) in [("nodes", 2057.0), ("squares_tried", 15_720.0), ("solutions", 92.0)] {
        let [low, estimate, high] =
            ["low", "estimate", "high"].map(|end| json[name][end].as_f64().unwrap());
        assert!(low < estimate && estimate < high && (low..high).contains(&exact), "{json}");
    }
    desk.run("estimate 8 --probes 20").says(0, &["\n   20  ", "2,057"]);
}

#[test]
fn verify_says_how_it_read_and_what_is_wrong() {
    let desk = Desk::new();
    let verify = |flags: &str, input: &str| desk.run_with(&format!("verify {flags}"), &[], input);
    verify("--complete", &desk.run("solve 8 --all").out)
        .says(0, &["Read as grids, for n = 8", "all 92 solutions"]);
    verify("", "Title\n[1, 3, 0, 2]")
        .says(0, &["counting from 0", "Passed over 1 line", "1 of the 2 solutions"]);
    verify("--complete", "2 4 1 3").says(1, &["missing (columns from 1): 3 1 4 2"]);
    verify("", "2 4 1 3\n1 2 3 4").says(1, &["line 2", "rows 1 and 2 share a diagonal", "[Q]"]);
    for denial in ["Total solutions: 0", "No solution exists"] {
        verify("--complete", &format!("2 4 1 3\n3 1 4 2\n{denial}")).says(1, &["line 3"]);
    }
    verify("--complete", "2 4 1 3\n3 1 4 2\nAll solutions for N=4 found").says(0, &["all 2"]);
    verify("", "1 2 3 4\n2 4 1 3").says(1, &["line 1"]);
    verify("--last-board", "1 2 3 4\n2 4 1 3").says(0, &["1 of the 2 solutions"]);
    verify("--last-board", "2 4 1 3\n1 2 3 4").says(1, &["line 2"]);
    let numbered = " 1  2 4 1 3\n 2  3 1 4 2";
    for text in [numbered, "1 3 2 1 3 4 4 2"] {
        assert!(!verify("", text).says(1, &["--n 4"]).out.contains("attacks"));
        verify("--n 4", text).says(0, &["for n = 4"]);
    }
    verify("--n 5", numbered).says(1, &["attacks"]);
    verify("--n 6", "2 4 1 3").says(1, &["4 where 6 are needed"]);
    verify("--n 0", "").says(2, &["from 1 to"]);
    verify("", "no boards here").says(1, &["no board was found"]);
    verify("absent.txt", "").says(1, &["absent.txt: cannot be read"]);
    std::fs::File::create(desk.path().join("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    verify("huge", "").says(1, &["256 MiB"]);
}

#[test]
fn variants_lists_the_registry() {
    let names: Vec<_> = nqueens_registry::all().map(|entry| entry.about().name).collect();
    Desk::new().run("variants").says(0, &names);
}

#[test]
fn counts_gives_the_textbooks_figures_and_marks_its_estimates() {
    let desk = Desk::new();
    let header = "n,solutions,unpruned_nodes,factorial,nodes_checked,promising_nodes,";
    desk.run("counts --n 0..4,8 --format csv").says(
        0,
        &[
            header,
            "\n0,1,1,1,1,1,0,0\n",
            "\n2,0,7,2,7,3,",
            "\n4,2,341,24,61,17,",
            "\n8,92,19173961,40320,15721,2057,",
        ],
    );
    desk.run("counts --first --n 0..4,8 --format csv").says(
        0,
        &[
            "\n0,1,1,1,1,1,",
            "\n1,1,2,1,2,2,",
            "\n3,0,40,6,19,6,",
            "\n4,1,155,24,27,9,",
            "\n8,1,1485549,40320,877,114,",
        ],
    );
    // The published figures are 4,968,057,848 solutions and 461,939,618,824 nodes.
    let large = desk
        .run("counts --n 19 --format csv")
        .says(0, &[",2088331858752553232964200,121645100408832000,", ",1,1\n"]);
    let cells: Vec<f64> =
        large.out.lines().last().unwrap().split(',').map(|cell| cell.parse().unwrap()).collect();
    assert!(
        (cells[1] / 4.968e9 - 1.0).abs() < 0.15 && (cells[5] / 4.619e11 - 1.0).abs() < 0.02,
        "{cells:?}"
    );
    let estimated = desk.run("counts --n 4,19").says(0, &["  341  ", "≈ 4."]);
    assert_has(&estimated.out.replace('\n', " "), &["≈ marks"]);
    desk.run("counts --n 4 --format markdown").says(0, &["| 4 | 2 | 341 | 24 | 61 | 17 |"]);
    desk.run("counts --n 4 --format latex").says(0, &["4 & 2 & 341 & 24 & 61 & 17"]);
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_named_as_the_cause() {
    for line in ["solve 1e8 --format vector", "solve 16 --count --variant breadth-first"] {
        let script = format!("ulimit -v 300000 && exec \"$0\" {line}");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, crate::BINARY]).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert_has(
            &String::from_utf8_lossy(&output.stderr),
            &["this computer will", "a smaller n"],
        );
    }
}
