//! Cuts text into the fragments that boards are made of. It follows brackets, and drops labels.

mod brackets;

use foldhash::HashMap;

use crate::assembler::Assembler;
use crate::fragment::Fragment;
use crate::limits::{Limit, MAX_ITEMS};
use crate::{labelled, marks, tokens};

/// Together these keep the memory of rows to a few megabytes, whatever the input.
const MOST_KNOWN_ROWS: usize = 2000;
const LONGEST_KNOWN_ROW: usize = 500;

/// `one_square` says that the board is 1 × 1, so that any lone mark is its queen.
pub fn lex(text: &str, one_square: bool, sink: &mut Assembler) -> Result<(), Limit> {
    let (cells, numbers, known_rows) = Default::default();
    let mut lexer =
        Lexer { sink, one_square, line: 0, cells, numbers, known_rows, rows: 0, others: 0 };
    let mut rest = text;
    while !rest.is_empty() {
        lexer.line += 1;
        let length = lexer.next_line(rest)?;
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    lexer.emit(Fragment::End)
}

fn line_length(text: &str) -> usize {
    memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())
}

/// Refuses a stretch of text before anything is made for each of its items.
fn within_limit(text: &str) -> Result<(), Limit> {
    let is_over = |items: usize| items > MAX_ITEMS;
    let is_long = is_over(text.len())
        && (is_over(tokens::words(text).take(MAX_ITEMS + 1).count())
            || tokens::words(text).any(|word| is_over(word.len()))
            || is_over(text.bytes().filter(|byte| b",;".contains(byte)).count())
            || is_over(text.bytes().filter(|byte| b"\"'".contains(byte)).count() / 2));
    if is_long { Err(Limit::Items) } else { Ok(()) }
}

fn line_ends(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

struct Lexer<'s> {
    sink: &'s mut Assembler,
    one_square: bool,
    line: usize,
    cells: Vec<char>,
    numbers: Vec<i64>,
    /// A huge file repeats the same n rows millions of times, so each is worked out only once.
    known_rows: HashMap<String, Vec<char>>,
    /// Fragments emitted so far.
    rows: usize,
    others: usize,
}

