//! From bytes to text, from untrusted text to something safe to show, and from numbers to words.

pub mod encoding;
pub mod units;

use std::borrow::Cow;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with `\n`.
///
/// The code pages of Korean, Chinese and Japanese Windows are recognised too, and anything else is
/// taken as Windows-1252. That garbles other titles, but keeps every ASCII character.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    tidy(encoding::decode(bytes, usize::MAX))
}

/// Ends every line with `\n`, and drops a terminal's colour codes.
pub fn tidy(mut text: Cow<'_, str>) -> Cow<'_, str> {
    // Each step takes the place of the last, so that a huge text is never held three times.
    if !text.contains('\n') && text.contains('\r') {
        text = text.replace('\r', "\n").into();
    }
    if memchr::memchr(0x1b, text.as_bytes()).is_some() {
        let mut plain = String::new();
        // A line at a time, so that a code that never ends cannot hide the boards after it.
        for line in text.split('\n') {
            plain.extend(anstream::adapter::strip_str(line));
            plain.push('\n');
        }
        plain.pop();
        text = plain.into();
    }
    text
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
