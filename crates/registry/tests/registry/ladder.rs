//! The exact behaviour of the textbook's solvers. `work.csv` comes from an independent program.

use std::ops::ControlFlow;

use nqueens_core::judge;
use nqueens_core::validator::validate;
use nqueens_core::{Goal, Mistake, Opening, Puzzle, Searcher, Size, Square, draw, published};
use nqueens_registry::{REFERENCE, named};

const BACKTRACKERS: [&str; 6] =
    ["board-scan", "hash-set", "fast-hash", "flag-arrays", "bitmask", "iterative"];

fn searcher(name: &str) -> &'static dyn Searcher {
    named(name).unwrap().searcher().unwrap()
}

fn size(n: usize) -> Size {
    Size::new(n).unwrap()
}

fn completions(puzzle: &Puzzle) -> u128 {
    let mut count = 0;
    REFERENCE.complete(puzzle, &mut |_| {
        count += 1;
        ControlFlow::Continue(())
    });
    count
}

#[test]
fn work_matches_the_independent_counts() {
    for line in include_str!("work.csv").lines().skip(1) {
        let cells: Vec<&str> = line.split(',').collect();
        let [n, solutions, placements, tried, cells_read, lookups] =
            std::array::from_fn(|index| cells[index + 1].parse::<u64>().unwrap());
        let n = size(n as usize);
        let goal = if cells[0] == "first" { Goal::First } else { Goal::All };
        let masks = placements + 1 - solutions;
        let sets = (tried, lookups);
        let own = [(tried, cells_read), sets, sets, sets, (0, masks), (0, masks)];
        for (name, (tried, work)) in BACKTRACKERS.into_iter().zip(own) {
            let tally = searcher(name).tally(n, goal);
            let found = (tally.solutions, tally.placements(), tally.squares_tried, tally.work);
            assert_eq!(found, (solutions, placements, tried, work), "{name}: {line}");
            if goal == Goal::First {
                assert_eq!(draw::vector(&searcher(name).first(n).unwrap_or_default()), cells[7]);
            }
        }
    }
}

#[test]
fn trees_have_their_published_shapes() {
    for name in BACKTRACKERS {
        let levels = searcher(name).tally(size(8), Goal::All).levels;
        assert_eq!(levels, [1, 8, 42, 140, 344, 568, 550, 312, 92], "{name}");
    }
    let nodes = |name, n, goal| searcher(name).tally(size(n), goal).placements() + 1;
    assert_eq!(nodes("brute-force", 4, Goal::All), 341);
    assert_eq!(nodes("brute-force", 4, Goal::First), 155);
    assert_eq!(nodes("permutations", 4, Goal::All), 65);
    assert_eq!(nodes("permutations", 8, Goal::All), 109_601);
    assert_eq!(Some(nodes("bitmask", 11, Goal::All).into()), published::nodes(11));
    for n in 1..=17 {
        let tried = searcher("flag-arrays").tally(size(n), Goal::First).squares_tried;
        assert_eq!(Some(tried.into()), published::squares_tried_to_first(n));
    }
}

#[test]
fn every_solver_completes_a_board_of_the_full_word_size() {
    let knight_moves = (1..14).map(|row| Square::new(row, 2 * row + 1));
    let queens: Vec<_> = knight_moves.chain([Square::new(15, 31), Square::new(31, 2)]).collect();
    let puzzle = Puzzle::new(size(32), &queens, &[]).unwrap();
    for name in BACKTRACKERS.into_iter().chain(["brute-force", "permutations"]) {
        let mut found = Vec::new();
        searcher(name).complete(&puzzle, &mut |board| {
            found = board.to_vec();
            ControlFlow::Break(())
        });
        assert_eq!(validate(32, &found), Ok(()), "{name}");
        assert_eq!((found[15], found[31]), (31, 2), "{name}");
    }
}

