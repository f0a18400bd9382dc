//! Every kernel that this processor has, against published counts and against a naive counter.

use std::ops::ControlFlow;
use std::sync::Mutex;

use fastrand::Rng;
use nqueens_core::{Size, Square, published};

use crate::driver::{self, Joiner};
use crate::kernel;
use crate::list::List;
use crate::matcher::Matcher;
use crate::piece::{Layout, Middle, Piece, subsets};
use crate::sieve::Sieve;

fn layout(n: usize) -> Layout {
    Layout::of(Size::new(n).unwrap())
}

#[test]
fn every_kernel_gives_the_published_counts() {
    for kernel in kernel::available() {
        for (n, threads) in (0..=16).map(|n| (n, 1)).chain((11..=14).map(|n| (n, 3))) {
            let count = driver::count(layout(n), kernel, threads, &|_| {});
            assert_eq!(Some(count), published::solutions(n), "{} at n = {n}", kernel.name());
        }
    }
}

/// This is the method of n ≥ 22, on boards small enough to finish.
#[test]
fn any_number_of_middle_rows_gives_the_same_count() {
    for kernel in kernel::available() {
        for (n, half) in
            (1..=10).flat_map(|n| (0..=n / 2).map(move |half| (n, half))).chain([(12, 4), (13, 5)])
        {
            let count = driver::count(Layout { n, half }, kernel, 1, &|_| {});
            assert_eq!(
                Some(count),
                published::solutions(n),
                "{}: n = {n}, half = {half}",
                kernel.name()
            );
        }
    }
}

#[test]
fn progress_rises_to_one() {
    for n in [12, 13] {
        let shares = Mutex::new(Vec::new());
        driver::count(layout(n), kernel::best(), 1, &|share| shares.lock().unwrap().push(share));
        let shares = shares.into_inner().unwrap();
        assert!(
            shares.len() > 50
                && shares.is_sorted()
                && (shares[shares.len() - 1] - 1.0).abs() < 1e-9
        );
    }
}

