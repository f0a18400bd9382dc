//! Where the steps of a search go, until enough of them have been shown.

use std::ops::ControlFlow;

use nqueens_core::validator::validate;
use nqueens_core::{Goal, draw};

use crate::step::{Kind, Step, Totals};

pub type OnStep<'a> = &'a mut dyn FnMut(&Step) -> ControlFlow<()>;

/// Passes steps on within a budget, and says when the search should stop.
pub struct Sink<'a> {
    pub totals: Totals,
    /// The search had a step that was not passed on.
    pub cut: bool,
    goal: Goal,
    steps_left: usize,
    on_step: OnStep<'a>,
}

impl<'a> Sink<'a> {
    pub fn new(goal: Goal, most_steps: usize, on_step: OnStep<'a>) -> Self {
        Self { totals: Totals::default(), cut: false, goal, steps_left: most_steps, on_step }
    }

    /// Passes `step` on, with the totals so far.
    pub fn send(&mut self, step: Step) {
        if self.steps_left == 0 {
            self.cut = true;
        } else if (self.on_step)(&Step { totals: self.totals, ..step }).is_break() {
            self.steps_left = 0;
        } else {
            self.steps_left -= 1;
        }
    }

    /// Counts a board that a solver announces, and makes its step. The validator may refuse it.
    pub fn solution(&mut self, n: usize, board: &[usize]) -> Step {
        self.totals.solutions += 1;
        let shown = if n == 0 { "the empty board".to_owned() } else { draw::vector(board) };
        let verdict = validate(n, board);
        let text = match &verdict {
            Ok(()) => format!("solution {}: {shown}", self.totals.solutions),
            Err(mistake) => format!("WRONG solution {shown}: {mistake}"),
        };
        Step { is_mistake: verdict.is_err(), ..Step::new(Kind::Solution, n, 0, text) }
    }

    pub fn after_placement(&self) -> ControlFlow<()> {
        if self.cut { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn after_solution(&self) -> ControlFlow<()> {
        if self.goal == Goal::First { ControlFlow::Break(()) } else { self.after_placement() }
    }
}
