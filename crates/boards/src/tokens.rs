//! Small questions about a stretch of text.

use std::collections::BTreeSet;

use crate::limits::MAX_ITEMS;
use crate::marks;

const QUOTES: [char; 2] = ['"', '\''];

pub fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '"' | '\'' | '|' | '│' | '║' | '┃' | '\u{feff}') || c.is_whitespace()
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A whole number. NumPy's `1.` and `1.0` count, and one too long for 64 bits is merely huge.
pub fn number(word: &str) -> Option<i64> {
    let whole = word.strip_suffix(".0").or_else(|| word.strip_suffix('.')).unwrap_or(word);
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| whole.parse().unwrap_or(i64::MAX))
}

/// Fills `numbers`, and says whether the text held nothing else.
pub fn numbers(text: &str, numbers: &mut Vec<i64>) -> bool {
    numbers.clear();
    words(text).all(|word| number(word).map(|value| numbers.push(value)).is_some())
        && !numbers.is_empty()
}

/// Fills `cells` from words of one mark each, as in `. Q . .` or `False, True`.
pub fn spaced_cells(text: &str, cells: &mut Vec<char>) -> bool {
    cells.clear();
    words(text).all(|word| single_mark(word).map(|mark| cells.push(mark)).is_some())
}

fn single_mark(word: &str) -> Option<char> {
    let mut marks = visible(word);
    match (marks.next(), marks.next(), word) {
        (Some(mark), None, _) => Some(mark),
        (.., "True" | "true") => Some('1'),
        (.., "False" | "false" | "None" | "null") => Some('0'),
        _ => None,
    }
}

/// Fills `cells` from a row whose queen has a number, as in `. . 3 .` or `- Q2 - -`.
pub fn numbered_cells(text: &str, cells: &mut Vec<char>) -> bool {
    let is_queen = |word: &str| {
        let digits = word.strip_prefix(['Q', 'q']).unwrap_or(word);
        word != "0" && digits.len() <= 3 && digits.parse::<u8>().is_ok()
    };
    cells.clear();
    let mark = |word| if is_queen(word) { Some('1') } else { single_mark(word) };
    let is_read = words(text).all(|word| mark(word).map(|mark| cells.push(mark)).is_some());
    let empty = cells.iter().find(|&&cell| cell != '1');
    is_read
        && cells.len() >= 4
        && cells.iter().filter(|&&cell| cell == '1').count() == 1
        && cells.iter().all(|cell| *cell == '1' || Some(cell) == empty)
        && marks::is_row(cells)
}

/// Fills `cells` from `2 Q 0 0 0`. The row's number stays, since in `0 Q 0 0 0` only the whole
/// grid can tell it from a square.
pub fn framed_cells(text: &str, cells: &mut Vec<char>) -> bool {
    let (label, row) = text.split_once(char::is_whitespace).unwrap_or_default();
    let Some(label) = number(label) else { return false };
    let is_row = spaced_cells(row, cells) && cells.len() >= 4 && cells.contains(&'0');
    let is_row = is_row && marks::is_row(cells);
    cells.insert(0, marks::digit(label));
    is_row
}

/// Zeros and one number that is not, perhaps after the row's own number: a row of a matrix, since
/// no solution has two queens in column 0.
pub fn is_matrix_row(numbers: &[i64]) -> bool {
    let queens = |numbers: &[i64]| numbers.iter().filter(|&&number| number != 0).take(2).count();
    numbers.iter().all(|bit| (0..=1).contains(bit))
        || numbers.iter().all(|&number| number >= 0)
            && (numbers.len() >= 4 && queens(numbers) == 1
                || numbers.len() >= 5 && queens(&numbers[1..]) == 1)
}

/// Splits a line around its one run of four or more numbers, if words stand on either side.
pub fn numbers_amid_words(text: &str) -> Option<[&str; 3]> {
    const LONGEST_LINE: usize = 10_000;
    let words: Vec<&str> = words(text).take_while(|_| text.len() <= LONGEST_LINE).collect();
    let is_number = |word: &str| number(word).is_some();
    let groups = words.chunk_by(|a, b| is_number(a) == is_number(b));
    let [run] = groups.filter(|run| run.len() >= 3 && is_number(run[0])).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let place = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize;
    let start = place(run[0]);
    let end = place(run[run.len() - 1]) + run[run.len() - 1].len();
    let before = &text[..start];
    let after = &text[end..];
    // Anything less than a word next to the run may be a damaged part of it.
    let is_word = |word: &str| {
        word.ends_with(':') || word.len() > 1 && !word.contains(|c: char| c.is_ascii_digit())
    };
    let is_set_apart =
        self::words(before).last().into_iter().chain(self::words(after).next()).all(is_word);
    (run.len() >= 4 && is_set_apart).then_some([before, &text[start..end], after])
}

