//! The start of a search, on a board too large to finish.
//!
//! There is no answer to check, so the steps are checked instead. A referee follows one run, and
//! every timed run must then make the very same placements.

use std::fmt;
use std::ops::ControlFlow;

use crate::{Observer, Square, Work};

/// Stands for the placements that were made, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening(u64);

pub(crate) struct Countdown {
    left: u64,
    trail: u64,
}

impl Countdown {
    pub fn new(placements: u64) -> Self {
        Self { left: placements, trail: 0 }
    }

    pub fn finish(&self) -> Option<Opening> {
        (self.left == 0).then_some(Opening(self.trail))
    }
}

impl Observer for Countdown {
    #[inline]
    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        // Two instructions, which is all that a node of the masks can afford.
        self.trail = self.trail.rotate_left(7).wrapping_add(column as u64);
        self.left = self.left.saturating_sub(1);
        if self.left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// A step that plain backtracking would not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Foul {
    /// A queen was put where it is attacked, or off the board, or for a second time.
    Placed(Square),
    /// The search went back up without trying this free square.
    Skipped(Square),
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Placed(square) => write!(f, "it puts a queen on {square}, which is not free"),
            Self::Skipped(square) => {
                write!(f, "it backtracks without trying {square}, which is free")
            }
        }
    }
}

/// Works out each row's free squares for itself, by striking out what the queens above attack.
pub(crate) struct Referee {
    n: usize,
    queens: Vec<usize>,
    /// For each row down to the next one, the free squares that have not had their turn.
    untried: Vec<Vec<bool>>,
    countdown: Countdown,
    work: u64,
    foul: Option<Foul>,
}

impl Referee {
    pub fn new(n: usize, placements: u64) -> Self {
        let (untried, countdown) = (vec![vec![true; n]], Countdown::new(placements));
        Self { n, queens: Vec::new(), untried, countdown, work: 0, foul: None }
    }

    pub fn finish(self) -> Option<Result<(Opening, u64), Foul>> {
        self.foul.map(Err).or_else(|| Some(Ok((self.countdown.finish()?, self.work))))
    }

    fn free_squares(&self) -> Vec<bool> {
        let mut free = vec![self.queens.len() < self.n; self.n];
        for (distance, &column) in (1..).zip(self.queens.iter().rev()) {
            for attacked in [column.wrapping_sub(distance), column, column + distance] {
                free.get_mut(attacked).into_iter().for_each(|square| *square = false);
            }
        }
        free
    }
}

impl Observer for Referee {
    #[inline]
    fn worked(&mut self, _work: Work) {
        self.work += 1;
    }

    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        let row = self.queens.len();
        let was_free = self.untried[row].get_mut(column).is_some_and(std::mem::take);
        self.foul = self.foul.or((!was_free).then_some(Foul::Placed(Square::new(row, column))));
        if self.foul.is_some() {
            return ControlFlow::Break(());
        }
        self.queens.push(column);
        self.untried.push(self.free_squares());
        self.countdown.placed(column)
    }

    fn removed(&mut self) {
        let row = self.queens.len();
        let skipped = self.untried[row].iter().position(|&is_untried| is_untried);
        self.foul = self.foul.or(skipped.map(|column| Foul::Skipped(Square::new(row, column))));
        if self.queens.pop().is_some() {
            self.untried.pop();
        }
    }
}
