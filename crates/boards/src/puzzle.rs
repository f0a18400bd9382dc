//! Reads a puzzle as judges draw it: `.` is free, `Q` is given, and `*` or `#` is blocked.

use nqueens_core::Square;

use crate::text::{decode, excerpt};

const MARKS: &str = "Use . for a free square, Q for a queen, and * or # for a blocked one";

/// A square grid, which may yet be too large or contradict itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawnPuzzle {
    /// The side of the board.
    pub n: usize,
    /// The queens that are given.
    pub queens: Vec<Square>,
    /// The squares that must stay empty.
    pub blocked: Vec<Square>,
}

/// What may stand between marks: spaces, a spreadsheet's separators, borders, and a printed list's.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;|\"'[]\u{feff}\u{200b}\u{1a}".contains(c)
}

/// Reads one puzzle. A line with n may come before it, and a line with 0 after.
pub fn read_puzzle(bytes: &[u8]) -> Result<DrawnPuzzle, String> {
    // A word processor joins three dots into one character.
    let text = decode(bytes).replace('…', "...");
    let lines = text.lines().zip(1..).map(|(line, number)| (number, line.replace(is_filler, "")));
    let mut rows: Vec<(usize, String)> =
        lines.filter(|(_, marks)| !marks.is_empty() && !marks.starts_with("sep=")).collect();
    rows.pop_if(|(_, marks)| marks == "0");
    let stated = rows.first().and_then(|(_, marks)| marks.parse::<usize>().ok());
    let rows = &rows[usize::from(stated.is_some())..];
    let Some((_, top)) = rows.first() else { return Err(format!("it holds no board. {MARKS}")) };

    let mut puzzle =
        DrawnPuzzle { n: stated.unwrap_or(top.chars().count()), ..DrawnPuzzle::default() };
    let n = puzzle.n;
    for (row, (line, marks)) in rows.iter().enumerate() {
        if row == n && n > 0 {
            return Err(format!(
                "line {line}: more follows the {n} rows of the board. Keep one puzzle, and nothing else, in a file"
            ));
        }
        for (column, mark) in marks.chars().enumerate() {
            match mark {
                '.' => {}
                'Q' | 'q' => puzzle.queens.push(Square::new(row, column)),
                '*' | '#' => puzzle.blocked.push(Square::new(row, column)),
                _ => {
                    let (mark, marks) = (excerpt(&mark.to_string()), excerpt(marks));
                    return Err(format!(
                        "line {line}: \"{mark}\" in \"{marks}\" is no mark. {MARKS}"
                    ));
                }
            }
        }
        if marks.len() != n {
            let source = if stated.is_some() { "the first line says" } else { "the first row has" };
            return Err(format!(
                "line {line}: this row has {} squares, but {source} {n}. Make them agree",
                marks.len()
            ));
        }
    }
    match rows.len() {
        found if found < n => {
            Err(format!("the board ends after row {found} of {n}. Make it square"))
        }
        _ => Ok(puzzle),
    }
}
