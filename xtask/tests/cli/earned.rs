//! No mark without evidence: what `ok` and `wrong` each need, and the rules of each language.

use crate::verdicts::{assert_verdict, desk};
#[cfg(unix)]
use crate::{Desk, assert_has};

const CHECK: &str = "check --variants none";
const COUNTS: &str = "[1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724]";

#[test]
#[ignore = "needs Python, Java and GCC"]
fn verdicts_are_earned() {
    let desk = desk();
    let cases: [(&str, &str, &[&str]); 20] = [
        ("start-grid.c", "NOT JUDGED", &["--input", "standard input: 4"]),
        ("misreads-board.py", "NOT JUDGED", &["--input", "standard input: 4"]),
        ("refuses-above-6.py", "ok", &["right for n = 1..6\n", "not judged for n = 7..10"]),
        ("slot-minus-one.py", "ok", &["all right for n = 1.."]),
        ("JudgeSized.java", "ok", &["count right for n = 1..9\n"]),
        ("JudgeSized.java --n 1..10", "CRASHED at n = 10", &["right for n = 1..9."]),
        ("state-kept.py", "WRONG", &["totalNQueens(4), then totalNQueens(6)", "returned 6"]),
        ("state-kept.py --n 8", "WRONG", &["then totalNQueens(6)"]),
        ("second-call.c", "WRONG", &["totalNQueens(4), then totalNQueens(6)", "returned 2"]),
        ("second-case.cpp", "WRONG", &["2, then 4, then 5", "counts 12"]),
        ("constant-board.py", "NOT JUDGED", &["It was right for n = 4.", "--n 4"]),
        ("constant-board.py --n 4", "ok", &[]),
        ("constant-board.py --n 8", "NOT JUDGED", &[]),
        ("slow-wrong.py", "NOT JUDGED at n = 6", &["It was right for n = 1..5."]),
        ("fixed-wrong-small.py", "NOT JUDGED at n = 2", &["[Q]"]),
        ("OtherName.java", "WRONG", &["[Q]", "nQueen(2)"]),
        ("void-main-crash.c", "WRONG", &["[Q]", "standard input: "]),
        ("programmers.py", "ok", &["count right for n = 1.."]),
        ("asks-twice.py", "NOT JUDGED", &[r#"--input "b\n{n}""#]),
        (r"asks-twice.py --input c\n{n}", "ok", &["count right for n = 1.."]),
    ];
    for (file, verdict, phrases) in cases {
        assert_verdict(desk.run(&format!("{CHECK} --source verdicts/{file}")), verdict, phrases);
    }
    let mended = desk.read("verdicts/OtherName.java").replace("|| (at.get", "|| Math.abs(at.get");
    assert_verdict(desk.check("Mended.java", &mended), "ok", &["all right for n = 1..8"]);
    let sheet = "--format csv --source verdicts/function-right-print-wrong.py";
    desk.run(&format!("{CHECK} {sheet}")).says(0, &[",1..9,", "Only the function `totalNQueens`"]);
    // A run may time LeetCode's form further than LeetCode asks, but may not fail it there.
    let ran =
        desk.run("compare --quick --variants none --out run --source verdicts/JudgeSized.java");
    ran.says(0, &["not timed from n = 10 on", "LeetCode asks only for n up to 9"]);
}

#[test]
#[ignore = "needs Python and GCC"]
fn verdicts_give_no_odds_on_luck() {
    let desk = desk();
    let mut compiler = std::process::Command::new("gcc");
    compiler.current_dir(desk.path()).args(["-o", "clock", "verdicts/clock.c"]);
    assert!(compiler.status().unwrap().success());
    let clock = desk.run_with(CHECK, &["c=./clock {n}"], "");
    for out in [clock.out, desk.run(&format!("{CHECK} --source verdicts/rare.py")).out] {
        let claims = out.lines().filter(|line| line.contains("times") || line.contains("in 100"));
        let is_a_fact = |line: &str| line.ends_with("and was right each time.");
        assert!(out.contains("WRONG") || claims.map(is_a_fact).eq([true]), "{out}");
    }
}

#[test]
#[ignore = "needs Python, Node.js and GCC"]
fn verdicts_rest_on_what_a_program_was_written_for() {
    let desk = desk();
    let kept = |name: &str| {
        format!(
            "total = 0\ndef {name}(n):\n    global total\n    total += {COUNTS}[n]\n    return total\n"
        )
    };
    let cases = desk.read("verdicts/second-case.cpp");
    let until = |test: &str| cases.replace("int t; cin>>t; while(t--){ cin>>n;", test);
    let cases: [(&str, String, &str, &str); 26] = [
        // Only some judges keep one process.
        ("a.py", kept("totalNQueens"), "WRONG", "then totalNQueens(6)"),
        ("a.py", kept("solution"), "ok", "n = 1..8"),
        ("a.py", kept("total_n_queens") + "print(total_n_queens(8))", "ok", "n = 1..8"),
        (
            "a.js",
            format!("let k = 0; var totalNQueens = (n) => k += {COUNTS}[n];"),
            "WRONG",
            "then",
        ),
        (
            "a.py",
            format!("# LeetCode 52\n{}print(totalNQueens(int(input())))", kept("totalNQueens")),
            "WRONG",
            "then",
        ),
        (
            "a.js",
            format!(
                "let k = 0; const totalNQueens = (n) => k += {COUNTS}[n];\nconsole.log(totalNQueens(8));"
            ),
            "ok",
            "ignores n",
        ),
        (
            "a.py",
            kept("add") + "for _ in range(int(input())): print(add(int(input())), end=' ')",
            "WRONG",
            "2, then 4, then 5",
        ),
        ("a.py", kept("add") + "while n := int(input()): print(add(n))", "WRONG", "4, then 5"),
        (
            "a.py",
            format!(
                "runs = int(input())\nn = int(input())\nfor _ in range(runs): print({COUNTS}[n])"
            ),
            "ok",
            "1 and then n",
        ),
        // A spare function clears nothing, and a size that is read must be used.
        (
            "a.py",
            format!("def count_queens(n): return {COUNTS}[n]\nprint(1 / 0, input())"),
            "CRASHED",
            "Zero",
        ),
        (
            "a.py",
            format!("def f(k): return {COUNTS}[k]\nn = int(input())\nprint(f(8))"),
            "NOT JUDGED",
            "ignores n",
        ),
        (
            "a.py",
            format!("def total_cells(n): return n * n\ndef ways(n): return {COUNTS}[n]"),
            "NOT JUDGED",
            "total_cells",
        ),
        (
            "a.py",
            format!(
                "import sys\nwhile (n := int(sys.stdin.readline() or 0)) < 4: print('Enter at least 4')\nprint({COUNTS}[n])"
            ),
            "ok",
            "not judged for n = 1..3",
        ),
        ("a.cpp", cases.replace("go(0);", "ans=0; go(0);"), "ok", "1 and then n"),
        ("a.cpp", cases.replace("ans++", "ans+=3"), "WRONG", "1, then 1"),
        ("a.cpp", until("while(cin>>n){"), "WRONG", "4, then 5"),
        ("a.cpp", until("while(cin>>n){ ans=0;"), "ok", "n = 1..8"),
        ("a.cpp", until("while(scanf(\"%d\",&n), n){"), "WRONG", "4, then 5, then 0"),
        // A function's name decides nothing where its answers speak.
        ("a.py", format!("def ways(n): return {COUNTS}[n]"), "ok", "`ways`"),
        ("a.py", "def count_queens(n): return n * n".to_owned(), "WRONG", "count_queens(2)"),
        ("a.py", "def square(n): return n * n".to_owned(), "NOT JUDGED", "counts 16"),
        // It asked for one value, and got it.
        ("a.py", "n = int(input())\nprint(0)".to_owned(), "WRONG", "finds 0 solutions"),
        (
            "a.py",
            "def solve(n): print(0)\nsolve(3)".to_owned(),
            "NOT JUDGED",
            "cannot tell its size",
        ),
        ("a.js", "window.solve = 1; console.log(1);".to_owned(), "NOT JUDGED", "a browser"),
        ("a.c", "#include <graphics.h>\nint main() {}".to_owned(), "NOT JUDGED", "a header"),
        (
            "a.py",
            String::from(
                "n = int(input())\nif n in (2, 3): raise SystemExit('None here')\nprint([0, [0], 0, 0, [1, 3, 0, 2]][n] if n < 5 else [(2 * r + 1) % (n | 1) for r in range(n)])",
            ),
            "WRONG at n = 8",
            "right for n = 1..7",
        ),
    ];
    for (file, text, verdict, phrase) in cases {
        assert_verdict(desk.check(file, &text), verdict, &[phrase]);
    }
    // The attacked board is at a size that was not named.
    desk.write("a.py", "print([0, 1, 2, 3] if input() == '4' else [0, 2, 4, 1, 3])");
    let ran = desk.run(&format!("{CHECK} --n 5 --source a.py"));
    assert_verdict(ran, "WRONG at n = 4", &["[Q]"]);
}

#[test]
#[ignore = "needs Python, Java, Node.js and GCC"]
fn verdicts_follow_the_rules_of_each_language() {
    let desk = desk();
    let sheet = desk.run("check --n 4..6 --source languages --format csv").says(1, &["14 ok"]).out;
    let others: Vec<_> = sheet.lines().skip(1).filter(|row| !row.contains(",ok,")).collect();
    assert!(
        matches!(others[..], [row] if row.starts_with("nb-kernelspec-r,") && row.contains(",not-judged,"))
    );
    let cell = serde_json::json!({ "cell_type": "code", "source": "n = int(input())\nk = !./count $n\nprint(k)" });
    let notebook = serde_json::json!({ "cells": [cell] }).to_string();
    assert_verdict(
        desk.check("a.ipynb", &notebook),
        "NOT JUDGED",
        &["Only Jupyter can run cell 1, line 2"],
    );

    desk.write("a: b/counts.py", &format!("COUNTS = {COUNTS}"));
    desk.write("a: b/q.py", "from counts import COUNTS\nprint(COUNTS[int(input())])");
    desk.write("a: b/Counts.java", "class Counts { static int[] ALL = {2, 10, 4}; }");
    desk.write(
        "a: b/Solution.java",
        "class Solution { int totalNQueens(int n) { return Counts.ALL[n - 4]; } }",
    );
    let mut command = desk.command("check --variants none --n 4..6", &[]);
    let child = command.args(["--source", "mine=a: b"]).spawn().unwrap();
    crate::Ran::of(child).says(0, &["All 2 agree"]);
}

/// Under Wine there is no `rustc` to run.
#[cfg(unix)]
#[test]
fn rust_is_taken_in_each_of_the_three_forms() {
    let desk = Desk::new();
    let reads = "mod counts;\nfn main() -> std::io::Result<()> { let mut line = String::new();
        std::io::stdin().read_line(&mut line)?; println!(\"{}\", counts::ALL[line.trim().parse::<usize>().unwrap()]); Ok(()) }";
    desk.write("class/cargo/src/main.rs", reads);
    desk.write("class/cargo/src/counts.rs", &format!("pub const ALL: [u32; 11] = {COUNTS};"));
    desk.write("class/cargo/Cargo.toml", "");
    desk.write("class/cargo/target/CACHEDIR.TAG", "");
    desk.write("class/cargo/target/debug/built.rs", "");
    desk.write(
        "class/fixed.rs",
        &format!("const N: usize = 5;\nfn main() {{ println!(\"{{}}\", {COUNTS}[N]); }}"),
    );
    let function = |body: &str| {
        format!("impl Solution {{ pub fn total_n_queens(n: i32) -> i32 {{ {body} }} }}")
    };
    desk.write("class/function.rs", &function(&format!("{COUNTS}[n as usize]")));
    desk.write(
        "class/kept.rs",
        &function(&format!("static mut K: i32 = 0; unsafe {{ K += {COUNTS}[n as usize]; K }}")),
    );
    desk.write("class/typo.rs", &function("n +"));
    let out = desk
        .run("check --n 4..6 --source class")
        .says(1, &["1 does-not-compile, 3 ok and 1 wrong"])
        .out;
    assert_has(&out, &["kept  WRONG", "typo  DOES NOT COMPILE", "opt-level=3"]);
}
