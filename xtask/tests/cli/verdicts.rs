//! Programs such as students hand in, and the verdict that each must get.
//!
//! Most of these need Python, Java, Node.js and GCC, so they run only with `--include-ignored`.

use crate::{Desk, Ran, assert_has, copy_folder, fixture};

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
const CHECK: &str = "check --variants none --n 1..8";

pub fn desk() -> Desk {
    let desk = Desk::new();
    copy_folder(&fixture("programs"), desk.path());
    desk
}

impl Desk {
    pub fn check(&self, file: &str, text: &str) -> Ran {
        self.write(file, text);
        self.run(&format!("{CHECK} --source {file}"))
    }
}

/// A failure shows what was run, and the sizes that were right.
#[track_caller]
pub fn assert_verdict(ran: Ran, verdict: &str, phrases: &[&str]) {
    let ran = ran.says(i32::from(verdict != "ok"), phrases);
    assert_has(&ran.out, &[&format!("  {verdict}")]);
    if !["ok", "DOES NOT COMPILE"].contains(&verdict) {
        assert_has(&ran.out, &["We ran: ", "It was right for "]);
        // Nothing is sent to a function, or to a program that could not be built.
        let is_a_call = |line: &str| line.contains("We ran: ") && line.ends_with(')');
        let has_no_input = ran.out.lines().any(is_a_call) || ran.out.contains("the compiler ");
        assert!(ran.out.contains("We sent ") || has_no_input, "{}", ran.out);
        let has_lines_to_paste = ran.out.contains("nqueens-board");
        assert!(verdict == "UNREADABLE" || !has_lines_to_paste, "{}", ran.out);
    }
}

#[test]
#[ignore = "needs Python and GCC"]
fn each_source_gets_its_verdict() {
    let desk = desk();
    let cases: [(&str, &str, &[&str]); 20] = [
        ("lucky-size.py", "NOT JUDGED", &["Its own size is n = 5", "`n = {n}`", "[Q]"]),
        ("right-function-wrong-main.py", "ok", &["Only the function `solveNQueens` is judged"]),
        ("shown-twice.py", "NOT JUDGED", &["shows one twice"]),
        ("input-is-not-n.py", "NOT JUDGED", &["its boards do not follow"]),
        ("slot-zero.py", "ok", &["all right for n = 1..8"]),
        ("void-count.c", "ok", &["count right for n = 1..8"]),
        ("extra-parameter.py", "ok", &["count right for n = 1..8"]),
        ("uses-copy.py", "ok", &["all right for n = 1..8"]),
        ("notebook.ipynb", "ok", &["count right for n = 1..8"]),
        ("finds-none.py", "NOT JUDGED", &["printed no solution, though there are some"]),
        ("placeholders.py", "WRONG", &["row 3 has no queen", ".  .  Q  ."]),
        ("subcommand.py", "NOT JUDGED", &["usage: subcommand.py", "ARGUMENTS {n}"]),
        ("false-success.py", "NOT JUDGED", &["needs other arguments"]),
        ("reads-grid.py", "NOT JUDGED", &["want more input", "--input"]),
        ("no-main.py", "ok", &[]),
        ("fixed-n.py", "ok", &["right for n = 1..8"]),
        ("toolchains/bare-bool.c", "ok", &[]),
        ("toolchains/loose-pointer.c", "ok", &[]),
        ("toolchains/loose-return.c", "ok", &[]),
        ("toolchains/global-size.cpp", "ok", &[]),
    ];
    for (file, verdict, phrases) in cases {
        assert_verdict(desk.run(&format!("{CHECK} --source {file}")), verdict, phrases);
    }
}

