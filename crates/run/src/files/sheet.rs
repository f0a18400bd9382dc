//! Reads a CSV file that may have been through a spreadsheet.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use csv::StringRecord;
use nqueens_text::excerpt;

use super::disk::FileError;
use super::numbers::{self, Grouping};

/// A table whose cells are found by the name of their column.
pub struct Sheet {
    path: PathBuf,
    header: Vec<String>,
    records: Vec<StringRecord>,
    /// What a separator has been found to mean in a column.
    groupings: RefCell<HashMap<(String, char), Option<Grouping>>>,
}

impl Sheet {
    /// Finds the header, whatever the delimiter and whatever stands above it. It must have
    /// `columns`, which are named with commas between them.
    pub fn parse(path: &Path, text: &str, columns: &str) -> Result<Self, FileError> {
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
                columns.split(',').find(|column| !header.iter().any(|name| name == *column))
            {
                let cause =
                    format!("the column {missing} is missing. Put it back, or restore the file");
                return Err(FileError::new(path, cause));
            }
            let is_row = |record: &StringRecord| {
                record.iter().any(|cell| !cell.is_empty()) && !is_header(record)
            };
            let records = records.filter(is_row).collect();
            let path = path.to_owned();
            return Ok(Self { path, header, records, groupings: RefCell::default() });
        }
        let cause = "there is no header line starting with variant. Restore the file, or save it as CSV in UTF-8";
        Err(FileError::new(path, cause))
    }

    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.header.iter().map(String::as_str).filter(|name| !name.is_empty())
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        self.records.iter().map(|record| Row { sheet: self, record })
    }
}

pub struct Row<'a> {
    sheet: &'a Sheet,
    record: &'a StringRecord,
}

impl Row<'_> {
    pub fn file(&self) -> impl std::fmt::Display {
        self.sheet.path.file_name().unwrap_or_default().display()
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> FileError {
        let line = self.record.position().map_or(0, csv::Position::line);
        let cause = format!("line {line}: {cause}. Mend the line, or restore the file");
        FileError::new(&self.sheet.path, cause)
    }

    /// A row with more cells than the header has had its columns pushed along.
    pub fn check_width(&self) -> Result<(), FileError> {
        let columns = self.sheet.header.len();
        if self.record.iter().skip(columns).all(str::is_empty) {
            return Ok(());
        }
        Err(self
            .error(format!("it has {} cells where the header has {columns}", self.record.len())))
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
        let grouping =
            numbers::doubtful_separator(text).map(|separator| self.grouping(column, separator));
        let grouping = grouping.transpose()?.unwrap_or(Grouping::Thousands);
        let number = numbers::whole_number(text, grouping).and_then(|digits| digits.parse().ok());
        number.map(Some).ok_or_else(|| {
            self.error(format!(
                "{column} is \"{}\", which is not a whole number in plain digits",
                excerpt(text)
            ))
        })
    }

    /// Goes by the column, or where that shows nothing, by the other columns with separators.
    fn grouping(&self, column: &str, separator: char) -> Result<Grouping, FileError> {
        let mut known = self.sheet.groupings.borrow_mut();
        let grouping = *known.entry((column.to_owned(), separator)).or_insert_with(|| {
            let agreed = |cells: &mut dyn Iterator<Item = &str>| {
                let mut shown = cells.filter_map(|cell| numbers::evidence(cell, separator));
                shown.next().map(|first| shown.all(|other| other == first).then_some(first))
            };
            let records = || self.sheet.records.iter();
            let index = self.sheet.header.iter().position(|name| name == column)?;
            agreed(&mut records().filter_map(|record| record.get(index))).or_else(|| {
                agreed(&mut records().flatten().filter(|cell| cell.contains(separator)))
            })?
        });
        grouping.ok_or_else(|| {
            let text = self.text(column);
            self.error(format!(
                "{column} is \"{text}\", which may have a thousands separator or three decimals. Format the column as plain digits"
            ))
        })
    }

    pub fn required<T: FromStr>(&self, column: &str) -> Result<T, FileError> {
        self.optional(column)?
            .ok_or_else(|| self.error(format!("{column} is empty or the line is cut short")))
    }

    /// 1 or 0. A missing column reads as 0.
    pub fn flag(&self, column: &str) -> Result<bool, FileError> {
        match self.optional::<u64>(column)? {
            Some(2..) => Err(self.error(format!("{column} is neither 0 nor 1"))),
            flag => Ok(flag == Some(1)),
        }
    }

    /// The value of a cell such as `1.23E+11`.
    pub fn rounded(&self, column: &str) -> Option<f64> {
        let text = self.text(column);
        let value: f64 = text.replace(',', ".").parse().ok()?;
        (text.contains(['e', 'E']) && (1.0..1e30).contains(&value)).then_some(value)
    }
}
