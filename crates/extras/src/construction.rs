//! # Construction: no search at all
//!
//! Queens a knight's move apart never attack each other. So go down the even columns, and then down
//! the odd ones. The two staircases share no diagonal, unless n leaves 2 or 3 when divided by 6, and
//! then moving a few columns mends it.
//!
//! ```text
//!     . Q . . . .      2
//!     . . . Q . .      4
//!     . . . . . Q      6
//!     Q . . . . .      1
//!     . . Q . . .      3
//!     . . . . Q .      5
//! ```
//!
//! ```text
//!     usually:        2 4 6 ...       1 3 5 ...
//!     n mod 6 = 2:    2 4 6 ...       3 1 7 9 ... 5
//!     n mod 6 = 3:    4 6 8 ... 2     5 7 9 ... 1 3
//! ```
//!
//! **Cost.** O(n) time and memory, which is just that of writing the answer down. It holds for every
//! n but 2 and 3, which have no solution. But it knows one board of each size, and no other.

use nqueens_core::{About, Square, Technique};

use crate::{Attempt, Change, Seeker};

/// The explicit solution.
pub struct Construction;

impl Seeker for Construction {
    const ABOUT: About =
        About::new("construction", "Write a solution down: the even columns, then the odd ones")
            .bound("O(n)")
            .space("O(n)")
            .technique(Technique::Formula);
    const LARGEST_SIZE: usize = 100_000_000;
    const IS_RANDOM: bool = false;

    fn seek(&self, n: usize, _seed: u64, tell: &mut impl FnMut(Change)) -> Attempt {
        if n == 2 || n == 3 {
            return Attempt::Impossible;
        }
        // The code counts columns from 0, so the even columns above are 1, 3, 5 ... here.
        let (evens, odds) = (n as u32 / 2, (n as u32).div_ceil(2));
        let mut board = Vec::with_capacity(n);
        board.extend((0..evens).map(|step| 2 * step + 1));
        board.extend((0..odds).map(|step| 2 * step));

        let (evens, odds) = board.split_at_mut(n / 2);
        if n % 6 == 2 {
            odds.swap(0, 1);
            odds[2..].rotate_left(1);
        } else if n % 6 == 3 {
            evens.rotate_left(1);
            odds.rotate_left(2);
        }
        for (row, &column) in board.iter().enumerate() {
            tell(Change::Put(Square::new(row, column as usize)));
        }
        Attempt::Found(board)
    }
}
