//! Results go to standard output; progress and warnings to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use comfy_table::{CellAlignment, Row, Table, presets};
use indicatif::ProgressBar;
use nqueens_text::unbroken;

/// Prints a result. Unlike `println!`, it does not panic when the reader has gone.
pub fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// Prints a remark. If that fails, there is nowhere left to say so.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn warn(text: impl Display) {
    note(format!("warning: {text}"));
}

/// Lines up `rows` under `header`.
pub fn table(
    header: impl Into<Row>,
    rows: impl IntoIterator<Item: Into<Row>>,
    is_numeric: impl Fn(usize) -> bool,
) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING);
    table.set_header(header).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        if is_numeric(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// Breaks `text` into lines. `marker` starts the first, and the others are indented as far.
pub fn wrapped(text: &str, marker: &str) -> String {
    /// Fits the narrowest usual terminal.
    const WIDTH: usize = 80;
    let indent = " ".repeat(marker.len());
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(marker)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&unbroken(text), options).replace('\u{a0}', " ")
}

/// One of the report's tables, with its caption and its note.
pub fn captioned(shown: &nqueens_report::Table) -> String {
    let mut lines = shown.lines();
    let body = table(lines.next().unwrap_or_default(), lines, |column| shown.is_numeric(column));
    format!("{}\n{body}\n{}", shown.caption, wrapped(&shown.note, "")).trim_matches('\n').to_owned()
}

/// Runs `work`. If that takes a while, and only on a terminal, shows `status` until it ends.
/// `status` is given the time so far, and returns nothing to take the line away for good.
pub fn with_status<T>(
    status: impl Fn(Duration) -> Option<String> + Sync,
    work: impl FnOnce(&ProgressBar) -> T,
) -> T {
    use std::sync::mpsc::{self, RecvTimeoutError};
    const QUIET_FOR: Duration = Duration::from_millis(1500);
    const REDRAW_EVERY: Duration = Duration::from_millis(200);

    let line = ProgressBar::new_spinner();
    if !io::stderr().is_terminal() {
        return work(&line);
    }
    std::thread::scope(|scope| {
        let (_while_working, ended) = mpsc::channel::<()>();
        let line = &line;
        let status = &status;
        scope.spawn(move || {
            let mut pause = QUIET_FOR;
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let Some(text) = status(line.elapsed()) else { break };
                line.set_message(text);
                line.tick();
                pause = REDRAW_EVERY;
            }
            line.finish_and_clear();
        });
        work(line)
    })
}

/// `text` as one word of a command, unless some shell would act on a part of it.
pub fn shell_word(text: &str) -> Option<String> {
    let word = text.replace(std::path::MAIN_SEPARATOR, "/");
    if word.contains(|c: char| c.is_control() || "\"$%`!^\\".contains(c)) {
        None
    } else if word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./,".contains(c)) {
        Some(word)
    } else {
        Some(format!("\"{word}\""))
    }
}
