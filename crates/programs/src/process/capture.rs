//! A pipe that a thread drains, so that the writer never blocks on it.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{mem, thread};

/// Enough of standard error for either end of a traceback, or for a compiler's first errors.
const ERROR_BYTES: usize = 8192;
/// How long to wait for a pipe that a stray process may still hold open.
const TO_DRAIN: Duration = Duration::from_millis(250);

pub struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Nothing is ever sent: it disconnects when the thread ends.
    ended: Receiver<()>,
}

impl Capture {
    /// Keeps the start, and stops reading once past `most_bytes`.
    pub fn head(pipe: impl Read + Send + 'static, most_bytes: usize) -> Self {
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

    pub fn has_ended(&self, patience: Duration) -> bool {
        self.ended.recv_timeout(patience) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn bytes(&self) -> usize {
        self.kept.lock().map_or(0, |kept| kept.len())
    }

    /// What was kept.
    pub fn finish(&self) -> Vec<u8> {
        self.has_ended(TO_DRAIN);
        self.kept.lock().map(|mut kept| mem::take(&mut *kept)).unwrap_or_default()
    }
}
