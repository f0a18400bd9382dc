//! Turns the events of a search that names whole squares into numbered steps.

use std::mem::take;
use std::ops::ControlFlow;

use nqueens_core::{Goal, Square, draw};
use nqueens_extras::{Event, Halt, Lister};
use nqueens_text::units::counted;

use crate::sink::{OnStep, Sink};
use crate::step::{Kind, Step};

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
        placement: None,
        sink: Sink::new(goal, most_steps, on_step),
    };
    let ending =
        lister.watch(n, &mut |event: Event<'_>| recorder.hear(event).map_break(|()| Halt::Asked));
    recorder.send_placement();
    recorder.sink.cut || matches!(ending, ControlFlow::Break(Halt::OutOfMemory(_)))
}

struct Recorder<'a> {
    n: usize,
    /// In the order of their placing.
    queens: Vec<Square>,
    /// Why the next queen is placed, to follow its words.
    reason: String,
    /// Which board the next queens go on, in a search that holds many.
    parent: String,
    /// The last placement. It waits, because it may prove to have emptied a row.
    placement: Option<Step>,
    sink: Sink<'a>,
}

impl Recorder<'_> {
    fn hear(&mut self, event: Event<'_>) -> ControlFlow<()> {
        match event {
            Event::Chose { row, free } => {
                let free = counted(free as u64, "free square");
                self.reason = format!(": row {} has {free}, and no row has fewer", row + 1);
            }
            Event::Dequeued { board, waiting } => {
                let board: Vec<_> = board.iter().copied().map(usize::from).collect();
                self.parent = match board[..] {
                    [] => " on the empty board".to_owned(),
                    _ => format!(" on the board {}", draw::vector(&board)),
                };
                self.reason = format!(", just taken from a queue of {}", waiting + 1);
            }
            Event::Placed { queen, queens } => {
                self.send_placement();
                self.sink.totals.placements += 1;
                self.queens.truncate(queens - 1);
                let text = format!("place {queen}{}{}", self.parent, take(&mut self.reason));
                self.placement = Some(step_about(Kind::Place, queens - 1, queen, text));
                self.queens.push(queen);
                return self.sink.after_placement();
            }
            Event::Emptied(row) => {
                if let Some(step) = &mut self.placement {
                    step.text += &format!(". That leaves row {} no free square", row + 1);
                    step.emptied = Some(row);
                }
            }
            Event::Removed => {
                self.send_placement();
                if let Some(queen) = self.queens.pop() {
                    let text = format!("backtrack: remove {queen}");
                    self.sink.send(step_about(Kind::Backtrack, self.queens.len(), queen, text));
                }
            }
            Event::Solved(board) => {
                self.send_placement();
                let step = self.sink.solution(self.n, board);
                self.sink.send(step);
                return self.sink.after_solution();
            }
        }
        ControlFlow::Continue(())
    }

    fn send_placement(&mut self) {
        if let Some(step) = self.placement.take() {
            self.sink.send(step);
        }
    }
}

/// A step about `queen`, which comes after `depth` others.
fn step_about(kind: Kind, depth: usize, queen: Square, text: String) -> Step {
    let chosen_row = if queen.row == depth { None } else { Some(queen.row) };
    Step { chosen_row, ..Step::new(kind, depth, queen.column, text) }
}