/// The rows of a board whose light squares are spaces, if `text` starts with one, and its length.
pub fn chequered_rows(text: &str) -> Option<(Vec<Vec<char>>, usize)> {
    /// No terminal shows a wider board.
    const WIDEST: usize = 200;
    let first = text.chars().take(WIDEST).take_while(|&c| c != '\n');
    let dark = first.clone().enumerate().find(|&(_, c)| c != ' ' && !marks::is_queen(c))?;
    let fits = |row: usize, column: usize, c: char| {
        let is_dark = (row + column) % 2 == dark.0 % 2;
        marks::is_queen(c) || c == if is_dark { dark.1 } else { ' ' }
    };
    let mut rows = Vec::<Vec<char>>::new();
    let mut length = 0;
    let mut n = 0;
    for (row, line) in text.split('\n').enumerate().take(WIDEST) {
        let cells = line.trim_end_matches('\r').chars();
        if !cells.clone().enumerate().all(|(column, c)| column < WIDEST && fits(row, column, c)) {
            return None;
        }
        rows.push(cells.collect());
        // An editor may have cut the space at the end of every other row.
        n = n.max(rows[row].len());
        length += line.len() + 1;
        if rows[row].len() < 3 || rows[row].len() + 1 < n {
            return None;
        } else if rows.len() == n && n >= 4 {
            rows.iter_mut().for_each(|cells| cells.resize(n, ' '));
            return Some((rows, length - 1));
        }
    }
    None
}

/// The characters of `text`, less the invisible one that asks for an emoji's coloured form.
pub fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| c != '\u{fe0f}')
}

/// Fills `cells` from a row whose empty squares are blank: `|   | Q |   |` or `[ ][Q][ ]`.
pub fn boxed_cells(line: &str, cells: &mut Vec<char>) -> bool {
    const BARS: [char; 4] = ['|', '│', '║', '┃'];
    // What stands before a colon is a prompt or a label.
    let line = line.rsplit(':').next().unwrap_or(line).trim();
    let (Some(first), Some(last)) = (line.find(BARS), line.rfind(BARS)) else {
        let inside = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        return inside.is_some_and(|inside| fill_boxes(inside.split("]["), cells));
    };
    let is_label = |outside: &str| words(outside).all(|word| number(word).is_some());
    let boxes = line[first..last].split(BARS).skip(1);
    is_label(&line[..first])
        && is_label(&line[last..])
        && fill_boxes(boxes, cells)
        && cells.contains(&' ')
}

/// Fills `cells` from a list whose empty squares are blank: `' ', 'Q', ' ', ' '` or `,Q,,`.
pub fn blank_cells(text: &str, cells: &mut Vec<char>) -> bool {
    let items = text.split(',').map(|item| item.trim().trim_matches(QUOTES));
    fill_boxes(items, cells) && cells.iter().filter(|&&cell| cell == ' ').count() >= 2
}

fn fill_boxes<'a>(mut boxes: impl Iterator<Item = &'a str>, cells: &mut Vec<char>) -> bool {
    cells.clear();
    let mark = |text: &str| if text.is_empty() { Some(' ') } else { single_mark(text) };
    boxes.all(|text| {
        mark(text.trim()).filter(|_| cells.len() < MAX_ITEMS).map(|mark| cells.push(mark)).is_some()
    }) && cells.len() >= 3
        && marks::is_row(cells)
}

/// The items of a list: its quoted strings, else its parts between commas, else its words.
pub fn items(text: &str) -> Vec<&str> {
    if text.contains(QUOTES)
        && text.split(QUOTES).step_by(2).all(|gap| gap.chars().all(is_separator))
    {
        text.split(QUOTES).skip(1).step_by(2).collect()
    } else if text.contains([',', ';']) {
        text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()).collect()
    } else {
        words(text).collect()
    }
}

/// Is this a list of several rows, each with spaces in it: `. Q . ., . . . Q`?
pub fn has_spaced_items(text: &str) -> bool {
    text.split(',').filter(|item| item.split_whitespace().nth(2).is_some()).nth(1).is_some()
}

/// `text` without a row number before or after its marks, as in `3 . Q . . 3`.
pub fn without_row_labels(text: &str) -> Option<&str> {
    let is_edge = |c: char| c.is_ascii_digit() || is_separator(c);
    let inner = text.trim_matches(is_edge);
    let start = inner.as_ptr() as usize - text.as_ptr() as usize;
    let is_label = |edge: &str| words(edge).count() <= 1;
    let before = &text[..start];
    let after = &text[start + inner.len()..];
    let set_apart = !before.ends_with(|c: char| c.is_ascii_digit())
        && !after.starts_with(|c: char| c.is_ascii_digit());
    // In `1 . . .` the 1 is the queen, which shows in there being no other mark.
    let mut kinds = visible(inner).filter(|&c| !is_separator(c));
    let has_queen = kinds.next().is_some_and(|first| kinds.any(|c| c != first));
    let has_digit = inner.contains(|c: char| c.is_ascii_digit());
    (is_label(before) && is_label(after) && set_apart && has_queen && !has_digit).then_some(inner)
}

