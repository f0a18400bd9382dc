//! # Hill climbing: always make the best move
//!
//! Start with a queen anywhere in each row, and count the pairs that attack each other. Move one
//! queen along its row so as to lower that count the most, and repeat. There is no tree and no way
//! back, so it often ends on a board that no single move improves.
//!
//! ```text
//!     2 Q 4 2                 . Q . .       each number is the count of attacking pairs
//!     3 2 Q 0       ->        . . . Q       if that row's queen moved there
//!     Q 5 4 5                 Q . . .
//!     3 3 Q 1                 . . Q .
//!     2 pairs                 0 pairs
//! ```
//!
//! `hill-climb` mostly stops on level ground, where its best move changes nothing. `hill-sideways`
//! makes that move anyway, because it may lead to another slope. It may also lead round in circles,
//! so only 100 such moves are allowed in a row.
//!
//! ```text
//!     put a queen at random in each row
//!     while some pair attacks:
//!         find the moves that lower the pairs the most
//!         if they raise them, or this is one level move too many: give up
//!         make one of them, at random
//! ```
//!
//! **Cost.** A move is chosen from n(n − 1), at O(1) each. There are O(n²) pairs to remove, which
//! gives O(n⁴) in all; a random start needs about n/2 moves, so expect n³. Memory is O(n). At n = 8,
//! `hill-climb` solves 14% of its starts. `hill-sideways` solves 94%, for about five times the moves
//! (Russell and Norvig).

use fastrand::Rng;
use nqueens_core::{About, Square, Technique};

use crate::{Attempt, Change, LooseBoard, Seeker};

/// Steepest-ascent hill climbing.
pub type HillClimb = Climb<0>;
pub type HillSideways = Climb<100>;

pub struct Climb<const MOST_LEVEL_MOVES: u32>;

impl<const MOST_LEVEL_MOVES: u32> Seeker for Climb<MOST_LEVEL_MOVES> {
    const ABOUT: About = match MOST_LEVEL_MOVES {
        0 => About::new("hill-climb", "From a random board, make the best move until none helps")
            .technique(Technique::Climb),
        _ => About::new("hill-sideways", "Hill climbing that allows 100 level moves in a row")
            .technique(Technique::Sideways),
    }
    .bound("O(n⁴)")
    .space("O(n)")
    .unit("moves");
    const LARGEST_SIZE: usize = 10_000;

    fn seek(&self, n: usize, seed: u64, tell: &mut impl FnMut(Change)) -> Attempt {
        let mut random = Rng::with_seed(seed);
        let mut board = LooseBoard::new(n);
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
