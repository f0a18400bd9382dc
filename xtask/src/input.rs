//! Reads a user's file, or standard input, up to a limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::console;

/// `None` if there are more than `most` bytes. Without a file, it may ask for `what` to be pasted.
pub fn read_bytes(file: Option<&Path>, what: &str, most: usize) -> Result<Option<Vec<u8>>, String> {
    let unreadable = |error: io::Error| format!("cannot be read: {error}");
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = match file {
        Some(path) => {
            let file = File::open(path).map_err(unreadable)?;
            let length = file.metadata().map_or(0, |metadata| metadata.len());
            if length > most as u64 {
                return Ok(None);
            }
            bytes.reserve(length as usize + 1);
            Box::new(file)
        }
        None => {
            if io::stdin().is_terminal() {
                console::note(format!(
                    "Paste {what}, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."
                ));
            }
            Box::new(io::stdin())
        }
    };
    input.take(most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() <= most))
}
