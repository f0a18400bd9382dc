//! A table for a spreadsheet: each figure a plain number, and all else in a column of its own.

use super::Table;
use crate::escape;

impl Table {
    pub(crate) fn csv(&self) -> String {
        let columns: Vec<_> =
            (0..self.header.len()).flat_map(|column| self.csv_columns(column)).collect();
        let line = |row: usize| {
            columns.iter().map(|cells| &cells[row][..]).collect::<Vec<_>>().join(",") + "\n"
        };
        (0..=self.rows.len()).map(line).collect()
    }

    /// What one column becomes. Each starts with its heading.
    fn csv_columns(&self, column: usize) -> Vec<Vec<String>> {
        let (name, data) = (&self.header[column], || self.rows.iter().map(|row| &row[column]));
        let headed =
            |heading: String, cells: Vec<String>| [vec![escape::csv(&heading)], cells].concat();
        if !self.is_numeric(column) {
            return vec![headed(
                name.clone(),
                data().map(|datum| escape::csv(&datum.text)).collect(),
            )];
        }
        let unit = data().map(|datum| datum.unit).find(|unit| !unit.is_empty());
        let heading = unit.map_or(name.clone(), |unit| format!("{name} ({unit})"));
        let mut columns = vec![headed(
            heading,
            data().map(|datum| datum.number.clone().unwrap_or_default()).collect(),
        )];
        let mut kinds = Vec::new();
        for &(kind, _) in data().flat_map(|datum| &datum.details) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
                let details =
                    data().map(|datum| datum.details.iter().find(|detail| detail.0 == kind));
                let cells = details
                    .map(|detail| detail.map(|detail| escape::csv(&detail.1)).unwrap_or_default());
                columns.push(headed(format!("{name}: {kind}"), cells.collect()));
            }
        }
        columns
    }
}
