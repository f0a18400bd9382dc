//! The counts and the findings of `explain`, and the same counts in `compare`.

use std::fs;

use crate::verdicts::desk;
use crate::{Desk, assert_has, checkout, copy_folder};

/// Without the terminal's line breaks.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn said(desk: &Desk, line: &str) -> String {
    words(&desk.run(&format!("explain {line}")).says(0, &[]).out)
}

/// The cells of the row for n = 8.
fn at_eight(desk: &Desk, file: &str) -> Vec<String> {
    let csv = desk.run(&format!("explain explain/{file} --format csv")).says(0, &[]).out;
    assert!(csv.starts_with("name,n,function,calls,line,runs,power,nodes,steps,growth\n"), "{csv}");
    let rows = csv.lines().map(|row| row.split(',').map(String::from).collect::<Vec<_>>());
    rows.into_iter().find(|row| row[1] == "8").unwrap()
}

#[test]
#[ignore = "needs Python, a JDK, Node.js, GCC and llvm-tools"]
fn each_program_has_its_calls_and_its_class() {
    let desk = desk();
    for (file, function, calls, nodes, growth) in [
        ("scan.py", "place", "2057", "2057", "n²"),
        ("sets.py", "place", "2057", "2057", "n"),
        ("masks.py", "place", "2057", "2057", "1"),
        ("promising.py", "queens", "15721", "2057", "n²"),
        ("lists.py", "place", "2057", "2057", "n²"),
        ("copies.py", "place", "2057", "2057", "n²"),
        ("drawn.py", "place", "2057", "2057", "1"),
        ("half.py", "place", "1028", "1029", "1"),
        ("stack.py", "", "", "2057", "1"),
        ("first.py", "place", "114", "114", "n"),
        ("orders.py", "", "", "40320", "unclear"),
        ("table.py", "", "", "", "unclear"),
        ("self-test.py", "place", "4114", "4114", "unclear"),
        ("lambda.py", "f", "2057", "2057", "at least n²"),
        ("alias.cpp", "place", "2057", "2057", "at least n"),
        ("Streams.java", "place", "2057", "2057", "at least n²"),
        ("union.py", "count", "2057", "2057", "n²"),
        ("columns.c", "place", "2057", "2057", "n²"),
        ("squares.c", "from", "17777", "2057", "n²"),
        ("by-value.cpp", "fill", "2057", "2057", "at least n²"),
        ("columns.js", "place", "2057", "2057", "n²"),
        ("includes.js", "place", "2057", "2057", "at least n"),
        ("Columns.java", "place", "2057", "2057", "n²"),
        ("Taken.java", "place", "2057", "2057", "n"),
        ("columns.rs", "place", "2057", "2057", "n²"),
    ] {
        let row = at_eight(&desk, file);
        assert_eq!([2, 3, 7, 9].map(|cell| &row[cell]), [function, calls, nodes, growth], "{file}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_busiest_line_and_its_power_are_those_of_a_plain_trace() {
    let desk = desk();
    for (file, expected) in [
        ("scan.py", ["2", "64196", "1.98"]),
        ("sets.py", ["8", "17685", "0.91"]),
        ("masks.py", ["6", "4021", "0.02"]),
        ("table.py", ["", "", ""]),
    ] {
        assert_eq!(at_eight(&desk, file)[4..7], expected, "{file}");
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn hidden_work_and_output_are_named_for_what_they_are() {
    let desk = desk();
    for (file, phrase) in [
        ("lists.py", "Line 9 hides a loop: it searches a list"),
        ("copies.py", "Line 7 hides a loop: it builds or copies"),
        ("drawn.py", "Line 10 takes 110 steps for each solution. That is the cost of the output"),
        ("includes.js", "Line 7 calls includes, which may search a list"),
        ("table.py", "table does no search of its own"),
        ("stack.py", "stack works like iterative"),
        ("orders.py", "test each queen as you place it"),
        ("sets.py --n 8", "The growth is unclear"),
    ] {
        assert_has(&said(&desk, &format!("explain/{file}")), &[phrase]);
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn each_count_stays_on_its_own_line() {
    let desk = desk();
    copy_folder(&checkout().join("docs/examples"), desk.path());
    let listing = desk.run("explain queens.mjs --n 8").says(0, &[]).out;
    let after_the_loop = listing.lines().find(|line| line.ends_with("return total;")).unwrap();
    assert!(after_the_loop.trim_start().starts_with("1,965 "), "{after_the_loop}");

    desk.write("explain/odd.py", &desk.read("explain/masks.py").replacen('\n', "\r", 2));
    assert_eq!(at_eight(&desk, "odd.py")[2..6], ["place", "2057", "6", "4021"]);
}

#[test]
#[ignore = "needs Python"]
fn two_programs_differ_in_their_tree_or_in_their_steps() {
    let desk = desk();
    let both = |one, other| said(&desk, &format!("explain/{one}.py explain/{other}.py --n 6..8"));
    let at_a_node =
        "Both visit the same 2,057 nodes. masks takes 2.0 steps at a node instead of 8.6";
    assert_has(&both("sets", "masks"), &["sets takes 4.4 times as many steps as masks", at_a_node]);
    assert_has(&both("masks", "half"), &["half has a smaller tree: 1,029 nodes instead of 2,057"]);
    assert_has(&both("sets", "first"), &["do different jobs"]);
}

#[test]
#[ignore = "needs Python and GCC"]
fn a_wrong_program_gets_its_verdict_and_no_explanation() {
    let desk = desk();
    // A source of a fixed size is checked at n = 9 only when its lines are counted.
    let late = desk.read("explain/squares.c").replace("from(0, 0))", "from(0, 0) - (N == 3 * 3))");
    desk.write("late.c", &late);
    let first = desk.read("explain/first.py");
    desk.write(
        "late.py",
        &first
            .replace("print(queens if", "print(sorted(queens) if n == 12 else queens if")
            .replace("n == 12", "n == 12 and place(0)"),
    );
    for (file, verdict) in [
        ("late.py", "WRONG at n = 12"),
        ("placeholders.py", "WRONG at n = "),
        ("late.c", "NOT JUDGED at n = 9"),
    ] {
        let ran = desk.run(&format!("explain {file} --out page")).says(1, &[verdict]);
        assert!(!ran.out.contains("for each node") && !desk.path().join("page").exists());
    }
}

#[test]
#[ignore = "needs Python"]
fn the_page_keeps_the_source_as_text_and_leaves_the_file_as_it_was() {
    let desk = desk();
    let source = desk.read("explain/masks.py").replace('\n', "\r\n") + "# </td><script>é ```\r\n";
    desk.write("mine.py", &source);
    desk.run("explain mine.py --out page").says(0, &["report.html"]);
    assert_eq!(desk.read("mine.py"), source);
    let page = desk.read("page/report.html");
    assert_has(&page, &["# &lt;/td&gt;&lt;script&gt;é", "href=\"#the-proof\"", "id=\"the-proof\""]);
    assert_has(&desk.read("page/report.md"), &["````text", "charts/node-work.png"]);
    assert_has(&desk.read("page/charts/node-work.svg"), &["mine: 1", "board-scan: Θ(n²)"]);
    assert_has(&desk.read("page/tables/counts.csv"), &["mine,8,place,2057,6,4021,0.02,"]);

    desk.write("page/report.md", "my essay");
    desk.run("explain mine.py --out page").says(1, &["never replaced"]);
    assert_eq!(desk.read("page/report.md"), "my essay");
}

#[test]
#[ignore = "needs Python and Node.js"]
fn compare_gives_a_source_its_nodes_and_steps_whatever_its_task() {
    let desk = desk();
    for (file, row, work) in [
        ("drawn.py", "drawn,8,2057,", "drawn,all,8,2056,,4113,runs of line 15"),
        ("first.py", "first,8,114,", "first,first,8,113,,981,runs of line 7"),
        ("includes.js", "includes,8,2057,", "includes,count,8,2056,,"),
        ("startup.js", "startup,8,2057,", "startup,count,8,2056,,46752,runs of line 7"),
    ] {
        let line =
            format!("compare --quick --variants main --n 7,8 --out {file} --source explain/{file}");
        let out = words(&desk.run(&line).says(0, &[]).out);
        assert_has(&out, &["are the runs of line"]);
        assert_has(&desk.read(&format!("{file}/brief/tables/factors.csv")), &[row]);
        assert_has(&desk.read(&format!("{file}/work.csv")), &[work]);
        assert_has(&desk.read(&format!("{file}/brief/report.md")), &["By its counts, the work of"]);
        assert!(file != "includes.js" || out.contains("may not be all its work"), "{out}");
        assert!(file != "startup.js" || out.contains("◊ is mostly start-up"), "{out}");
        let again = desk.run(&format!("report {file}")).says(0, &[]);
        assert!(!again.err.contains("levels"), "{}", again.err);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_readme_shows_what_it_prints() {
    let desk = Desk::new();
    copy_folder(&checkout().join("docs/examples"), desk.path());
    let readme = fs::read_to_string(checkout().join("README.md")).unwrap();
    let shown = readme.split("```text").nth(2).unwrap().split("```").next().unwrap();
    assert!(shown.contains("busiest"));
    assert_has(&said(&desk, "scan.py"), &[&words(shown)]);
}

#[test]
#[cfg(unix)]
fn a_missing_tool_gets_the_command_that_installs_it() {
    use std::os::unix::fs::PermissionsExt;

    let desk = desk();
    let path = std::env::var("PATH").unwrap();
    // This compiler has no tools beside it, and the one on the PATH does not work.
    let rustc = format!("[ $1 = --print ] || PATH='{path}' exec rustc \"$@\"");
    for (tool, script) in [("bin/rustc", &rustc[..]), ("bin/llvm-profdata", "exit 1")] {
        desk.write(tool, &format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(desk.path().join(tool), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut explain = desk.command("explain explain/columns.rs --n 6", &[]);
    explain.env("PATH", format!("{}/bin:{path}", desk.path().display()));
    let ran = crate::Ran::of(explain.spawn().unwrap());
    ran.says(1, &["`rustup component add llvm-tools`", "could not be counted"]);
}

#[test]
fn the_mirror_has_half_the_tree_and_every_board() {
    let desk = Desk::new();
    desk.run("compare --quick --variants mirror --n 8 --tasks count --out run").says(0, &[]);
    assert_has(&desk.read("run/tables/factors.csv"), &["mirror,8,1029,"]);
    for puzzle in ["8 --queen 1,8", "7 --queen 1,4", "7 --block 1,1 --queen 3,7", "9 --unique"] {
        let boards = |variant| {
            let line = format!("solve {puzzle} --all --format vector --variant {variant}");
            let mut boards: Vec<_> =
                desk.run(&line).says(0, &[]).out.lines().map(String::from).collect();
            boards.sort();
            boards
        };
        assert!(!boards("mirror").is_empty() && boards("mirror") == boards("bitmask"), "{puzzle}");
    }
    desk.run("trace 4 --all --variant mirror").says(0, &["solution 2: 3 1 4 2 (the mirror image"]);
}
