//! Turns the events of a search that names whole squares into numbered steps.

use std::ops::ControlFlow;

use nqueens_core::{Goal, Halt, Lister, Square, TreeWatcher, draw};

use crate::sink::{OnStep, Sink};
use crate::step::{Kind, Step};
use crate::units::counted;

/// Streams at most `most_steps` steps, and says whether the search had more.
pub fn walk(
    lister: &dyn Lister,
    n: usize,
    goal: Goal,
    most_steps: usize,
    on_step: OnStep<'_>,
) -> bool {
    let mut recorder = Recorder {
        n,
        queens: Vec::new(),
        reason: String::new(),
        parent: String::new(),
        sink: Sink::new(goal, most_steps, on_step),
    };
    let ending = lister.watch(n, &mut recorder);
    recorder.sink.cut || matches!(ending, ControlFlow::Break(Halt::OutOfMemory(_)))
}

struct Recorder<'a> {
    n: usize,
    /// In the order of their placing.
    queens: Vec<Square>,
    /// Why the next step is taken, to follow its words.
    reason: String,
    /// Which board the next queens go on, in a search that holds many.
    parent: String,
    sink: Sink<'a>,
}

impl Recorder<'_> {
    /// Sends a step about `queen`, which comes after `depth` others.
    fn send(&mut self, kind: Kind, depth: usize, queen: Square, action: String) {
        let text = action + &std::mem::take(&mut self.reason);
        let chosen_row = if queen.row == depth { None } else { Some(queen.row) };
        self.sink.send(Step { chosen_row, ..Step::new(kind, depth, queen.column, text) });
    }
}

impl TreeWatcher for Recorder<'_> {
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
        self.sink.totals.placements += 1;
        self.queens.truncate(queens - 1);
        self.send(Kind::Place, queens - 1, queen, format!("place {queen}{}", self.parent));
        self.queens.push(queen);
        self.sink.after_placement().map_break(|()| Halt::Asked)
    }

    fn emptied(&mut self, row: usize) {
        self.reason = format!(", which leaves row {} no free square", row + 1);
    }

    fn removed(&mut self) {
        let Some(queen) = self.queens.pop() else { return };
        self.send(Kind::Backtrack, self.queens.len(), queen, format!("backtrack: remove {queen}"));
    }

    fn solved(&mut self, board: &[usize]) -> ControlFlow<Halt> {
        let step = self.sink.solution(self.n, board);
        self.sink.send(step);
        self.sink.after_solution().map_break(|()| Halt::Asked)
    }
}
