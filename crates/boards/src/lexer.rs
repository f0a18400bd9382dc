//! Cuts text into the pieces that boards are made of. It follows brackets, and drops labels.

use std::ops::ControlFlow;

use crate::{marks, tokens};

/// A part of a board, or something between boards.
#[derive(Clone, Copy, Debug)]
pub enum Piece<'a> {
    /// One row of a grid, a mark for each square.
    Row(&'a [char]),
    /// Three or more numbers together.
    Numbers(&'a [i64]),
    /// Two numbers together.
    Pair(i64, i64),
    /// A number by itself, as written.
    Single(&'a str),
    /// A blank or ruled line.
    Gap,
    /// The end of a list.
    End,
    /// A title or other chatter.
    Text(&'a str),
    /// Not readable, but too like a board to pass over.
    Doubtful(&'a str),
}

/// Takes each piece with its line number, and may stop the reading.
pub trait Sink {
    fn take(&mut self, line: usize, piece: Piece<'_>) -> ControlFlow<()>;
}

/// `one_square` says that the board is 1 × 1, so that any lone mark is its queen.
pub fn lex(text: &str, one_square: bool, sink: &mut impl Sink) -> ControlFlow<()> {
    let mut lexer = Lexer { sink, one_square, line: 0, cells: Vec::new(), numbers: Vec::new() };
    let mut rest = text;
    while !rest.is_empty() {
        lexer.line += 1;
        let length = lexer.next_line(rest)?;
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    lexer.emit(Piece::End)
}

const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];

fn find_bracket(text: &str) -> Option<usize> {
    text.bytes().position(|byte| BRACKETS.contains(&char::from(byte)))
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

struct Lexer<'s, S> {
    sink: &'s mut S,
    one_square: bool,
    line: usize,
    cells: Vec<char>,
    numbers: Vec<i64>,
}

impl<S: Sink> Lexer<'_, S> {
    fn emit(&mut self, piece: Piece<'_>) -> ControlFlow<()> {
        self.sink.take(self.line, piece)
    }

    fn emit_cells(&mut self) -> ControlFlow<()> {
        self.sink.take(self.line, Piece::Row(&self.cells))
    }

    /// Reads the first line of `text`, and more if a list runs on. Returns the bytes used.
    fn next_line(&mut self, text: &str) -> ControlFlow<(), usize> {
        let line = &text[..line_length(text)];
        if self.is_common_row(line) || tokens::boxed_cells(line, &mut self.cells) {
            self.emit_cells()?;
        } else if find_bracket(line).is_some() {
            return self.bracketed(text, line.len());
        } else {
            self.unbracketed(line, line)?;
        }
        ControlFlow::Continue(line.len())
    }

    /// A short cut for the rows that fill huge files: `.Q..`, `. Q . .` and `0, 1, 0, 0`.
    fn is_common_row(&mut self, text: &str) -> bool {
        let bytes = text.as_bytes().trim_ascii();
        let (stride, marks) = match bytes {
            [b'.' | b'Q', b'.' | b'Q', ..] => (1, [b'.', b'Q']),
            [b'.' | b'Q', b' ', ..] => (2, [b'.', b'Q']),
            [b'0' | b'1', b' ', _, _, _, ..] => (2, [b'0', b'1']),
            [b'0' | b'1', b',', b' ', _, _, _, ..] => (3, [b'0', b'1']),
            _ => return false,
        };
        self.cells.clear();
        self.cells.extend(bytes.iter().step_by(stride).map(|&byte| char::from(byte)));
        // Counting has no early exit, which lets the compiler use vector instructions.
        let count =
            |wanted: [u8; 2]| bytes.iter().filter(|&&b| b == wanted[0] || b == wanted[1]).count();
        let is_mark = |cell: &char| marks.map(char::from).contains(cell);
        self.cells.iter().all(is_mark) && self.cells.len() + count([b' ', b',']) == bytes.len()
    }

    /// `content` is `line` itself, or what is left of it when its brackets held only labels.
    fn unbracketed(&mut self, content: &str, line: &str) -> ControlFlow<()> {
        if self.one_square && self.board_part(content)? {
            return ControlFlow::Continue(());
        }
        if tokens::is_rule(content) {
            return self.emit(Piece::Gap);
        }
        if self.board_part(content)? {
            return ControlFlow::Continue(());
        }
        // "Solution 3: 2 4 1 3", or a prompt that left the first row on its own line.
        let (label, rest) = content.rsplit_once([':', '=', '>', '：']).unwrap_or(("", content));
        let is_prompt = ["enter", "input"].iter().any(|word| label.to_lowercase().contains(word));
        let is_a_figure = tokens::numbers(rest, &mut self.numbers) && self.numbers.len() < 3;
        let readable =
            !label.is_empty() && !tokens::might_be_a_board(label) && !tokens::is_rule(rest);
        if readable && (is_prompt || !is_a_figure || self.one_square && self.names_a_board(label)) {
            if label.contains(char::is_alphabetic) && !label.to_lowercase().contains("row") {
                self.emit(Piece::End)?;
            }
            if self.board_part(rest)? {
                return ControlFlow::Continue(());
            }
        }
        let is_doubtful = tokens::might_be_a_board(content) || tokens::might_be_a_board(rest);
        self.emit(if is_doubtful { Piece::Doubtful(line) } else { Piece::Text(line) })
    }

    /// Tells "Solution 1: 1", which is a 1 × 1 board, from "Solutions: 1" and "n = 1".
    fn names_a_board(&self, label: &str) -> bool {
        tokens::words(&label.to_lowercase()).any(|word| word == "solution" || word == "board")
    }

    /// Emits what `text` holds if all of it is part of a board, and says whether it was.
    fn board_part(&mut self, text: &str) -> ControlFlow<(), bool> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if self.is_common_row(text) {
            self.emit_cells()?;
        } else if let Some(pairs) = tokens::pair_list(text) {
            pairs.into_iter().try_for_each(|(row, column)| self.emit(Piece::Pair(row, column)))?;
            self.emit(Piece::End)?;
        } else if tokens::numbers(text, &mut self.numbers) {
            self.emit_numbers(text)?;
        } else if !tokens::has_spaced_items(text)
            && self.is_row(tokens::without_row_labels(text).unwrap_or(text))
        {
            self.emit_cells()?;
        } else if let Some((row, column)) = tokens::worded_pair(text) {
            self.emit(Piece::Pair(row, column))?;
        } else {
            return self.list_of_rows(text);
        }
        ControlFlow::Continue(true)
    }

    fn emit_numbers(&mut self, text: &str) -> ControlFlow<()> {
        let count = self.numbers.len();
        let mut words = tokens::words(text);
        let first = words.next().unwrap_or_default();
        let is_binary_row =
            |word: &str| word.len() == count && word.bytes().all(|b| b"01".contains(&b));
        if count >= 3 && is_binary_row(first) && words.all(is_binary_row) {
            return self.list_of_rows(text).map_continue(drop);
        }
        // "3. 2 4 1 3" is numbered, while NumPy's "2. 4. 1. 3." is not.
        let numbered = count > 3 && first.ends_with('.') && !text.ends_with('.');
        match &self.numbers[usize::from(numbered)..] {
            [_] if first.ends_with('.') => self.emit(Piece::Text(text)),
            [_] => self.emit(Piece::Single(first)),
            &[row, column] => self.emit(Piece::Pair(row, column)),
            bits if bits.iter().all(|bit| (0..=1).contains(bit)) => {
                self.cells.clear();
                self.cells.extend(bits.iter().map(|&bit| if bit == 1 { '1' } else { '0' }));
                self.emit_cells()
            }
            numbers => self.sink.take(self.line, Piece::Numbers(numbers)),
        }
    }

    /// Fills `self.cells` if `text` is one row, with or without separators between its marks.
    fn is_row(&mut self, text: &str) -> bool {
        if !tokens::spaced_cells(text, &mut self.cells) {
            self.cells.clear();
            self.cells.extend(tokens::visible(text.trim_matches(tokens::is_separator)));
            if self.cells.contains(&' ') {
                return false;
            }
        }
        marks::is_row(&self.cells) || self.one_square && marks::is_lone_queen(&self.cells)
    }

    /// A whole board as a list of rows, such as `".Q..", "...Q", "Q...", "..Q."`.
    fn list_of_rows(&mut self, text: &str) -> ControlFlow<(), bool> {
        let rows = tokens::items(text);
        let mut is_row = |row: &&str| self.is_common_row(row) || self.is_row(row);
        let is_decoration =
            || rows.iter().any(|row| row.len() < 2) || rows.iter().all(|row| tokens::is_rule(row));
        if rows.len() < 2 || !rows.iter().all(&mut is_row) || rows.len() < 4 && is_decoration() {
            return ControlFlow::Continue(false);
        }
        let (mut line, mut counted) = (self.line, 0);
        for row in rows {
            let start = row.as_ptr() as usize - text.as_ptr() as usize;
            line += text[counted..start].bytes().filter(|&byte| byte == b'\n').count();
            counted = start;
            let _ = self.is_common_row(row) || self.is_row(row);
            self.sink.take(line, Piece::Row(&self.cells))?;
        }
        self.emit(Piece::End).map_continue(|()| true)
    }

    /// Reads each innermost list of a line. The lists around them only mark where boards end.
    fn bracketed(&mut self, text: &str, mut end: usize) -> ControlFlow<(), usize> {
        let mut outside = String::new();
        let (mut position, mut lists, mut pairs) = (0, 0, 0);
        while let Some(bracket) = find_bracket(&text[position..end]).map(|found| position + found) {
            let before = &text[position..bracket];
            outside.push_str(before);
            outside.push(' ');
            position = bracket + 1;
            let Some(list) = innermost_list(&text[bracket..], end - bracket) else {
                // Either the edge of an outer list, or a label such as "1)".
                if lists == 0
                    && text.as_bytes()[bracket] == b')'
                    && tokens::number(before.trim()).is_some()
                {
                    outside.push(':');
                }
                self.emit(Piece::End)?;
                continue;
            };
            position += list.len() + 1;
            if position > end {
                end = position + line_length(&text[position..]);
            }
            let is_label = tokens::words(list).nth(1).is_none()
                && list.trim().chars().count() <= 3
                && !self.one_square
                && (text[position..end].contains(char::is_alphanumeric)
                    || outside.contains(char::is_alphabetic));
            let content = list.trim_start();
            self.line += list[..list.len() - content.len()].matches('\n').count();
            self.numbers.clear();
            if !is_label && self.board_part(content)? {
                lists += 1;
                pairs += usize::from(self.numbers.len() == 2);
            } else if tokens::might_be_a_board(list) || is_damaged_pair(list) {
                lists += 1;
                self.emit(Piece::Doubtful(list))?;
            } else if !list.trim().is_empty() {
                outside.push_str(if outside.contains(char::is_numeric) { "" } else { "label:" });
            }
            self.line += content.matches('\n').count();
        }
        outside.push_str(&text[position..end]);

        let line = &text[..end];
        let is_cut_short = line.rfind(BRACKETS).is_some_and(|last| {
            let unclosed = &line[last + 1..];
            b"[({".contains(&line.as_bytes()[last])
                && unclosed.starts_with(|c: char| c.is_ascii_digit() || c == '"')
        });
        if lists == 0 && !is_cut_short {
            self.unbracketed(&outside, line)?;
        } else if is_cut_short || tokens::might_be_a_board(&outside) {
            self.emit(Piece::Doubtful(line))?;
        } else if pairs >= 2 && !line.trim_end().ends_with(',') {
            self.emit(Piece::End)?;
        }
        ControlFlow::Continue(end)
    }
}

/// The contents of the list that opens at the start of `text`, if no other list opens inside it.
/// It may run past the line, `line_length` bytes long, as pretty-printers wrap long lists.
fn innermost_list(text: &str, line_length: usize) -> Option<&str> {
    let inside = text.strip_prefix(['[', '(', '{'])?;
    let length = find_bracket(inside)?;
    let list = &inside[..length];
    let is_closed = b"])}".contains(&inside.as_bytes()[length]);
    let is_wrapped = || {
        let starts_on_its_line = !text[1..line_length].trim().is_empty();
        let is_prose = list
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.len() > 6 && !word.contains('Q'));
        (starts_on_its_line || list.contains([',', '"'])) && !is_prose
    };
    (is_closed && (length < line_length || is_wrapped())).then_some(list)
}

/// Such as `(2, x)`.
fn is_damaged_pair(list: &str) -> bool {
    list.split_once(',').is_some_and(|(row, column)| {
        let (row, column) = (row.trim(), column.trim());
        row.len().max(column.len()) <= 3 && tokens::number(row).or(tokens::number(column)).is_some()
    })
}
