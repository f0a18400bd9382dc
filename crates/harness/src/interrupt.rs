//! Ctrl-C.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// By the shells' convention: 128, and the number of the signal.
pub const EXIT_STATUS: u8 = 130;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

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
    // `kill` and `timeout` then stop a run as Ctrl-C does, and its scratch folders are removed.
    #[cfg(unix)]
    if let Response::Stop = response {
        let _ = signal_hook::flag::register(signal_hook::consts::SIGTERM, Arc::clone(&REQUESTED));
    }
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
