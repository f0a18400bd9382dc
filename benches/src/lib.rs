//! The solvers as they would be written with no observer: the yardstick for what hooks cost.

mod twins;

pub use twins::twin;

/// The twin of `bitmask`: the number of solutions for a board with these columns.
pub fn plain_twin(full: u32) -> u64 {
    let mut solutions = 0;
    fill_row(full, 0, 0, 0, &mut solutions);
    solutions
}

fn fill_row(full: u32, columns: u32, diagonals: u32, anti_diagonals: u32, solutions: &mut u64) {
    if columns == full {
        *solutions += 1;
        return;
    }
    let mut free = full & !(columns | diagonals | anti_diagonals);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        fill_row(
            full,
            columns | queen,
            (diagonals | queen) << 1,
            (anti_diagonals | queen) >> 1,
            solutions,
        );
    }
}
