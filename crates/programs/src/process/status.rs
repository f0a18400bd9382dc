//! Says in words how a process ended badly.

use std::ops::RangeInclusive;
use std::process::ExitStatus;

use nqueens_text::{decode, printable};

/// What Windows means by the exit codes that a broken solver gets.
const WINDOWS_CODES: [(u32, &str); 6] = [
    (0xc000_0005, "an invalid memory access"),
    (0xc000_00fd, "a stack overflow"),
    (0xc000_0094, "a division by zero"),
    (0xc000_0409, "an abort, as after a failed check"),
    (0xc000_0135, "a missing DLL"),
    (9009, "\"command not found\"; for Python, write py"),
];

/// Java announces on standard error the options that we give it.
const OUR_OWN_NOISE: &str = "Picked up JAVA_TOOL_OPTIONS";

fn in_words(status: ExitStatus) -> String {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(nix::libc::SIGSEGV) {
        return format!("{status}, which means {}", WINDOWS_CODES[0].1);
    }
    match WINDOWS_CODES.iter().find(|(code, _)| status.code() == Some(*code as i32)) {
        Some((_, meaning)) => format!("{status}, which means {meaning}"),
        None => status.to_string(),
    }
}

/// Did the program choose this status, rather than being ended by the system?
pub fn is_deliberate(status: ExitStatus) -> bool {
    /// Windows reports a fault as a status with these bits. A `return -1` has more.
    const FAULTS: RangeInclusive<u32> = 0xc000_0000..=0xcfff_ffff;
    status.code().is_some_and(|code| !FAULTS.contains(&(code as u32)))
}

/// Did the program itself write nothing to standard error?
pub fn is_quiet(errors: &str) -> bool {
    own_lines(errors).next().is_none()
}

pub fn own_lines(errors: &str) -> impl Iterator<Item = &str> {
    errors.lines().filter(|line| !line.trim().is_empty() && !line.starts_with(OUR_OWN_NOISE))
}

/// Describes a bad exit, with the last lines of standard error.
pub fn describe(status: ExitStatus, errors: &[u8]) -> String {
    const LINES: usize = 8;
    let status = in_words(status);
    let errors = printable(&decode(errors));
    let is_frame = |line: &&str| line.starts_with(' ') && line.trim_start().starts_with("at ");
    let mut lines: Vec<&str> =
        own_lines(&errors).filter(|line| !line.starts_with("Node.js v")).collect();
    // Python underlines each line that it quotes.
    lines.retain(|line| !line.chars().all(|c| " ^~".contains(c)));
    // Java and Node list frames after the error, and only the innermost says much.
    lines.dedup_by(|later, earlier| is_frame(later) && is_frame(earlier));
    if lines.is_empty() {
        return format!("it ended with {status}, and wrote nothing to standard error");
    }
    let last = lines[lines.len().saturating_sub(LINES)..].join("\n    ");
    format!("it ended with {status}. The end of its standard error:\n    {last}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invalid_memory_access_is_called_one() {
        #[cfg(unix)]
        let ended = std::os::unix::process::ExitStatusExt::from_raw(nix::libc::SIGSEGV);
        #[cfg(windows)]
        let ended = std::os::windows::process::ExitStatusExt::from_raw(0xc000_0005);
        assert!(in_words(ended).ends_with(", which means an invalid memory access"));
    }
}