#[test]
#[ignore = "needs Python"]
fn each_command_gets_its_verdict() {
    let desk = desk();
    let cases: [(&str, &str, &[&str]); 15] = [
        ("chess-squares.py", "ok", &["n = 1..8"]),
        ("other-label.py", "ok", &["n = 1..8"]),
        ("korean-none.py", "ok", &["n = 1..8"]),
        ("start-state.py", "NOT JUDGED", &["--last-board"]),
        ("exit-status.py", "CRASHED", &["printed is right", "should return 0"]),
        ("fixed-n.py", "NOT JUDGED", &["ignores n", "right for n = 4"]),
        ("lucky-size.py", "NOT JUDGED", &["ignores n", "right for n = 5"]),
        ("no-main.py", "NOT JUDGED", &["give it to --source"]),
        ("second-prompt.py", "NOT JUDGED", &["want more input", "--input"]),
        ("wrong-channel.py {n}", "NOT JUDGED", &["Leave {n} out"]),
        ("tiny-sizes.py", "CRASHED", &["have no solution", "--n 4..8"]),
        ("wrong-total.py", "WRONG", &["contradicts"]),
        ("false-success.py {n} {seed}", "WRONG", &["[Q]"]),
        ("asks-for-ever.py", "NOT JUDGED", &["want more input", "--input", "Show the boards too?"]),
        ("default-size.py", "NOT JUDGED", &["Add {n}"]),
    ];
    for (command, verdict, phrases) in cases {
        let program = format!("x={PYTHON} {command}");
        assert_verdict(desk.run_with(CHECK, &[&program], ""), verdict, phrases);
    }
}

#[test]
#[ignore = "needs Python and GCC"]
fn each_slip_of_the_lecture_is_pointed_at() {
    let desk = desk();
    let python = desk.read("slips/lecture.py");
    let c = desk.read("slips/lecture.c");
    let undo = python.replace("[j] = 0", "[j] = 1");
    let cases: [(&str, String, &str, &[&str]); 12] = [
        ("a.py", python.clone(), "ok", &[]),
        ("a.c", c.clone(), "ok", &[]),
        ("a.py", python.replace("[1:]", ""), "ok", &["n = 2..8"]),
        ("a.py", python.replace("(1, i)", "(1, j)"), "WRONG", &["[Q] .\n", "checks the column"]),
        ("a.c", c.replace("k < i", "k < j"), "WRONG", &["9, 38 and 150", "faulty-column"]),
        (
            "a.py",
            python.replace("m <= size", "m >= 1"),
            "CRASHED",
            &["in is_attack", "last column"],
        ),
        ("a.c", c.replace("m <= size", "m >= 1"), "WRONG", &["outside its array"]),
        ("a.py", undo.clone(), "WRONG", &["never takes a queen off"]),
        ("a.py", undo.replace("int(input())", "4"), "WRONG", &["never takes a queen off"]),
        ("a.py", undo.replace("int(input())", "5"), "NOT JUDGED", &["own size", "faulty-undo"]),
        ("a.c", c.replace("[row][j] = 0", "[row][j] = 1"), "WRONG", &["never takes a queen off"]),
        // Python's missing `return` gives None, which is false.
        ("a.py", python.replacen("    return False\n", "", 1), "ok", &[]),
    ];
    for (file, text, verdict, phrases) in cases {
        let ran = desk.check(file, &text);
        assert!(!ran.out.contains("--trials"), "{}", ran.out);
        assert_verdict(ran, verdict, phrases);
    }
    let harmless = format!("int show(void) {{}}\n{}", c.replace("k < i", "k < j"));
    desk.check("a.c", &harmless).says(1, &["WRONG at n = 2"]);
    desk.write("show.h", "int show(void) {}");
    let harmless = harmless.replace("int show(void) {}", "#include \"show.h\"");
    desk.check("a.c", &harmless).says(1, &["WRONG at n = 2"]);
    // What C then does depends on the compiler, but its warning is always shown.
    let no_return = c.replace("return 0; /* safe */", "");
    let (search, main) = no_return.split_once("int main").unwrap();
    desk.write("search.h", search);
    for text in [&no_return, &format!("#include \"search.h\"\nint main{main}")] {
        let out = desk.check("a.c", text).out;
        assert!(out.contains("without its `return`") && !out.contains("WRONG"), "{out}");
    }
}

