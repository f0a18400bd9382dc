//! A whole class at once: its sheet of verdicts, and its ranking.

#[cfg(unix)]
use std::fs;

#[cfg(unix)]
use crate::fixture;
use crate::{Desk, Ran, assert_has};

/// Rust needs a C compiler on these systems, to link with, so one is always there.
#[cfg(unix)]
fn class() -> Desk {
    let desk = Desk::new();
    let right = fs::read_to_string(fixture("programs/slips/lecture.c")).unwrap();
    let (search, main) = right.split_once("int main").unwrap();
    desk.write("class/007.c", &right.replace("k < i", "k < j"));
    desk.write("class/20231042.c", "int main(void) { return 0 }");
    desk.write("class/=1+1.c", &right);
    desk.write("class/Zoë, Lee/src/search.c", &search.replace("static ", ""));
    desk.write(
        "class/Zoë, Lee/src/search.h",
        "int n_queen(int row, int size, int board[][size + 1]);",
    );
    desk.write(
        "class/Zoë, Lee/src/q.c",
        &format!("#include <stdio.h>\n#include \"search.h\"\nint main{main}"),
    );
    desk.write("class/Zoë, Lee/tests/run.c", &right);
    desk.write("class/two/a.c", &right);
    desk.write("class/two/b.c", &right);
    desk.write("class/김철수.c", &right);
    desk.write("class/marks.txt", "");
    desk.write("class/__MACOSX/._007.c", "");
    desk
}

#[cfg(unix)]
#[test]
fn a_class_gets_a_sheet_with_its_names_intact() {
    let desk = class();
    let ran = desk
        .run("check --n 1..6 --limit 20s --source class --format csv --out sheet.csv")
        .says(1, &["Skipped class/__MACOSX", "1 not-judged, 6 ok and 1 wrong"]);
    assert!(ran.out.starts_with("\u{feff}name,path,verdict,task,n,detail,checked,remarks\n"));
    assert_eq!(desk.read("sheet.csv"), ran.out);
    let rows = csv::Reader::from_reader(ran.out.as_bytes()).into_records().map(Result::unwrap);
    let rows: Vec<_> = rows.map(|row| row.iter().take(5).collect::<Vec<_>>().join("|")).collect();
    assert_eq!(
        rows,
        [
            "'007|class/007.c|wrong|count|2",
            "20231042|class/20231042.c|does-not-compile||",
            "'=1+1|class/=1+1.c|ok|count|6",
            "Zoë, Lee/src|class/Zoë, Lee/src/q.c|ok|count|6",
            "Zoë, Lee/tests|class/Zoë, Lee/tests/run.c|ok|count|6",
            "marks|class/marks.txt|not-judged||",
            "two/a|class/two/a.c|ok|count|6",
            "two/b|class/two/b.c|ok|count|6",
            "김철수|class/김철수.c|ok|count|6",
        ]
    );
    desk.run("check --source class --out sheet.csv").says(2, &["Name a new file"]);
    assert_eq!(desk.read("sheet.csv"), ran.out);
}

#[cfg(unix)]
#[test]
fn a_stopped_class_keeps_its_rows_and_leaves_no_scratch_folder() {
    use std::io::{BufRead, BufReader};

    let desk = class();
    desk.write("class/zz.c", "int main(void) { for (;;) {} }");
    fs::create_dir(desk.path().join("scratch")).unwrap();
    let mut command = desk.command("check --n 4 --limit 1h --source class --format csv", &[]);
    let mut child = command.env("TMPDIR", desk.path().join("scratch")).spawn().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(rows.any(|row| row.starts_with("two/b,")));
    let kill = std::process::Command::new("kill").arg(child.id().to_string()).status();
    assert!(kill.unwrap().success());
    assert!(rows.all(|row| !row.starts_with("zz,")));
    Ran::of(child).says(130, &["Interrupted"]);
    assert_eq!(fs::read_dir(desk.path().join("scratch")).unwrap().count(), 0);
}

/// The name and the path in each row. No file here holds a program, so none needs a compiler.
fn listed(files: &[(&str, &str)], sources: &str) -> Vec<String> {
    let desk = Desk::new();
    for (file, text) in files {
        desk.write(file, text);
    }
    let mut command = desk.command(&format!("check --format csv {sources}"), &[]);
    // Windows also looks for libraries on the PATH.
    if cfg!(unix) {
        command.env("PATH", "");
    }
    let out = Ran::of(command.spawn().unwrap()).says(1, &["not every program passed"]).out;
    let rows = csv::Reader::from_reader(out.as_bytes()).into_records().map(Result::unwrap);
    rows.map(|row| format!("{}={}", &row[0], &row[1]).replace('\\', "/")).collect()
}

