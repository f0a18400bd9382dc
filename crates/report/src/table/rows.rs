//! What a table holds, and how it is filled.

use super::datum::{Datum, Mark};

/// Rows of figures under a caption.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// Its files' name, if it has files.
    pub(crate) name: String,
    pub caption: String,
    pub(crate) header: Vec<String>,
    pub(crate) rows: Vec<Vec<Datum>>,
    /// What its own marks and columns mean.
    pub note: String,
    /// Words that the report defines once, and that must travel with a copy of the table.
    terms: &'static str,
    /// The report says so once, and every copy of the table must too.
    pub(crate) is_of_a_part: bool,
    /// The headings of a CSV file that scripts read. Such a file has these columns, and no others.
    pub(crate) csv_header: Option<&'static [&'static str]>,
}

impl Table {
    pub(crate) fn new<H: Into<String>>(
        caption: impl Into<String>,
        header: impl IntoIterator<Item = H>,
        rows: impl IntoIterator<Item = Vec<Datum>>,
    ) -> Self {
        let header = header.into_iter().map(Into::into).collect();
        Self { header, rows: rows.into_iter().collect(), ..Self::titled(caption) }
    }

    /// A table to be filled a cell at a time. Its first row gives it its headings.
    pub(crate) fn titled(caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..Self::default() }
    }

    pub(crate) fn start_row(&mut self, heading: &str, label: impl Into<Datum>) {
        self.rows.push(Vec::new());
        self.put(heading, label.into());
    }

    /// Adds a cell to the last row. `None` is an empty cell.
    pub(crate) fn put(&mut self, heading: impl Into<String>, cell: impl Into<Option<Datum>>) {
        if self.rows.len() == 1 {
            self.header.push(heading.into());
        }
        self.rows.last_mut().expect("a row was started").push(cell.into().unwrap_or_default());
    }

    pub(crate) fn note(mut self, sentence: impl AsRef<str>) -> Self {
        self.note = format!("{} {}", self.note, sentence.as_ref()).trim().to_owned();
        self
    }

    pub(crate) fn terms(self, terms: &'static str) -> Self {
        Self { terms, ..self }
    }

    pub(crate) fn full_note(&self) -> String {
        let part = if self.is_of_a_part { "This is from a part of a run." } else { "" };
        let mut sentences = vec![&self.note[..], self.terms, part];
        sentences.retain(|words| !words.is_empty());
        sentences.join(" ")
    }

    /// Without the rows that have only a label and the columns that have only a heading, unless
    /// that leaves nothing.
    pub(crate) fn without_blanks(mut self) -> Option<Self> {
        self.rows.retain(|row| row[1..].iter().any(|datum| !datum.text.is_empty()));
        for column in (1..self.header.len()).rev() {
            if self.rows.iter().all(|row| row[column].text.is_empty()) {
                self.header.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        (!self.rows.is_empty()).then_some(self)
    }

    /// Without its blanks, or as it is if it has nothing else.
    pub(crate) fn trimmed(self) -> Self {
        self.clone().without_blanks().unwrap_or(self)
    }

    /// Adds to the note what a mark means, if some cell bears that mark.
    pub(crate) fn explain(self, mark: Mark, meaning: &str) -> Self {
        if !self.rows.iter().flatten().any(|datum| datum.is(mark)) {
            return self;
        }
        match mark.sign() {
            Some(sign) => self.note(format!("{sign} {meaning}")),
            None => self.note(meaning),
        }
    }

    pub(crate) fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The header, then each row.
    pub fn lines(&self) -> impl Iterator<Item = Vec<&str>> {
        let rows = self.rows.iter().map(|row| row.iter().map(|datum| &datum.text[..]).collect());
        [self.header.iter().map(String::as_str).collect()].into_iter().chain(rows)
    }

    /// Does this column hold figures, which line up on the right?
    pub fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| row[column].is_figure())
    }
}
