//! # Min-conflicts: start well, then repair one queen at a time
//!
//! After Minton, Johnston, Philips and Laird (1992). Give each row its least attacked square, which
//! leaves only a handful of queens in trouble. Then keep moving one of those to the least attacked
//! square of its row. Unlike hill climbing, a step looks at one row rather than at all of them.
//!
//! ```text
//!     . Q . .                  . Q . .
//!     . . . Q        ->        . . . Q      each number is how many queens attack that square
//!     Q . . .                  Q . . .
//!     1 Q 0 1                  . . Q .
//! ```
//!
//! ```text
//!     for each row: put a queen on its least attacked square
//!     while some queen is attacked:
//!         if 1,000 repairs have not been enough: give up
//!         pick an attacked queen at random
//!         move it to the least attacked square of its row (at random, in a tie)
//! ```
//!
//! **Cost.** The start reads n squares in each of n rows, and a repair is O(n). About 50 repairs are
//! enough however large the board, so the start is nearly all of it: O(n²), with O(n) memory.

use fastrand::Rng;
use nqueens_core::{About, Square, Technique};

use crate::{Attempt, Change, LooseBoard, Seeker};

/// On a small board, repairs can go round in circles for ever.
const MOST_REPAIRS: u32 = 1000;

/// The min-conflicts heuristic, without restarts.
pub struct MinConflicts;

impl Seeker for MinConflicts {
    const ABOUT: About =
        About::new("min-conflicts", "Start greedily, then move attacked queens to better squares")
            .bound("O(n²)")
            .space("O(n)")
            .unit("repairs")
            .technique(Technique::MinConflicts);
    const LARGEST_SIZE: usize = 1_000_000;

    fn seek(&self, n: usize, seed: u64, tell: &mut impl FnMut(Change)) -> Attempt {
        let (mut random, mut board) = (Rng::with_seed(seed), LooseBoard::new(n));
        for row in 0..n {
            let square = least_attacked(&board, row, n, &mut random);
            board.put(square);
            tell(Change::Put(square));
        }
        let mut repairs = 0;
        while board.attacking_pairs() > 0 {
            if repairs == MOST_REPAIRS {
                return Attempt::GaveUp;
            }
            let attacked = (0..n).filter(|&row| board.attackers(board.queen(row)) > 0);
            let row = any_of(attacked, &mut random);
            let square = least_attacked(&board, row, n, &mut random);
            board.put(square);
            tell(Change::Moved(square));
            repairs += 1;
        }
        Attempt::Found(board.into_columns())
    }
}

fn least_attacked(board: &LooseBoard, row: usize, n: usize, random: &mut Rng) -> Square {
    let attackers = |column: usize| board.attackers(Square::new(row, column));
    let fewest = (0..n).map(attackers).min();
    Square::new(row, any_of((0..n).filter(|&column| Some(attackers(column)) == fewest), random))
}

fn any_of(choices: impl Iterator<Item = usize>, random: &mut Rng) -> usize {
    let choices: Vec<_> = choices.collect();
    choices[random.u32(..choices.len() as u32) as usize]
}
