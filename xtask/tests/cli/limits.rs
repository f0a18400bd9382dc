//! Our trouble is never the student's. Rust needs a C compiler on Unix, so one is always there.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Child;

use crate::processes::{is_running, signal, wait_until};
use crate::verdicts::{assert_verdict, desk};
use crate::{Desk, Ran};

#[test]
#[ignore = "needs GCC's C++, and 1 GB of memory"]
fn verdicts_name_the_limit_of_memory_or_time() {
    let desk = desk();
    let check =
        |file| desk.run(&format!("check --variants none --limit 1m --source limits/{file}"));
    assert_verdict(check("hog.cpp"), "NOT JUDGED", &["limit of 1 GB of memory"]);
    assert_verdict(
        check("slow-compile.cpp"),
        "NOT JUDGED",
        &["compiler did not finish", "the limit of"],
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn verdicts_do_not_blame_a_program_for_a_busy_machine() {
    let desk = desk();
    let on_one_core = |words: &[&str]| {
        let mut command = std::process::Command::new("taskset");
        command.args(["-c", "0"]).args(words).current_dir(desk.path());
        command.stdout(std::process::Stdio::piped()).spawn().unwrap()
    };
    let mut loops =
        [0; 3].map(|_| on_one_core(&["timeout", "120", "sh", "-c", "while :; do :; done"]));
    let line = "check --variants none --n 4 --source limits/slow-start.py".split(' ');
    let ran = Ran::of(on_one_core(&[crate::BINARY].into_iter().chain(line).collect::<Vec<_>>()));
    for busy in &mut loops {
        signal("TERM", &busy.id().to_string());
        busy.wait().unwrap();
    }
    assert!(ran.status == Some(0) || ran.out.contains("may be busy"), "{}", ran.out);
}

/// Checks a right program with a `gcc` that runs `script` when it is asked to compile.
fn check_with_compiler(desk: &Desk, script: &str) -> Child {
    desk.write("q.c", "int totalNQueens(int n) { return 2; }");
    desk.write("tools/gcc", &format!("#!/bin/sh\n[ $1 = --version ] && exit\n{script}"));
    fs::set_permissions(desk.path().join("tools/gcc"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}/tools:{}", desk.path().display(), std::env::var("PATH").unwrap());
    desk.command("check --variants none --n 4 --source q.c", &[]).env("PATH", path).spawn().unwrap()
}

#[test]
fn a_compiler_ends_when_we_do() {
    for name in ["INT", "KILL"] {
        let desk = Desk::new();
        let folder = desk.path().display();
        let script =
            format!("sleep 600 & echo $! > {folder}/new; mv {folder}/new {folder}/pid; wait");
        let child = check_with_compiler(&desk, &script);
        wait_until(|| desk.path().join("pid").exists());
        assert!(is_running(desk.read("pid").trim()) && signal(name, &child.id().to_string()));
        assert_eq!(Ran::of(child).status, (name == "INT").then_some(130));
        wait_until(|| !is_running(desk.read("pid").trim()));
    }
}

#[test]
fn a_tool_that_fails_is_not_the_fault_of_the_program() {
    for (script, phrase) in [
        ("echo 'kein Platz' >&2; exit 1", "An empty program fails here too"),
        ("echo 'No space left on device' >&2; exit 1", "run out of disk space"),
        // As in a temporary folder that does not let programs run.
        ("touch compiled-program", "TMPDIR"),
    ] {
        assert_verdict(Ran::of(check_with_compiler(&Desk::new(), script)), "NOT JUDGED", &[phrase]);
    }
    let ran = Desk::new().run_with("check --variants none", &["a=no-such-tool {n}"], "");
    assert_verdict(ran, "NOT JUDGED", &["it was not found"]);
}

#[test]
fn a_sheet_that_cannot_be_written_is_not_left_behind() {
    let desk = Desk::new();
    let line = format!(
        "trap '' XFSZ; ulimit -f 0; '{}' check --variants bitmask --n 4 --out m.csv",
        crate::BINARY
    );
    let ran =
        std::process::Command::new("sh").args(["-c", &line]).current_dir(desk.path()).output();
    assert!(String::from_utf8_lossy(&ran.unwrap().stderr).contains("Make room on the disk"));
    assert!(!desk.path().join("m.csv").exists());
}