impl Lexer<'_> {
    fn emit(&mut self, fragment: Fragment<'_>) -> Result<(), Limit> {
        self.others += 1;
        self.sink.take(self.line, fragment)
    }

    fn emit_cells(&mut self) -> Result<(), Limit> {
        self.rows += 1;
        self.sink.take(self.line, Fragment::Row(&self.cells))
    }

    /// Notes that `text` is the row in `self.cells`.
    fn remember(&mut self, text: &str) {
        if self.known_rows.len() < MOST_KNOWN_ROWS && text.len() < LONGEST_KNOWN_ROW {
            self.known_rows.insert(text.to_owned(), self.cells.clone());
        }
    }

    /// Reads the first line of `text`, and more if a list runs on. Returns the bytes used.
    fn next_line(&mut self, text: &str) -> Result<usize, Limit> {
        let line = &text[..line_length(text)];
        let word = line.trim_ascii();
        if word.is_empty() {
            self.emit(Fragment::Gap(0))?;
        } else if word.bytes().all(|byte| byte.is_ascii_digit()) {
            self.emit(Fragment::Single(word))?;
        } else if let Some(cells) = self.known_rows.get(line) {
            self.sink.take(self.line, Fragment::Row(cells))?;
        } else {
            return self.unfamiliar_line(text, line);
        }
        Ok(line.len())
    }

    fn unfamiliar_line(&mut self, text: &str, line: &str) -> Result<usize, Limit> {
        let rows = self.rows;
        let others = self.others;
        let mut used = line.len();
        if let Some((board, length)) = tokens::chequered_rows(text) {
            for (cells, line) in board.iter().zip(self.line..) {
                self.line = line;
                self.sink.take(line, Fragment::Row(cells))?;
            }
            used = length;
        } else if let Some(columns) = labelled::in_one_line(line) {
            self.emit(Fragment::Numbers(&columns))?;
        } else if tokens::boxed_cells(line, &mut self.cells) {
            self.emit_cells()?;
        } else if tokens::find_bracket(line).is_some() {
            used = self.bracketed(text, line.len())?;
        } else {
            self.unbracketed(line, line)?;
        }
        if (self.rows, self.others, used) == (rows + 1, others, line.len()) {
            self.remember(line);
        }
        Ok(used)
    }

    /// Emits a one-line list of rows that have all been seen before, and says whether it was one.
    fn familiar_list(&mut self, text: &str) -> Result<bool, Limit> {
        let mut start = 0;
        let known = |end: usize| {
            let item = &text[std::mem::replace(&mut start, end + 1)..end];
            self.known_rows.get(item.trim_ascii().trim_matches(['"', '\'']))
        };
        let ends = memchr::memchr_iter(b',', text.as_bytes()).chain([text.len()]);
        let rows: Option<Vec<_>> = ends.map(known).collect();
        let Some(rows) = rows.filter(|rows| rows.len() >= 4) else {
            return Ok(false);
        };
        rows.into_iter().try_for_each(|cells| self.sink.take(self.line, Fragment::Row(cells)))?;
        self.emit(Fragment::End).and(Ok(true))
    }

    /// `content` is `line` itself, or what is left of it when its brackets held only labels.
    fn unbracketed(&mut self, content: &str, line: &str) -> Result<(), Limit> {
        within_limit(content)?;
        let marks = content.chars().filter(|&c| !tokens::is_separator(c)).count();
        if tokens::is_rule(content) && !(self.one_square && marks == 1) {
            return self.emit(Fragment::Gap(marks));
        }
        if self.board_part(content)? {
            return Ok(());
        }
        // "Solution 3: 2 4 1 3", or a prompt that left the first row on its own line.
        let (label, rest) = content.rsplit_once([':', '=', '>', '：']).unwrap_or(("", content));
        let lower = label.to_lowercase();
        let has_word = |wanted: &[&str]| tokens::words(&lower).any(|word| wanted.contains(&word));
        let is_board = match tokens::numbers(rest, &mut self.numbers).then_some(self.numbers.len())
        {
            // "Solutions: 1" and "n = 1" are figures, while "Solution 1: 1" is the board of n = 1.
            Some(1) => {
                has_word(&["enter", "input"]) || self.one_square && has_word(&["solution", "board"])
            }
            Some(2) => has_word(&["enter", "input", "solution"]),
            _ => !tokens::is_rule(rest),
        };
        if is_board && !label.is_empty() && !tokens::might_be_a_board(label) {
            if label.contains(char::is_alphabetic) && !lower.contains("row") {
                self.emit(Fragment::End)?;
            }
            if self.board_part(rest)? {
                return Ok(());
            }
        }
        if let Some([_, numbers, after]) = tokens::numbers_amid_words(content) {
            self.board_part(numbers)?;
            let rest = if after.trim().is_empty() { Fragment::End } else { Fragment::Text(after) };
            return self.emit(rest);
        }
        let is_doubtful = tokens::might_be_a_board(content) || tokens::might_be_a_board(rest);
        self.emit(if is_doubtful { Fragment::Doubtful(line) } else { Fragment::Text(line) })
    }

    /// Emits what `text` holds if all of it is part of a board, and says whether it was.
    fn board_part(&mut self, text: &str) -> Result<bool, Limit> {
        within_limit(text)?;
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if !self.known_rows.is_empty() && self.familiar_list(text)? {
            return Ok(true);
        }
        if let Some(pairs) = tokens::pair_list(text) {
            pairs
                .into_iter()
                .try_for_each(|(row, column)| self.emit(Fragment::Pair(row, column)))?;
            self.emit(Fragment::End)?;
        } else if tokens::numbers(text, &mut self.numbers) {
            self.emit_numbers(text)?;
        } else if let Some(columns) = labelled::in_one_line(text) {
            self.emit(Fragment::Numbers(&columns))?;
        } else if tokens::blank_cells(text, &mut self.cells)
            || tokens::framed_cells(text, &mut self.cells)
            || tokens::numbered_cells(text, &mut self.cells)
            || !tokens::has_spaced_items(text)
                && self.is_row(tokens::without_row_labels(text).unwrap_or(text))
        {
            self.emit_cells()?;
        } else if let Some((row, column)) = tokens::worded_pair(text) {
            self.emit(Fragment::Pair(row, column))?;
        } else {
            return self.list_of_rows(text);
        }
        Ok(true)
    }

    fn emit_numbers(&mut self, text: &str) -> Result<(), Limit> {
        let count = self.numbers.len();
        let mut words = tokens::words(text);
        let first = words.next().unwrap_or_default();
        let is_binary_row =
            |word: &str| word.len() == count && word.bytes().all(|b| b"01".contains(&b));
        if count >= 3 && is_binary_row(first) && words.all(is_binary_row) {
            return self.list_of_rows(text).map(drop);
        }
        // "3. 2 4 1 3" is numbered, while NumPy's "2. 4. 1. 3." is not.
        let numbered = count > 3 && first.ends_with('.') && !text.ends_with('.');
        match &self.numbers[usize::from(numbered)..] {
            [_] if first.ends_with('.') => self.emit(Fragment::Text(text)),
            [_] => self.emit(Fragment::Single(first)),
            &[row, column] => self.emit(Fragment::Pair(row, column)),
            row if tokens::is_matrix_row(row) => {
                self.cells.clear();
                self.cells.extend(row.iter().copied().map(marks::digit));
                self.emit_cells()
            }
            numbers => {
                self.others += 1;
                self.sink.take(self.line, Fragment::Numbers(numbers))
            }
        }
    }

    /// Fills `self.cells` if `text` is one row, with or without separators between its marks.
    fn is_row(&mut self, text: &str) -> bool {
        if !tokens::spaced_cells(text, &mut self.cells) {
            self.cells.clear();
            self.cells
                .extend(tokens::visible(text.trim_matches(tokens::is_separator)).take(MAX_ITEMS));
            if self.cells.contains(&' ') {
                return false;
            }
        }
        marks::is_row(&self.cells) || self.one_square && marks::is_lone_queen(&self.cells)
    }

    /// A whole board as a list of rows, such as `".Q..", "...Q", "Q...", "..Q."`.
    fn list_of_rows(&mut self, text: &str) -> Result<bool, Limit> {
        let rows = tokens::items(text);
        let is_decoration =
            || rows.iter().any(|row| row.len() < 2) || rows.iter().all(|row| tokens::is_rule(row));
        if rows.len() < 2
            || !rows.iter().all(|row| self.is_row(row))
            || rows.len() < 4 && is_decoration()
        {
            return Ok(false);
        }
        let mut line = self.line;
        let mut counted = 0;
        for row in rows {
            let start = row.as_ptr() as usize - text.as_ptr() as usize;
            line += line_ends(&text[counted..start]);
            counted = start;
            self.is_row(row);
            if row.len() >= 4 && !tokens::is_rule(row) {
                self.remember(row);
            }
            self.sink.take(line, Fragment::Row(&self.cells))?;
        }
        self.emit(Fragment::End).and(Ok(true))
    }
}
