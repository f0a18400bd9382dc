//! A whole class at once: its sheet of verdicts, and its ranking.

#[cfg(unix)]
use std::fs;

use crate::{Desk, assert_has};
#[cfg(unix)]
use crate::{Ran, fixture};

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
    let ran =
        desk.run("check --n 1..6 --limit 20s --source class --format csv --out sheet.csv").says(
            1,
            &[
                "Skipped class/marks.txt",
                "Skipped class/__MACOSX",
                "1 not-judged, 3 ok and 1 wrong",
            ],
        );
    assert!(ran.out.starts_with("\u{feff}name,path,verdict,task,n,detail\n"));
    assert_eq!(desk.read("sheet.csv"), ran.out);
    let rows = csv::Reader::from_reader(ran.out.as_bytes()).into_records().map(Result::unwrap);
    let rows: Vec<_> = rows.map(|row| row.iter().take(5).collect::<Vec<_>>().join("|")).collect();
    assert_eq!(
        rows,
        [
            "'007|class/007.c|wrong|count|2",
            "20231042|class/20231042.c|does-not-compile||",
            "'=1+1|class/=1+1.c|ok|count|6",
            "Zoë, Lee|class/Zoë, Lee/src/q.c|ok|count|6",
            "two|class/two|not-judged||",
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
    assert!(rows.any(|row| row.starts_with("two,")));
    let kill = std::process::Command::new("kill").arg(child.id().to_string()).status();
    assert!(kill.unwrap().success());
    assert!(rows.all(|row| !row.starts_with("zz,")));
    Ran::of(child).says(130, &["Interrupted"]);
    assert_eq!(fs::read_dir(desk.path().join("scratch")).unwrap().count(), 0);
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
