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
    let mut kinds = [cells[0]; 3];
    let mut kinds_seen = 0;
    for &cell in cells {
        if !kinds[..kinds_seen].contains(&cell) {
            if kinds_seen == kinds.len() || !could_be_mark(cell) {
                return false;
            }
            kinds[kinds_seen] = cell;
            kinds_seen += 1;
        }
    }
    let is_unusual_letter = |c: &char| c.is_alphabetic() && !"QXOqxo".contains(*c);
    !cells.iter().any(is_unusual_letter)
        || cells.len() >= 4 && kinds_seen == 2 && !cells.iter().all(|c| c.is_alphabetic())
}

/// A lone character that can stand for the queen when the board is known to be 1 × 1.
pub fn is_lone_queen(cells: &[char]) -> bool {
    matches!(cells, &[mark] if could_be_mark(mark) && !is_empty(mark))
}

/// How one board is drawn.
pub struct Marks {
    /// The mark of its queens, if it has any.
    pub queen: Option<char>,
    /// A third mark that appears just once, and so is more likely a slip than a colour.
    pub stray: Option<char>,
}

impl Marks {
    /// The queen is a mark that always means one, or else the rarest mark that can.
    pub fn of(cells: &[char]) -> Self {
        let mut kinds: Vec<(char, usize)> = Vec::new();
        let mut rest = cells;
        // No board is drawn with more kinds than this, and the bound keeps the time linear.
        while let (Some(&mark), true) = (rest.first(), kinds.len() < 8) {
            let count: u32 = rest.iter().map(|&cell| u32::from(cell == mark)).sum();
            kinds.push((mark, count as usize));
            let is_new = |cell: &char| kinds.iter().all(|(mark, _)| mark != cell);
            let all_counted = kinds.iter().map(|(_, count)| count).sum::<usize>() == cells.len();
            rest =
                if all_counted { &[] } else { &rest[rest.iter().position(is_new).unwrap_or(0)..] };
        }
        let candidates = kinds.iter().filter(|(mark, _)| !is_empty(*mark));
        let queen = candidates
            .min_by_key(|&&(mark, count)| (!is_queen(mark), mark == '1', count))
            .map(|&(mark, _)| mark);
        let stray = kinds.iter().find(|&&(mark, count)| count == 1 && Some(mark) != queen);
        Self { queen, stray: stray.filter(|_| kinds.len() > 2).map(|&(mark, _)| mark) }
    }
}
