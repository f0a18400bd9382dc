//! The observers behind counting, listing, tallying and measuring memory.

use std::ops::ControlFlow;

use crate::{Observer, Size, Work};

/// Receives each solution as the column of every row, and may stop the search.
pub type OnBoard<'a> = &'a mut dyn FnMut(&[usize]) -> ControlFlow<()>;

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To the first solution.
    First,
    /// Through the whole tree.
    All,
}

/// Counts solutions and keeps no board. Adding one at a time cannot fill 64 bits in a lifetime.
pub(crate) struct Counter(pub u64);

impl Observer for Counter {
    #[inline]
    fn solved(&mut self) -> ControlFlow<()> {
        self.0 += 1;
        ControlFlow::Continue(())
    }

    #[inline]
    fn mirrored(&mut self) -> ControlFlow<()> {
        self.solved()
    }
}

/// Rebuilds the board from the events, and hands over each solution.
pub(crate) struct Boards<'a> {
    columns: [usize; Size::MAX],
    queens: usize,
    on_board: OnBoard<'a>,
}

impl<'a> Boards<'a> {
    #[inline]
    pub fn new(on_board: OnBoard<'a>) -> Self {
        Self { columns: [0; Size::MAX], queens: 0, on_board }
    }

    #[inline]
    pub fn board(&self) -> &[usize] {
        &self.columns[..self.queens]
    }
}

impl Observer for Boards<'_> {
    #[inline]
    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        self.columns[self.queens] = column;
        self.queens += 1;
        ControlFlow::Continue(())
    }

    #[inline]
    fn removed(&mut self) {
        self.queens -= 1;
    }

    #[inline]
    fn solved(&mut self) -> ControlFlow<()> {
        (self.on_board)(&self.columns[..self.queens])
    }

    #[inline]
    fn mirrored(&mut self) -> ControlFlow<()> {
        let image = self.columns.map(|column| self.queens.saturating_sub(column + 1));
        (self.on_board)(&image[..self.queens])
    }
}

/// The exact work of one search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Solutions reached.
    pub solutions: u64,
    /// Squares tested, attacked ones included. 0 if the solver tests no single squares.
    pub squares_tried: u64,
    /// Units of the solver's own work.
    pub work: u64,
    /// Nodes with 0, 1, … n queens on the board. The first is the root, so it is 1.
    pub levels: Vec<u64>,
}

impl Tally {
    /// Queens put on the board: every node but the root.
    pub fn placements(&self) -> u64 {
        self.levels.iter().skip(1).sum()
    }
}

pub(crate) struct Tallier {
    tally: Tally,
    levels: [u64; Size::MAX + 1],
    queens: usize,
    goal: Goal,
}

impl Tallier {
    pub fn new(goal: Goal) -> Self {
        let mut levels = [0; Size::MAX + 1];
        levels[0] = 1;
        Self { tally: Tally::default(), levels, queens: 0, goal }
    }

    pub fn finish(self, n: Size) -> Tally {
        Tally { levels: self.levels[..=n.get()].to_vec(), ..self.tally }
    }
}

impl Observer for Tallier {
    #[inline]
    fn tried(&mut self, _column: usize) {
        self.tally.squares_tried += 1;
    }

    #[inline]
    fn worked(&mut self, _work: Work) {
        self.tally.work += 1;
    }

    #[inline]
    fn placed(&mut self, _column: usize) -> ControlFlow<()> {
        self.queens += 1;
        self.levels[self.queens] += 1;
        ControlFlow::Continue(())
    }

    #[inline]
    fn removed(&mut self) {
        self.queens -= 1;
    }

    #[inline]
    fn solved(&mut self) -> ControlFlow<()> {
        self.tally.solutions += 1;
        match self.goal {
            Goal::First => ControlFlow::Break(()),
            Goal::All => ControlFlow::Continue(()),
        }
    }

    #[inline]
    fn mirrored(&mut self) -> ControlFlow<()> {
        self.solved()
    }
}

/// Calls a function from the solver's deepest frames.
pub(crate) struct Prober {
    pub goal: Goal,
    pub left: u64,
    pub at_step: fn(),
}

impl Observer for Prober {
    #[inline]
    fn placed(&mut self, _column: usize) -> ControlFlow<()> {
        (self.at_step)();
        self.left = self.left.saturating_sub(1);
        if self.left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    #[inline]
    fn solved(&mut self) -> ControlFlow<()> {
        (self.at_step)();
        if self.goal == Goal::First { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
