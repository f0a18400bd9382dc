//! Gathers rows of marks into square boards.

use crate::draft::{Damage, Draft, Form, most_common};
use crate::limits::MAX_BOARDS;
use crate::marks;

/// Rows that have been read and are not yet part of a board.
#[derive(Default)]
pub struct Grid {
    /// The size that was asked for.
    pub expected: Option<usize>,
    cells: Vec<char>,
    rows: Vec<Row>,
    is_ragged: bool,
    /// A gap followed the first row, so gaps lie between rows here and not between boards.
    is_double_spaced: bool,
}

struct Row {
    line: usize,
    start: usize,
    width: usize,
}

impl Grid {
    pub fn push(
        &mut self,
        line: usize,
        cells: impl Iterator<Item = char>,
        drafts: &mut Vec<Draft>,
    ) {
        let start = self.cells.len();
        self.cells.extend(cells);
        let width = self.cells.len() - start;
        let side = width.isqrt();
        // A whole matrix on one line has a queen for each of its rows.
        let queens = || self.cells[start..].iter().filter(|&&cell| marks::is_queen(cell)).count();
        if self.rows.is_empty() && side >= 4 && side * side == width && queens() == side {
            self.rows.extend((0..side).map(|row| Row { line, start: row * side, width: side }));
            return self.finish(drafts);
        }
        self.is_ragged |= self.rows.first().is_some_and(|first| first.width != width);
        self.rows.push(Row { line, start, width });
        if !self.is_ragged && self.rows.len() == width {
            self.finish(drafts);
        }
    }

    /// The memory that its rows take, with that of the boards which they may turn out to be.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + 4 * size_of_val(&self.rows[..])
    }

    pub fn gap(&mut self, drafts: &mut Vec<Draft>) {
        self.is_double_spaced |= self.rows.len() == 1;
        if !self.is_double_spaced {
            self.finish(drafts);
        }
    }

    pub fn finish(&mut self, drafts: &mut Vec<Draft>) {
        self.drop_row_numbers();
        self.drop_unused_edges();
        let n = match &self.rows[..] {
            [] => return,
            [first, ..] if !self.is_ragged => first.width,
            rows => most_common(rows.iter().map(|row| row.width)).unwrap_or(1),
        };
        // A queen may be drawn as her number, but the numbers of a lone row are columns.
        for cell in &mut self.cells {
            if ('2'..='9').contains(cell) && self.rows.len() > 1 {
                *cell = '1';
            }
        }
        drafts.extend(self.rows.chunks(n).take(MAX_BOARDS + 1).map(|rows| self.board(n, rows)));
        self.cells.clear();
        self.rows.clear();
        self.is_ragged = false;
        self.is_double_spaced = false;
    }

    /// As in a pandas frame: each row is one cell too wide, and starts with its number.
    fn drop_row_numbers(&mut self) {
        let n = self.rows.len();
        let counts_from = |first: i64| {
            let numbers = (first..).map(marks::digit);
            self.rows.iter().zip(numbers).all(|(row, number)| self.cells[row.start] == number)
        };
        let is_too_wide = n >= 2 && !self.is_ragged && self.rows[0].width == n + 1;
        if is_too_wide && (counts_from(0) || counts_from(1)) {
            self.drop_first_column();
        }
    }

    /// A program that counts from 1 may print row 0 and column 0 too, which it never uses.
    fn drop_unused_edges(&mut self) {
        let side = self.rows.len();
        if self.is_ragged || self.expected.map(|n| n + 1) != Some(side) {
            return;
        }
        let top = self.cells(&self.rows[0]);
        let left = self.rows.iter().map(|row| &self.cells[row.start]);
        if top.len() == side && top.iter().chain(left).all(|&cell| cell == top[0]) {
            self.rows.remove(0);
            self.drop_first_column();
        }
    }

    fn drop_first_column(&mut self) {
        self.cells = self.rows.iter().flat_map(|row| &self.cells(row)[1..]).copied().collect();
        for (index, row) in self.rows.iter_mut().enumerate() {
            row.width -= 1;
            row.start = index * row.width;
        }
    }

    fn cells(&self, row: &Row) -> &[char] {
        &self.cells[row.start..][..row.width]
    }

    fn board(&self, n: usize, rows: &[Row]) -> Draft {
        let first = &rows[0];
        let damaged = |line, damage| Draft { line, form: Form::Grid, columns: Err(damage) };
        if let Some(row) = rows.iter().find(|row| row.width != n) {
            let why = format!("line {} has {} squares where {n} are needed", row.line, row.width);
            return damaged(row.line, Damage::unreadable(why));
        }
        if rows.len() < n {
            // A lone `1 1 1 1` is no matrix: it is every queen in the first column.
            let digits = self.cells(first).iter().map(|cell| cell.to_digit(10).map(i64::from));
            if let (1, Some(columns)) = (self.rows.len(), digits.collect()) {
                return Draft::vector(first.line, columns);
            }
            let why = format!("the grid ends after {} of its {n} rows", rows.len());
            return damaged(first.line, Damage::unreadable(why));
        }

        if let Some(expected) = self.expected.filter(|&expected| expected != n) {
            let why = format!("the grid is {n} squares wide where {expected} are needed");
            return damaged(first.line, Damage::unreadable(why));
        }

        let all_cells = &self.cells[first.start..][..n * n];
        let kinds = marks::tally(all_cells);
        let Some(queen) = marks::queen(&kinds) else {
            return damaged(first.line, Damage::empty());
        };
        // A third mark that appears just once is more likely a slip than a colour.
        let stray =
            kinds.iter().find(|&&(mark, count)| kinds.len() > 2 && count == 1 && mark != queen);
        let mut columns = Vec::with_capacity(n);
        for ((row, cells), number) in rows.iter().zip(all_cells.chunks(n)).zip(1..) {
            if let Some((stray, _)) = stray.filter(|(stray, _)| cells.contains(stray)) {
                let why = format!("row {number} has the stray mark {stray}");
                return damaged(row.line, Damage::unreadable(why));
            }
            // With no early exit, the compiler looks at many cells at once.
            let mut queens = 0u32;
            let mut found = 0;
            for (&cell, column) in cells.iter().zip(0..n as u32) {
                queens += u32::from(cell == queen);
                found |= if cell == queen { column } else { 0 };
            }
            if queens != 1 {
                let why = match queens {
                    0 => format!("row {number} has no queen"),
                    _ => format!("{queens} queens share row {number}"),
                };
                let has_queen = |row, column| all_cells[row * n + column] == queen;
                return damaged(row.line, Damage::invalid(why, n, has_queen));
            }
            columns.push(i64::from(found));
        }
        let form = if queen == '1' { Form::Matrix } else { Form::Grid };
        Draft { line: first.line, form, columns: Ok(columns) }
    }
}
