//! Reads a user's file, or standard input, up to a limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::console;
use crate::error::{Error, Fallible};

/// Returns what to call the file in a message, and its bytes unless there are more than `most`.
/// The path `-` means standard input, and then it may ask for `what` to be pasted.
pub fn read_bytes(path: &Path, what: &str, most: usize) -> Fallible<(String, Option<Vec<u8>>)> {
    let is_a_file = path.as_os_str() != "-";
    let source = if is_a_file { path.display().to_string() } else { "standard input".to_owned() };
    let unreadable = |error| Error::Failed(format!("{source}: cannot be read: {error}"));
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = if is_a_file {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        if length > most as u64 {
            return Ok((source, None));
        }
        bytes.reserve(length as usize + 1);
        Box::new(file)
    } else {
        if io::stdin().is_terminal() {
            console::note(format!(
                "Paste {what}, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."
            ));
        }
        Box::new(io::stdin())
    };
    input.take(most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok((source, Some(bytes).filter(|bytes| bytes.len() <= most)))
}
