//! Boards as text, for evidence in messages.

use crate::Size;

/// The columns from 1, such as `2 4 1 3`.
pub fn vector(board: &[usize]) -> String {
    let columns: Vec<String> = board.iter().map(|c| c.saturating_add(1).to_string()).collect();
    columns.join(" ")
}

/// An indented grid of side `n`, with the queens of the `marked` rows in brackets.
/// A board too large for a screen is shown as the start of its vector.
pub fn grid(n: usize, board: &[usize], marked: &[usize]) -> String {
    if board.len().max(n) > Size::MAX {
        return format!("    {} …", vector(&board[..board.len().min(16)]));
    }
    let lines = board.iter().enumerate().map(|(row, &queen)| {
        let mark = if marked.contains(&row) { "[Q]" } else { " Q " };
        let cells: String =
            (0..n).map(|column| if column == queen { mark } else { " . " }).collect();
        format!("   {}", cells.trim_end())
    });
    lines.collect::<Vec<_>>().join("\n")
}
