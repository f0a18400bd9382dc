//! What every default variant must do, a student's own included.

use std::ops::ControlFlow;

use nqueens_core::{Goal, Observer, Puzzle, Searcher, Size, Square, judge, published};
use nqueens_registry::{DEFAULT, REFERENCE};

/// The largest size that an unoptimised brute force manages quickly.
const LARGEST: usize = 7;

fn searchers() -> impl Iterator<Item = (&'static str, &'static dyn Searcher)> {
    DEFAULT.iter().filter_map(|variant| Some((variant.about().name, variant.searcher()?)))
}

fn collect(search: impl FnOnce(nqueens_core::OnBoard<'_>)) -> Vec<Vec<usize>> {
    let mut boards = Vec::new();
    search(&mut |board| {
        boards.push(board.to_vec());
        ControlFlow::Continue(())
    });
    boards
}

#[test]
fn names_are_distinct_and_units_are_ascii() {
    for (place, variant) in nqueens_registry::all().enumerate() {
        let about = variant.about();
        assert_eq!(nqueens_registry::all().position(|v| v.about().name == about.name), Some(place));
        assert!(about.name.is_ascii() && about.unit.is_ascii(), "{}", about.name);
    }
}

#[test]
fn counts_are_the_published_ones_on_every_call() {
    for variant in DEFAULT {
        for n in Size::up_to(LARGEST).chain(Size::up_to(4)) {
            let (name, count) = (variant.about().name, variant.count(n));
            assert_eq!(Some(count), published::solutions(n.get()), "{name} at n = {n}");
        }
    }
}

#[test]
fn all_lists_every_solution_once_and_first_is_its_first() {
    for (name, searcher) in searchers() {
        for n in Size::up_to(LARGEST) {
            let boards = collect(|on_board| searcher.each_board(n, on_board));
            if let Err(mistake) = judge::all(n.get(), &boards, REFERENCE) {
                panic!("{name} at n = {n}: {mistake}");
            }
            assert_eq!(searcher.first(n).as_ref(), boards.first(), "{name} at n = {n}");
            assert_eq!(searcher.tally(n, Goal::All).solutions, boards.len() as u64, "{name}");
        }
    }
}

#[test]
fn the_stream_of_boards_stops_when_asked() {
    for (name, searcher) in searchers() {
        let mut seen = 0;
        searcher.each_board(Size::new(5).unwrap(), &mut |_| {
            seen += 1;
            if seen >= 3 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(seen, 3, "{name}");
    }
}

/// Checks that events are balanced and on the board, and stops after some placements.
struct Auditor {
    n: usize,
    queens: usize,
    placements_left: usize,
}

impl Observer for Auditor {
    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        assert!(self.placements_left > 0, "a queen was placed after Break");
        assert!(column < self.n && self.queens < self.n, "a queen was placed off the board");
        self.queens += 1;
        self.placements_left -= 1;
        if self.placements_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn removed(&mut self) {
        self.queens = self.queens.checked_sub(1).expect("a queen was removed from an empty board");
    }

    fn solved(&mut self) -> ControlFlow<()> {
        assert_eq!(self.queens, self.n, "a solution was announced on a board that is not full");
        ControlFlow::Continue(())
    }
}

#[test]
fn a_whole_search_takes_every_queen_off_again() {
    for (name, searcher) in searchers() {
        let mut auditor = Auditor { n: 6, queens: 0, placements_left: usize::MAX };
        searcher.observe(Size::new(6).unwrap(), &mut auditor);
        assert_eq!(auditor.queens, 0, "{name}");
    }
}

#[test]
fn the_largest_board_is_searched_until_a_placement_stops_it() {
    for (name, searcher) in searchers() {
        let mut auditor = Auditor { n: 32, queens: 0, placements_left: 500 };
        searcher.observe(Size::new(32).unwrap(), &mut auditor);
        assert_eq!(auditor.placements_left, 0, "{name}");
    }
}

#[test]
fn a_puzzle_gives_exactly_the_solutions_that_fit_it() {
    let n = Size::new(6).unwrap();
    let every = collect(|on_board| REFERENCE.each_board(n, on_board));
    for (name, searcher) in searchers() {
        for square in (0..36).map(|index| Square::new(index / 6, index % 6)) {
            let (with, without): (Vec<_>, Vec<_>) =
                every.iter().cloned().partition(|board| board[square.row] == square.column);
            for (puzzle, expected) in
                [(Puzzle::new(n, &[square], &[]), with), (Puzzle::new(n, &[], &[square]), without)]
            {
                let mut found = collect(|on_board| searcher.complete(&puzzle.unwrap(), on_board));
                found.sort();
                assert_eq!(found, expected, "{name} with {square}");
            }
        }
    }
}
