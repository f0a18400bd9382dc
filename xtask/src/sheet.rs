//! The verdicts of a class, as text or as the rows of a spreadsheet.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use nqueens_report::spreadsheet_text;
use nqueens_run::{Outcome, Run, Variant, Verdict};
use nqueens_text::printable;
use nqueens_text::units::sizes;

use crate::error::{Error, Fallible};
use crate::{console, summary};

const COLUMNS: [&str; 8] = ["name", "path", "verdict", "task", "n", "detail", "checked", "remarks"];
/// Without it, Excel takes the file for one in a legacy code page, and garbles the names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Neither of its two outputs can stop the other. Their troubles wait until the end.
pub struct Sheet {
    /// Standard output gets the rows, in place of the text.
    is_printed: bool,
    file: Option<(File, PathBuf)>,
    unwritten: Option<io::Error>,
    unprinted: Option<io::Error>,
}

impl Sheet {
    pub fn start(is_printed: bool, out: Option<&Path>) -> Fallible<Self> {
        let mut sheet = Self { is_printed, file: None, unwritten: None, unprinted: None };
        if let Some(path) = out {
            let remedy = "Name a new file, in a folder that exists";
            let refuse =
                |error| Error::Usage(format!("--out {}: {error}. {remedy}", path.display()));
            sheet.file = Some((File::create_new(path).map_err(refuse)?, path.to_owned()));
        }
        sheet.write(BYTE_ORDER_MARK, COLUMNS.map(String::from));
        Ok(sheet)
    }

    pub fn add(&mut self, name: &str, variant: &Variant, run: &Run) {
        let Verdict { outcome, tasks, passed, failed_at, evidence, .. } = &variant.verdict;
        let detail =
            if outcome.is_failure() { in_one_cell(evidence) } else { variant.verdict.summary() };
        let n = failed_at.or(passed.iter().copied().max()).filter(|_| *outcome != Outcome::Unbuilt);
        let row = [
            as_text(name),
            as_text(variant.command.as_deref().unwrap_or_default()),
            word(*outcome).to_owned(),
            tasks.iter().map(|task| task.name()).collect::<Vec<_>>().join(" "),
            n.map(|n| n.to_string()).unwrap_or_default(),
            as_text(&detail),
            sizes(passed),
            as_text(&variant.remarks.join(" | ")),
        ];
        self.write("", row);
        self.print(name, variant, run);
    }

    /// Prints a verdict as text, unless the rows are printed.
    pub fn print(&mut self, name: &str, variant: &Variant, run: &Run) {
        if !self.is_printed
            && let Err(error) = console::say(summary::verdict(run, variant, &printable(name)))
        {
            self.unprinted = Some(error);
        }
    }

    fn write(&mut self, start: &str, row: [String; 8]) {
        let mut bytes = Vec::from(start);
        // Some spreadsheets split a line at semicolons. The writer quotes a cell that has its comment sign.
        let written =
            csv::WriterBuilder::new().comment(Some(b';')).from_writer(&mut bytes).write_record(row);
        written.expect("memory can be written");
        if let Some((file, _)) = &mut self.file
            && let Err(error) = file.write_all(&bytes)
        {
            self.unwritten = Some(error);
        }
        if self.is_printed
            && let Err(error) = io::stdout().write_all(&bytes)
        {
            self.unprinted = Some(error);
        }
    }

    /// A file that lacks a row would pass for the whole class, so it is removed. The inner result
    /// is that of standard output.
    pub fn finish(self) -> Fallible<io::Result<()>> {
        if let (Some(error), Some((file, path))) = (self.unwritten, self.file) {
            drop(file);
            let _ = fs::remove_file(&path);
            return Err(Error::Failed(format!(
                "--out {} cannot be written: {error}. Make room on the disk, and check again",
                path.display()
            )));
        }
        Ok(self.unprinted.map_or(Ok(()), Err))
    }
}

/// The start of the evidence, and then what was run and sent.
fn in_one_cell(evidence: &str) -> String {
    const MOST_LINES: usize = 16;
    let (cause, transcript) =
        evidence.split_at(evidence.find("\n\nWe ran").unwrap_or(evidence.len()));
    let mut lines: Vec<_> = cause.lines().collect();
    // The last lines have the remedy.
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES - 4..lines.len() - 3, ["…"]);
    }
    lines.extend(transcript.lines().filter(|line| line.starts_with("We ")));
    let lines = lines.iter().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.collect::<Vec<_>>().join(" | ")
}

/// A spreadsheet would drop the zeros of `007`, round a long number, and make a date of `3-4`.
fn as_text(text: &str) -> String {
    const LONGEST_NUMBER: usize = 11;
    let text = printable(text).replace('\n', " ");
    let is_figure = text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || "eE.,:-/".contains(c));
    let stays =
        text.len() <= LONGEST_NUMBER && text.parse::<u64>().is_ok_and(|k| k.to_string() == text);
    if is_figure && !stays {
        return format!("'{text}");
    }
    spreadsheet_text(&text)
}

pub fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Passed => "ok",
        Outcome::Wrong => "wrong",
        Outcome::Crashed => "crashed",
        Outcome::Hangs => "hangs",
        Outcome::Unbuilt => "does-not-compile",
        Outcome::Unreadable => "unreadable",
        Outcome::Unchecked | Outcome::Unjudged => "not-judged",
    }
}
