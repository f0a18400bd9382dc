//! The validator against the definition of the problem: compare every pair of queens.

use crate::Mistake;
use crate::validator::validate;
use crate::{Line, Square, symmetry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn attacks(board: &[usize], a: usize, b: usize) -> bool {
    board[a] == board[b] || board[a].abs_diff(board[b]) == a.abs_diff(b)
}

fn boards() -> impl Strategy<Value = Vec<usize>> {
    (1..9usize).prop_flat_map(|n| {
        let permutation = Just((0..n).collect::<Vec<_>>()).prop_shuffle();
        prop_oneof![prop::collection::vec(0..n, n), permutation]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_agrees_with_comparing_every_pair(board in boards()) {
        let n = board.len();
        let first_attacked = (0..n).find(|&b| (0..b).any(|a| attacks(&board, a, b)));
        match validate(n, &board) {
            Ok(()) => prop_assert_eq!(first_attacked, None),
            Err(Mistake::Attack(a, b, line)) => {
                prop_assert_eq!(first_attacked, Some(b.row));
                prop_assert!(attacks(&board, a.row, b.row));
                prop_assert_eq!(a.line_to(b), Some(line));
            }
            Err(other) => prop_assert!(false, "{other}"),
        }
    }

    #[test]
    fn any_numbers_get_a_verdict_and_a_drawing(board in prop::collection::vec(any::<usize>(), 1..40)) {
        let mistake = validate(board.len(), &board).unwrap_err();
        prop_assert!(mistake.on_board(board.len(), &board).to_string().lines().count() > 1);
    }
}

#[test]
fn it_names_each_kind_of_mistake() {
    let square = Square::new;
    assert_eq!(validate(0, &[]), Ok(()));
    assert_eq!(validate(4, &[1, 3, 0]), Err(Mistake::Queens { found: 3, needed: 4 }));
    assert_eq!(validate(4, &[1, 3, 0, 4]), Err(Mistake::OffBoard(square(3, 4))));
    let mistake = Mistake::Attack(square(0, 1), square(1, 0), Line::AntiDiagonal);
    assert_eq!(validate(2, &[1, 0]), Err(mistake.clone()));
    assert!(mistake.on_board(2, &[1, 0]).to_string().ends_with("\n    . [Q]\n   [Q] ."));
}

#[test]
fn the_images_of_a_solution_are_solutions() {
    let mut images: Vec<_> = symmetry::images(&[0, 4, 7, 5, 2, 6, 1, 3]).collect();
    assert!(images.iter().all(|image| validate(8, image).is_ok()));
    assert_eq!(images.iter().filter(|image| symmetry::is_canonical(image)).count(), 1);
    images.sort();
    images.dedup();
    assert_eq!(images.len(), 8);
}
