//! Ctrl-C.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::failure::INTERRUPTED;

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
        Response::Stop | Response::Exit => process::exit(INTERRUPTED.into()),
    });
}

pub fn was_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

/// The user has asked to stop.
pub struct Interrupted;