#[test]
#[ignore = "needs Python, Java, Node.js and GCC"]
fn each_snippet_works_when_it_is_pasted() {
    let desk = desk();
    for file in ["paste.py", "Paste.java", "paste.c", "paste.cpp", "paste.js", "paste.rs"] {
        let template = desk.read(&format!("paste/{file}.txt"));

        let fill =
            |board: &str, count: &str| template.replace("BOARD", board).replace("COUNT", count);
        let advice = desk.check(file, &fill("", "")).says(1, &["UNREADABLE"]).out;
        let line_after = |words: &str| {
            advice.lines().skip_while(|line| !line.contains(words)).nth(1).unwrap().trim()
        };
        desk.check(file, &fill(line_after("For each solution"), ""))
            .says(0, &["ok: all right for n = 1..8"]);
        desk.check(file, &fill("", line_after("Or once")))
            .says(0, &["ok: count right for n = 1..8"]);
        let both = |count: &str| fill(line_after("For each solution"), count);
        desk.check(file, &both(line_after("Or once"))).says(0, &["ok: all right for n = 1..8"]);
    }
    let contradiction =
        "input()\nprint('nqueens-board 1 3 0 2\\nnqueens-board 2 0 3 1\\nnqueens-count 7')";
    desk.check("a.py", contradiction).says(1, &["contradicts the 2 boards"]);
}

#[test]
#[ignore = "needs Python"]
fn a_program_of_one_size_is_run_at_no_other() {
    let desk = desk();
    let board = desk.run("solve 32 --variant swap-repair --format vector").says(0, &[]).out;
    desk.write("a.py", &format!("print('{}')", board.trim()));
    let line = "compare --quick --limit 20s --variants none --n 32..33 --source a.py --out run";
    let out = desk.run(line).says(1, &["right for n = 32", "add --n 32"]).out;
    assert!(!out.contains("n = 33"), "{out}");
    desk.run(&line.replace("32..33", "32 --overwrite")).says(0, &["ok: first right for n = 32"]);
}

#[test]
#[ignore = "needs Python"]
fn a_function_is_judged_in_place_of_the_file_that_tries_it_out() {
    let desk = desk();
    desk.write("mine/solution.py", "class Solution:\n    def totalNQueens(self, n): return 2");
    desk.write("mine/test.py", "from solution import *\nprint(7, Solution().totalNQueens(7))");
    desk.run("check --variants none --n 4 --source x=mine").says(0, &["count right for n = 4"]);
    desk.write("mine/latest.py", "print(int(input()) + 3)");
    desk.run("check --variants none --n 4 --source x=mine").says(1, &["counts 7"]);
}

