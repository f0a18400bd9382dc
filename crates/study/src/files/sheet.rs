//! Reads a CSV file that may have been through a spreadsheet.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use csv::StringRecord;
use nqueens_boards::text::excerpt;

use super::FileError;

/// A table whose cells are found by the name of their column.
pub struct Sheet {
    path: PathBuf,
    header: Vec<String>,
    records: Vec<(u64, StringRecord)>,
}

impl Sheet {
    /// Finds the header, whatever the delimiter and whatever stands above it.
    pub fn parse(path: &Path, text: &str, columns: &[&str]) -> Result<Self, FileError> {
        let is_header = |record: &StringRecord| {
            record.len() > 2 && record.iter().any(|cell| cell.eq_ignore_ascii_case("variant"))
        };
        // The csv crate's line numbers lag by one after a CRLF.
        let text = text.replace("\r\n", "\n");
        for delimiter in *b",;\t|" {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
            let mut records =
                builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
            let Some(header) = records.find(is_header) else { continue };
            let header: Vec<String> = header.iter().map(str::to_lowercase).collect();
            if let Some(missing) =
                columns.iter().find(|column| !header.iter().any(|name| name == *column))
            {
                return Err(FileError::new(
                    path,
                    format!("the column {missing} is missing. Put it back, or restore the file"),
                ));
            }
            let records = records
                .filter(|record| record.iter().any(|cell| !cell.is_empty()) && !is_header(record))
                .map(|record| (record.position().map_or(0, csv::Position::line), record))
                .collect();
            return Ok(Self { path: path.to_owned(), header, records });
        }
        Err(FileError::new(
            path,
            "there is no header line starting variant,task,n. Restore the file, or save it as CSV",
        ))
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = SheetRow<'_>> {
        self.records.iter().map(|(line, record)| SheetRow { sheet: self, line: *line, record })
    }
}

pub struct SheetRow<'a> {
    sheet: &'a Sheet,
    line: u64,
    record: &'a StringRecord,
}

impl SheetRow<'_> {
    pub fn file(&self) -> impl std::fmt::Display {
        self.sheet.path.file_name().unwrap_or_default().display()
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> FileError {
        FileError::new(
            &self.sheet.path,
            format!("line {}: {cause}. Mend the line, or restore the file", self.line),
        )
    }

    /// A row with more cells than the header has had its columns pushed along.
    pub fn check_width(&self) -> Result<(), FileError> {
        let columns = self.sheet.header.len();
        match self.record.iter().skip(columns).all(str::is_empty) {
            true => Ok(()),
            false => Err(self.error(format!(
                "it has {} cells where the header has {columns}",
                self.record.len()
            ))),
        }
    }

    /// The cell, or nothing if the row stops before it.
    pub fn text(&self, column: &str) -> &str {
        let index = self.sheet.header.iter().position(|name| name == column);
        index.and_then(|index| self.record.get(index)).unwrap_or_default()
    }

    pub fn parsed<T: FromStr<Err = String>>(&self, column: &str) -> Result<T, FileError> {
        let text = self.text(column);
        text.parse()
            .map_err(|rule| self.error(format!("{column} is \"{}\", but {rule}", excerpt(text))))
    }

    /// An exact whole number, or nothing for an empty cell.
    pub fn optional<T: FromStr>(&self, column: &str) -> Result<Option<T>, FileError> {
        let text = self.text(column);
        if text.is_empty() {
            return Ok(None);
        }
        let number = whole_number(text).and_then(|digits| digits.parse().ok());
        number.map(Some).ok_or_else(|| {
            self.error(format!(
                "{column} is \"{}\", which is not a whole number in plain digits",
                excerpt(text)
            ))
        })
    }

    pub fn required<T: FromStr>(&self, column: &str) -> Result<T, FileError> {
        self.optional(column)?
            .ok_or_else(|| self.error(format!("{column} is empty or the line is cut short")))
    }

    /// The value of a cell such as `1.23E+11`.
    pub fn rounded(&self, column: &str) -> Option<f64> {
        let text = self.text(column);
        let value: f64 = text.replace(',', ".").parse().ok()?;
        (text.contains(['e', 'E']) && (1.0..1e30).contains(&value)).then_some(value)
    }
}

/// The digits of `1234`, `1,234`, `1.234`, `1 234` or `1234.00`. Every number in these files is
/// whole, so a separator before three digits can only mark thousands.
fn whole_number(text: &str) -> Option<String> {
    let mut groups: Vec<&str> =
        text.split([',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
    let has_zero_fraction = matches!(groups[..], [first, .., last]
        if last.bytes().all(|digit| digit == b'0') && (last.len() != 3 || first.len() > 3));
    if has_zero_fraction {
        groups.pop();
    }
    let is_grouped = groups.len() == 1
        || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|g| g.len() == 3);
    is_grouped.then(|| groups.concat())
}
