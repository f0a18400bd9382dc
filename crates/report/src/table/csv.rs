//! A table for a spreadsheet: each figure a plain number, and all else in a column of its own.

use super::datum::Datum;
use super::rows::Table;
use crate::escape;

impl Table {
    pub fn csv(&self) -> String {
        let columns: Vec<_> =
            (0..self.header.len()).flat_map(|column| self.csv_columns(column)).collect();
        // Some spreadsheets split a line at semicolons. The writer quotes a cell that has its comment sign.
        let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
        for row in 0..=self.rows.len() {
            let cells = columns.iter().map(|cells| &cells[row]);
            writer.write_record(cells).expect("every row has the same length");
        }
        let bytes = writer.into_inner().expect("memory can be written");
        String::from_utf8(bytes).expect("the cells are text")
    }

    /// What one column becomes. Each starts with its heading.
    fn csv_columns(&self, column: usize) -> Vec<Vec<String>> {
        let name = &self.header[column];
        let data = || self.rows.iter().map(|row| &row[column]);
        let headed = |heading: &str, text: &dyn Fn(&Datum) -> Option<String>| {
            let texts = data().map(|datum| text(datum).unwrap_or_default());
            [escape::formula(heading)].into_iter().chain(texts).collect()
        };
        if let Some(header) = self.csv_header {
            let text = |datum: &Datum| datum.number.clone().or(Some(escape::formula(&datum.text)));
            return vec![headed(header[column], &text)];
        }
        if !self.is_numeric(column) {
            return vec![headed(name, &|datum| Some(escape::formula(&datum.text)))];
        }
        let heading = match data().find(|datum| !datum.unit.is_empty()) {
            Some(datum) => format!("{name} ({})", datum.unit),
            None => name.clone(),
        };
        let mut columns = vec![headed(&heading, &|datum| datum.number.clone())];
        let mut kinds = Vec::new();
        for &(kind, _) in data().flat_map(|datum| &datum.details) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
                columns.push(headed(&format!("{name}: {kind}"), &|datum| {
                    let (_, detail) = datum.details.iter().find(|detail| detail.0 == kind)?;
                    Some(escape::formula(detail))
                }));
            }
        }
        columns
    }
}
