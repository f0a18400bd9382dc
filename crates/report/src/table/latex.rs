//! A table that fits the text of an 11 pt A4 `article`, and is never set below 9 pt.
//!
//! Headings and prose wrap. What is still too wide or too long is continued in another block, which
//! repeats the columns that name a row. Lengths are in ems of the table's font.

use std::collections::HashSet;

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
/// Of those, the lines that are kept for the headings of a block.
const HEADING_LINES: usize = 4;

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
/// Some LaTeX, and the lines that it takes on the page.
type Piece = (String, usize);

/// Joins neighbours, as long as they stay within `most` lines.
fn pack(pieces: impl Iterator<Item = Piece>, between: &str, most: usize) -> Vec<Piece> {
    let mut packs: Vec<Piece> = Vec::new();
    for (text, lines) in pieces {
        match packs.last_mut() {
            Some((pack, used)) if *used + lines <= most => {
                *pack += &format!("{between}{text}");
                *used += between.lines().count() + lines;
            }
            _ => packs.push((text, lines)),
        }
    }
    packs
}

impl Table {
    /// Uses booktabs where the document has it, and needs no package.
    pub fn latex(&self) -> String {
        let panels_in = |(size, em): (&'static str, f64)| (size, self.panels(LINE / em));
        let (size, panels) =
            TYPE.map(panels_in).into_iter().min_by_key(|layout| layout.1.len()).unwrap_or_default();
        let blocks = panels.iter().flat_map(|panel| self.tabulars(panel));
        let floats = pack(blocks, "\\par\\medskip\n", MOST_LINES);
        let caption = escape::latex(&self.caption);
        let note = match escape::latex(&self.full_note()) {
            note if note.is_empty() => note,
            note => format!("\\par\\smallskip\n{{\\raggedright {note}\\par}}\n"),
        };
        let float = |(index, (body, _)): (usize, &Piece)| {
            let continued = if index > 0 { " (continued)" } else { "" };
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

    /// A `tabular` for each run of rows that fits a page.
    fn tabulars(&self, panel: &Panel) -> Vec<Piece> {
        let keys = self.key_columns();
        let has_figures = |row: &Vec<&str>| {
            panel.iter().any(|&(column, _)| !keys.contains(&column) && !row[column].is_empty())
        };
        let mut texts = self.lines();
        let (heading, heading_lines) =
            self.latex_row(panel, &texts.next().unwrap_or_default(), 'b');
        let rows = texts.filter(has_figures).map(|row| self.latex_row(panel, &row, 't'));
        let columns: String = panel.iter().map(|&(column, _)| self.alignment(column)).collect();
        let tabular = |(body, lines): Piece| {
            let text = format!(
                "\\begin{{tabular}}{{@{{}}{columns}@{{}}}}\n\\toprule\n{heading}\\midrule\n{body}\\bottomrule\n\\end{{tabular}}\n"
            );
            (text, 1 + heading_lines + lines)
        };
        pack(rows, "", MOST_LINES - HEADING_LINES).into_iter().map(tabular).collect()
    }

    fn latex_row(&self, panel: &Panel, texts: &[&str], baseline: char) -> Piece {
        let mut cells = Vec::new();
        let mut lines = 0;
        for &(column, width) in panel {
            let parts = wrap(texts[column], width, BREAKS, ems);
            lines = lines.max(parts.len());
            let text =
                parts.iter().map(|part| escape::latex(part)).collect::<Vec<_>>().join("\\\\");
            cells.push(match parts.len() {
                0 | 1 => text,
                _ => format!(
                    "\\begin{{tabular}}[{baseline}]{{@{{}}{}@{{}}}}{text}\\end{{tabular}}",
                    self.alignment(column)
                ),
            });
        }
        (cells.join(" & ") + " \\\\\n", lines)
    }

    fn alignment(&self, column: usize) -> char {
        if self.is_numeric(column) { 'r' } else { 'l' }
    }
}
