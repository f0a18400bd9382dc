//! The ways in which a command ends badly, and the exit status of each.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use nqueens_harness::interrupt;
use nqueens_programs::OpenError;
use nqueens_registry::NoAnswer;
use nqueens_run::files::FileError;
use nqueens_run::job::Interrupted;
use nqueens_text::printable;

use crate::console;

pub type Fallible<T = ()> = Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Bad arguments: status 2.
    Usage(String),
    /// A wrong answer, a crash, or a failed read or write: status 1.
    Failed(String),
    /// Ctrl-C: status 130.
    Interrupted,
    /// Whoever read our output has gone, as `head` does. That is no error.
    OutputClosed,
}

impl Error {
    /// One of our own solvers crashed, or gave a wrong answer.
    pub fn of_solver(name: &str, n: usize, evidence: impl Display) -> Self {
        Self::Failed(format!("{name} failed at n = {n}: {evidence}"))
    }

    pub fn of_no_answer(name: &str, n: usize, why: NoAnswer) -> Self {
        match why {
            NoAnswer::Unable => {
                Self::Usage(format!("{name} cannot do that: name another --variant"))
            }
            NoAnswer::OutOfMemory(lack) => Self::Failed(format!(
                "{name} stopped at n = {n}, because it needs {lack}. Use a smaller n, or leave out --variant"
            )),
        }
    }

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

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<OpenError> for Error {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::BadFile(message) => Self::Usage(message),
            OpenError::CannotRun(message) => Self::Failed(message),
        }
    }
}

impl From<Interrupted> for Error {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

/// A bare `?` is for standard output only. Errors about files must name the file.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("cannot write to standard output: {error}")),
        }
    }
}
