//! Decides whether rows with few open squares can all be filled.
//!
//! A search from the top row meets a contradiction in the bottom rows again under every way to fill
//! the rows above. This one goes to the tightest row or column first, and so meets it once.

/// `open` has a mask of columns for each of some neighbouring rows, and `columns` those that no
/// queen has taken. There are as many of one as of the other.
pub(crate) fn can_be_filled(open: &[u32], columns: u32) -> bool {
    let rows: Vec<_> = open.iter().copied().enumerate().collect();
    let last = open.len().saturating_sub(1);
    let lines_can_differ = |shift: &dyn Fn(usize) -> usize| {
        let lines: Vec<_> = rows.iter().map(|&(row, open)| u64::from(open) << shift(row)).collect();
        let mut owners = [None; u64::BITS as usize];
        (0..lines.len()).all(|row| give_a_line(row, &lines, &mut owners, &mut 0))
    };
    // No search can see quickly that twenty rows have only nineteen lines between them.
    lines_can_differ(&|_| 0)
        && lines_can_differ(&|row| row)
        && lines_can_differ(&|row| last - row)
        && search(&rows, columns)
}

/// One step of bipartite matching: takes a free line, or one whose owner can move to another.
fn give_a_line(row: usize, lines: &[u64], owners: &mut [Option<usize>], seen: &mut u64) -> bool {
    while lines[row] & !*seen != 0 {
        let line = (lines[row] & !*seen).trailing_zeros() as usize;
        *seen |= 1 << line;
        if owners[line].is_none_or(|owner| give_a_line(owner, lines, owners, seen)) {
            owners[line] = Some(row);
            return true;
        }
    }
    false
}

/// The squares that a queen in `column` attacks, `distance` rows away.
pub(crate) fn attacked(column: usize, distance: usize) -> u32 {
    let queen = 1 << column;
    queen | queen << distance | queen >> distance
}

fn bits(mask: u32) -> impl Iterator<Item = usize> {
    (0..u32::BITS as usize).filter(move |column| mask >> column & 1 == 1)
}

fn search(rows: &[(usize, u32)], columns: u32) -> bool {
    let in_column = |column: usize| rows.iter().filter(move |(_, open)| open >> column & 1 == 1);
    let tightest_row = rows.iter().min_by_key(|(_, open)| open.count_ones());
    let tightest_column = bits(columns).min_by_key(|&column| in_column(column).count());
    let Some((&(row, open), column)) = tightest_row.zip(tightest_column) else { return true };
    let works = |row: usize, column: usize| {
        let others = rows.iter().filter(|other| other.0 != row);
        let left =
            others.map(|&(other, open)| (other, open & !attacked(column, other.abs_diff(row))));
        search(&left.collect::<Vec<_>>(), columns & !(1 << column))
    };
    if in_column(column).count() < open.count_ones() as usize {
        in_column(column).any(|&(row, _)| works(row, column))
    } else {
        bits(open).any(|column| works(row, column))
    }
}
