//! Lines with brackets: printed lists, JSON and pairs.

use super::{Fragment, Lexer, line_ends, line_length};
use crate::count::letters;
use crate::limits::{Limit, MAX_ITEMS};
use crate::tokens::{self, find_bracket};

impl Lexer<'_> {
    /// Reads each innermost list of a line. The lists around them only mark where boards end.
    pub(super) fn bracketed(&mut self, text: &str, mut end: usize) -> Result<usize, Limit> {
        let mut outside = String::new();
        let mut position = 0;
        let mut lists = 0;
        let mut pairs = 0;
        let mut after_letters = false;
        let mut after_digits = false;
        while let Some(bracket) = find_bracket(&text[position..end]).map(|found| position + found) {
            let before = &text[position..bracket];
            outside.push_str(before);
            after_letters |= before.contains(char::is_alphabetic);
            after_digits |= before.contains(char::is_numeric);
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
                self.emit(Fragment::End)?;
                continue;
            };
            position += list.len() + 1;
            if position > end {
                end = position + line_length(&text[position..]);
            }
            // The 1 in "Solution (1)" or "[1] 2 4 1 3" is no board.
            let mut next = text[position..end].chars().take(8).take_while(|c| !"[({".contains(*c));
            let is_label = list.len() <= 3
                && tokens::words(list).nth(1).is_none()
                && !self.one_square
                && (after_letters || next.any(char::is_alphanumeric));
            let content = list.trim_start();
            self.line += line_ends(&list[..list.len() - content.len()]);
            self.numbers.clear();
            if let Some((row, column)) = tokens::plain_pair(content) {
                lists += 1;
                pairs += 1;
                self.emit(Fragment::Pair(row, column))?;
            } else if let Some(column) = self.one_queen(content, &text[..end]) {
                lists += 1;
                self.emit(Fragment::Numbers(&[column]))?;
            } else if !is_label && self.board_part(content)? {
                lists += 1;
                pairs += usize::from(self.numbers.len() == 2);
            } else if tokens::might_be_a_board(list) || is_damaged_pair(list) {
                lists += 1;
                self.emit(Fragment::Doubtful(list))?;
            } else if !list.trim().is_empty() && !after_digits && outside.len() < MAX_ITEMS {
                outside.push_str("label:");
            }
            self.line += line_ends(content);
        }
        outside.push_str(&text[position..end]);

        let line = &text[..end];
        let is_cut_short = line.rfind(['[', '(', '{', ']', ')', '}']).is_some_and(|last| {
            let unclosed = &line[last + 1..];
            b"[({".contains(&line.as_bytes()[last])
                && unclosed.starts_with(|c: char| c.is_ascii_digit() || c == '"')
        });
        if lists == 0 && !is_cut_short {
            self.unbracketed(&outside, line)?;
        } else if is_cut_short || tokens::might_be_a_board(&outside) {
            self.emit(Fragment::Doubtful(line))?;
        } else if pairs >= 2 && !line.trim_end().ends_with(',') {
            self.emit(Fragment::End)?;
        }
        Ok(end)
    }

    /// On a line with nothing else, `[1]` is the board of n = 1, and so is each of `[1],[1]`.
    fn one_queen(&self, list: &str, line: &str) -> Option<i64> {
        const LONGEST_LINE: usize = 100;
        let column = tokens::number(list).filter(|column| (0..=1).contains(column))?;
        let is_bare = line.len() <= LONGEST_LINE && line.chars().all(|c| "[](), 01\r".contains(c));
        (is_bare && (self.one_square || line.matches(['0', '1']).count() > 1)).then_some(column)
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
        let is_prose = letters(list).any(|word| word.len() > 6 && !word.contains('Q'));
        (starts_on_its_line || list.contains([',', '"'])) && !is_prose
    };
    (is_closed && (length < line_length || is_wrapped())).then_some(list)
}

/// Such as `(2, x)`.
fn is_damaged_pair(list: &str) -> bool {
    list.split_once(',').is_some_and(|(row, column)| {
        let row = row.trim();
        let column = column.trim();
        row.len().max(column.len()) <= 3 && tokens::number(row).or(tokens::number(column)).is_some()
    })
}
