//! Turns the events of a solver that goes down the rows into the numbered steps of a textbook.

use std::mem::take;
use std::ops::ControlFlow;

use nqueens_core::validator::validate;
use nqueens_core::{Goal, Line, Mistake, Observer, Searcher, Size, Square, Work};

use crate::sink::{OnStep, Sink};
use crate::step::{Kind, Step};

/// Streams at most `most_steps` steps, and says whether the search had more.
pub fn walk(
    searcher: &dyn Searcher,
    n: Size,
    goal: Goal,
    most_steps: usize,
    on_step: OnStep<'_>,
) -> bool {
    let mut recorder = Recorder {
        n: n.get(),
        board: Vec::new(),
        pending: None,
        reads: Vec::new(),
        strays: Vec::new(),
        is_judged: false,
        sink: Sink::new(goal, most_steps, on_step),
    };
    searcher.observe(n, &mut recorder);
    recorder.refuse_pending();
    recorder.sink.cut
}

struct Recorder<'a> {
    n: usize,
    board: Vec<usize>,
    /// A column that was tried. Unless a queen is placed there next, the solver refused it.
    pending: Option<usize>,
    /// The cells read since the last step.
    reads: Vec<[usize; 2]>,
    /// Queens that the solver should have removed.
    strays: Vec<Square>,
    /// The full board has been announced as a solution.
    is_judged: bool,
    sink: Sink<'a>,
}

impl Recorder<'_> {
    /// Every step is in the row after the last queen, and has the cells read since the last step.
    fn send(&mut self, step: Step) {
        self.sink.send(Step { row: self.board.len(), reads: take(&mut self.reads), ..step });
    }

    fn next_square(&self, column: usize) -> Square {
        Square::new(self.board.len(), column)
    }

    fn refuse_pending(&mut self) {
        let Some(column) = self.pending.take() else { return };
        let square = self.next_square(column);
        // Of several attackers, name the one that the scan and the sets meet first.
        let queens = self.board.iter().enumerate().map(|(row, &column)| Square::new(row, column));
        let attack = queens
            .filter_map(|queen| Some((queen.line_to(square)?, queen)))
            .min_by_key(|attack| attack.0);
        let last_read = self.reads.last().map(|&[row, column]| Square::new(row, column));
        if let Some(stray) = last_read.filter(|cell| self.strays.contains(cell)) {
            let text = format!("attacked by the queen that was left behind at {stray}");
            return self.send(Step::new(Kind::Attacked, square.row, column, text));
        }
        let text = match attack {
            Some((line, queen)) => {
                format!("attacked by the queen at {queen}, along the {}", line_name(line))
            }
            None => "refused as attacked, though no queen on the board attacks it".to_owned(),
        };
        let attacker = attack.map(|(_, queen)| queen.row);
        self.send(Step { attacker, ..Step::new(Kind::Attacked, square.row, column, text) });
    }
}

fn line_name(line: Line) -> &'static str {
    match line {
        Line::Row => "row",
        Line::Column => "column",
        Line::Diagonal => "\\ diagonal",
        Line::AntiDiagonal => "/ diagonal",
    }
}

impl Observer for Recorder<'_> {
    fn tried(&mut self, column: usize) {
        self.refuse_pending();
        self.sink.totals.squares_tried += 1;
        self.pending = Some(column);
        let square = self.next_square(column);
        self.send(Step::new(Kind::Try, square.row, column, format!("try {square}")));
    }

    fn worked(&mut self, work: Work) {
        if let Work::Cell(Square { row, column }) = work {
            self.reads.push([row, column]);
        }
        self.sink.totals.work += 1;
    }

    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        self.pending.take_if(|tried| *tried == column);
        self.refuse_pending();
        self.sink.totals.placements += 1;
        let square = self.next_square(column);
        self.strays.retain(|&stray| stray != square);
        self.send(Step::new(Kind::Place, square.row, column, format!("place {square}")));
        self.board.push(column);
        self.is_judged = false;
        self.sink.after_placement()
    }

    fn left_behind(&mut self) {
        self.refuse_pending();
        let row = self.board.len().saturating_sub(1);
        self.strays.extend(self.board.last().map(|&column| Square::new(row, column)));
    }

    fn removed(&mut self) {
        self.refuse_pending();
        if self.board.len() == self.n && !self.is_judged {
            let text = match validate(self.n, &self.board) {
                Err(Mistake::Attack(a, b, line)) => format!(
                    "full board rejected: {b} is attacked by {a}, along the {}",
                    line_name(line)
                ),
                _ => "full board rejected".to_owned(),
            };
            self.send(Step::new(Kind::Rejected, self.n, 0, text));
        }
        if let Some(column) = self.board.pop() {
            let square = self.next_square(column);
            let is_mistake = self.strays.contains(&square);
            let text = if is_mistake {
                format!("backtrack, but the queen at {square} is NOT removed")
            } else {
                format!("backtrack: remove {square}")
            };
            self.send(Step { is_mistake, ..Step::new(Kind::Backtrack, square.row, column, text) });
        }
    }

    fn solved(&mut self) -> ControlFlow<()> {
        self.is_judged = true;
        let step = self.sink.solution(self.n, &self.board);
        self.send(step);
        self.sink.after_solution()
    }

    fn mirrored(&mut self) -> ControlFlow<()> {
        let image: Vec<_> = self.board.iter().map(|&column| self.n - 1 - column).collect();
        let mut step = self.sink.solution(self.n, &image);
        step.text += " (the mirror image of this board)";
        self.send(step);
        self.sink.after_solution()
    }
}
