//! The ways in which a command ends badly, and the exit status of each.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::Mutex;
use std::{io, mem};

use nqueens_boards::text::printable;
use nqueens_study::files::FileError;

use crate::console;
use crate::interrupt::Interrupted;

pub type Outcome<T = ()> = Result<T, Failure>;

pub const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub enum Failure {
    /// Bad arguments: status 2.
    Usage(String),
    /// A wrong answer, a crash, or a failed read or write: status 1.
    Failed(String),
    /// Ctrl-C: status 130.
    Interrupted,
    /// Whoever read our output has gone, as `head` does. That is no error.
    OutputClosed,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Usage(message) => (2, format!("error: {message}")),
            Self::Failed(message) => (1, format!("error: {message}")),
            Self::Interrupted => (INTERRUPTED, "Interrupted.".to_owned()),
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        console::note(printable(&message));
        ExitCode::from(status)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<Interrupted> for Failure {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

/// A bare `?` is for standard output only. Errors about files must name the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("cannot write to standard output: {error}")),
        }
    }
}

/// Runs a solver's code, and turns a panic into a sentence.
pub fn catch_panic<T>(solve: impl FnOnce() -> T) -> Result<T, String> {
    static MESSAGE: Mutex<String> = Mutex::new(String::new());
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        if let Ok(mut message) = MESSAGE.lock() {
            *message = format!("it {info}").replacen(":\n", ": ", 1).chars().take(1000).collect();
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(solve));
    panic::set_hook(usual_hook);
    result
        .map_err(|_| MESSAGE.lock().map(|mut message| mem::take(&mut *message)).unwrap_or_default())
}
