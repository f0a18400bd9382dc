//! The real binary, run as users run it.

mod answers;
mod beyond;
mod brief;
mod choosing;
mod class;
mod comparing;
mod docs;
mod earned;
mod explain;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod processes;
mod programs;
mod promises;
mod released;
mod verdicts;
mod verify;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_nqueens");

/// An empty folder outside any checkout, in which the binary runs.
struct Desk(TempDir);

#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    /// `line` is split at spaces; each of `programs` becomes a `--program`.
    fn command(&self, line: &str, programs: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.current_dir(self.path()).args(line.split_whitespace());
        command.args(programs.iter().flat_map(|program| ["--program", program]));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.run_with(line, &[], "")
    }

    fn run_with(&self, line: &str, programs: &[&str], input: &str) -> Ran {
        let mut child = self.command(line, programs).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Ran::of(child)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path().join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    fn write(&self, file: &str, contents: &str) {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// A desk whose folder `run` has the data that a release saved.
    fn with_saved_run(release: &str) -> Self {
        let desk = Self::new();
        copy_folder(&fixture("runs").join(release), &desk.path().join("run"));
        desk
    }

    /// A desk whose folder `run` has the data of a run in `reports`, and nothing drawn from it.
    fn with_sample(name: &str) -> Self {
        let desk = Self::new();
        let run = nqueens_run::files::load(&checkout().join("reports").join(name)).unwrap();
        fs::create_dir(desk.path().join("run")).unwrap();
        nqueens_run::files::save_progress(&run, &desk.path().join("run")).unwrap();
        desk
    }
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl Ran {
    fn of(child: std::process::Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Asserts the exit status, and that each of `phrases` was printed on either stream.
    #[track_caller]
    fn says(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "\n{}{}", self.out, self.err);
        assert_has(&format!("{}{}", self.out, self.err), phrases);
        self
    }
}

#[track_caller]
fn assert_has(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

#[test]
fn bad_arguments_exit_2_with_the_remedy_and_write_nothing() {
    let desk = Desk::new();
    for (line, remedy) in [
        ("solve 33 --variant bitmask", "from 0 to 32. The variants swap-repair and construction"),
        ("solve 100000001", "from 0 to 100,000,000"),
        ("solve 1001", "--format vector"),
        ("solve 40 --queen 1,1", "from 0 to 32"),
        ("solve 8 --all --variant hill-climb", "only finds one board"),
        ("compare --n 33", "from 0 to 32"),
        ("compare --n 40 --variants fewest-first --tasks count", "from 0 to 32"),
        ("check --n 129 --variants fewest-first", "from 0 to 128"),
        ("counts --n 4,33", "from 0 to 32"),
        ("compare --n 4..2000 --variants large", "over 1000 sizes"),
        ("compare --trials 0", "from 1 to"),
        ("compare --variants large --n 8 --trials 100000", "at most 200,000"),
        ("explain a.py --n 4,33", "from 1 to 32"),
        ("explain a.txt", "ends in .py"),
        ("explain missing.py", "Check the path"),
        ("trace 33", "from 0 to 32"),
        ("solve 40 --count", "from 0 to 32"),
        ("solve -1", "from 0 to 100,000,000"),
        ("trace abc", "from 0 to 128"),
        ("compare --n -1", "from 0 to 100,000,000"),
        ("compare --n 12..4", "write 4..12"),
        ("check --n 1..99999999999", "from 0 to 100,000,000"),
        ("compare --variants none", "add --source FILE"),
        ("check --variants none", "add --source FILE"),
        (&format!("check --input {}", "1".repeat(4001))[..], "over 4000 bytes"),
        ("compare --limit 0", "above zero"),
        ("compare --variants bitmsk", "Did you mean bitmask?"),
        ("compare --tasks some", "count, first and all"),
        ("compare --variants tuned --tasks first", "can only count"),
        ("compare --program a=x --program A=y", "taken"),
        ("solve 8 --count --threads 0", "from 1 to"),
        ("solve 8 --all --count", "cannot be used with"),
        ("solve 8 --variant tuned", "can only count"),
        ("solve 8 --count --unique --variant tuned", "can only count"),
        ("solve 8 --count --block 9,1 --variant tuned", "can only count"),
        ("solve 8 --unique --queen 1,1", "--unique cannot go with"),
        ("solve 8 --queen 1,1 --queen 3,3", "(1, 1) and (3, 3) attack each other along a diagonal"),
        ("solve 8 --queen 2,2 --block 2,2", "both given a queen and blocked"),
        ("solve 8 --block 9,1", "off the board"),
        ("solve 8 --queen 0,1", "start at 1"),
        ("trace 4 --variant parallel", "reports no steps"),
        ("estimate 8 --probes 1", "from 2 to"),
        ("new My-Solver", "lower-case"),
        ("new ../up", "starts with a letter"),
        ("new fine-name", "inside a checkout"),
    ] {
        assert_eq!(desk.run(line).says(2, &[remedy]).out, "", "{line}");
    }
    assert_eq!(fs::read_dir(desk.path()).unwrap().count(), 0);
}

#[test]
fn help_shows_the_mark_for_the_size() {
    Desk::new().run("compare --help").says(0, &["queens.py {n}\"; may be repeated"]);
}

#[test]
fn new_registers_a_solver_or_changes_nothing() {
    let desk = Desk::new();
    let marker = "`cargo xtask new` adds solvers above this line.\r\n";
    let manifest = format!("name = \"nqueens-registry\"\r\n# {marker}");
    desk.write("crates/registry/Cargo.toml", &manifest);
    desk.write("crates/registry/src/lib.rs", "no marker");
    desk.run("new my-solver").says(1, &["lib.rs", "put it back"]);
    assert_eq!(desk.read("crates/registry/Cargo.toml"), manifest);
    assert!(!desk.path().join("crates/solvers").exists());

    desk.write("crates/registry/src/lib.rs", &format!("    // {marker}"));
    desk.run("new my-solver").says(0, &["is_safe"]);
    assert_has(
        &desk.read("crates/registry/src/lib.rs"),
        &["    &nqueens_my_solver::MySolver,\r\n    // `cargo"],
    );
    assert_has(
        &desk.read("crates/solvers/my-solver/Cargo.toml"),
        &["name = \"nqueens-my-solver\""],
    );
    for taken in ["my_solver", "bitmask", "registry", "xtask"] {
        desk.run(&format!("new {taken}")).says(2, &["taken"]);
    }
}
