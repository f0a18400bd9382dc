//! Results go to standard output; progress and warnings to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use comfy_table::{CellAlignment, Table, TableComponent, presets};
use indicatif::{ProgressBar, ProgressStyle};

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

/// Lines up `lines` under the first of them.
pub fn table<C: ToString>(
    lines: impl IntoIterator<Item = Vec<C>>,
    is_numeric: impl Fn(usize) -> bool,
) -> String {
    let mut lines = lines.into_iter();
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_style(TableComponent::HeaderLines, '-');
    table.set_header(lines.next().unwrap_or_default()).add_rows(lines);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        if is_numeric(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// One of the report's tables, with its caption and its note.
pub fn captioned(shown: &nqueens_report::Table) -> String {
    /// Fits the narrowest usual terminal.
    const WIDTH: usize = 80;
    let mut text =
        format!("{}\n{}", shown.caption(), table(shown.lines(), |column| shown.is_numeric(column)));
    let mut used = WIDTH;
    for word in shown.footnote().split_whitespace() {
        let length = word.chars().count();
        let fits = used + length < WIDTH;
        text.extend([if fits { " " } else { "\n" }, word]);
        used = if fits { used + 1 + length } else { length };
    }
    text
}

/// A bar on a terminal, and plain lines in a pipe. It has no thread of its own, which would
/// compete with the solver being timed.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    const STEPS: u64 = 100;

    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{elapsed:>4} [{bar:28}] {wide_msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(Self::STEPS).with_style(style.progress_chars("=> "));
        Self((!bar.is_hidden()).then_some(bar))
    }

    /// Starts a stage, with this share of the work behind it.
    pub fn stage(&self, done: f64, message: String) {
        match &self.0 {
            Some(bar) => {
                bar.set_position((done * Self::STEPS as f64) as u64);
                bar.set_message(message);
            }
            None => note(message),
        }
    }

    pub fn note(&self, text: impl Display) {
        match &self.0 {
            Some(bar) => bar.suspend(|| note(text)),
            None => note(text),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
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
        let (line, status) = (&line, &status);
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
