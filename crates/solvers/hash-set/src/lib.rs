//! # Hash sets: the usual answer to LeetCode problem 51
//!
//! Instead of reading the board, remember which lines are taken. Every square of a `\` diagonal
//! has the same `col − row`, and every square of a `/` diagonal the same `col + row`:
//!
//! ```text
//!       col            col − row        col + row
//!     0 1 2 3         0  1  2  3        0 1 2 3
//!     0 1 2 3        -1  0  1  2        1 2 3 4      A square is safe when none
//!     0 1 2 3        -2 -1  0  1        2 3 4 5      of its three numbers is in
//!     0 1 2 3        -3 -2 -1  0        3 4 5 6      the matching set.
//! ```
//!
//! ```text
//!     place_queen(row):
//!         if row = n: a solution
//!         for each col:
//!             if col, col − row and col + row are not in their sets:
//!                 add the three            choose
//!                 place_queen(row + 1)     recurse
//!                 remove the three         undo
//! ```
//!
//! The code is that, with calls to an [`Observer`] added. Most of them report a step, so that one
//! function can be counted, traced and timed. Some also steer the search: `allows` is false for a
//! square that `solve --queen` or `--block` forbids, and `placed` and `solved` end the search when
//! the observer has seen enough. As you read, take `allows` as true and skip the other calls.
//!
//! **Cost.** A test is one to three lookups of expected O(1), so a node costs Θ(n). A tree of V
//! nodes takes Θ(n·V), and V is O(n!). The constant is large, because every lookup first hashes
//! its key with SipHash. The variant `fast-hash` runs this code with a cheaper hash function.
//! The sets and the calls hold something for each queen: Θ(n) memory.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use nqueens_core::{About, Line, Observer, Size, Solver, Technique, Work};

/// The solver that asks hash sets.
pub struct HashSets;

impl Solver for HashSets {
    const ABOUT: About =
        About::new("hash-set", "Backtrack, and ask three hash sets which lines are taken")
            .unit("set lookups")
            .technique(Technique::Sets);
    const WIDEST: usize = usize::MAX; // no mask limits the width of a row

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        // `RandomState` is the hash function that `HashSet::new()` gives you.
        LineSets::<RandomState>::new(n.get()).place_queen(0, observer)
    }
}

/// The lines that the queens on the board attack. `H` is the hash function.
pub struct LineSets<H> {
    n: isize,
    columns: HashSet<isize, H>,
    diagonals: HashSet<isize, H>,
    anti_diagonals: HashSet<isize, H>,
}

impl<H: BuildHasher + Default> LineSets<H> {
    /// The sets of an empty board.
    pub fn new(n: usize) -> Self {
        // Sized in advance, so that growing the tables is not charged to the algorithm.
        let set = || HashSet::with_capacity_and_hasher(n, H::default());
        Self { n: n as isize, columns: set(), diagonals: set(), anti_diagonals: set() }
    }

    /// The frame of every backtracking search: choose, recurse, undo.
    pub fn place_queen(&mut self, row: isize, observer: &mut impl Observer) -> ControlFlow<()> {
        if row == self.n {
            return observer.solved();
        }
        for col in 0..self.n {
            observer.tried(col as usize);
            if self.is_safe(row, col, observer) && observer.allows(col as usize) {
                self.update(row, col, true); // choose
                observer.placed(col as usize)?;
                self.place_queen(row + 1, observer)?; // recurse
                self.update(row, col, false); // undo
                observer.removed();
            }
        }
        ControlFlow::Continue(())
    }

    /// Asks the three sets in turn, and stops at the first hit.
    fn is_safe(&self, row: isize, col: isize, observer: &mut impl Observer) -> bool {
        let mut is_free = |set: &HashSet<isize, H>, line, key| {
            observer.worked(Work::Lookup(line, key));
            !set.contains(&key)
        };
        is_free(&self.columns, Line::Column, col)
            && is_free(&self.diagonals, Line::Diagonal, col - row)
            && is_free(&self.anti_diagonals, Line::AntiDiagonal, col + row)
    }

    /// Puts a queen on the square, or takes it off.
    fn update(&mut self, row: isize, col: isize, put_on: bool) {
        if put_on {
            self.columns.insert(col);
            self.diagonals.insert(col - row);
            self.anti_diagonals.insert(col + row);
        } else {
            self.columns.remove(&col);
            self.diagonals.remove(&(col - row));
            self.anti_diagonals.remove(&(col + row));
        }
    }
}
