//! A table, and the three forms in which it can be copied.

use nqueens_boards::text::printable;
use nqueens_study::units;

use crate::escape;

/// Rows of figures under a caption.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) caption: String,
    pub(crate) header: Vec<String>,
    pub(crate) rows: Vec<Vec<Datum>>,
    /// What its own marks and columns mean.
    pub(crate) note: String,
    /// Words that the report defines once, and that must travel with a copy of the table.
    terms: &'static str,
    /// The page shows it on request, to keep the report short.
    pub(crate) is_folded: bool,
}

/// One cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Datum {
    pub text: String,
    /// For CSV, where a figure has no unit or separators.
    pub number: Option<String>,
    pub is_time: bool,
    pub is_bytes: bool,
    pub is_forecast: bool,
}

impl Datum {
    pub fn figure(text: String, number: impl ToString) -> Self {
        Self { text, number: Some(number.to_string()), ..Self::default() }
    }

    pub fn count(count: impl Into<u128>) -> Self {
        let count = count.into();
        Self::figure(units::exact(count), count)
    }

    /// Too long for a column that does not wrap.
    pub fn is_long(&self) -> bool {
        const LONGEST_NAME: usize = 32;
        self.text.chars().count() > LONGEST_NAME
    }

    pub fn size(n: usize) -> Self {
        Self::figure(n.to_string(), n)
    }

    /// To three significant digits.
    pub fn real(value: f64) -> Self {
        Self::figure(units::digits(value, 3), units::digits(value, 3).parse().unwrap_or(value))
    }

    pub fn bytes(bytes: u64) -> Self {
        Self { is_bytes: true, ..Self::figure(units::bytes(bytes as f64), bytes) }
    }

    pub fn ratio(ratio: f64) -> Self {
        Self::figure(units::factor(ratio), format!("{ratio:.3}"))
    }

    pub fn time(ns: f64) -> Self {
        Self { is_time: true, ..Self::figure(units::time(ns), (ns * 100.0).round() / 100.0) }
    }

    /// A forecast keeps a mark in every form, CSV included.
    pub fn forecast(text: String, value: f64) -> Self {
        Self { is_forecast: true, ..Self::figure(text, format!("~{value:.0}")) }
    }
}

impl<T: Into<String>> From<T> for Datum {
    fn from(text: T) -> Self {
        Self { text: printable(&text.into()).replace('\n', " "), ..Self::default() }
    }
}

impl Table {
    pub(crate) fn new<H: Into<String>>(
        caption: impl Into<String>,
        header: impl IntoIterator<Item = H>,
        rows: impl IntoIterator<Item = Vec<Datum>>,
    ) -> Self {
        let header = header.into_iter().map(Into::into).collect();
        Self {
            caption: caption.into(),
            header,
            rows: rows.into_iter().collect(),
            note: String::new(),
            terms: "",
            is_folded: false,
        }
    }

    pub(crate) fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(crate) fn terms(self, terms: &'static str) -> Self {
        Self { terms, ..self }
    }

