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
    desk.run("compare --source queens.rb")
        .says(2, &[".py, .java, .c, .cpp, .js, .rs or .ipynb", "--program"]);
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
    desk.run(&format!("compare --quick --limit 20s --variants none --n 7 --out run {sources}"))
        .says(0, &["reads prints a count", "fixed prints a count", "function returns a count"]);
    assert_has(
        &desk.read("run/timings.csv"),
        &["reads,count,7,ok,40,", "fixed,count,7,ok,40,", "function,count,7,ok,40,"],
    );
}

#[cfg(unix)]
#[test]
fn a_saved_run_holds_the_names_of_files_and_not_their_folders() {
    let desk = Desk::new();
    desk.write("Users/Zoë Quux/broken.h", "int broken(void) { return 0 }");
    desk.write("Users/Zoë Quux/broken.c", "#include \"broken.h\"\nint main(void) {}");
    desk.write("Users/Zoë Quux/fails.sh", "echo \"$0: lost in $PWD/Users/Zoë Quux\" >&2; exit 1");
    let folder = desk.path().join("Users/Zoë Quux");
    let programs = [
        &format!("whole=sh \"{}/fails.sh\" {{n}}", folder.display())[..],
        r"relative=sh Users/Zoë\ Quux/fails.sh {n}",
    ];
    let mut command = desk.command("compare --quick --variants none --n 4 --out run", &programs);
    let child = command.arg("--source").arg(folder.join("broken.c")).spawn().unwrap();
    crate::Ran::of(child).says(1, &["Zoë Quux/fails.sh: lost in"]);
    assert_has(&desk.read("run/run.json"), &["\"broken.c\"", "broken.h:1:", "sh fails.sh {n}"]);
    for folder in ["run", "run/tables"] {
        for file in std::fs::read_dir(desk.path().join(folder)).unwrap().map(Result::unwrap) {
            let text = std::fs::read_to_string(file.path()).unwrap_or_default();
            assert!(!text.contains("Quux") && !text.contains("Zoë"), "{file:?}");
        }
    }
}

#[test]
fn an_error_about_a_text_that_may_be_misread_says_to_save_it_as_utf8() {
    let desk = Desk::new();
    let utf16: Vec<_> = "2 4 1 3\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in ["boards.txt", "q.py"] {
        std::fs::write(desk.path().join(file), &utf16).unwrap();
    }
    desk.run("verify boards.txt").says(1, &["Save it as UTF-8"]);
    desk.run("solve --board boards.txt").says(2, &["Save it as UTF-8"]);
    desk.run("check --source q.py").says(2, &["Save it as UTF-8"]);
}
