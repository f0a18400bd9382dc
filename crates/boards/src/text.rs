//! From the bytes of a file to text, and from untrusted text to something safe to show.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with `\n`.
///
/// Anything else is taken as Windows-1252. That garbles titles in other legacy encodings, but
/// keeps every ASCII character, and boards and numbers are written in those.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling(&bytes[mark..]).0;
    let bare_returns = !text.contains('\n') && text.contains('\r');
    let text = if bare_returns { text.replace('\r', "\n").into() } else { text };
    if memchr::memchr(0x1b, text.as_bytes()).is_some() {
        without_colours(&text).into()
    } else {
        text
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    /// In UTF-16 every other byte of ASCII text is zero, which a page of it is enough to show.
    const SAMPLE_BYTES: usize = 4096;
    let start = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let zeros_from = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    if 4 * zeros_from(1) > start.len() {
        UTF_16LE
    } else if 4 * zeros_from(0) > start.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// Drops a terminal's colour codes, such as `ESC [ 31 m`.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain.push_str(rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest));
    }
    plain
}

/// Replaces the characters that would steer a terminal or break an XML file. Line ends stay.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\n' => c,
        '\t' => ' ',
        '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().filter(|&c| c != '\r').map(safe).collect()
}

/// The start of a line, short and safe enough to quote in a message.
pub fn excerpt(line: &str) -> String {
    const LONGEST: usize = 80;
    let line = line.trim();
    let end = line.char_indices().nth(LONGEST).map_or(line.len(), |(index, _)| index);
    let cut = if end < line.len() { "…" } else { "" };
    format!("{}{cut}", printable(&line[..end]).replace('\n', " "))
}
