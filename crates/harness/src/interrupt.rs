//! Ctrl-C, `kill`, and the closing of the terminal.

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

/// Without a handler a signal still ends the process, and results are saved as they come.
#[cfg(unix)]
pub fn install(response: Response) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::flag;

    let exits = Arc::new(AtomicBool::new(matches!(response, Response::Exit)));
    let _ = flag::register_conditional_shutdown(SIGINT, EXIT_STATUS.into(), Arc::clone(&exits));
    if let Response::Stop = response {
        let _ = flag::register(SIGINT, exits);
        let _ = flag::register(SIGINT, Arc::clone(&REQUESTED));
        // A second one of these does not exit: a shell passes on the terminal's own hangup.
        let _ = flag::register(SIGTERM, Arc::clone(&REQUESTED));
        if !is_under_nohup() {
            let _ = flag::register(SIGHUP, Arc::clone(&REQUESTED));
        }
    }
}

/// `ctrlc` cannot tell one Unix signal from another, and `signal_hook` crashes under Wine.
#[cfg(windows)]
pub fn install(response: Response) {
    let _ = ctrlc::set_handler(move || match response {
        Response::Ignore => {}
        Response::Stop if !REQUESTED.swap(true, Ordering::Relaxed) => {}
        Response::Stop | Response::Exit => std::process::exit(EXIT_STATUS.into()),
    });
}

/// Asking the system takes `unsafe`. But a child ignores what we ignore, and can try it on itself.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

pub fn was_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
