//! Ctrl-C.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};

/// By the shells' convention: 128, and the number of the signal.
pub const EXIT_STATUS: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub enum Response {
    /// There is nothing to save.
    Exit,
    /// Raise a flag, so that the command can save its results. A second Ctrl-C exits.
    Stop,
    /// A worker must outlive the Ctrl-C to end the program that it started.
    Ignore,
}

pub fn install(response: Response) {
    // Without a handler Ctrl-C still ends the process, and results are saved as they come.
    let _ = ctrlc::set_handler(move || match response {
        Response::Ignore => {}
        Response::Stop if !REQUESTED.swap(true, Ordering::Relaxed) => {}
        Response::Stop | Response::Exit => process::exit(EXIT_STATUS.into()),
    });
}

pub fn was_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
