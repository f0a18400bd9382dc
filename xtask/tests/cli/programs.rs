//! `--program`. The binary plays the outside program, so that these need nothing but Rust.

use crate::{BINARY, Desk, assert_has};

fn solver(name: &str, flags: &str) -> String {
    format!("{name}=\"{BINARY}\" solve {{n}} {flags}")
}

#[test]
fn each_program_enters_the_task_that_it_prints() {
    let desk = Desk::new();
    let programs = [
        solver("counter", "--count"),
        solver("finder", "--format matrix"),
        solver("lister", "--all --format leetcode"),
    ];
    desk.run_with(
        "compare --quick --limit 20s --variants bitmask --n 0,5 --tasks count --out run",
        &programs.each_ref().map(|p| &p[..]),
        "",
    )
    .says(0, &["counter prints a count", "finder prints one board", "lister prints all boards"]);
    assert_has(
        &desk.read("run/timings.csv"),
        &[
            "counter,count,0,skipped",
            "counter,count,5,ok,10,",
            "finder,first,5,ok,1,",
            "lister,all,5,ok,10,",
        ],
    );
    assert_has(&desk.read("run/charts/time-all.svg"), &["lister: start-up"]);
    assert_has(&desk.read("run/report.md"), &["start-up floor"]);
    // Wine keeps no record of a job's memory.
    let memory = desk.read("run/memory.csv");
    assert!(
        cfg!(windows)
            || memory
                .lines()
                .any(|line| line.starts_with("counter,count,5,") && line.ends_with(",process,,"))
    );
}

#[test]
fn a_failing_program_gets_its_verdict_and_the_rest_go_on() {
    let programs = [
        &solver("partial", "--unique --format vector")[..],
        &solver("cornered", "--count --block 1,1"),
        &solver("crasher", "--variant faulty-diagonal --all"),
        "absent=no-such-program-anywhere {n}",
    ];
    Desk::new().run_with("check --variants bitmask --n 1..6 --limit 20s", &programs, "").says(
        1,
        &[
            "bitmask   ok",
            "partial   WRONG at n = 4",
            "missing: 3 1 4 2",
            "cornered  WRONG at n = 1",
            "crasher   CRASHED at n = 3",
            "index out of bounds",
            "no-such-program-anywhere: it was not found",
        ],
    );
}

#[cfg(windows)]
#[test]
fn a_cmd_script_is_found_without_its_ending() {
    let desk = Desk::new();
    desk.write("tools/kotlin.cmd", &format!("@\"{BINARY}\" solve %1 --count\r\n"));
    let mut command = desk.command("check --variants bitmask --n 4 --limit 20s", &["k=kotlin {n}"]);
    let path =
        format!("{};{}", desk.path().join("tools").display(), std::env::var("PATH").unwrap());
    let child = command.env("PATH", path).spawn().unwrap();
    crate::Ran::of(child).says(0, &["k prints a count"]);
}

#[test]
fn a_program_that_does_not_follow_n_is_told_why_and_is_not_called_wrong() {
    let programs = [
        &format!("fixed=\"{BINARY}\" solve 6 --all")[..],
        &format!("counts=\"{BINARY}\" solve 8 --count"),
        &format!("argued=\"{BINARY}\" solve --count"),
        &solver("piped", "--count | more"),
    ];
    let ran =
        Desk::new().run_with("check --variants bitmask --n 4 --limit 20s", &programs, "").says(
            1,
            &[
                "it ignores n: given 4, 5 or 6, it always answers for n = 6. That answer is right",
                "counts 92. That answer is right for n = 8",
                "Add {n} to the command",
                "`|`, which needs a shell",
                "fixed, counts, argued and piped could not be judged",
            ],
        );
    assert!(!ran.out.contains("WRONG"), "{}", ran.out);
}

#[test]
fn a_source_that_cannot_be_run_is_refused_before_anything_is_written() {
    let desk = Desk::new();
    desk.write("Queens.java", "class Queens {}");
    desk.run("compare --source queens.rb").says(2, &[".py, .java, .c, .cpp or .js", "--program"]);
    desk.run("compare --source absent.py").says(2, &["absent.py: cannot be read"]);
    desk.run("compare --source a=Queens.java --source A=Queens.java").says(2, &["taken"]);
    // Windows also looks for libraries on the PATH, so the rest of it stays.
    let javac = format!("javac{}", std::env::consts::EXE_SUFFIX);
    let path = std::env::var_os("PATH").unwrap_or_default();
    let others = std::env::split_paths(&path).filter(|folder| !folder.join(&javac).exists());
    let path = std::env::join_paths(others).unwrap();
    let child =
        desk.command("compare --source Queens.java", &[]).env("PATH", path).spawn().unwrap();
    crate::Ran::of(child).says(1, &["javac was not found", "Install a JDK"]);
    assert_eq!(std::fs::read_dir(desk.path()).unwrap().count(), 1);
}

/// Rust needs a C compiler on these systems, to link with, so one is always there.
#[cfg(unix)]
#[test]
fn a_source_is_built_and_timed_whichever_way_it_takes_its_n() {
    const SEARCH: &str = "static int search(int n, int row, int columns, int left, int right) {
    int total = row == n;
    for (int bit = 1; bit < 1 << n; bit <<= 1)
        if (!(bit & (columns | left | right)))
            total += search(n, row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    return total;
}
";
    let main =
        |body: &str| format!("int main(void) {{ {body} printf(\"%d\", search(n, 0, 0, 0, 0)); }}");
    let desk = Desk::new();
    for (file, entry) in [
        ("reads.c", main("int n; scanf(\"%d\", &n);")),
        ("fixed.c", format!("#define n 8\n{}", main(""))),
        ("function.c", "int totalNQueens(int n) { return search(n, 0, 0, 0, 0); }".to_owned()),
    ] {
        desk.write(file, &format!("#include <stdio.h>\n{SEARCH}{entry}\n"));
    }
    let sources = "--source reads.c --source fixed.c --source function.c";
    desk.run(&format!("compare --quick --limit 20s --variants bitmask --n 7 --out run {sources}"))
        .says(0, &["reads prints a count", "fixed prints a count", "function returns a count"]);
    assert_has(
        &desk.read("run/timings.csv"),
        &["reads,count,7,ok,40,", "fixed,count,7,ok,40,", "function,count,7,ok,40,"],
    );
}
