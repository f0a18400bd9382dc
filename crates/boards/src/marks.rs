//! The characters that programs draw boards with.

/// Is this character a queen wherever it appears in a grid?
pub fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '1' | '♛' | '♕' | '👑' | '👸')
}

/// Is this character an empty square wherever it appears? Others, such as `X`, `*` or `#`, are
/// queens to one program and empty squares to the next.
pub fn is_empty(mark: char) -> bool {
    matches!(mark, '.' | '_' | '0' | ' ' | '·') || is_dash(mark)
}

/// A word processor turns a hyphen into any of the others.
pub fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '‐'..='―' | '−')
}

/// The cell that stands for a number in a row. Past 9, all that matters is that it is not 0.
pub fn digit(number: i64) -> char {
    char::from(b'0' + number.clamp(0, 9) as u8)
}

pub fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

fn could_be_mark(c: char) -> bool {
    match c {
        _ if is_queen(c) || is_empty(c) || c.is_ascii_alphabetic() => true,
        'Α'..='я' | '后' => true,
        '*' | '#' | '+' | '@' | '?' | '&' | '%' | '$' | '~' | '^' | '×' => true,
        // Symbols and emoji, but not what a title in a legacy encoding decodes to.
        _ => c >= '\u{2022}' && !c.is_alphanumeric() && !is_box_drawing(c) && c != '\u{fffd}',
    }
}

/// Could these characters be one row of a board, rather than a word or a heading?
pub fn is_row(cells: &[char]) -> bool {
    let usual = |&c: &char| c == '.' || (is_queen(c) && c != '1');
    match cells {
        [] | ['.'] | ['1', 'x' | 'X' | '×', '1'] => return false,
        _ if cells.iter().all(usual) => return true,
        [_] | [_, _] => return false,
        // Numbering such as "#10" and "10."
        ['#', digits @ ..] | [digits @ .., '.'] if digits.iter().all(char::is_ascii_digit) => {
            return false;
        }
        _ => {}
    }
    // A time such as 0.001.
    if cells.iter().filter(|c| !c.is_ascii_digit()).eq(&['.']) {
        return false;
    }
    // A queen and the two colours of a chessboard make three kinds.
    let kinds = tally(cells);
    if kinds.len() > 3 || !kinds.iter().all(|&(mark, _)| could_be_mark(mark)) {
        return false;
    }
    let is_unusual_letter = |c: &char| c.is_alphabetic() && !"QXOqxo".contains(*c);
    !cells.iter().any(is_unusual_letter)
        || cells.len() >= 4 && kinds.len() == 2 && !cells.iter().all(|c| c.is_alphabetic())
}

/// A lone character that can stand for the queen when the board is known to be 1 × 1.
pub fn is_lone_queen(cells: &[char]) -> bool {
    matches!(cells, &[mark] if could_be_mark(mark) && !is_empty(mark))
}

/// Each kind of mark and how often it appears, in the order of their first appearance.
pub fn tally(cells: &[char]) -> Vec<(char, usize)> {
    let mut kinds = Vec::new();
    let mut rest = cells.iter();
    let mut counted = 0;
    // No board is drawn with more kinds than this, and the bound keeps the time linear.
    while kinds.len() < 8
        && counted < cells.len()
        && let Some(&mark) = rest.find(|&&cell| kinds.iter().all(|&(mark, _)| mark != cell))
    {
        let count: u32 = cells.iter().map(|&cell| u32::from(cell == mark)).sum();
        kinds.push((mark, count as usize));
        counted += count as usize;
    }
    kinds
}

/// The queen is a mark that always means one, or else the rarest mark that can.
pub fn queen(kinds: &[(char, usize)]) -> Option<char> {
    let candidates = kinds.iter().filter(|(mark, _)| !is_empty(*mark));
    let &(mark, count) =
        candidates.min_by_key(|&&(mark, count)| (!is_queen(mark), mark == '1', count))?;
    // A mark that fills the whole grid is its background.
    let is_background = !is_queen(mark) && kinds.len() == 1 && count > 1;
    if is_background { None } else { Some(mark) }
}
