//! Each teaching solver as it would be written with no observer: the yardstick for what hooks cost.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// The twin of the variant with this name. It takes n, and returns the number of solutions.
pub fn twin(name: &str) -> Option<fn(usize) -> u64> {
    Some(match name {
        "brute-force" => |n| counted(|count| fill(0, &mut vec![0; n], count)),
        "permutations" => |n| counted(|count| permute(0, &mut Vec::from_iter(0..n), count)),
        "board-scan" => {
            |n| counted(|count| n_queen(1, n, n, &mut vec![vec![0; n + 1]; n + 1], count))
        }
        "hash-set" => with_hasher::<RandomState>,
        "fast-hash" => with_hasher::<rustc_hash::FxBuildHasher>,
        "flag-arrays" => |n| {
            let mut flags = [n, 2 * n, 2 * n].map(|lines| vec![false; lines]);
            counted(|count| with_flags(0, n, &mut flags, count))
        },
        "bitmask" => |n| counted(|count| with_masks((1 << n) - 1, 0, 0, 0, count)),
        "iterative" => with_a_stack,
        _ => return None,
    })
}

fn counted(search: impl FnOnce(&mut u64)) -> u64 {
    let mut count = 0;
    search(&mut count);
    count
}

fn fill(row: usize, columns: &mut [usize], count: &mut u64) {
    if row == columns.len() {
        let is_clear = |upper: usize, lower: usize| {
            let sideways = columns[upper].abs_diff(columns[lower]);
            sideways != 0 && sideways != lower - upper
        };
        if (1..row).all(|lower| (0..lower).all(|upper| is_clear(upper, lower))) {
            *count += 1;
        }
        return;
    }
    for column in 0..columns.len() {
        columns[row] = column;
        fill(row + 1, columns, count);
    }
}

fn permute(row: usize, columns: &mut [usize], count: &mut u64) {
    if row == columns.len() {
        let is_clear =
            |upper: usize, lower: usize| columns[upper].abs_diff(columns[lower]) != lower - upper;
        if (1..row).all(|lower| (0..lower).all(|upper| is_clear(upper, lower))) {
            *count += 1;
        }
        return;
    }
    for next in row..columns.len() {
        columns.swap(row, next);
        permute(row + 1, columns, count);
    }
    for next in row + 1..columns.len() {
        columns.swap(next - 1, next);
    }
}

fn n_queen(row: usize, queens_left: usize, size: usize, board: &mut [Vec<u8>], count: &mut u64) {
    if queens_left == 0 {
        *count += 1;
        return;
    }
    for j in 1..size + 1 {
        if !is_attack(row, j, board, size) {
            board[row][j] = 1;
            n_queen(row + 1, queens_left - 1, size, board, count);
            board[row][j] = 0;
        }
    }
}

fn is_attack(i: usize, j: usize, board: &[Vec<u8>], size: usize) -> bool {
    let has_queen = |k: usize, l: usize| board[k][l] == 1;
    if (1..i).any(|k| has_queen(k, j)) {
        return true;
    }
    let (mut k, mut l) = (i - 1, j - 1);
    while k >= 1 && l >= 1 {
        if has_queen(k, l) {
            return true;
        }
        (k, l) = (k - 1, l - 1);
    }
    let (mut k, mut l) = (i - 1, j + 1);
    while k >= 1 && l <= size {
        if has_queen(k, l) {
            return true;
        }
        (k, l) = (k - 1, l + 1);
    }
    false
}

fn with_hasher<H: BuildHasher + Default>(n: usize) -> u64 {
    let mut sets = std::array::from_fn(|_| HashSet::with_capacity_and_hasher(n, H::default()));
    counted(|count| with_sets(0, n as isize, &mut sets, count))
}

fn with_sets(
    row: isize,
    n: isize,
    sets: &mut [HashSet<isize, impl BuildHasher>; 3],
    count: &mut u64,
) {
    if row == n {
        *count += 1;
        return;
    }
    for col in 0..n {
        let [columns, diagonals, anti_diagonals] = &*sets;
        if !columns.contains(&col)
            && !diagonals.contains(&(col - row))
            && !anti_diagonals.contains(&(col + row))
        {
            update(sets, row, col, true);
            with_sets(row + 1, n, sets, count);
            update(sets, row, col, false);
        }
    }
}

/// It has the solver's shape, because a loop over the sets would be inlined differently.
fn update(sets: &mut [HashSet<isize, impl BuildHasher>; 3], row: isize, col: isize, put_on: bool) {
    let [columns, diagonals, anti_diagonals] = sets;
    if put_on {
        columns.insert(col);
        diagonals.insert(col - row);
        anti_diagonals.insert(col + row);
    } else {
        columns.remove(&col);
        diagonals.remove(&(col - row));
        anti_diagonals.remove(&(col + row));
    }
}

fn with_flags(row: usize, n: usize, flags: &mut [Vec<bool>; 3], count: &mut u64) {
    if row == n {
        *count += 1;
        return;
    }
    for col in 0..n {
        let (down, up) = (col + n - 1 - row, col + row);
        if !flags[0][col] && !flags[1][down] && !flags[2][up] {
            (flags[0][col], flags[1][down], flags[2][up]) = (true, true, true);
            with_flags(row + 1, n, flags, count);
            (flags[0][col], flags[1][down], flags[2][up]) = (false, false, false);
        }
    }
}

fn with_masks(full: u32, columns: u32, diagonals: u32, anti_diagonals: u32, count: &mut u64) {
    if columns == full {
        *count += 1;
        return;
    }
    let mut free = full & !(columns | diagonals | anti_diagonals);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        with_masks(
            full,
            columns | queen,
            (diagonals | queen) << 1,
            (anti_diagonals | queen) >> 1,
            count,
        );
    }
}

/// For n from 1.
fn with_a_stack(n: usize) -> u64 {
    let (full, mut stack, mut depth, mut count) = ((1u32 << n) - 1, vec![(0, 0, 0, 0); n], 0, 0);
    let (mut columns, mut diagonals, mut anti_diagonals, mut free) = (0u32, 0u32, 0u32, full);
    loop {
        while free == 0 {
            if depth == 0 {
                return count;
            }
            depth -= 1;
            (columns, diagonals, anti_diagonals, free) = stack[depth];
        }
        let queen = free & free.wrapping_neg();
        free ^= queen;
        if columns | queen == full {
            count += 1;
            continue;
        }
        stack[depth] = (columns, diagonals, anti_diagonals, free);
        depth += 1;
        columns |= queen;
        (diagonals, anti_diagonals) = ((diagonals | queen) << 1, (anti_diagonals | queen) >> 1);
        free = full & !(columns | diagonals | anti_diagonals);
    }
}