#[test]
#[ignore = "needs Python, Node.js and GCC"]
fn a_right_program_is_not_called_wrong_for_how_it_is_written() {
    let desk = desk();
    let search =
        desk.read("slips/lecture.py").replace("N = int(input())", "N = int(input())\nFIRST");
    let boards = "from itertools import permutations\nn = int(input())\n\
        every = [p for p in permutations(range(n)) if all(abs(p[r] - p[s]) != r - s for r in range(n) for s in range(r))]\n";
    let c = desk.read("slips/lecture.c");
    let until_zero = c
        .replace("if (scanf(\"%d\", &N) != 1) return 1;", "while (scanf(\"%d\", &N) && N) {")
        .replace("N, board));", "N, board)); }");
    let wants_words =
        c.replace("if (scanf(\"%d\", &N) != 1) return 1;", "N = 2; scanf(\"n = %d\", &N);");
    let helper = "class Solution:\n    def totalNQueens(self, n): return totalNQueens(n, [1, 1, 0, 0, 2, 10, 4, 40, 92])\n\
        def totalNQueens(n, counts): return counts[n]";
    let cases: [(&str, String, &str, &str); 10] = [
        ("a.c", wants_words, "NOT JUDGED", "--input"),
        ("a.py", helper.to_owned(), "ok", "n = 1..8"),
        (
            "a.py",
            format!("{boards}for p in every[:50]: print(*p)\nprint(len(every))"),
            "NOT JUDGED",
            "stop early",
        ),
        (
            "a.py",
            search.replace("FIRST", "if N < 6: print('n must be at least 6'); exit()"),
            "ok",
            "not judged for n = 1, 4..5",
        ),
        (
            "a.py",
            format!("{boards}for p in every[:3]: print(*p)\nprint(len(every))"),
            "NOT JUDGED",
            "stop early",
        ),
        (
            "a.py",
            format!("{boards}print('Unique:', [0, 1, 0, 0, 1, 2, 1][n])"),
            "NOT JUDGED",
            "mirror images",
        ),
        (
            "a.py",
            format!(
                "{boards}import random\nprint(*(['Stuck'] if n == 5 and random.random() < 0.6 or not every else every[0]))"
            ),
            "NOT JUDGED",
            "--trials",
        ),
        ("a.c", until_zero, "ok", "n and then 0"),
        (
            "a.js",
            "const totalNQueens = async (n) => [1, 1, 0, 0, 2, 10, 4, 40, 92][n];".to_owned(),
            "ok",
            "n = 1..8",
        ),
        ("a.js", "const totalNQueens = (n) => _.sum([n]);".to_owned(), "NOT JUDGED", "lodash"),
    ];
    for (file, text, verdict, phrase) in cases {
        assert_verdict(desk.check(file, &text), verdict, &[phrase]);
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_program_that_is_wrong_on_one_late_run_is_caught() {
    let desk = desk();
    let counts = "[1, 1, 0, 0, 2, 10, 4, 40, 92]";
    // Its only source of chance is a file, which no word of its text gives away.
    let program = format!(
        "n = int(input())\nwith open('runs', 'a+') as log:\n    log.write(str(n))\n    log.seek(0)\n    \
         print({counts}[n] + (log.read().count('8') == 17))\n"
    );
    desk.check("late.py", &program).says(1, &["WRONG at n = 8", "in run 17"]);
    let function =
        format!("const totalNQueens = (n) => {counts}[n] + (n === 7 && Math.random() < 0.6);");
    let stuck = format!(
        "seen = []\ndef totalNQueens(n):\n    while seen: pass\n    seen.append(n)\n    return {counts}[n]"
    );
    desk.write("stuck.py", &stuck);
    desk.run("check --variants none --n 4 --source stuck.py").says(1, &["HANGS at n = 6"]);
    let remembered = format!(
        "import functools, random\n@functools.cache\ndef totalNQueens(n):\n    return {counts}[n] + (n == 7 and random.random() < 0.6)"
    );
    desk.check("remembered.py", &remembered).says(1, &["WRONG at n = 7"]);
    desk.check("lucky.js", &function).says(1, &["WRONG at n = 7"]);
}

#[test]
#[ignore = "needs Python"]
fn a_notebook_runs_without_jupyter_and_its_errors_name_the_cell() {
    let desk = desk();
    let notebook = |last: &str| {
        let cell = |kind, source: &str| serde_json::json!({ "cell_type": kind, "source": source });
        let cells = [
            cell("markdown", "# My solver"),
            cell(
                "code",
                "%matplotlib inline\n!pip install numpy\nif True:\n    %time x = 1\nlen?\ny = '%d' % (x\n  %len('ab'))\nassert y",
            ),
            cell("code", "%%bash\nexit 1"),
            cell("code", &format!("%%time\n{}", desk.read("slips/lecture.py"))),
            cell("code", last),
        ];
        serde_json::json!({ "cells": cells }).to_string()
    };
    desk.check("a.ipynb", &notebook("")).says(0, &["first right for n = 1..8"]);
    desk.check("a.ipynb", &notebook("from __future__ import (\nannotations)\ndisplay('')"))
        .says(0, &[]);
    desk.check("a.ipynb", &notebook("x = 1\ny = x / 0")).says(1, &["cell 5 (code cell 4), line 2"]);
    desk.check("a.ipynb", &notebook("def f(:")).says(1, &["DOES NOT COMPILE", "cell 5"]);
    desk.check("a.ipynb", "{\"cells\": [").says(2, &["not a whole notebook"]);
}

#[test]
#[ignore = "needs Python and Node.js"]
fn the_modules_of_a_source_are_found_where_its_own_tools_find_them() {
    let desk = desk();
    desk.write("node_modules/counts/index.js", "module.exports = [1, 1, 0, 0, 2, 10, 4, 40, 92];");
    desk.check("a.js", "console.log(require('counts')[process.argv[2]]);").says(0, &[]);
    desk.check("a.mjs", "import counts from 'counts';\nconsole.log(counts[process.argv[2]]);")
        .says(0, &[]);
    assert!(desk.path().join("node_modules/counts/index.js").exists());
    desk.write("class/counts.py", "print([1, 1, 0, 0, 2][int(input())])");
    desk.write("class/copier.py", "import counts");
    desk.run("check --n 4 --source class").says(1, &["copier  NOT JUDGED", "No module named"]);
    desk.write("library/counts.py", "COUNTS = [1, 1, 0, 0, 2, 10, 4, 40, 92]");
    desk.write("a.py", "from counts import COUNTS\nprint(COUNTS[int(input())])");
    let mut command = desk.command(&format!("{CHECK} --source a.py"), &[]);
    Ran::of(command.env("PYTHONPATH", desk.path().join("library")).spawn().unwrap()).says(0, &[]);
}

#[test]
#[ignore = "needs Python, Java, Node.js and GCC"]
fn a_source_reaches_its_compiler_as_it_was_saved() {
    const BOM: &[u8] = b"\xef\xbb\xbf";
    const CP949: &[u8] = b"// \xbf\xa9\xbf\xd5 \x8c\x63\r\n";
    const WINDOWS_1252: &[u8] = b"// L\xf6sung\r\n";
    let python = "def totalNQueens(n):\r\n    return [2, 10, 4][n - 4]\r\n";
    let fixed_size = "n = 5\r\nprint([2, 10, 4][n - 4])\r\n";
    let c = "int totalNQueens(int n) { return n == 4 ? 2 : n == 5 ? 10 : 4; }\r\n";
    let java = &format!("class Solution {{ {c} }}");
    // Read in any other encoding, this is no name, or another letter.
    let cp1251 = b"# coding: cp1251\n\xf1\xf7\xb8\xf2 = 1\nassert '\xf1' == '\\u0441'\n";
    let desk = Desk::new();
    let check = |file: &str, bytes: &[u8]| {
        std::fs::write(desk.path().join(file), bytes).unwrap();
        desk.run(&format!("check --variants none --n 4 --source {file}"))
    };
    for (file, start, text) in [
        ("a.py", &cp1251[..], python),
        ("a.py", cp1251, fixed_size),
        ("a.py", BOM, python),
        ("a.py", BOM, fixed_size),
        ("a.c", BOM, c),
        ("a.c", CP949, c),
        ("a.js", BOM, "const totalNQueens = (n) => [2, 10, 4][n - 4];"),
        ("a.java", BOM, java),
        ("a.java", CP949, java),
        ("a.java", WINDOWS_1252, java),
    ] {
        check(file, &[start, text.as_bytes()].concat()).says(0, &["count right for n = 4"]);
    }
    let notepad: Vec<_> =
        format!("\u{feff}{python}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let undeclared = [b"# L\xf6sung\n", fixed_size.as_bytes()].concat();
    check("a.py", &notepad).says(0, &["count right for n = 4"]);
    check("a.py", &undeclared).says(1, &["save the file as UTF-8"]);
}
