//! Signals, hangs and stray children. These use `sh` and `kill`, so they run on Unix only.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::{BINARY, Desk, Ran, assert_has};

#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}

pub fn signal(name: &str, process: &str) -> bool {
    let script = format!("kill -{name} {process}");
    Command::new("sh").args(["-c", &script]).stderr(Stdio::null()).status().unwrap().success()
}

/// A zombie is dead, though it has a number until its new parent notices.
pub fn is_running(process: &str) -> bool {
    let is_zombie =
        fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| stat.contains(") Z "));
    signal("0", process) && !is_zombie
}

/// Starts a run whose program counts rightly up to n = 8, and then hangs with a child.
/// Returns once it has, with the numbers of the worker, the program and the child.
fn start_stuck_run(desk: &Desk) -> (Child, Vec<String>) {
    let hang = "sleep 600 & echo $PPID $$ $! > new && mv new pids; wait";
    desk.write(
        "stuck.sh",
        &format!("read n; if [ $n -le 8 ]; then '{BINARY}' solve $n --count; else {hang}; fi"),
    );
    let line = "compare --quick --variants bitmask --tasks count --n 8,9 --limit 10m --out run --overwrite";
    let child = desk.command(line, &["stuck=sh stuck.sh"]).spawn().unwrap();
    wait_until(|| desk.path().join("pids").exists());
    (child, desk.read("pids").split_whitespace().map(String::from).collect())
}

#[test]
fn ctrl_c_keeps_and_draws_what_was_measured_and_leaves_nothing_running() {
    let desk = Desk::new();
    let (child, processes) = start_stuck_run(&desk);
    assert!(processes.iter().all(|process| is_running(process)));
    assert!(signal("INT", &child.id().to_string()));
    Ran::of(child).says(130, &["PARTIAL"]);
    assert!(!processes.iter().any(|process| is_running(process)));
    assert_has(&desk.read("run/timings.csv"), &["bitmask,count,8,ok,92", "stuck,count,8,ok,92"]);
    assert_has(&desk.read("run/charts/time-count.svg"), &["PARTIAL"]);
}

#[test]
fn after_kill_9_the_run_opens_and_its_command_is_not_run_again() {
    let desk = Desk::new();
    let (mut child, processes) = start_stuck_run(&desk);
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until(|| !processes.iter().any(|process| is_running(process)));
    desk.write("stuck.sh", "touch ran");
    desk.run("report run").says(0, &["PARTIAL"]);
    assert_has(&desk.read("run/report.md"), &["| bitmask | 8 | 2,057 |"]);
    assert!(!desk.path().join("ran").exists());
}

