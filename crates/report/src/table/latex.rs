//! A table that fits the text of an 11 pt A4 `article`, and is never set below 9 pt.
//!
//! Headings and prose wrap. What is still too wide or too long is continued in another block, which
//! repeats the columns that name a row. Lengths are in ems of the table's font.

use std::collections::HashSet;
use std::ops::Range;

use super::rows::Table;
use crate::escape;
use crate::wrap::wrap;

/// The width of that page's text, in points.
const LINE: f64 = 360.0;
/// Each size of type with its em, in points, from the one preferred.
const TYPE: [(&str, f64); 2] = [("small", 10.0), ("footnotesize", 9.25)];
const GAP: f64 = 1.0;
/// Prose is not wrapped narrower than this, and a longer word may break anywhere.
const PROSE: f64 = 11.0;
const BREAKS: &[char] = &[' ', '-'];
/// The lines of one float, which leaves room on a page for its caption and note.
const MOST_LINES: usize = 36;

/// In Computer Modern, and never much too small.
fn ems(text: &str) -> f64 {
    let of = |c| match c {
        'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '!' => 0.31,
        ' ' | '-' | 'f' => 0.34,
        'r' | 's' | 't' | '(' | ')' => 0.4,
        '0'..='9' | 'a' | 'c' | 'e' | 'g' | 'o' | 'z' | '*' | '/' => 0.5,
        'm' | 'w' | '%' => 0.84,
        'a'..='z' | 'µ' | '¹' | '²' | '³' | 'ⁿ' | '⁰'..='⁹' => 0.56,
        'M' | 'W' => 1.03,
        _ => 0.8,
    };
    text.chars().map(of).sum()
}

/// Some columns, by their place in the table, with their widths.
type Panel = Vec<(usize, f64)>;

impl Table {
    /// Uses booktabs where the document has it, and needs no package.
    pub fn latex(&self) -> String {
        let panels_in = |(size, em): (&'static str, f64)| (size, self.panels(LINE / em));
        let (size, panels) =
            TYPE.map(panels_in).into_iter().min_by_key(|layout| layout.1.len()).unwrap_or_default();
        let blocks = panels.iter().flat_map(|panel| {
            self.stretches(panel).into_iter().map(move |rows| self.tabular(panel, rows))
        });
        let mut floats: Vec<(String, usize)> = Vec::new();
        for (block, lines) in blocks {
            match floats.last_mut().filter(|float| float.1 + lines <= MOST_LINES) {
                Some(float) => {
                    *float = (format!("{}\\par\\medskip\n{block}", float.0), float.1 + lines + 1)
                }
                None => floats.push((block, lines)),
            }
        }
        let note = match escape::latex(&self.full_note()) {
            note if note.is_empty() => note,
            note => format!("\\par\\smallskip\n{{\\raggedright {note}\\par}}\n"),
        };
        let float = |(index, (body, _)): (usize, &(String, usize))| {
            let (caption, continued) =
                (escape::latex(&self.caption), if index > 0 { " (continued)" } else { "" });
            format!(
                "\\begin{{table}}[htbp]\n\\centering\n\\caption{{{caption}{continued}}}\n\\smallskip\\{size}\\setlength{{\\tabcolsep}}{{{}em}}\n\
                 \\providecommand{{\\toprule}}{{\\hline}}\\providecommand{{\\midrule}}{{\\hline}}\\providecommand{{\\bottomrule}}{{\\hline}}\n\
                 {body}{note}\\end{{table}}\n",
                GAP / 2.0
            )
        };
        floats.iter().enumerate().map(float).collect()
    }

    /// The least width that a column can be wrapped to, and the width that it would like.
    fn widths(&self, column: usize) -> (f64, f64) {
        let widest = self.rows.iter().map(|row| ems(&row[column].text)).fold(0.0, f64::max);
        let words = self.header[column].split_inclusive(BREAKS).map(|word| ems(word.trim_end()));
        let longest_word = words.fold(0.0, f64::max).min(PROSE);
        let least =
            if self.is_numeric(column) { widest.min(2.0 * PROSE) } else { widest.min(PROSE) };
        (least.max(longest_word), widest.max(ems(&self.header[column])))
    }

    /// The first columns, as many as it takes to tell the rows apart, and any column of n.
    fn key_columns(&self) -> Vec<usize> {
        let lines: Vec<_> = self.lines().collect();
        let are_distinct = |&count: &usize| {
            lines.iter().map(|line| &line[..count]).collect::<HashSet<_>>().len() == lines.len()
        };
        let count = (1..self.header.len()).find(are_distinct).unwrap_or(1);
        let is_key = |&column: &usize| column < count || self.header[column] == "n";
        // The last column is never a key, so that there is something to show.
        (0..self.header.len() - 1).filter(is_key).collect()
    }

    /// The fewest panels of about equally many columns that each fit `line`.
    fn panels(&self, line: f64) -> Vec<Panel> {
        let keys = self.key_columns();
        let fit = |others: &[usize]| {
            let mut columns = [&keys, others].concat();
            columns.sort_unstable();
            let columns: Vec<_> =
                columns.into_iter().map(|column| (column, self.widths(column))).collect();
            let least: f64 = columns.iter().map(|(_, (least, _))| least + GAP).sum();
            let wanted: f64 = columns.iter().map(|(_, (least, best))| best - least).sum();
            let spare = line + GAP - least;
            let share = if wanted > spare { spare.max(0.0) / wanted } else { 1.0 };
            // The keys and one other column must fit, even if that wraps a figure.
            let gaps = GAP * columns.len() as f64;
            let squeeze = 1.0 + spare.min(0.0) / (least - gaps);
            let panel = columns
                .iter()
                .map(|&(column, (least, best))| (column, squeeze * least + share * (best - least)));
            (spare >= 0.0 || others.len() == 1).then(|| panel.collect())
        };
        let others: Vec<_> =
            (0..self.header.len()).filter(|column| !keys.contains(column)).collect();
        let mut splits = (1..=others.len())
            .map(|panels| others.chunks(others.len().div_ceil(panels)).map(fit).collect());
        splits.find_map(|panels: Option<Vec<Panel>>| panels).unwrap_or_default()
    }

    /// Runs of rows that each fit a page.
    fn stretches(&self, panel: &Panel) -> Vec<Range<usize>> {
        const HEADING_LINES: usize = 4;
        let mut stretches: Vec<(Range<usize>, usize)> = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let heights = panel
                .iter()
                .map(|&(column, width)| wrap(&row[column].text, width, BREAKS, ems).len());
            let lines = heights.max().unwrap_or(1);
            match stretches.last_mut().filter(|stretch| stretch.1 + lines <= MOST_LINES) {
                Some((rows, used)) => (rows.end, *used) = (index + 1, *used + lines),
                None => stretches.push((index..index + 1, HEADING_LINES + lines)),
            }
        }
        stretches.into_iter().map(|stretch| stretch.0).collect()
    }

