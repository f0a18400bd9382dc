//! The eight rotations and reflections of a board.

/// The eight images of a solution, itself first. Some are equal if the solution is symmetric.
pub fn images(board: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    let last = board.len().saturating_sub(1);
    (0..8).map(move |moves| {
        let mut image = vec![0; board.len()];
        for (row, &column) in board.iter().enumerate() {
            let row = if moves & 1 == 0 { row } else { last - row };
            let column = if moves & 2 == 0 { column } else { last - column };
            let (row, column) = if moves & 4 == 0 { (row, column) } else { (column, row) };
            image[row] = column;
        }
        image
    })
}

/// Is this solution the one that stands for its group: the first of its images in dictionary order?
pub fn is_canonical(board: &[usize]) -> bool {
    images(board).all(|image| board <= &image[..])
}

/// Some image puts any edge queen in the top row, counted from either corner. So a canonical
/// board has no edge queen nearer to a corner than its top queen, which stands in `top_column`.
pub(crate) fn close_squares_nearer_a_corner(open: &mut [u32], top_column: usize) {
    let last = open.len() - 1;
    for near in (0..=last).filter(|&index| index.min(last - index) < top_column) {
        open[near] &= !(1 | 1 << last);
        open[last] &= !(1 << near);
    }
}
