//! The harness's end: starts a worker, and never waits on it for ever.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use nqueens_programs::process::{Capture, set_apart, status};
use nqueens_run::Outcome;
use nqueens_run::job::{Answer, Interrupted, Reply};

use super::clock::AwakeClock;
use super::protocol::{MARK, Message, WORKER_COMMAND};
use crate::interrupt;

/// How soon a Ctrl-C is noticed.
const POLL_EVERY: Duration = Duration::from_millis(50);
/// The worker keeps its own deadline. Ours is a backstop, with this much room for verifying.
const BACKSTOP_DEADLINES: u32 = 10;
const BACKSTOP_EXTRA: Duration = Duration::from_secs(20);
/// Time for a worker to end the processes that it started, before it is killed.
const TO_CLEAN_UP: Duration = Duration::from_millis(400);
/// Longer than any reply, so that a solver which prints without line ends cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 20;

/// A process that solves for one variant, or starts programs.
pub struct Worker {
    child: Child,
    /// The JSON of each.
    replies: Receiver<Vec<u8>>,
    errors: Capture,
}

impl Worker {
    pub fn start() -> io::Result<Self> {
        // On Linux this name still works after Cargo has rebuilt the executable under us.
        let executable = if cfg!(target_os = "linux") && !env::current_exe()?.exists() {
            "/proc/self/exe".into()
        } else {
            env::current_exe()?
        };
        let mut command = Command::new(executable);
        command.arg(WORKER_COMMAND);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, it survives a closed terminal long enough to clean up.
        set_apart(&mut command);
        let mut child = command.spawn()?;

        let (sender, replies) = mpsc::channel();
        let mut output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        thread::spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                if let Some(json) = line.strip_prefix(MARK.as_bytes()) {
                    let _ = sender.send(json.to_vec());
                }
                line.clear();
            }
        });
        let errors = Capture::ends(child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { child, replies, errors })
    }

    /// If the worker dies or falls silent, the answer is a crash or a timeout.
    pub fn exchange(
        &mut self,
        message: &Message,
        clock: &mut AwakeClock,
    ) -> Result<Answer, Interrupted> {
        if let (Some(input), Ok(json)) = (&mut self.child.stdin, serde_json::to_string(message)) {
            // If the worker has died, that shows below.
            let _ = input.write_all(format!("{json}\n").as_bytes());
        }
        let backstop = clock.now() + BACKSTOP_DEADLINES * message.deadline() + BACKSTOP_EXTRA;
        let reply = loop {
            let received = self.replies.recv_timeout(POLL_EVERY);
            if interrupt::was_requested() {
                return Err(Interrupted);
            }
            let is_overdue = clock.now() > backstop;
            match received {
                Ok(json) => match serde_json::from_slice(&json) {
                    Ok(answer) => return Ok(answer),
                    Err(error) => {
                        break Reply::unjudged(format!(
                            "its worker's reply cannot be read: {error}"
                        ));
                    }
                },
                Err(RecvTimeoutError::Timeout) if !is_overdue => {}
                Err(RecvTimeoutError::Timeout) => break Reply::Timeout,
                Err(RecvTimeoutError::Disconnected) => {
                    let evidence = match self.stop() {
                        Ok(ended) => status::describe(ended, &self.errors.finish()),
                        Err(error) => format!("its worker was lost: {error}"),
                    };
                    break Reply::Failed(Outcome::Crashed, evidence);
                }
            }
        };
        Ok(reply.into())
    }

    /// Closing its input asks it to end whatever it started, and to exit.
    fn stop(&mut self) -> io::Result<std::process::ExitStatus> {
        drop(self.child.stdin.take());
        let patience = Instant::now() + TO_CLEAN_UP;
        while self.child.try_wait()?.is_none() && Instant::now() < patience {
            thread::sleep(Duration::from_millis(1));
        }
        self.child.kill()?;
        self.child.wait()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