/// Backtracks over the squares that are open in each row, always in the row that has fewest.
fn naive(
    open: &[u32],
    queens: &mut [Option<usize>],
    random: &mut Rng,
    on_board: &mut dyn FnMut(&[Option<usize>]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some(row) = (0..open.len())
        .filter(|&row| queens[row].is_none())
        .min_by_key(|&row| open[row].count_ones())
    else {
        return on_board(queens);
    };
    let mut columns: Vec<_> =
        (0..open.len()).filter(|column| open[row] >> column & 1 == 1).collect();
    random.shuffle(&mut columns);
    for column in columns {
        let attacked = |other: usize| {
            1 << column | 1 << column << other.abs_diff(row) | 1 << column >> other.abs_diff(row)
        };
        let still_open: Vec<u32> =
            open.iter().enumerate().map(|(other, open)| open & !attacked(other)).collect();
        queens[row] = Some(column);
        naive(&still_open, queens, random, on_board)?;
    }
    queens[row] = None;
    ControlFlow::Continue(())
}

/// The piece that a random solution is in, so that its count is never a trivial 0.
fn random_piece(layout: Layout, random: &mut Rng) -> (Middle, Piece, Vec<u32>) {
    let Layout { n, half } = layout;
    let mut board: Vec<usize> = Vec::new();
    let _ = naive(
        &vec![Size::new(n).unwrap().full_mask(); n],
        &mut vec![None; n],
        random,
        &mut |queens| {
            board = queens.iter().flatten().copied().collect();
            ControlFlow::Break(())
        },
    );
    let middle = Middle { layout, queens: board[half..n - half].to_vec() };
    let among_free = |columns: &[usize]| {
        middle
            .free_columns()
            .iter()
            .enumerate()
            .map(|(bit, c)| u32::from(columns.contains(c)) << bit)
            .sum()
    };
    let piece = Piece {
        top: among_free(&board[..half]),
        bottom: among_free(&board[n - half..]),
        weight: 1,
    };
    let columns_of_row = |row| match row {
        _ if row < half => &board[..half],
        _ if row >= n - half => &board[n - half..],
        _ => &board[row..=row],
    };
    let open =
        (0..n).map(|row| columns_of_row(row).iter().map(|column| 1 << column).sum()).collect();
    (middle, piece, open)
}

#[test]
fn pieces_of_every_size_match_a_naive_count() {
    let mut random = Rng::with_seed(32);
    for n in 4..=Size::MAX {
        let (middle, piece, open) = random_piece(layout(n), &mut random);
        let mut expected = 0;
        let _ = naive(&open, &mut vec![None; n], &mut random, &mut |_| {
            expected += 1;
            ControlFlow::Continue(())
        });
        assert!(expected > 0);
        let halves = driver::halves(&middle, true);
        for kernel in kernel::available() {
            assert_eq!(
                Joiner::new(layout(n), kernel).count(&halves, piece),
                expected,
                "{} at n = {n}",
                kernel.name()
            );
        }
    }
}

#[test]
fn the_weights_of_the_largest_boards_cover_every_split() {
    // A middle stands for as many middles as it has different images.
    for (n, queens, images) in [
        (20, vec![], 1),
        (21, vec![10], 1),
        (21, vec![3], 2),
        (22, vec![5, 16], 2),
        (22, vec![0, 2], 4),
    ] {
        let weights: u32 =
            Middle { layout: layout(n), queens }.pieces().iter().map(|piece| piece.weight).sum();
        assert_eq!(weights, images * 184_756, "n = {n}");
    }
    assert_eq!(subsets(20, 10).count(), 184_756);
}

fn random_keys(count: usize, bits: usize, random: &mut Rng) -> Vec<u64> {
    (0..count).map(|_| random.u64(..) & random.u64(..) & ((1 << bits) - 1)).collect()
}

#[test]
fn matching_equals_trying_every_pair() {
    let mut random = Rng::with_seed(7);
    for kernel in kernel::available() {
        let block = kernel.block_size();
        for bits in [0, 1, 18, 19, 24, 25, 30, 31, 36, 37, 38] {
            for tops in [0, 1, 9, block - 1, block, block + 1, 5 * block + 3] {
                let (tops, bottoms) =
                    (random_keys(tops, bits, &mut random), random_keys(301, bits, &mut random));
                let pairs = tops
                    .iter()
                    .flat_map(|top| bottoms.iter().filter(move |&bottom| top & bottom == 0));
                assert_eq!(
                    Matcher::new(kernel, bits).count(&tops, &bottoms),
                    pairs.count() as u64,
                    "{}: {bits} bits",
                    kernel.name()
                );
            }
        }
    }
}

#[test]
fn sifting_equals_trying_every_pair() {
    let mut random = Rng::with_seed(9);
    for kernel in kernel::available() {
        for (probes, length) in
            (0..4).flat_map(|probes| (0..20).map(move |length| (probes, length)))
        {
            let [masks, tests] = [probes, length].map(|count| random_keys(count, 6, &mut random));
            let [additions, values] =
                [probes, length].map(|count| random_keys(count, 62, &mut random));
            let sieve = Sieve {
                masks: &masks,
                additions: &additions,
                tests: &tests,
                values: &values,
                flip: random.u64(..4),
            };
            let mut list = List::default();
            list.append(probes * length, |room| kernel.sift(&[sieve], room));

            let pairs = (0..probes).flat_map(|i| (0..length).map(move |j| (i, j)));
            let passed = pairs.filter(|&(i, j)| masks[i] & (tests[j] ^ sieve.flip) == 0);
            let (mut found, mut expected): (Vec<_>, Vec<_>) =
                (list.to_vec(), passed.map(|(i, j)| additions[i] ^ values[j]).collect());
            found.sort_unstable();
            expected.sort_unstable();
            assert_eq!(found, expected, "{}", kernel.name());
        }
    }
}

#[test]
fn the_keys_are_those_in_the_opening_diagram() {
    let key = |queens: [(usize, usize); 2]| {
        let keys =
            queens.map(|(row, column)| layout(4).central_cut().key(Square::new(row, column)));
        keys[0] | keys[1]
    };
    // The diagram draws bit 0 on the left.
    assert_eq!((key([(0, 1), (1, 3)]), key([(2, 0), (3, 2)])), (0b100_100, 0b001_001));
}
