//! Squares given in words that repeat, whatever the words: `x[1]=2 x[2]=4 …`, `'Q1': 1, 'Q2': 3, …`,
//! or a line such as `Reina 1 en la columna 2` for each queen.
//!
//! What marks them out is that the pairs name each row once, and the words stay the same.

use crate::columns::is_permutation;
use crate::count::names_a_figure;
use crate::draft::Draft;

/// Fewer pairs than this may be chance.
const FEWEST_PAIRS: usize = 4;
/// Nobody labels every queen of a larger board.
const LONGEST_TEXT: usize = 10_000;

/// Each number of `text`, with the words before it.
fn numbers(text: &str) -> Vec<(&str, i64)> {
    let mut found = Vec::new();
    let mut rest = if text.len() > LONGEST_TEXT { "" } else { text };
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (words, from_number) = rest.split_at(start);
        rest = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &from_number[..from_number.len() - rest.len()];
        found.push((words.trim(), digits.parse().unwrap_or(i64::MAX)));
    }
    found
}

fn is_label(words: &str) -> bool {
    words.contains(char::is_alphabetic) && !names_a_figure(words)
}

/// The columns, if `text` ends with a whole board. A title with numbers of its own may come first.
pub fn in_one_line(text: &str) -> Option<Vec<i64>> {
    if text.len() > LONGEST_TEXT || !text.contains(char::is_alphabetic) {
        return None;
    }
    let numbers = numbers(text);
    let pairs = numbers[numbers.len() % 2..].as_chunks::<2>().0;
    let &[(before, _), (between, _)] = pairs.last().filter(|_| pairs.len() >= FEWEST_PAIRS)?;
    let repeats = |(index, [row, column]): (usize, &[(&str, i64); 2])| {
        column.0 == between && (index == 0 || row.0 == before)
    };
    let rows: Vec<_> = pairs.iter().map(|[row, _]| row.1).collect();
    let is_board = is_permutation(&rows) && pairs.iter().enumerate().all(repeats);
    if !is_board || !is_label(&format!("{before} {between}")) {
        return None;
    }
    let mut pairs = pairs.to_vec();
    pairs.sort_by_key(|[row, _]| row.1);
    Some(pairs.iter().map(|[_, column]| column.1).collect())
}

/// Gathers a board that has a line for each queen.
#[derive(Default)]
pub struct LabelledLines {
    first_line: usize,
    between: String,
    next_row: i64,
    columns: Vec<i64>,
}

impl LabelledLines {
    /// Takes the next line of text. Returns the board that came before it, if this line ends one.
    pub fn take(&mut self, line: usize, text: &str, expected: Option<usize>) -> Option<Draft> {
        // A prompt may have left its own words and numbers at the start of the first line.
        let [.., (before, row), (between, column)] = numbers(text)[..] else {
            return self.finish(expected);
        };
        let goes_on = !self.columns.is_empty() && row == self.next_row && between == self.between;
        let before = before.rsplit(':').next().unwrap_or(before);
        let board = if goes_on { None } else { self.finish(expected) };
        if !goes_on && row <= 1 && is_label(&format!("{before} {between}")) {
            self.first_line = line;
            self.between = between.to_owned();
        } else if !goes_on {
            return board;
        }
        self.next_row = row + 1;
        self.columns.push(column);
        board
    }

    /// `expected` is the size that was asked for. Numbers too large for columns were something else.
    pub fn finish(&mut self, expected: Option<usize>) -> Option<Draft> {
        let columns = std::mem::take(&mut self.columns);
        let n = columns.len();
        let is_board = n >= FEWEST_PAIRS && columns.iter().all(|&column| column <= n as i64 + 1);
        (is_board && expected.unwrap_or(n) == n).then(|| Draft::vector(self.first_line, columns))
    }
}

/// Could this line name the one square of n = 1, as `a1`, `Location: 0` and `x[1]=1` do?
pub fn is_only_square(text: &str) -> bool {
    let numbers = numbers(text);
    let (label, square) = text.rsplit_once([':', '：']).unwrap_or(("", text));
    let is_prompted = label.to_lowercase().contains("enter");
    numbers.iter().all(|&(words, number)| number <= 1 && words != ".")
        && square.contains(['0', '1'])
        && !names_a_figure(if is_prompted { square } else { text })
        // "Solution 1" is a title.
        && (numbers.len() > 1 || !label.is_empty() || square.trim().len() <= "Q1".len())
}
