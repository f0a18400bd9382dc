//! Variations on the problem: given queens, blocked squares, and solutions up to symmetry.
//!
//! No solver knows about them. A [`Guide`] answers [`Observer::allows`], and so steers any solver
//! away from the branches that cannot fit.

use std::ops::ControlFlow;

use crate::listeners::Boards;
use crate::look_ahead::{attacked, can_be_filled};
use crate::{Observer, OnBoard, Size, Square, symmetry};

/// For each row, a mask of the columns where a queen may still go.
type OpenSquares = [u32; Size::MAX];

/// So few rows are quicker to search than to look ahead in.
const FEW_ROWS: usize = 11;

/// A board with conditions on its solutions.
#[derive(Clone, Debug)]
pub struct Puzzle {
    size: Size,
    open: OpenSquares,
    unique: bool,
}

impl Puzzle {
    /// The solutions that have a queen on each of `queens` and none on `blocked`. The error says
    /// why there can be no such puzzle.
    pub fn new(size: Size, queens: &[Square], blocked: &[Square]) -> Result<Self, String> {
        let n = size.get();
        if let Some(&square) = queens.iter().chain(blocked).find(|s| s.row >= n || s.column >= n) {
            return Err(format!("{square} is off the board: rows and columns run from 1 to {n}"));
        }
        let mut open = [size.full_mask(); Size::MAX];
        for (index, &queen) in queens.iter().enumerate() {
            if blocked.contains(&queen) {
                return Err(format!(
                    "{queen} is both given a queen and blocked: drop one of the two"
                ));
            }
            for &earlier in &queens[..index] {
                if let Some(line) = earlier.line_to(queen) {
                    return Err(format!(
                        "the given queens at {earlier} and {queen} attack each other along a {line}: move one of them"
                    ));
                }
            }
            open[queen.row] = 1 << queen.column;
        }
        for square in blocked {
            open[square.row] &= !(1 << square.column);
        }
        settle_forced_queens(&mut open[..n]);
        if !can_be_filled(&open[..n], size.full_mask()) {
            open.fill(0);
        }
        Ok(Self { size, open, unique: false })
    }

    /// One solution of each group that rotations and reflections turn into each other.
    pub fn unique(size: Size) -> Self {
        Self { size, open: [size.full_mask(); Size::MAX], unique: true }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// For each row, a mask of the columns where a queen may go.
    pub fn open_squares(&self) -> &[u32] {
        &self.open[..self.size.get()]
    }

    /// Does this solution keep to the conditions?
    pub fn admits(&self, board: &[usize]) -> bool {
        let on_open_square = |(&column, open): (&usize, &u32)| open >> column & 1 == 1;
        board.iter().zip(&self.open).all(on_open_square)
            && (!self.unique || symmetry::is_canonical(board))
    }
}

/// A row with one open square has its queen there, which may force another row in turn.
fn settle_forced_queens(open: &mut [u32]) {
    for _ in 0..open.len() {
        for row in 0..open.len() {
            if open[row].is_power_of_two() {
                close_attacked(open, Square::new(row, open[row].trailing_zeros() as usize));
            }
        }
    }
}

fn close_attacked(open: &mut [u32], queen: Square) {
    for (row, squares) in open.iter_mut().enumerate().filter(|&(row, _)| row != queen.row) {
        *squares &= !attacked(queen.column, row.abs_diff(queen.row));
    }
}

/// Refuses a placement after which the later rows could not all be filled.
pub(crate) struct Guide<'a> {
    puzzle: &'a Puzzle,
    boards: Boards<'a>,
    /// The open squares with 0, 1, … queens on the board.
    open: Vec<OpenSquares>,
    /// The queen whose effect was worked out last. It is nearly always the next one placed.
    considered: Option<Square>,
}

impl<'a> Guide<'a> {
    pub fn new(puzzle: &'a Puzzle, on_board: OnBoard<'a>) -> Self {
        Self {
            puzzle,
            boards: Boards::new(on_board),
            open: vec![puzzle.open; Size::MAX + 1],
            considered: None,
        }
    }

    /// The open squares of the rows below a queen that is about to be placed.
    fn open_after(&mut self, queen: Square) -> &[u32] {
        let n = self.puzzle.size.get();
        self.considered = Some(queen);
        self.open[queen.row + 1] = self.open[queen.row];
        let open = &mut self.open[queen.row + 1][queen.row..n];
        close_attacked(open, Square::new(0, queen.column));
        if self.puzzle.unique && queen.row == 0 {
            symmetry::close_squares_nearer_a_corner(open, queen.column);
        }
        &open[1..]
    }
}

impl Observer for Guide<'_> {
    fn allows(&mut self, column: usize) -> bool {
        let row = self.boards.board().len();
        if self.open[row][row] >> column & 1 == 0 {
            return false;
        }
        let below = self.open_after(Square::new(row, column));
        let columns_left = below.iter().fold(0, |all, open| all | open);
        !below.contains(&0)
            && columns_left.count_ones() as usize >= below.len()
            && (below.len() <= FEW_ROWS || can_be_filled(below, columns_left))
    }

    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        let queen = Square::new(self.boards.board().len(), column);
        if self.considered != Some(queen) {
            self.open_after(queen);
        }
        self.boards.placed(column)
    }

    fn removed(&mut self) {
        self.boards.removed();
    }

    fn solved(&mut self) -> ControlFlow<()> {
        if self.puzzle.admits(self.boards.board()) {
            self.boards.solved()?;
        }
        ControlFlow::Continue(())
    }
}