/// `2, 4` and nothing else.
pub fn plain_pair(text: &str) -> Option<(i64, i64)> {
    let comma = text.bytes().take(8).position(|byte| byte == b',')?;
    text[..comma].parse().ok().zip(text[comma + 1..].trim_ascii().parse().ok())
}

/// Squares written as `0,1 1,3`, `0: 1, 1: 3` or `a2 b4`: at least three, and nothing else.
pub fn pair_list(text: &str) -> Option<Vec<(i64, i64)>> {
    let split = |item: &str, between: &[char]| {
        let (row, column) = item.split_once(between)?;
        Some((number(row.trim_matches(is_separator))?, number(column.trim())?))
    };
    let spaced: Option<Vec<_>> = text.split_whitespace().map(|item| split(item, &[','])).collect();
    spaced
        .or_else(|| text.split(',').map(|item| split(item, &[':', '='])).collect())
        .or_else(|| words(text).map(chess_square).collect())
        .filter(|pairs| pairs.len() >= 3)
}

fn chess_square(word: &str) -> Option<(i64, i64)> {
    // Capitals stop before Q, because `Q1 Q2 Q3` names queens.
    let rank = word.strip_prefix(|c: char| c.is_ascii_lowercase() || ('A'..'Q').contains(&c))?;
    Some((number(rank)?, i64::from(word.as_bytes()[0].to_ascii_lowercase() - b'a') + 1))
}

/// One square in words, such as `Queen 2: row 2, column 4` or `"row": 1, "col": 3`.
pub fn worded_pair(text: &str) -> Option<(i64, i64)> {
    let mut row = None;
    let mut column = None;
    let mut label = "";
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let is = |name: &str| label.eq_ignore_ascii_case(name);
        match number(word) {
            Some(_) if column.is_some() && row.is_some() => return None,
            Some(value) if is("row") || is("queen") => row = Some(value),
            Some(value) if is("col") || is("column") => column = Some(value),
            _ => {}
        }
        label = word;
    }
    row.zip(column)
}

/// A line such as `-----` or `+---+---+`.
pub fn is_rule(line: &str) -> bool {
    let drawn = || line.chars().filter(|&c| !is_separator(c) && !marks::is_box_drawing(c));
    drawn().all(|c| "+=".contains(c) || marks::is_dash(c))
        || "*#_~".chars().any(|mark| drawn().all(|c| c == mark))
}

/// Does text that could not be read look more like a damaged board than like a title?
pub fn might_be_a_board(text: &str) -> bool {
    let opening = || words(text).take(3);
    let squares = opening().filter(|word| word.starts_with(char::is_lowercase));
    // With capitals, `A1 P2` may be a title and `C1 C2 C3` a heading.
    let files: BTreeSet<_> =
        words(text).take(4).filter_map(chess_square).map(|(_, file)| file).collect();
    let is_chess = squares.filter_map(chess_square).count() >= 2 || files.len() >= 3;
    if is_chess || opening().filter_map(number).count() == 3 {
        return true;
    }
    // Strays are the other words that stand between cells, rather than before or after them.
    let mut cells = 0;
    let mut others = 0;
    let mut strays = 0;
    let mut since_last_cell = 0;
    for word in text.split(|c| is_separator(c) || "[](){}".contains(c)).filter(|w| !w.is_empty()) {
        let drawn = word.chars().filter(|c| matches!(c, '.' | 'Q')).count();
        let is_row =
            drawn >= 3 && drawn + 1 >= word.len() && word.contains('Q') && word.contains('.');
        let is_joined = word.split(['-', '/']).filter(|part| number(part).is_some()).count() >= 4;
        if is_row || is_joined {
            return true;
        }
        if matches!(word, "." | "Q") || number(word).is_some() {
            strays += if cells > 0 { since_last_cell } else { 0 };
            cells += 1;
            since_last_cell = 0;
        } else {
            others += 1;
            since_last_cell += 1;
        }
    }
    cells >= 3 && cells > others && cells >= 3 * strays
}

pub fn find_bracket(text: &str) -> Option<usize> {
    let is_bracket = |byte: &u8| matches!(byte, b'[' | b'(' | b'{' | b']' | b')' | b'}');
    // Without an early exit inside a stretch, the compiler tests all of it at once.
    let is_clear =
        |stretch: &&[u8]| !stretch.iter().fold(false, |found, byte| found | is_bracket(byte));
    let start = 16 * text.as_bytes().chunks_exact(16).take_while(is_clear).count();
    text.as_bytes()[start..].iter().position(is_bracket).map(|found| start + found)
}
