//! Reads a puzzle as judges draw it: `.` is free, `Q` is given, and `*` or `#` is blocked.

use nqueens_core::Square;
use nqueens_text::{SAVE_AS_UTF8, decode, excerpt, may_be_misread};

use crate::marks::{is_empty, is_queen};

const MARKS: &str = "Use . for a free square, Q for a queen, and * or # for a blocked one";

/// A square grid, which may yet be too large or contradict itself.
#[derive(Debug, Default, PartialEq)]
pub struct DrawnPuzzle {
    pub n: usize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
}

/// What may stand between marks: spaces, a spreadsheet's separators, borders, and a printed list's.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;|\"'[]\u{feff}\u{200b}\u{fe0f}\u{1a}".contains(c)
}

/// The n of a line such as `8` or `8 8`.
fn stated_size(line: &str) -> Option<usize> {
    // `0100` is a row of a matrix.
    let is_row = |word: &str| word.len() > 3 && word.bytes().all(|byte| b"01".contains(&byte));
    let words = line.split(is_filler).filter(|word| !word.is_empty());
    let mut numbers = words.map(|word| word.parse().ok().filter(|_| !is_row(word)));
    let first = numbers.next()??;
    numbers.all(|other| other == Some(first)).then_some(first).filter(|&n| n > 0)
}

/// A spreadsheet writes nothing for a blank cell, and may drop a blank row or column altogether.
fn has_blank_cells(line: &str) -> bool {
    let cells = line.trim_end_matches(is_filler);
    cells.starts_with([',', ';'])
        || [",,", ";;", "\t\t"].iter().any(|gap| cells.trim_start().contains(gap))
}

/// Reads one puzzle. Lines with n may come before it, and a line with 0 after.
pub fn read_puzzle(bytes: &[u8]) -> Result<DrawnPuzzle, String> {
    // A word processor joins three dots into one character.
    match parse(&decode(bytes).replace('…', "...")) {
        Err(why) if may_be_misread(bytes) => Err(format!("{why}\n{SAVE_AS_UTF8}")),
        puzzle => puzzle,
    }
}

fn parse(text: &str) -> Result<DrawnPuzzle, String> {
    let mut stated = None;
    let mut rows = Vec::new();
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.starts_with("sep=")) {
        let quoted: Vec<_> = line.split(['"', '\'']).skip(1).step_by(2).collect();
        if rows.is_empty() && stated_size(line).is_some() {
            // The last of them, because the number of cases comes first.
            stated = stated_size(line);
        } else if has_blank_cells(line) {
            return Err(format!("line {number} has blank cells. {MARKS}"));
        } else {
            // LeetCode has all the rows on one line.
            let is_list = quoted.len() > 1 && quoted.iter().all(|row| row.chars().count() > 1);
            let parts = if is_list { quoted } else { vec![line] };
            let marks = parts.into_iter().map(|part| part.replace(is_filler, ""));
            rows.extend(marks.filter(|marks| !marks.is_empty()).map(|marks| (number, marks)));
        }
    }
    rows.pop_if(|(_, marks)| marks == "0");
    let Some((_, top)) = rows.first() else { return Err(format!("it holds no board. {MARKS}")) };

    let n = stated.unwrap_or(top.chars().count());
    let mut puzzle = DrawnPuzzle { n, ..DrawnPuzzle::default() };
    for (row, (line, marks)) in rows.iter().enumerate() {
        if row == n {
            return Err(format!(
                "line {line}: more follows the board's last row, which is row {n}. Keep one puzzle, and nothing else, in a file"
            ));
        }
        for (column, mark) in marks.chars().enumerate() {
            match mark {
                _ if is_empty(mark) => {}
                _ if is_queen(mark) => puzzle.queens.push(Square::new(row, column)),
                '*' | '#' => puzzle.blocked.push(Square::new(row, column)),
                _ => {
                    let mark = excerpt(&mark.to_string());
                    let marks = excerpt(marks);
                    return Err(format!(
                        "line {line}: \"{mark}\" in \"{marks}\" is no mark. {MARKS}"
                    ));
                }
            }
        }
        let squares = marks.chars().count();
        if squares != n {
            let source =
                if stated.is_some() { "the size is given as" } else { "the first row has" };
            return Err(format!(
                "line {line}: this row has {squares} squares, but {source} {n}. Make them agree"
            ));
        }
    }
    if rows.len() < n {
        return Err(format!("the board ends after row {} of {n}. Make it square", rows.len()));
    }
    Ok(puzzle)
}
