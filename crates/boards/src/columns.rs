//! Makes a board's columns out of its numbers.

use nqueens_core::draw;

use crate::draft::{Damage, Draft, Form, ProblemKind};

/// Are these the numbers from 0, or from 1, in any order?
pub fn is_permutation(numbers: &[i64]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    let first = i64::from(!numbers.contains(&0));
    sorted.into_iter().eq(first..first + numbers.len() as i64)
}

/// Each square is a row and a column. A negative row stands for a queen that was never placed.
pub fn of_squares(squares: &[[i64; 2]], expected: Option<usize>) -> Result<Vec<i64>, Damage> {
    let n = squares.len();
    if n > 1 && squares.iter().all(|&[row, column]| row == column && row <= 0) {
        return Err(Damage::empty());
    }
    if let Some(needed) = expected.filter(|&needed| needed != n) {
        return Err(wrong_length(n, needed));
    }
    // These may as well be the rows of a matrix, so no square of them is named.
    if n == 2 && squares.as_flattened().iter().all(|number| (0..=1).contains(number)) {
        let why = "it is no solution, as a matrix or as two squares".to_owned();
        return Err(Damage::invalid(why, n, |row, column| squares[row][column] == 1));
    }
    let first_row = i64::from(squares.iter().all(|&[row, _]| row != 0));
    let mut columns = vec![None; n];
    for &[row, column] in squares.iter().filter(|square| square[0] >= 0) {
        let Some(slot) = columns.get_mut((row - first_row) as usize) else {
            let why = format!("({row}, {column}) is off a board of {n} queens");
            return Err(Damage::unreadable(why));
        };
        if let Some(other) = slot.replace(column) {
            let why = format!("the queens at ({row}, {other}) and ({row}, {column}) share a row");
            let square = |row, column| [row as i64 + first_row, column as i64 + first_row];
            return Err(Damage::invalid(why, n, |r, c| squares.contains(&square(r, c))));
        }
    }
    Ok(columns.into_iter().map(|column| column.unwrap_or(-1)).collect())
}

/// Where n is known, a longer list may still be a board. It may start with a serial number or an
/// unused slot, or give a row before each column. Only the shape of the lists decides that.
pub fn fit_to_size(drafts: &mut [Draft], n: usize) {
    let are_columns = |numbers: &[i64]| {
        let first = i64::from(!numbers.contains(&0));
        numbers.iter().all(|number| (first..first + n as i64).contains(number))
    };
    let lists = drafts.iter().filter_map(|draft| draft.columns.as_ref().ok());
    let firsts: Vec<_> = lists.filter(|list| list.len() == n + 1).map(|list| list[0]).collect();
    let counts_from = |start: i64| (start..).zip(&firsts).all(|(serial, &first)| serial == first);
    let has_extra = firsts.iter().all(|&first| first <= 0) || counts_from(0) || counts_from(1);
    for draft in drafts.iter_mut().filter(|draft| draft.form == Form::Vector) {
        let Ok(list) = &mut draft.columns else { continue };
        // At n = 1, two numbers may be a square or two boards, unless the first is neither.
        if n == 1 && list.first() >= Some(&0) {
            continue;
        }
        if list.len() == n + 1 && has_extra && are_columns(&list[1..]) {
            list.remove(0);
        } else if list.len() == 2 * n && are_columns(list) && !list.chunks(n).all(is_permutation) {
            let squares = list.as_chunks::<2>().0;
            if is_permutation(&squares.iter().map(|square| square[0]).collect::<Vec<_>>()) {
                draft.columns = of_squares(squares, Some(n));
                draft.form = Form::Pairs;
            }
        }
    }
}

fn wrong_length(found: usize, needed: usize) -> Damage {
    Damage::unreadable(format!("the number of queens is {found} where {needed} are needed"))
}

/// The columns from 0 of a board of `n`, whose numbers start at `first_column`.
pub fn of_draft(draft: Draft, n: usize, first_column: u8) -> Result<Vec<usize>, Damage> {
    let first = if draft.form.is_numbered() { i64::from(first_column) } else { 0 };
    let last = first + n as i64 - 1;
    let columns = draft.columns?;
    let placeholder = columns.iter().find(|&&column| column < 0);
    if columns.iter().any(|column| *column < 0 && Some(column) != placeholder) {
        let why = "its negative numbers are no columns, so it is not in a form that can be read";
        return Err(Damage::unreadable(why.to_owned()));
    }
    if columns.len() != n {
        return Err(wrong_length(columns.len(), n));
    }
    if columns.iter().all(|&column| column < 0) {
        return Err(Damage::empty());
    }
    if n > 1 && draft.form.is_numbered() && columns.iter().all(|&column| column == 0) {
        let picture = draw::grid(n, &vec![0; n], &[0, 1]);
        let why = "every number is 0, so it has no queens, or all in one column";
        return Err(Damage(ProblemKind::Empty, format!("{why}\n{picture}")));
    }
    let has_queen = |row: usize, column: usize| columns[row] == column as i64 + first;
    for (&column, row) in columns.iter().zip(1..) {
        if column < 0 {
            return Err(Damage::invalid(format!("row {row} has no queen"), n, has_queen));
        }
        if column < first || column > last {
            let why = format!(
                "column {column} in row {row} is off the board, whose columns are {first} to {last}"
            );
            // A large number may be a mask, or the number of a square. A first 0 may be an unused slot.
            if columns[0] == 0 || columns.iter().any(|&column| column > n as i64) {
                return Err(Damage::unreadable(why));
            }
            return Err(Damage::invalid(why, n, has_queen));
        }
    }
    Ok(columns.into_iter().map(|column| (column - first) as usize).collect())
}
