//! # Sideways moves: cross the level ground
//!
//! Plain hill climbing mostly stops where its best move changes nothing, rather than where every
//! move does harm. So make that move anyway: the level ground may lead to another slope. It may also
//! lead round in circles, so allow only 100 such moves in a row.
//!
//! ```text
//!     pairs   5  *
//!             3    *
//!             1      * * * * *         hill-climb gives up at the first of these
//!             0                *
//!                0 1 2 3 4 5 6 7   moves
//! ```
//!
//! ```text
//!     put a queen at random in each row
//!     while some pair attacks:
//!         find the moves that lower the pairs the most
//!         if they raise them, or this is the 101st level move in a row: give up
//!         make one of them, at random
//! ```
//!
//! The code is that of `hill-climb`, repeated so that it can be read alone. Only `level_moves` is new.
//!
//! **Cost.** As for `hill-climb`, with up to 101 moves for each pair removed: O(n⁴) at most, n³ to be
//! expected, and O(n) memory. At n = 8 it solves 94% of its starts (Russell and Norvig), for about
//! five times the moves.

use fastrand::Rng;
use nqueens_core::{About, Attempt, Change, LooseBoard, Seeker, Square, Technique};

const MOST_LEVEL_MOVES: u32 = 100;

/// Hill climbing that may move sideways.
pub struct HillSideways;

impl Seeker for HillSideways {
    const ABOUT: About =
        About::new("hill-sideways", "Hill climbing that allows 100 level moves in a row")
            .bound("O(n⁴)")
            .space("O(n)")
            .unit("moves")
            .technique(Technique::Sideways);
    const LARGEST_SIZE: usize = 10_000;

    fn seek(&self, n: usize, seed: u64, tell: &mut impl FnMut(Change)) -> Attempt {
        let (mut random, mut board) = (Rng::with_seed(seed), LooseBoard::new(n));
        for row in 0..n {
            let square = Square::new(row, random.u32(..n as u32) as usize);
            board.put(square);
            tell(Change::Put(square));
        }
        let mut level_moves = 0;
        while board.attacking_pairs() > 0 {
            let (gain, square) = best_move(&board, n, &mut random);
            level_moves = if gain == 0 { level_moves + 1 } else { 0 };
            if gain < 0 || level_moves > MOST_LEVEL_MOVES {
                return Attempt::GaveUp;
            }
            board.put(square);
            tell(Change::Moved(square));
        }
        Attempt::Found(board.into_columns())
    }
}

/// The most that one move lowers the attacking pairs by, and one of the moves that do so.
fn best_move(board: &LooseBoard, n: usize, random: &mut Rng) -> (i64, Square) {
    let (mut best, mut ties) = ((i64::MIN, Square::new(0, 0)), 0);
    for queen in (0..n).map(|row| board.queen(row)) {
        let now = i64::from(board.attackers(queen));
        for column in (0..n).filter(|&column| column != queen.column) {
            let square = Square::new(queen.row, column);
            let gain = now - i64::from(board.attackers(square));
            if gain >= best.0 {
                // Taking the kth tie with a chance of 1/k gives them all the same chance.
                ties = if gain > best.0 { 1 } else { ties + 1 };
                if random.u32(..ties) == 0 {
                    best = (gain, square);
                }
            }
        }
    }
    best
}
