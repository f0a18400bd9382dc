//! The one place that tells the kinds of solver apart. Everything else asks for a job to be done.

use std::hint::black_box;
use std::ops::ControlFlow;

use nqueens_core::{About, Goal, OnBoard, Puzzle, Searcher, Size, Tally, Variant};
use nqueens_extras::{Attempt, Change, Finder, Halt, Lister};
use nqueens_meter::{Peak, mark_stack, measure};
use nqueens_text::units::round_bytes;
use nqueens_trace::OnStep;

/// A variant that is compiled into this program.
#[derive(Clone, Copy)]
pub struct BuiltIn(pub(crate) Kind);

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    /// It goes down the rows.
    Searches(&'static dyn Variant, &'static dyn Searcher),
    /// It counts, and builds no board.
    Counts(&'static dyn Variant),
    /// It finds every solution, in an order of its own.
    Explores(&'static dyn Lister),
    /// It looks for one solution.
    Finds(&'static dyn Finder),
}

/// Why a variant gave no answer.
#[derive(Debug, PartialEq, Eq)]
pub enum NoAnswer {
    /// It cannot do this job, or cannot do it on a board so wide.
    Unable,
    /// With words that follow "it needs".
    OutOfMemory(String),
}

fn size(n: usize) -> Result<Size, NoAnswer> {
    Size::new(n).or(Err(NoAnswer::Unable))
}

fn ended(search: ControlFlow<Halt>) -> Result<(), NoAnswer> {
    let most = match search {
        ControlFlow::Continue(()) | ControlFlow::Break(Halt::Asked) => return Ok(()),
        ControlFlow::Break(Halt::OutOfMemory(cap)) => format!("its cap of {}", round_bytes(cap)),
        ControlFlow::Break(Halt::MemoryRefused) => "this computer will give it".to_owned(),
    };
    Err(NoAnswer::OutOfMemory(format!("more memory than {most}")))
}

impl BuiltIn {
    pub fn of(variant: &'static dyn Variant) -> Self {
        match variant.searcher() {
            Some(searcher) => Self(Kind::Searches(variant, searcher)),
            None => Self(Kind::Counts(variant)),
        }
    }

    pub const fn finding(finder: &'static dyn Finder) -> Self {
        Self(Kind::Finds(finder))
    }

    pub fn about(self) -> About {
        match self.0 {
            Kind::Searches(variant, _) | Kind::Counts(variant) => variant.about(),
            Kind::Explores(lister) => lister.about(),
            Kind::Finds(finder) => finder.about(),
        }
    }

    /// The largest n for which it looks for one board. No count or list goes past [`Size::MAX`].
    pub fn largest_size(self) -> usize {
        match self.0 {
            Kind::Searches(..) | Kind::Counts(_) => Size::MAX,
            Kind::Explores(lister) => lister.largest_size(),
            Kind::Finds(finder) => finder.largest_size(),
        }
    }

    pub fn only_counts(self) -> bool {
        matches!(self.0, Kind::Counts(_))
    }

    pub fn only_finds(self) -> bool {
        matches!(self.0, Kind::Finds(_))
    }

    pub fn is_random(self) -> bool {
        matches!(self.0, Kind::Finds(finder) if finder.is_random())
    }

    /// Its search, if that goes down the rows. Only then can the cost of a node be measured.
    pub fn searcher(self) -> Option<&'static dyn Searcher> {
        if let Kind::Searches(_, searcher) = self.0 { Some(searcher) } else { None }
    }

    /// The number of solutions. A variant that knows its finished share tells it to `progress`.
    pub fn count(self, n: usize, progress: &(dyn Fn(f64) + Sync)) -> Result<u128, NoAnswer> {
        // A variant's own count has no call through `dyn` for each solution.
        if let Kind::Searches(variant, _) | Kind::Counts(variant) = self.0 {
            return Ok(variant.count_with_progress(size(n)?, progress));
        }
        let mut solutions = 0;
        self.each_board(n, &mut |_| {
            solutions += 1;
            ControlFlow::Continue(())
        })?;
        Ok(solutions)
    }

    /// Looks for one board, and gives the steps of a local search too.
    pub fn find(self, n: usize, seed: u64) -> Result<(Attempt, u64), NoAnswer> {
        if let Kind::Finds(finder) = self.0 {
            return Ok(finder.find(n, seed));
        }
        let mut first = None;
        self.each_board(n, &mut |board| {
            first.get_or_insert_with(|| board.iter().map(|&column| column as u32).collect());
            ControlFlow::Break(())
        })?;
        Ok((first.map_or(Attempt::Impossible, Attempt::Found), 0))
    }

    /// Streams every solution.
    pub fn each_board(self, n: usize, on_board: OnBoard<'_>) -> Result<(), NoAnswer> {
        match self.0 {
            Kind::Searches(_, searcher) => size(n).map(|n| searcher.each_board(n, on_board)),
            Kind::Explores(lister) => ended(lister.each_board(n, on_board)),
            Kind::Counts(_) | Kind::Finds(_) => Err(NoAnswer::Unable),
        }
    }

    /// Streams the solutions that fit a puzzle.
    pub fn complete(self, puzzle: &Puzzle, on_board: OnBoard<'_>) -> Result<(), NoAnswer> {
        match self.0 {
            Kind::Searches(_, searcher) => searcher.complete(puzzle, on_board),
            Kind::Explores(lister) => ended(lister.complete(puzzle, on_board))?,
            Kind::Counts(_) | Kind::Finds(_) => return Err(NoAnswer::Unable),
        }
        Ok(())
    }

    /// Counts its work exactly.
    pub fn tally(self, n: usize, goal: Goal) -> Result<Tally, NoAnswer> {
        let mut tally = Tally::default();
        match self.0 {
            Kind::Searches(_, searcher) => Ok(searcher.tally(size(n)?, goal)),
            Kind::Explores(lister) => {
                ended(lister.tally(n, goal, || {}, &mut tally)).map(|()| tally)
            }
            Kind::Counts(_) | Kind::Finds(_) => Err(NoAnswer::Unable),
        }
    }

    pub fn peak_memory(self, n: usize, goal: Goal, seed: u64) -> Result<Peak, NoAnswer> {
        Ok(match self.0 {
            Kind::Searches(_, searcher) => {
                measure(|| searcher.probe(n, goal, u64::MAX, mark_stack))
            }
            // It reports no steps, so its stack is seen only where it reports progress.
            Kind::Counts(variant) => {
                let n = size(n)?;
                measure(|| _ = black_box(variant.count_with_progress(n, &|_| mark_stack())))
            }
            Kind::Explores(lister) => {
                // The tally's own memory is not the solver's.
                let mut tally = Tally { levels: Vec::with_capacity(n + 1), ..Tally::default() };
                measure(|| _ = lister.tally(n, goal, mark_stack, &mut tally))
            }
            Kind::Finds(finder) => {
                measure(|| drop(black_box(finder.follow(n, seed, &mut |_| mark_stack()))))
            }
        })
    }

    /// Streams at most `most_steps` steps through its tree, and says whether there were more.
    /// A variant with no such tree has no steps.
    pub fn walk(self, n: usize, goal: Goal, most_steps: usize, on_step: OnStep<'_>) -> bool {
        match (self.0, Size::new(n)) {
            (Kind::Searches(_, searcher), Ok(n)) => {
                nqueens_trace::rows::walk(searcher, n, goal, most_steps, on_step)
            }
            (Kind::Explores(lister), _) => {
                nqueens_trace::exploration::walk(lister, n, goal, most_steps, on_step)
            }
            _ => false,
        }
    }

    /// Tells each change that it makes to its one board. A variant with a tree makes none.
    pub fn follow(self, n: usize, seed: u64, tell: &mut dyn FnMut(Change)) -> Attempt {
        match self.0 {
            Kind::Finds(finder) => finder.follow(n, seed, tell),
            _ => Attempt::GaveUp,
        }
    }
}
