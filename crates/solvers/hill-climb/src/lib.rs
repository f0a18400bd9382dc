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
//! ```text
//!     put a queen at random in each row
//!     while some pair attacks:
//!         find the moves that lower the pairs the most
//!         if they do not lower them at all: give up
//!         make one of them, at random
//! ```
//!
//! The code is that, with calls to `tell` added. Each one reports a change of the board, and cannot
//! stop or steer the solver. Skip them as you read.
//!
//! **Cost.** A move is chosen from n(n − 1), at O(1) each. Every move removes a pair, so there are
//! O(n²) moves at most, and O(n⁴) in all; a random start needs about n/2, so expect n³. Memory is
//! O(n). At n = 8 it solves 14% of its starts (Russell and Norvig).

use fastrand::Rng;
use nqueens_core::{About, Attempt, Change, LooseBoard, Seeker, Square, Technique};

/// Steepest-ascent hill climbing.
pub struct HillClimb;

impl Seeker for HillClimb {
    const ABOUT: About =
        About::new("hill-climb", "From a random board, make the best move until none helps")
            .bound("O(n⁴)")
            .space("O(n)")
            .unit("moves")
            .technique(Technique::Climb);
    const LARGEST_SIZE: usize = 10_000;

    fn seek(&self, n: usize, seed: u64, tell: &mut impl FnMut(Change)) -> Attempt {
        let (mut random, mut board) = (Rng::with_seed(seed), LooseBoard::new(n));
        for row in 0..n {
            let square = Square::new(row, random.u32(..n as u32) as usize);
            board.put(square);
            tell(Change::Put(square));
        }
        while board.attacking_pairs() > 0 {
            let (gain, square) = best_move(&board, n, &mut random);
            if gain <= 0 {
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
