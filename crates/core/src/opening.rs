//! The start of a search, on a board too large to finish.
//!
//! There is no answer to check, so the steps are checked instead. A referee follows one run, and
//! every timed run must then make the very same placements.

use std::ops::ControlFlow;

use crate::{Mistake, Observer, Square, Work};

/// The first placements of a search, which were all right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Stands for those placements, in their order.
    pub fingerprint: u64,
    /// The units of work that they took.
    pub work: u64,
}

pub(crate) struct Countdown {
    left: u64,
    fingerprint: u64,
}

impl Countdown {
    pub fn new(placements: u64) -> Self {
        Self { left: placements, fingerprint: 0 }
    }

    pub fn finish(&self) -> Option<u64> {
        (self.left == 0).then_some(self.fingerprint)
    }
}

impl Observer for Countdown {
    #[inline]
    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        // Two instructions, which is all that a node of the masks can afford.
        self.fingerprint = self.fingerprint.rotate_left(7).wrapping_add(column as u64);
        self.left = self.left.saturating_sub(1);
        if self.left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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
    mistake: Option<Mistake>,
}

impl Referee {
    pub fn new(n: usize, placements: u64) -> Self {
        let untried = vec![vec![true; n]];
        let countdown = Countdown::new(placements);
        Self { n, queens: Vec::new(), untried, countdown, work: 0, mistake: None }
    }

    pub fn finish(self) -> Option<Result<Opening, Mistake>> {
        match self.mistake {
            Some(mistake) => Some(Err(mistake)),
            None => Some(Ok(Opening { fingerprint: self.countdown.finish()?, work: self.work })),
        }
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
        if !was_free {
            self.mistake.get_or_insert(Mistake::Placed(Square::new(row, column)));
        }
        if self.mistake.is_some() {
            return ControlFlow::Break(());
        }
        self.queens.push(column);
        self.untried.push(self.free_squares());
        self.countdown.placed(column)
    }

    fn removed(&mut self) {
        let row = self.queens.len();
        if let Some(column) = self.untried[row].iter().position(|&is_untried| is_untried) {
            self.mistake.get_or_insert(Mistake::Skipped(Square::new(row, column)));
        }
        if self.queens.pop().is_some() {
            self.untried.pop();
        }
    }
}
