//! The harness's end: starts a worker when one is needed, and never waits on it for ever.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use nqueens_study::Outcome;

use super::COMMAND;
use super::process::{Capture, ending};
use super::protocol::{Job, MARK, Reply, Request, Target};
use crate::interrupt::{self, Interrupted};

/// Solves for one variant or program.
pub struct Worker {
    target: Target,
    threads: Option<usize>,
    process: Option<Process>,
}

impl Worker {
    pub fn new(target: Target, threads: Option<usize>) -> Self {
        Self { target, threads, process: None }
    }

    pub fn ask(&mut self, job: Job, n: usize, limit: Duration) -> Result<Reply, Interrupted> {
        let request = Request { target: self.target.clone(), job, n, limit };
        let mut process = match self.process.take().map_or_else(|| Process::start(self.threads), Ok)
        {
            Ok(process) => process,
            Err(error) => {
                return Ok(Reply::Failed(
                    Outcome::Crashed,
                    format!("no worker process could be started: {error}"),
                ));
            }
        };
        let reply = process.exchange(&request)?;
        if !matches!(reply, Reply::Timeout | Reply::Failed(..)) {
            self.process = Some(process);
        }
        Ok(match reply {
            Reply::Right { elapsed, .. } if elapsed.div_f64(batch_of(job) as f64) > limit => {
                Reply::Timeout
            }
            reply => reply,
        })
    }
}

fn batch_of(job: Job) -> u64 {
    if let Job::Time { batch, .. } = job { batch } else { 1 }
}

struct Process {
    child: Child,
    replies: Receiver<Reply>,
    errors: Capture,
}

impl Process {
    fn start(threads: Option<usize>) -> io::Result<Self> {
        // On Linux this name still works after Cargo has rebuilt the executable under us.
        let executable = if cfg!(target_os = "linux") && !env::current_exe()?.exists() {
            "/proc/self/exe".into()
        } else {
            env::current_exe()?
        };
        let mut command = Command::new(executable);
        command.arg(COMMAND).args(threads.map(|threads| threads.to_string()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, it survives a closed terminal long enough to clean up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;

        let (sender, replies) = mpsc::channel();
        let mut output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        thread::spawn(move || {
            let mut line = Vec::new();
            while output
                .by_ref()
                .take(1 << 20)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
            {
                if let Some(Ok(reply)) =
                    line.strip_prefix(MARK.as_bytes()).map(serde_json::from_slice)
                {
                    let _ = sender.send(reply);
                }
                line.clear();
            }
        });
        let errors = Capture::tail(child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { child, replies, errors })
    }

    fn exchange(&mut self, request: &Request) -> Result<Reply, Interrupted> {
        if let (Some(input), Ok(json)) = (&mut self.child.stdin, serde_json::to_string(request)) {
            // If the worker has died, that shows below.
            let _ = input.write_all(format!("{json}\n").as_bytes());
        }
        // The worker keeps its own deadline. This one is a backstop, with room for verifying.
        let backstop = Instant::now() + 10 * request.deadline() + Duration::from_secs(20);
        loop {
            let received = self.replies.recv_timeout(Duration::from_millis(50));
            if interrupt::was_requested() {
                return Err(Interrupted);
            }
            match received {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Timeout) if Instant::now() < backstop => {}
                Err(RecvTimeoutError::Timeout) => return Ok(Reply::Timeout),
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self
                        .stop()
                        .map_or_else(|error| error.to_string(), |status| status.to_string());
                    return Ok(Reply::Failed(
                        Outcome::Crashed,
                        ending(&status, &self.errors.finish()),
                    ));
                }
            }
        }
    }

    /// Closing its input asks it to end whatever it started, and to exit.
    fn stop(&mut self) -> io::Result<std::process::ExitStatus> {
        drop(self.child.stdin.take());
        let patience = Instant::now() + Duration::from_millis(400);
        while self.child.try_wait()?.is_none() && Instant::now() < patience {
            thread::sleep(Duration::from_millis(1));
        }
        self.child.kill()?;
        self.child.wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
