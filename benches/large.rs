//! The speed of `swap-repair`, as a ratio to the plain form of its method, from interleaved runs.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use fastrand::Rng;
use nqueens_extras::swap_repair::SwapRepair;
use nqueens_extras::{Attempt, Finder};

fn main() -> ExitCode {
    let mut are_met = true;
    for (n, pairs, target) in [(1_000_000, 21, 2.0), (10_000_000, 5, 4.0)] {
        let pair = |seed| {
            let ours = seconds(n, || SwapRepair.find(black_box(n), seed).0);
            (seconds(n, || plain(black_box(n), seed)) / ours, ours)
        };
        let mut results: Vec<_> = (1..=pairs).map(pair).collect();
        results.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (ratio, ours) = results[results.len() / 2];
        let verdict = if ratio >= target { "met" } else { "MISSED" };
        println!(
            "swap-repair against plain swaps, n = {n}: {ours:.3} s, {ratio:.1}× (target {target}×, {verdict})"
        );
        are_met &= ratio >= target;
    }
    if are_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn seconds(n: usize, solve: impl FnOnce() -> Attempt) -> f64 {
    let start = Instant::now();
    let attempt = solve();
    let elapsed = start.elapsed();
    assert!(matches!(attempt, Attempt::Found(_)) && attempt.judge(n).is_ok());
    elapsed.as_secs_f64()
}

/// A permutation, a byte for each diagonal, and one square a try. It is only for large boards,
/// where it does not stall.
fn plain(n: usize, seed: u64) -> Attempt {
    const LEFT_OVER: usize = 100;
    let (mut random, mut board) = (Rng::with_seed(seed), Vec::from_iter(0..n as u32));
    let mut taken = vec![false; 4 * n];
    let lines = |row: usize, column: u32| [column as usize + row, column as usize + 3 * n - row];
    for row in 0..n {
        let is_left_over = row + LEFT_OVER >= n;
        loop {
            let other = if is_left_over { random.usize(..row) } else { random.usize(row..n) };
            let here = lines(row, board[other]);
            if here.iter().any(|&line| taken[line]) {
                continue;
            }
            if is_left_over {
                let there = lines(other, board[row]);
                if there.iter().any(|line| taken[*line] || here.contains(line)) {
                    continue;
                }
                lines(other, board[other]).into_iter().for_each(|line| taken[line] = false);
                there.into_iter().for_each(|line| taken[line] = true);
            }
            here.into_iter().for_each(|line| taken[line] = true);
            board.swap(row, other);
            break;
        }
    }
    Attempt::Found(board)
}
