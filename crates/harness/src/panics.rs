//! A student's solver may panic, and that must read as a verdict rather than a backtrace.

use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

/// A message may print a whole board, which would bury the verdict.
const MOST_CHARACTERS: usize = 1000;

/// Runs a solver's code, and turns a panic into a sentence.
pub fn catch_panic<T>(solve: impl FnOnce() -> T) -> Result<T, String> {
    static MESSAGE: Mutex<String> = Mutex::new(String::new());
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        if let Ok(mut message) = MESSAGE.lock() {
            *message = format!("it {info}")
                .replacen(":\n", ": ", 1)
                .chars()
                .take(MOST_CHARACTERS)
                .collect();
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(solve));
    panic::set_hook(usual_hook);
    result
        .map_err(|_| MESSAGE.lock().map(|mut message| mem::take(&mut *message)).unwrap_or_default())
}
