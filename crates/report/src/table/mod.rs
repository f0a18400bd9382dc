//! A table, and the three forms in which it can be copied.

mod csv;
mod datum;
mod latex;

use crate::escape;
pub(crate) use datum::{Datum, Mark, plain_number};

/// Rows of figures under a caption.
#[derive(Clone, Debug)]
pub struct Table {
    /// Its files' name.
    pub(crate) name: String,
    pub(crate) caption: String,
    pub(crate) header: Vec<String>,
    pub(crate) rows: Vec<Vec<Datum>>,
    /// What its own marks and columns mean.
    pub(crate) note: String,
    /// Words that the report defines once, and that must travel with a copy of the table.
    terms: &'static str,
    /// The report says so once, and every copy of the table must too.
    pub(crate) is_of_a_part: bool,
    /// The page shows it on request, to keep the report short.
    pub(crate) is_folded: bool,
}

impl Table {
    pub(crate) fn new<H: Into<String>>(
        caption: impl Into<String>,
        header: impl IntoIterator<Item = H>,
        rows: impl IntoIterator<Item = Vec<Datum>>,
    ) -> Self {
        let header = header.into_iter().map(Into::into).collect();
        Self {
            name: String::new(),
            caption: caption.into(),
            header,
            rows: rows.into_iter().collect(),
            note: String::new(),
            terms: "",
            is_of_a_part: false,
            is_folded: false,
        }
    }

    /// A table to be filled a cell at a time. Its first row gives it its headings.
    pub(crate) fn titled(caption: impl Into<String>) -> Self {
        Self::new(caption, Vec::<String>::new(), [])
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

    /// Adds a sentence to its note.
    pub(crate) fn note(mut self, sentence: impl AsRef<str>) -> Self {
        self.note = format!("{} {}", self.note, sentence.as_ref()).trim().to_owned();
        self
    }

    pub(crate) fn terms(self, terms: &'static str) -> Self {
        Self { terms, ..self }
    }

    fn full_note(&self) -> String {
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
        self.rows.iter().any(|row| row[column].is_figure())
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

    /// Markdown, CSV and LaTeX, with those names, for files and for the page's buttons alike.
    pub(crate) fn forms(&self) -> [(&'static str, String); 3] {
        [("Markdown", self.markdown()), ("CSV", self.csv()), ("LaTeX", self.latex())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_csv_a_figure_is_a_plain_number_and_the_rest_has_columns_of_its_own() {
        let rows = [
            vec![
                "a".into(),
                Datum { unit: "factor", ..Datum::ratio(380.0) }
                    .with("direction", "slower")
                    .with("n", 8),
                Datum::forecast("≈ 1.6 s".into(), 1.6e9),
            ],
            vec![
                "b".into(),
                Datum::from("a tie").with("direction", "a tie").with("n", 9),
                Datum::instead("timeout"),
            ],
        ];
        assert_eq!(
            Table::new("", ["variant", "count", "time"], rows).csv(),
            "variant,count (factor),count: direction,count: n,time,time: mark\n\
             a,380.000,slower,8,1600000000,forecast\nb,,a tie,9,,timeout\n"
        );
    }

    #[test]
    fn every_block_of_a_wide_latex_table_names_its_rows() {
        let row = |n: usize| {
            let figures = vec![Datum::count(1_000_000_000_000u64); 6];
            [vec!["hill-climb".into(), Datum::size(n)], figures].concat()
        };
        let header = ["variant", "size", "a", "b", "c", "d", "e", "f"];
        let latex = Table::new("", header, [row(8), row(9)]).latex();
        let blocks = latex.matches("\\toprule\n").count();
        assert!(blocks > 1 && latex.matches("hill-climb & 9 &").count() == blocks, "{latex}");
    }

    #[test]
    fn csv_quotes_a_semicolon_at_which_some_spreadsheets_split() {
        let table = Table::new("", ["name", "note"], [vec!["a;=b".into(), "".into()]]);
        assert_eq!(table.csv(), "name,note\n\"a;=b\",\n");
    }

    #[test]
    fn a_name_that_ends_like_a_sign_is_not_marked() {
        let table =
            |datum| Table::new("", ["name"], [vec![datum]]).explain(Mark::Noisy, "is noisy.");
        assert_eq!(table("A*".into()).note, "");
        assert_eq!(table(Datum::time(5.0).marked(Mark::Noisy)).note, "* is noisy.");
    }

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
        let latex = table.latex();
        assert!(
            latex.contains("=cmd$|$") && latex.contains("$<$b$>$\\_\\textbackslash{} 10$^{12}$"),
            "{latex}"
        );
        assert!(latex.contains("& 1.50 $\\mu$s & 15,720"));
    }
}
