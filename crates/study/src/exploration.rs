//! Turns the events of a search that names whole squares into numbered steps.

use std::ops::ControlFlow;

use nqueens_core::{Goal, Halt, Lister, Square, TreeWatcher, draw};

use crate::trace::{Kind, OnStep, Step, Totals, solution};
use crate::units::counted;

/// Streams at most `most_steps` steps, and says whether the search had more.
pub fn walk(
    lister: &dyn Lister,
    n: usize,
    goal: Goal,
    most_steps: usize,
    on_step: OnStep<'_>,
) -> bool {
    let mut teller = Teller {
        n,
        goal,
        queens: Vec::new(),
        reason: String::new(),
        parent: String::new(),
        totals: Totals::default(),
        steps_left: most_steps,
        cut: false,
        on_step,
    };
    let ending = lister.watch(n, &mut teller);
    teller.cut || matches!(ending, ControlFlow::Break(Halt::OutOfMemory(_)))
}

struct Teller<'a> {
    n: usize,
    goal: Goal,
    /// In the order of their placing.
    queens: Vec<Square>,
    /// Why the next step is taken, to follow its words.
    reason: String,
    /// Which board the next queens go on, in a search that holds many.
    parent: String,
    totals: Totals,
    steps_left: usize,
    cut: bool,
    on_step: OnStep<'a>,
}

impl Teller<'_> {
    fn say(
        &mut self,
        kind: Kind,
        depth: usize,
        square: Square,
        (text, is_mistake): (String, bool),
    ) {
        self.cut |= self.steps_left == 0;
        if self.cut {
            return;
        }
        let step = Step {
            kind,
            row: depth,
            chosen_row: Some(square.row).filter(|&row| row != depth),
            column: square.column,
            attacker: None,
            text,
            totals: self.totals,
            is_mistake,
            reads: Vec::new(),
        };
        self.steps_left = if (self.on_step)(&step).is_break() { 0 } else { self.steps_left - 1 };
    }

    fn go_on(&self) -> ControlFlow<Halt> {
        if self.cut { ControlFlow::Break(Halt::Asked) } else { ControlFlow::Continue(()) }
    }
}

impl TreeWatcher for Teller<'_> {
    fn chose(&mut self, row: usize, free: usize) {
        let free = counted(free as u64, "free square");
        self.reason = format!(": row {} has {free}, and no row has fewer", row + 1);
    }

    fn dequeued(&mut self, board: &[u8], waiting: usize) {
        let board: Vec<_> = board.iter().copied().map(usize::from).collect();
        self.parent = match board[..] {
            [] => " on the empty board".to_owned(),
            _ => format!(" on the board {}", draw::vector(&board)),
        };
        self.reason = format!(", just taken from a queue of {}", waiting + 1);
    }

    fn placed(&mut self, queen: Square, queens: usize) -> ControlFlow<Halt> {
        self.totals.placements += 1;
        self.queens.truncate(queens - 1);
        self.queens.push(queen);
        let text = format!("place {queen}{}{}", self.parent, std::mem::take(&mut self.reason));
        self.say(Kind::Place, queens - 1, queen, (text, false));
        self.go_on()
    }

    fn emptied(&mut self, row: usize) {
        self.reason = format!(", which leaves row {} no free square", row + 1);
    }

    fn removed(&mut self) {
        let Some(queen) = self.queens.pop() else { return };
        let text = format!("backtrack: remove {queen}{}", std::mem::take(&mut self.reason));
        self.say(Kind::Backtrack, self.queens.len(), queen, (text, false));
    }

    fn solved(&mut self, board: &[usize]) -> ControlFlow<Halt> {
        self.totals.solutions += 1;
        let words = solution(self.n, board, self.totals.solutions);
        self.say(Kind::Solution, self.n, Square::new(self.n, 0), words);
        if self.goal == Goal::First { ControlFlow::Break(Halt::Asked) } else { self.go_on() }
    }
}