/// Starts a source that counts rightly at n = 4 to 6, and at n = 7 waits for the file `go`.
/// Returns once it waits. Rust needs a C compiler on these systems, so one is always there.
fn start_waiting_source(desk: &Desk, launcher: &str, line: &str) -> Child {
    let [waits, go] = ["waits", "go"].map(|name| desk.path().join(name));
    let source = format!(
        "#include <stdio.h>\n#include <unistd.h>\nint main(void) {{ int n, counts[] = {{2, 10, 4, 40}}; scanf(\"%d\", &n);
        if (n == 7) {{ fopen({waits:?}, \"w\"); while (access({go:?}, F_OK)) usleep(1000); }}
        printf(\"%d\", n < 4 ? n == 1 : counts[n - 4]); }}"
    );
    desk.write("q.c", &source);
    let _ = fs::remove_file(&waits);
    fs::create_dir_all(desk.path().join("tmp")).unwrap();
    let mut command = Command::new(launcher);
    command
        .arg(BINARY)
        .args(line.split(' '))
        .args(["--n", "4,7", "--limit", "10m", "--source", "q.c"]);
    command.current_dir(desk.path()).env("TMPDIR", desk.path().join("tmp"));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| waits.exists());
    child
}

fn scratch_folders(desk: &Desk) -> usize {
    fs::read_dir(desk.path().join("tmp")).unwrap().count()
}

#[test]
fn a_closed_terminal_stops_a_run_as_ctrl_c_does() {
    let desk = Desk::new();
    for line in ["compare --quick --variants none --out run", "check --variants none"] {
        let mut child = start_waiting_source(&desk, "env", line);
        drop((child.stdout.take(), child.stderr.take()));
        assert!(signal("HUP", &child.id().to_string()));
        signal("HUP", &child.id().to_string());
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(scratch_folders(&desk), 0);
    }
    assert_has(&desk.read("run/report.md"), &["PARTIAL"]);
}

#[test]
fn under_nohup_a_run_outlives_its_terminal() {
    let desk = Desk::new();
    let child = start_waiting_source(&desk, "nohup", "check --variants none");
    assert!(signal("HUP", &child.id().to_string()));
    desk.write("go", "");
    Ran::of(child).says(0, &["count right for n = 4, 7"]);
}

#[test]
fn the_next_run_removes_the_scratch_folder_of_a_killed_run_but_not_of_a_live_one() {
    let desk = Desk::new();
    let live = start_waiting_source(&desk, "env", "check --variants none");
    let mut killed = start_waiting_source(&desk, "env", "check --variants none");
    killed.kill().unwrap();
    killed.wait().unwrap();
    assert_eq!(scratch_folders(&desk), 2);
    let mut next = desk.command("check --variants bitmask --n 4", &[]);
    Ran::of(next.env("TMPDIR", desk.path().join("tmp")).spawn().unwrap()).says(0, &[]);
    assert_eq!(scratch_folders(&desk), 1);
    desk.write("go", "");
    Ran::of(live).says(0, &["count right for n = 4, 7"]);
    assert_eq!(scratch_folders(&desk), 0);
}

#[test]
fn hangs_floods_and_ambiguity_each_get_a_verdict() {
    let desk = Desk::new();
    desk.write(
        "both.sh",
        &format!("'{BINARY}' solve $1; echo Total solutions: $('{BINARY}' solve $1 --count)"),
    );
    let programs = [
        "hangs=sh -c 'sleep 600 & echo $! > pid; wait'",
        "floods=yes",
        "vague=echo {n} 92",
        "both=sh both.sh {n}",
        "silent=true",
        "wordy=echo done",
        "shell=echo {n} > redirected",
    ];
    desk.run_with("check --variants bitmask --n 1..5", &programs, "").says(
        1,
        &[
            "HANGS at n = 4",
            "seems endless",
            "could be 4 or 92\n        4 92",
            "one board and also the count 2",
            "it prints nothing",
            "prints no board and no count",
            "its command has `>`, which needs a shell",
            "bitmask  ok",
        ],
    );
    assert!(!is_running(desk.read("pid").trim()) && !desk.path().join("redirected").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_its_group_is_still_ended() {
    let desk = Desk::new();
    desk.write(
        "daemon.sh",
        &format!("setsid sleep 600 & echo $! >> pids; '{BINARY}' solve $1 --count"),
    );
    desk.run_with("check --variants bitmask --n 4", &["daemon=sh daemon.sh {n}"], "")
        .says(0, &["daemon   ok"]);
    assert!(!desk.read("pids").lines().any(is_running));
}

#[test]
fn a_pause_costs_only_the_sample_in_hand() {
    let desk = Desk::new();
    // On its first start the program stops the whole run, itself included, for longer than a hang.
    let pause = "touch paused; run=\"$(cat pid) $PPID $$\"; (sleep 4; kill -CONT $run) & kill -STOP $run; sleep 0.1";
    let script = format!(
        "until [ -s pid ]; do sleep 0.1; done; [ -e paused ] || {{ {pause}; }}; '{BINARY}' solve $1 --count"
    );
    desk.write("sleepy.sh", &script);
    let child = desk
        .command("check --variants bitmask --n 4", &["sleepy=sh sleepy.sh {n}"])
        .spawn()
        .unwrap();
    desk.write("pid", &child.id().to_string());
    Ran::of(child).says(0, &["sleepy   ok"]);
    assert!(desk.path().join("paused").exists());
}

#[test]
fn overwrite_keeps_the_old_run_whole_until_the_end() {
    let desk = Desk::new();
    desk.run("compare --quick --variants hash-set --tasks count --n 5 --limit 20s --out run")
        .says(0, &[]);
    let (child, _) = start_stuck_run(&desk);
    assert!(signal("INT", &child.id().to_string()));
    Ran::of(child).says(130, &["is kept, because this one was stopped early"]);
    assert_has(&desk.read("run/timings.csv"), &["hash-set,count,5,ok"]);
    desk.run("report run/new-run").says(0, &["PARTIAL"]);
}

#[test]
fn a_program_is_asked_for_utf8() {
    let desk = Desk::new();
    desk.write("utf8.sh", &format!("[ $PYTHONIOENCODING = utf-8 ] && '{BINARY}' solve $1 --count"));
    let mut command = desk.command("check --variants bitmask --n 4", &["p=sh utf8.sh {n}"]);
    Ran::of(command.env("PYTHONIOENCODING", "cp1252").spawn().unwrap()).says(0, &["p        ok"]);
}

#[test]
fn how_a_program_ends_is_told_apart_from_what_it_answered() {
    let desk = Desk::new();
    let count = format!("'{BINARY}' solve $n --count");
    let scripts = [
        ("status", format!("n=$1; {count}; exit 17")),
        ("again", format!("n=$1; {count}; echo EOFError >&2; exit 1")),
        ("reads", format!("read n || n=2; {count}")),
        ("tiny", format!("n=$1; [ $n != 2 ] && {count}")),
        ("floor", format!("n=$1; [ $n -lt 4 ] && echo 'n must be at least 4' && exit 1; {count}")),
    ];
    let programs = scripts.map(|(name, script)| {
        desk.write(name, &script);
        format!("{name}=sh {name} {{n}}")
    });
    let programs = programs.each_ref().map(|program| &program[..]);
    desk.run_with("check --variants bitmask --n 1..4", &programs, "").says(
        1,
        &[
            "The answer that it printed is right",
            "It seems to want more input",
            "Leave {n} out of the command",
            "tiny     CRASHED at n = 2",
            "--n 4..8 skips them",
            "floor    ok: count right for n = 4",
            "not judged for n = 1..3",
        ],
    );
    desk.run_with(
        "compare --quick --variants bitmask --tasks count --n 4,5 --limit 20s",
        &programs[3..4],
        "",
    )
    .says(0, &["tiny  ok"]);
}

#[test]
fn an_own_count_is_named_only_if_it_fits_at_every_size() {
    let desk = Desk::new();
    let reporting = |name: &str, five: u32| {
        let script = format!(
            "case $1 in 4) k=60;; *) k={five};; esac; echo steps: $k >&2; '{BINARY}' solve $1 --count"
        );
        desk.write(name, &script);
        let program = format!("mine=sh {name} {{n}}");
        desk.run_with("check --variants bitmask --n 4,5", &[&program], "")
            .says(0, &["steps (own count) at n = 5"])
            .out
    };
    assert_has(
        &reporting("same", 220),
        &["equals the squares that are tried in the backtracking tree,"],
    );
    assert!(!reporting("other", 221).contains("equals"));
}