    fn full_note(&self) -> String {
        format!("{} {}", self.note, self.terms).trim().to_owned()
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

    /// Adds to the note what a mark means, if some cell bears that mark.
    pub(crate) fn explain(mut self, is_marked: impl Fn(&Datum) -> bool, meaning: &str) -> Self {
        if self.rows.iter().flatten().any(is_marked) {
            self.note = format!("{} {meaning}", self.note).trim_start().to_owned();
        }
        self
    }

    pub(crate) fn folded(self) -> Self {
        Self { is_folded: true, ..self }
    }

    /// What it shows.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// What its marks and words mean, or nothing.
    pub fn footnote(&self) -> &str {
        &self.note
    }

    /// The header, then each row.
    pub fn lines(&self) -> impl Iterator<Item = Vec<&str>> {
        let rows = self.rows.iter().map(|row| row.iter().map(|datum| &datum.text[..]).collect());
        [self.header.iter().map(String::as_str).collect()].into_iter().chain(rows)
    }

    /// Does this column hold figures, which line up on the right?
    pub fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| row[column].number.is_some())
    }

    /// To paste into a document, with every definition that it needs.
    pub fn markdown(&self) -> String {
        self.markdown_with(&self.full_note())
    }

    pub(crate) fn markdown_with(&self, note: &str) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let mut lines: Vec<_> = self
            .lines()
            .map(|cells| line(cells.into_iter().map(escape::markdown).collect()))
            .collect();
        let rule = |column| if self.is_numeric(column) { "--:" } else { "---" }.to_owned();
        lines.insert(1, line((0..self.header.len()).map(rule).collect()));
        let note =
            if note.is_empty() { String::new() } else { format!("\n{}\n", escape::markdown(note)) };
        format!("**{}**\n\n{}{note}", escape::markdown(&self.caption), lines.concat())
    }

    pub(crate) fn csv(&self) -> String {
        let header = self.header.iter().enumerate().map(|(column, name)| {
            let has =
                |is_kind: fn(&Datum) -> bool| self.rows.iter().any(|row| is_kind(&row[column]));
            let unit = if has(|datum| datum.is_time) {
                " (ns)"
            } else if has(|datum| datum.is_bytes) {
                " (bytes)"
            } else {
                ""
            };
            escape::csv(&format!("{name}{unit}"))
        });
        let cell = |datum: &Datum| datum.number.clone().unwrap_or_else(|| escape::csv(&datum.text));
        let rows = self.rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>());
        [header.collect()].into_iter().chain(rows).map(|cells| cells.join(",") + "\n").collect()
    }

    /// Needs no package. A wide table is set small so that it has a chance to fit the page.
    pub fn latex(&self) -> String {
        let lines: Vec<_> = self
            .lines()
            .map(|cells| cells.into_iter().map(escape::latex).collect::<Vec<_>>().join(" & "))
            .collect();
        let is_prose = |column: usize| self.rows.iter().any(|row| row[column].is_long());
        let align = |column| match (self.is_numeric(column), is_prose(column)) {
            (true, _) => "r",
            (false, true) => "p{0.4\\linewidth}",
            (false, false) => "l",
        };
        let columns: String = (0..self.header.len()).map(align).collect();
        let size =
            if self.header.len() > 5 { "\\scriptsize\\setlength{\\tabcolsep}{2pt}\n" } else { "" };
        let caption = escape::latex(format!("{}. {}", self.caption, self.full_note()).trim_end());
        let body: String = lines[1..].iter().map(|line| format!("{line} \\\\\n")).collect();
        format!(
            "\\begin{{table}}[ht]\n\\centering\n\\caption{{{caption}}}\n{size}\\begin{{tabular}}{{{columns}}}\n\
             \\hline\n{} \\\\\n\\hline\n{body}\\hline\n\\end{{tabular}}\n\\end{{table}}\n",
            lines[0]
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_figures_lose_their_units_in_csv() {
        let row =
            vec!["=cmd|\"a\", <b>_\\ 10¹²".into(), Datum::time(1500.0), Datum::count(15_720u64)];
        let table = Table::new("Caption", ["name", "time", "nodes"], [row]);
        assert_eq!(
            table.csv(),
            "name,time (ns),nodes\n\"'=cmd|\"\"a\"\", <b>_\\ 10¹²\",1500,15720\n"
        );
        assert!(
            table
                .markdown()
                .ends_with("| =cmd\\|\"a\", \\<b\\>\\_\\\\ 10¹² | 1.50 µs | 15,720 |\n")
        );
        assert!(table.latex().contains(
            "=cmd$|$\"a\", $<$b$>$\\_\\textbackslash{} 10$^{12}$ & 1.50 $\\mu$s & 15,720"
        ));
    }
}
