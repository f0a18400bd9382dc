//! [`Solver`] is the one trait that a solver implements. You can stop reading after it.
//!
//! The other two traits are for the harness, and every solver gets them from the impls below.
//! Timing, counting and tracing must run the same code, or the counts would describe another
//! program. That takes a generic method, which a list of different solvers cannot call.

use std::ops::ControlFlow;

use crate::listeners::{Boards, Counter, Prober, Tallier};
use crate::opening::{Countdown, Opening, Referee};
use crate::puzzle::Guide;
use crate::{About, Goal, Mistake, Observer, OnBoard, Puzzle, Size, Tally};

/// An algorithm that fills the board from the top row down, and says what it does.
pub trait Solver: Sync {
    /// Its name and description.
    const ABOUT: About;

    /// The widest board that it can start to search. A solver with no masks may set `usize::MAX`,
    /// and the cost of its node is then measured on wide boards too.
    const WIDEST: usize = Size::MAX;

    /// Visits every solution of size `n`, and returns `Break` as soon as the observer does.
    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()>;
}

/// Anything that can count.
pub trait Variant: Sync {
    /// Its name and description.
    fn about(&self) -> About;

    /// The number of solutions. From n = 29 it is not expected to fit in 64 bits.
    fn count(&self, n: Size) -> u128;

    /// Like [`Variant::count`], and reports the finished share of the work (0 to 1) if it can.
    fn count_with_progress(&self, n: Size, _progress: &(dyn Fn(f64) + Sync)) -> u128 {
        self.count(n)
    }

    /// Its boards and its steps, unless it only counts.
    fn searcher(&self) -> Option<&dyn Searcher> {
        None
    }
}

/// What a variant can do when it builds boards and reports its steps.
pub trait Searcher: Sync {
    /// The first solution that it meets.
    fn first(&self, n: Size) -> Option<Vec<usize>>;

    /// Streams every solution, holding one board at a time.
    fn each_board(&self, n: Size, on_board: OnBoard<'_>);

    /// Streams the solutions that fit a puzzle.
    fn complete(&self, puzzle: &Puzzle, on_board: OnBoard<'_>);

    /// Counts its work exactly.
    fn tally(&self, n: Size, goal: Goal) -> Tally;

    /// Sends every event to `observer`. Calls through `dyn` are slow, so never time this.
    fn observe(&self, n: Size, observer: &mut dyn Observer);

    /// Makes the first `placements` of its search, checks each one, and counts their work.
    /// `None` if it cannot search a board this wide, or its whole tree is smaller than that.
    fn referee(&self, n: usize, placements: u64) -> Option<Result<Opening, Mistake>>;

    /// Makes the same placements with as little listening as can be timed, and gives their
    /// [fingerprint](Opening::fingerprint).
    fn start(&self, n: usize, placements: u64) -> Option<u64>;

    /// Searches as far as `goal` or `placements`, and calls `at_step` from inside the solver after
    /// each placement and solution, so that it can look at the stack.
    fn probe(&self, n: usize, goal: Goal, placements: u64, at_step: fn());
}

impl<S: Solver> Variant for S {
    fn about(&self) -> About {
        S::ABOUT
    }

    fn count(&self, n: Size) -> u128 {
        let mut counter = Counter(0);
        let _ = self.search(n, &mut counter);
        counter.0.into()
    }

    fn searcher(&self) -> Option<&dyn Searcher> {
        Some(self)
    }
}

impl<S: Solver> Searcher for S {
    fn first(&self, n: Size) -> Option<Vec<usize>> {
        let mut first = None;
        self.each_board(n, &mut |board| {
            first.get_or_insert_with(|| board.to_vec());
            ControlFlow::Break(())
        });
        first
    }

    fn each_board(&self, n: Size, on_board: OnBoard<'_>) {
        let _ = self.search(n, &mut Boards::new(on_board));
    }

    fn complete(&self, puzzle: &Puzzle, on_board: OnBoard<'_>) {
        // A branch that the guide refuses may hold the mirror image of a board that fits.
        let tally = self.tally(Size(4), Goal::All);
        if tally.solutions > tally.levels[4] {
            return self.each_board(puzzle.size(), &mut |board| {
                if puzzle.admits(board) { on_board(board) } else { ControlFlow::Continue(()) }
            });
        }
        let _ = self.search(puzzle.size(), &mut Guide::new(puzzle, on_board));
    }

    fn tally(&self, n: Size, goal: Goal) -> Tally {
        let mut tallier = Tallier::new(goal);
        let _ = self.search(n, &mut tallier);
        tallier.finish(n)
    }

    fn observe(&self, n: Size, mut observer: &mut dyn Observer) {
        let _ = self.search(n, &mut observer);
    }

    fn referee(&self, n: usize, placements: u64) -> Option<Result<Opening, Mistake>> {
        let mut referee = Referee::new(n, placements);
        let _ = self.search(size_for::<S>(n)?, &mut referee);
        referee.finish()
    }

    fn start(&self, n: usize, placements: u64) -> Option<u64> {
        let mut countdown = Countdown::new(placements);
        let _ = self.search(size_for::<S>(n)?, &mut countdown);
        countdown.finish()
    }

    // Inlined, the solver's first frame would hide in its caller's.
    #[inline(never)]
    fn probe(&self, n: usize, goal: Goal, placements: u64, at_step: fn()) {
        if let Some(n) = size_for::<S>(n) {
            let _ = self.search(n, &mut Prober { goal, left: placements, at_step });
        }
    }
}

fn size_for<S: Solver>(n: usize) -> Option<Size> {
    (n <= S::WIDEST).then_some(Size(n))
}