    /// A `tabular`, and the lines that it takes.
    fn tabular(&self, panel: &Panel, rows: Range<usize>) -> (String, usize) {
        let align = |column| if self.is_numeric(column) { 'r' } else { 'l' };
        let mut lines = 1;
        let mut line = |texts: &[&str], baseline: char| {
            let wrapped: Vec<_> = panel
                .iter()
                .map(|&(column, width)| (column, wrap(texts[column], width, BREAKS, ems)))
                .collect();
            lines += wrapped.iter().map(|cell| cell.1.len()).max().unwrap_or(1);
            let cell = |(column, parts): &(usize, Vec<String>)| {
                let text =
                    parts.iter().map(|part| escape::latex(part)).collect::<Vec<_>>().join("\\\\");
                match parts.len() {
                    0 | 1 => text,
                    _ => format!(
                        "\\begin{{tabular}}[{baseline}]{{@{{}}{}@{{}}}}{text}\\end{{tabular}}",
                        align(*column)
                    ),
                }
            };
            wrapped.iter().map(cell).collect::<Vec<_>>().join(" & ") + " \\\\\n"
        };
        let texts: Vec<_> = self.lines().collect();
        let keys = self.key_columns();
        let has_figures = |row: &&Vec<&str>| {
            panel.iter().any(|&(column, _)| !keys.contains(&column) && !row[column].is_empty())
        };
        let heading = line(&texts[0], 'b');
        let body: String =
            texts[1..][rows].iter().filter(has_figures).map(|row| line(row, 't')).collect();
        let columns: String = panel.iter().map(|&(column, _)| align(column)).collect();
        (
            format!(
                "\\begin{{tabular}}{{@{{}}{columns}@{{}}}}\n\\toprule\n{heading}\\midrule\n{body}\\bottomrule\n\\end{{tabular}}\n"
            ),
            lines,
        )
    }
}
