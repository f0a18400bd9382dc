//! Runs somebody else's program in bounded time and memory, and leaves nothing of it behind.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use super::family::Family;
use crate::launch::Launch;

/// How soon a program is stopped at its limit.
const POLL_EVERY: Duration = Duration::from_millis(5);
/// Between the closing of its output and its exit, in steps too short to add to its time.
const POLL_EXIT_EVERY: Duration = Duration::from_micros(20);
/// Enough of standard error for either end of a traceback.
const ERROR_BYTES: usize = 2048;
/// How long to wait for a pipe that a stray process may still hold open.
const TO_DRAIN: Duration = Duration::from_millis(250);

static ABANDONED: AtomicBool = AtomicBool::new(false);

/// Nobody is waiting for the answer any more, so end the program that is running.
pub fn abandon() {
    ABANDONED.store(true, Ordering::Relaxed);
}

pub enum Ending {
    Exited(Exit),
    Timeout,
    /// It printed more than was allowed, starting with this.
    Flooded(Vec<u8>),
}

pub struct Exit {
    pub status: ExitStatus,
    pub elapsed: Duration,
    pub output: Vec<u8>,
    /// Both ends of its standard error.
    pub errors: Vec<u8>,
    pub peak_bytes: Option<u64>,
}

/// `launch` has its size filled in.
pub fn run(launch: &Launch, limit: Duration, most_bytes: usize) -> io::Result<Ending> {
    let (start, mut family) = start(launch)?;
    let child = &mut family.child;
    if let Some(mut pipe) = child.stdin.take() {
        // A program is free to ignore its input.
        let _ = pipe.write_all(launch.input.as_bytes());
    }
    let output = Capture::head(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?, most_bytes);
    let errors = Capture::ends(child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?);

    let status = loop {
        // Its output closes as it exits, which wakes us without polling hard while it works.
        if output.has_ended(POLL_EVERY) {
            thread::sleep(POLL_EXIT_EVERY);
        }
        let status = child.try_wait()?;
        if status.is_some()
            || output.bytes() > most_bytes
            || start.elapsed() > limit
            || ABANDONED.load(Ordering::Relaxed)
        {
            break status;
        }
    };
    let elapsed = start.elapsed();
    let peak_bytes = family.peak_bytes();
    drop(family);

    let output = output.finish();
    Ok(match status {
        _ if output.len() > most_bytes => Ending::Flooded(output),
        None => Ending::Timeout,
        Some(status) => {
            Ending::Exited(Exit { status, elapsed, output, errors: errors.finish(), peak_bytes })
        }
    })
}

/// Returns when it began.
fn start(Launch { words, folder, environment, .. }: &Launch) -> io::Result<(Instant, Family)> {
    let mut command =
        Command::new(windows_script(&words[0]).unwrap_or_else(|| words[0].clone().into()));
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.envs(environment.iter().cloned());
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    ask_for_utf8(&mut command);
    Ok((Instant::now(), Family::start(command)?))
}

/// Windows finds `kotlin.exe` for `kotlin`, but leaves `kotlin.cmd` to the shell.
fn windows_script(name: &str) -> Option<PathBuf> {
    let search_path = env::var_os("PATH").filter(|_| cfg!(windows))?;
    let folders = if name.contains(['/', '\\']) {
        vec![PathBuf::new()]
    } else {
        env::split_paths(&search_path).collect()
    };
    let mut files = folders.iter().flat_map(|folder| {
        ["exe", "cmd", "bat"].map(|ending| folder.join(format!("{name}.{ending}")))
    });
    let file = files
        .find(|file| file.is_file())
        .filter(|file| file.extension().is_some_and(|ending| ending != "exe"))?;
    std::path::absolute(file).ok()
}

/// On Windows a pipe gets a legacy code page, in which Python cannot print ♛ and Java prints `?`.
fn ask_for_utf8(command: &mut Command) {
    let mut java = env::var_os("JAVA_TOOL_OPTIONS").unwrap_or_default();
    java.push(" -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8");
    command.env("PYTHONIOENCODING", "utf-8").env("JAVA_TOOL_OPTIONS", java);
}

/// A pipe that a thread drains, so that the writer never blocks on it.
pub struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Nothing is ever sent: it disconnects when the thread ends.
    ended: Receiver<()>,
}

impl Capture {
    /// Keeps the start, and stops reading once past `most_bytes`.
    fn head(pipe: impl Read + Send + 'static, most_bytes: usize) -> Self {
        Self::new(pipe, move |kept| kept.len() <= most_bytes)
    }

    /// Keeps both ends: Python names an error after its traceback, and Java before it.
    pub fn ends(pipe: impl Read + Send + 'static) -> Self {
        Self::new(pipe, |kept| {
            if kept.len() > 2 * ERROR_BYTES {
                let line_end = |byte: &u8| *byte == b'\n';
                let head = kept[..ERROR_BYTES].iter().rposition(line_end).unwrap_or(0);
                let tail = kept.len() - ERROR_BYTES;
                kept.drain(head..tail + kept[tail..].iter().position(line_end).unwrap_or(0));
            }
            true
        })
    }

    fn new(
        mut pipe: impl Read + Send + 'static,
        go_on: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let (while_reading, ended) = mpsc::channel();
        let shared = Arc::clone(&kept);
        thread::spawn(move || {
            let _while_reading = while_reading;
            let mut chunk = vec![0; 1 << 16];
            while let (Ok(length @ 1..), Ok(mut kept)) = (pipe.read(&mut chunk), shared.lock()) {
                kept.extend_from_slice(&chunk[..length]);
                if !go_on(&mut kept) {
                    break;
                }
            }
        });
        Self { kept, ended }
    }

    fn has_ended(&self, patience: Duration) -> bool {
        self.ended.recv_timeout(patience) == Err(RecvTimeoutError::Disconnected)
    }

    fn bytes(&self) -> usize {
        self.kept.lock().map_or(0, |kept| kept.len())
    }

    /// What was kept.
    pub fn finish(&self) -> Vec<u8> {
        self.has_ended(TO_DRAIN);
        self.kept.lock().map(|mut kept| mem::take(&mut *kept)).unwrap_or_default()
    }
}
