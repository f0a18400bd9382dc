//! The ways in which a command ends badly, and the exit status of each.

use std::io;
use std::process::ExitCode;

use nqueens_boards::text::printable;
use nqueens_study::files::FileError;

use crate::console;
use crate::interrupt::{self, Interrupted};

pub type Fallible<T = ()> = Result<T, Failure>;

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
            Self::Interrupted => (interrupt::EXIT_STATUS, "Interrupted.".to_owned()),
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