#[test]
fn puzzles_have_their_published_answers() {
    for n in 1..=11 {
        assert_eq!(Some(completions(&Puzzle::unique(size(n)))), published::unique_solutions(n));
    }
    let by_first_column: Vec<u128> = (0..8)
        .map(|column| completions(&Puzzle::new(size(8), &[Square::new(0, column)], &[]).unwrap()))
        .collect();
    assert_eq!(by_first_column, [4, 8, 16, 18, 18, 16, 8, 4]);
    let blocked = [(2, 2), (5, 5), (5, 6), (6, 3)].map(|(row, column)| Square::new(row, column));
    assert_eq!(completions(&Puzzle::new(size(8), &[], &blocked).unwrap()), 65);
}

#[test]
fn a_blocked_last_row_or_column_ends_even_the_largest_search() {
    let row: Vec<_> = (0..32).map(|column| Square::new(31, column)).collect();
    let column: Vec<_> = (0..32).map(|row| Square::new(row, 31)).collect();
    for blocked in [row, column] {
        assert_eq!(completions(&Puzzle::new(size(32), &[], &blocked).unwrap()), 0);
    }
}

#[test]
fn each_mistake_of_the_lecture_has_its_known_effect() {
    let counts: Vec<_> =
        (2..=7).map(|n| named("faulty-column").unwrap().count(n, &|_| {}).unwrap()).collect();
    assert_eq!(counts, [1, 2, 9, 38, 150, 715]);
    assert_eq!(searcher("faulty-column").first(size(4)), Some(vec![0; 4]));

    let solved: Vec<_> =
        (4..=7).map(|n| searcher("faulty-undo").first(size(n)).is_some()).collect();
    assert_eq!(solved, [false, true, false, false]);

    let panics = |n| {
        std::panic::catch_unwind(|| named("faulty-diagonal").unwrap().count(n, &|_| {}).unwrap())
            .is_err()
    };
    assert_eq!([panics(2), panics(3)], [false, true]);
}

#[test]
fn the_judge_catches_lists_of_the_right_length() {
    let (a, b) = (vec![1, 3, 0, 2], vec![2, 0, 3, 1]);
    let judge = |boards: &[Vec<usize>]| judge::all(4, boards, REFERENCE);
    assert_eq!(judge(&[b.clone(), a.clone()]), Ok(()));
    assert!(matches!(
        judge(&[a.clone(), a.clone()]),
        Err(Mistake::Repeat { earlier: 0, later: 1, .. })
    ));
    assert!(matches!(judge(&[a.clone(), vec![0, 1, 2, 3]]), Err(Mistake::Invalid { .. })));
    assert_eq!(judge(&[a]), Err(Mistake::Missing { board: b, listed: 1 }));
    assert_eq!(judge::first(4, None), Err(Mistake::NoBoard));
    assert_eq!(judge::count(4, 3), Err(Mistake::Count { found: 3, published: 2 }));
}

#[test]
fn the_first_5000_placements_are_right_on_boards_wider_than_a_mask() {
    for (n, cells_each) in [(16, 160), (32, 614), (64, 2374)] {
        let Opening { fingerprint, work: cells } =
            searcher("board-scan").referee(n, 5000).unwrap().unwrap();
        assert_eq!((cells as f64 / 5000.0).round(), f64::from(cells_each));
        for (place, name) in BACKTRACKERS.into_iter().enumerate() {
            let is_too_wide = n > Size::MAX && place > 3;
            assert_eq!(
                searcher(name).start(n, 5000),
                (!is_too_wide).then_some(fingerprint),
                "{name}"
            );
        }
    }
    assert_eq!(searcher("bitmask").start(8, 5000), None);
}

#[test]
fn the_referee_catches_a_search_that_is_too_lax_or_too_strict() {
    let mistake = |name| searcher(name).referee(16, 5000).unwrap().unwrap_err();
    assert_eq!(mistake("faulty-column"), Mistake::Placed(Square::new(1, 0)));
    assert_eq!(mistake("brute-force"), Mistake::Placed(Square::new(1, 0)));
    assert!(matches!(mistake("faulty-undo"), Mistake::Skipped(_)));
}
