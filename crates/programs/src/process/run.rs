//! Runs somebody else's program in bounded time and memory, and leaves nothing of it behind.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use nqueens_meter::Watch;
use nqueens_text::units::round_time;

use super::capture::Capture;
use super::group::Group;
use crate::launch::Launch;

/// How soon a program is stopped at its limit.
const POLL_EVERY: Duration = Duration::from_millis(5);
/// Between the closing of its output and its exit, in steps too short to add to its time.
const POLL_EXIT_EVERY: Duration = Duration::from_micros(20);

/// For a program or a compiler, with all of its processes.
const MOST_GB: u64 = 1;
/// A run that is kept waiting for a processor gets up to this many times its limit.
const MOST_LIMITS: u32 = 5;
/// A run has had its time, once it has had a processor for this share of its limit.
const FAIR_SHARE: f64 = 0.8;
/// A run that has not used a processor for this long is asleep, and is not being kept waiting.
const ASLEEP: Duration = Duration::from_secs(1);

static ABANDONED: AtomicBool = AtomicBool::new(false);

/// Nobody is waiting for the answer any more, so end the program that is running.
pub fn abandon() {
    ABANDONED.store(true, Ordering::Relaxed);
}

pub enum Ending {
    Exited(Exit),
    /// With what it had printed by then.
    Timeout(Vec<u8>),
    /// It printed more than was allowed, starting with this.
    Flooded(Vec<u8>),
    /// We stopped it for this reason, which says nothing about its answer.
    Stopped(String),
}

pub struct Exit {
    pub status: ExitStatus,
    pub elapsed: Duration,
    pub output: Vec<u8>,
    /// Both ends of its standard error.
    pub errors: Vec<u8>,
    pub peak_bytes: Option<u64>,
}

/// `launch` has its size filled in. A patient run is not blamed for the time that others took.
pub fn run(
    launch: &Launch,
    limit: Duration,
    is_patient: bool,
    most_bytes: usize,
) -> io::Result<Ending> {
    let command = command(launch);
    let start = Instant::now();
    let mut group = Group::start(command)?;
    let child = &mut group.child;
    let mut input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    // A program is free to ignore its input.
    let _ = input.write_all(launch.input.as_bytes());
    let _open_input = Some(input).filter(|_| launch.leaves_input_open);
    let output = Capture::head(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?, most_bytes);
    let errors = Capture::ends(child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?);
    let watch = Watch::start();

    let status = loop {
        // Its output closes as it exits, which wakes us without polling hard while it works.
        if output.has_ended(POLL_EVERY) {
            thread::sleep(POLL_EXIT_EVERY);
        }
        let status = child.try_wait()?;
        let usage = watch.usage();
        let is_held_up = is_patient
            && usage.processor_time < limit.mul_f64(FAIR_SHARE)
            && usage.last_worked.elapsed() < ASLEEP;
        let is_over_a_limit = output.bytes() > most_bytes || start.elapsed() > limit && !is_held_up;
        if status.is_some() || is_over_a_limit || ABANDONED.load(Ordering::Relaxed) {
            break status;
        }
        if usage.bytes > MOST_GB * 1_000_000_000 {
            return Ok(Ending::Stopped(format!(
                "it was stopped at the limit of {MOST_GB} GB of memory."
            )));
        }
        if start.elapsed() > MOST_LIMITS * limit && is_held_up {
            let [used, waited] = [usage.processor_time, start.elapsed()]
                .map(|time| round_time(time.as_nanos() as f64));
            return Ok(Ending::Stopped(format!(
                "it had a processor for only {used} of {waited}, so this machine may be busy. Close other programs, and try again."
            )));
        }
    };
    let elapsed = start.elapsed();
    let peak_bytes = group.peak_bytes();
    drop(group);

    let output = output.finish();
    if output.len() > most_bytes {
        return Ok(Ending::Flooded(output));
    }
    let Some(status) = status else { return Ok(Ending::Timeout(output)) };
    Ok(Ending::Exited(Exit { status, elapsed, output, errors: errors.finish(), peak_bytes }))
}

fn command(Launch { words, folder, environment, .. }: &Launch) -> Command {
    let mut executable = PathBuf::from(&words[0]);
    // Windows finds `kotlin.exe` for `kotlin`, but leaves `kotlin.cmd` to the shell.
    if cfg!(windows)
        && let Ok(found) = which::which(&executable)
    {
        executable = found;
    }
    let mut command = Command::new(executable);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.envs(environment.iter().cloned());
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    ask_for_utf8(&mut command);
    command
}

/// On Windows a pipe gets a legacy code page, in which Python cannot print ♛ and Java prints `?`.
fn ask_for_utf8(command: &mut Command) {
    let mut java = env::var_os("JAVA_TOOL_OPTIONS").unwrap_or_default();
    java.push(" -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8");
    command.env("PYTHONIOENCODING", "utf-8").env("JAVA_TOOL_OPTIONS", java);
}
