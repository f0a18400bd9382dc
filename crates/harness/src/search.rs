//! One way to drive any solver that walks a tree, whether it is a `Searcher` or a `Lister`.

use std::cell::Cell;
use std::hint::black_box;
use std::ops::ControlFlow;

use nqueens_core::{Goal, Halt, Lister, OnBoard, Puzzle, Searcher, Size, Tally};
use nqueens_meter::{Peak, mark_stack, measure};
use nqueens_registry::{MAIN, RegistryEntry};
use nqueens_study::exploration;
use nqueens_study::reasoning::Reasoning;
use nqueens_study::trace::{self, Step, Trace};
use nqueens_study::units::round_bytes;

use crate::panics::catch_panic;

/// A solver, and the board that it is to search.
pub struct Search {
    entry: RegistryEntry,
    solver: Solver,
    n: usize,
    /// Why the solver last stopped early.
    halt: Cell<Option<Halt>>,
}

#[derive(Clone, Copy)]
enum Solver {
    Searcher(&'static dyn Searcher, Size),
    Lister(&'static dyn Lister),
}

impl Search {
    /// `None` if the solver walks no tree, or the board is too wide for its masks.
    pub fn new(entry: RegistryEntry, n: usize) -> Option<Self> {
        let solver = match entry.lister() {
            Some(lister) => Solver::Lister(lister),
            None => Solver::Searcher(entry.searcher()?, Size::new(n).ok()?),
        };
        Some(Self { entry, solver, n, halt: Cell::new(None) })
    }

    /// If the solver stopped for want of memory, its answer is incomplete. This then says what it
    /// needs, in words that follow "it needs".
    pub fn lack_of_memory(&self) -> Option<String> {
        match self.halt.get()? {
            Halt::OutOfMemory(cap) => {
                Some(format!("more memory than its cap of {}", round_bytes(cap)))
            }
            Halt::MemoryRefused => Some("more memory than this computer will give it".to_owned()),
            _ => None,
        }
    }

    fn note(&self, ending: ControlFlow<Halt>) {
        if let ControlFlow::Break(halt) = ending {
            self.halt.set(Some(halt));
        }
    }

    pub fn each_board(&self, on_board: OnBoard<'_>) {
        match black_box(self.solver) {
            Solver::Searcher(searcher, n) => searcher.each_board(n, on_board),
            Solver::Lister(lister) => self.note(lister.each_board(self.n, on_board)),
        }
    }

    /// Streams the solutions that fit a puzzle.
    pub fn complete(&self, puzzle: &Puzzle, on_board: OnBoard<'_>) {
        match self.solver {
            Solver::Searcher(searcher, _) => searcher.complete(puzzle, on_board),
            Solver::Lister(lister) => self.note(lister.complete(puzzle, on_board)),
        }
    }

    pub(crate) fn count(&self) -> u128 {
        let mut solutions = 0;
        self.each_board(&mut |_| {
            solutions += 1;
            ControlFlow::Continue(())
        });
        solutions
    }

    pub(crate) fn first(&self) -> Option<Vec<usize>> {
        if let Solver::Searcher(searcher, n) = self.solver {
            return searcher.first(black_box(n));
        }
        let mut found = None;
        self.each_board(&mut |board| {
            found = Some(board.to_vec());
            ControlFlow::Break(())
        });
        found
    }

    pub(crate) fn tally(&self, goal: Goal) -> Tally {
        match self.solver {
            Solver::Searcher(searcher, n) => searcher.tally(n, goal),
            Solver::Lister(lister) => {
                let mut tally = Tally::default();
                self.note(lister.tally(self.n, goal, || {}, &mut tally));
                tally
            }
        }
    }

    pub(crate) fn peak_memory(&self, goal: Goal) -> Peak {
        let n = self.n;
        match self.solver {
            Solver::Searcher(searcher, _) => {
                measure(|| searcher.probe(n, goal, u64::MAX, mark_stack))
            }
            Solver::Lister(lister) => {
                // The tally's own memory is not the solver's.
                let mut tally = Tally::default();
                tally.levels.reserve(n + 1);
                measure(|| _ = lister.tally(n, goal, mark_stack, &mut tally))
            }
        }
    }

    /// Streams at most `most_steps` steps, and says whether there were more.
    pub fn walk(
        &self,
        goal: Goal,
        most_steps: usize,
        on_step: &mut dyn FnMut(&Step) -> ControlFlow<()>,
    ) -> bool {
        match self.solver {
            Solver::Searcher(searcher, n) => trace::walk(searcher, n, goal, most_steps, on_step),
            Solver::Lister(lister) => exploration::walk(lister, self.n, goal, most_steps, on_step),
        }
    }

    /// A trace with all that the player needs. If the solver crashes, it has the steps until then.
    pub fn record(&self, goal: Goal, most_steps: usize) -> Trace {
        let mut crash = None;
        let mut trace = Trace::of_walk(self.n, goal, |on_step| {
            let is_cut = catch_panic(|| self.walk(goal, most_steps, on_step));
            crash = is_cut.clone().err();
            is_cut.unwrap_or(false)
        });
        trace.crash = crash;
        let about = self.entry.about();
        trace.variant = about.name.to_owned();
        trace.unit = about.unit.to_owned();
        trace.technique = about.technique.key().to_owned();
        if let Ok(n) = Size::new(self.n)
            && trace.goes_down_the_rows()
        {
            let main: Vec<_> = MAIN.iter().filter_map(|variant| variant.searcher()).collect();
            // A student may have edited one of the four into a crash. Their panels are then empty.
            let gathered = catch_panic(|| Reasoning::gather(&main, n, &trace.steps));
            trace.reasoning = gathered.unwrap_or_default();
        }
        trace
    }
}
