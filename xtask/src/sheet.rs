//! The verdicts of a class, as text or as the rows of a spreadsheet.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use nqueens_report::spreadsheet_text;
use nqueens_run::{Outcome, Run, Variant, Verdict};
use nqueens_text::printable;

use crate::error::{Error, Fallible};
use crate::summary;

const COLUMNS: [&str; 6] = ["name", "path", "verdict", "task", "n", "detail"];
/// Without it, Excel takes the file for one in a legacy code page, and garbles the names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Sheet {
    /// Standard output gets the rows, in place of the text.
    pub is_printed: bool,
    file: Option<File>,
}

impl Sheet {
    pub fn start(is_printed: bool, out: Option<&Path>) -> Fallible<Self> {
        let mut sheet = Self { is_printed, file: None };
        if let Some(path) = out {
            let remedy = "Name a new file, in a folder that exists";
            let refuse =
                |error| Error::Usage(format!("--out {}: {error}. {remedy}", path.display()));
            sheet.file = Some(File::create_new(path).map_err(refuse)?);
        }
        sheet.write(BYTE_ORDER_MARK, COLUMNS.map(String::from))?;
        Ok(sheet)
    }

    pub fn add(&mut self, name: &str, variant: &Variant, run: &Run) -> Fallible {
        let Verdict { outcome, tasks, passed, failed_at, evidence, .. } = &variant.verdict;
        let mut detail = variant.verdict.summary();
        if outcome.is_failure() {
            // What was run and what to paste follow a blank line, and are too long for a cell.
            let cause = evidence.split("\n\nWe ran").next().unwrap_or_default();
            let lines =
                cause.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
            detail = lines.take(12).collect::<Vec<_>>().join(" | ");
        }
        let n = failed_at.or(passed.iter().copied().max()).filter(|_| *outcome != Outcome::Unbuilt);
        let row = [
            as_text(name),
            as_text(variant.command.as_deref().unwrap_or_default()),
            word(*outcome).to_owned(),
            tasks.iter().map(|task| task.name()).collect::<Vec<_>>().join(" "),
            n.map(|n| n.to_string()).unwrap_or_default(),
            as_text(&detail),
        ];
        self.write("", row)?;
        if !self.is_printed {
            summary::print_verdict(run, variant, &printable(name))?;
        }
        Ok(())
    }

    fn write(&mut self, start: &str, row: [String; 6]) -> Fallible {
        let mut bytes = Vec::from(start);
        // Some spreadsheets split a line at semicolons. The writer quotes a cell that has its comment sign.
        let written =
            csv::WriterBuilder::new().comment(Some(b';')).from_writer(&mut bytes).write_record(row);
        written.map_err(io::Error::from)?;
        if let Some(file) = &mut self.file {
            file.write_all(&bytes).map_err(|error| {
                Error::Failed(format!("--out cannot be written: {error}. Make room on the disk"))
            })?;
        }
        if self.is_printed {
            io::stdout().write_all(&bytes)?;
        }
        Ok(())
    }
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
