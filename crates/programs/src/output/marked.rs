//! The lines `nqueens-board 1 3 0 2` and `nqueens-count 2`, which our snippets print. A program
//! that prints them leaves nothing to guess, because the rest of its output is not read.

use nqueens_text::decode;

use super::driven;
use crate::launch::Launch;

/// Says whether the output was one of that kind. If not, it is left as it was.
pub fn keep_only(output: &mut Vec<u8>, launch: &Launch) -> bool {
    let mut kept = String::new();
    for line in decode(output).lines() {
        if let Some(board) = line.strip_prefix("nqueens-board ") {
            kept += &format!("{board}\n\n");
        } else if let Some(count) = line.strip_prefix("nqueens-count ") {
            kept += &format!("nqueens-count: {count}\n");
        }
    }
    if kept.is_empty() && !launch.marks_its_answer {
        return false;
    }
    if launch.is_driven() {
        let Some((elapsed, _)) = driven::returned(output) else { return false };
        kept = driven::printing(&kept, elapsed);
    }
    *output = kept.into_bytes();
    true
}