#[test]
fn everything_that_could_be_a_hand_in_gets_a_row() {
    let files = [
        "c/ann.zip",
        "c/ben/onlinetext.html",
        "c/cem.py.txt",
        "c/dia/queens.py",
        "c/dia/examples/reference.py",
        "c/eli/q.py",
        "c/eli/report.pdf",
        "c/eli/env/pyvenv.cfg",
        "c/eli/env/bin/tool.py",
        "c/fay/start.py",
        "c/fay/mine.tar.gz",
        "c/.DS_Store",
    ];
    assert_eq!(
        listed(&files.map(|file| (file, "")), "--source c"),
        [
            "ann=c/ann.zip",
            "ben=c/ben/onlinetext.html",
            "cem.py=c/cem.py.txt",
            "dia/examples=c/dia/examples/reference.py",
            "dia/queens=c/dia/queens.py",
            "eli=c/eli/q.py",
            "fay/mine.tar=c/fay/mine.tar.gz",
            "fay/start=c/fay/start.py",
        ]
    );
    let too_deep = [("c/in/a.py", ""), ("c/in/b.html", "")];
    assert_eq!(listed(&too_deep, "--source c"), ["in/a=c/in/a.py", "in/b=c/in/b.html"]);
    assert_eq!(listed(&too_deep[..1], "--source c"), ["in=c/in/a.py"]);
}

#[test]
fn only_a_file_that_another_uses_goes_without_a_row() {
    let files = [
        ("c/in/ann/main.py", "import queens"),
        ("c/in/ann/queens.py", ""),
        ("c/in/ben/queens.py", ""),
        ("c/in/cem/a.py", "import b"),
        ("c/in/cem/b.py", "import a"),
        ("c/in/eli/queens.txt", "def solve(n): pass"),
        ("c/in/eli/starter.py", ""),
        ("c/in/fay/pyvenv.cfg", ""),
        ("c/in/fay/q.py", ""),
        ("c/in/Dia.java", "class Solution { int totalNQueens(int n) {} }"),
        ("c/in/Solution.java", "class Solution { int totalNQueens(int n) {} }"),
    ];
    let rows = listed(&files, "--source c");
    let names: Vec<_> = rows.iter().map(|row| row.split('=').next().unwrap()).collect();
    assert_eq!(
        names,
        [
            "in/Dia",
            "in/Solution",
            "in/ann",
            "in/ben",
            "in/cem/a",
            "in/cem/b",
            "in/eli/queens",
            "in/eli/starter",
            "in/fay"
        ]
    );
}

#[test]
fn no_two_rows_share_a_name() {
    let files = ["s1/a.py", "s1/b.py", "s1/b.js", "s2/A.py"].map(|file| (file, ""));
    assert_eq!(
        listed(&files, "--source s1 --source s2"),
        ["s1/a.py=s1/a.py", "b.js=s1/b.js", "b.py=s1/b.py", "s2/A.py=s2/A.py"]
    );
    let twice = listed(&[("a.py", "")], "--source a.py --source a.py");
    assert_eq!(twice, ["a.py=a.py", "a.py (2)=a.py"]);
}

#[test]
fn the_sheet_is_whole_though_nobody_reads_the_output() {
    let desk = Desk::new();
    for name in ["a", "b", "c", "d"] {
        desk.write(&format!("class/{name}.zip"), "");
    }
    for format in ["text", "csv"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let line = format!("check --source class --format {format} --out {format}.csv");
        Ran::of(desk.command(&line, &[]).stdout(writer).spawn().unwrap())
            .says(1, &["4 not-judged"]);
        assert_eq!(desk.read(&format!("{format}.csv")).lines().count(), 5);
    }
}

#[test]
fn many_programs_are_ranked_at_one_size() {
    let desk = Desk::new();
    let names = ["김철수", "20231042", "c", "d", "e", "f", "g", "h", "i"];
    let programs = names
        .map(|name| format!("{name}=\"{}\" solve {{n}} --count --variant bitmask", crate::BINARY));
    let line = "compare --quick --variants none --n 5 --limit 20s --out run";
    desk.run_with(line, &programs.each_ref().map(String::as_str), "").says(0, &[]);
    desk.run("report run").says(0, &[]);
    assert_has(
        &desk.read("run/timings.csv"),
        &["김철수,count,5,ok,10,", "20231042,count,5,ok,10,"],
    );
    assert!(!desk.path().join("run/charts/time-count.svg").exists());
    assert_has(&desk.read("run/charts/ranking-count.svg"), &["at n = 5", "김철수", "20231042"]);
}
