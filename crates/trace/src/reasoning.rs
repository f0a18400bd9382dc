//! How the scan, the sets and the masks each judge the squares of a trace.
//!
//! Nothing here works that out. The real solvers are run, and their events are recorded by position.

use std::collections::BTreeMap;
use std::mem::take;
use std::ops::ControlFlow;

use nqueens_core::{Line, Observer, Searcher, Size, Work};
use serde::{Deserialize, Serialize};

use crate::step::{Kind, Step};

/// A solver is followed for as many placements as the trace has steps, which is enough when both
/// search in one order. This many cover a small board in any order.
const FEWEST_PLACEMENTS: usize = 2000;

/// Work on squares that the traced solver skips, by the place of its solver in the list.
type Unseen = BTreeMap<usize, u64>;

/// Both maps are keyed by columns from 0, joined with commas: `1,3` is two queens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reasoning {
    /// What the solvers hold with these queens on the board.
    pub positions: BTreeMap<String, Position>,
    /// How they test the last of these squares, with queens on the others.
    pub tests: BTreeMap<String, Test>,
}

/// The solvers' state. A part is missing if that solver never gets here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Each queen's keys in the three sets.
    pub keys: Option<Vec<Vec<isize>>>,
    /// The three masks of the next row.
    pub masks: Option<[u32; 3]>,
    /// The same, as a second solver with masks computes them: the iterative one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stacked_masks: Option<[u32; 3]>,
    /// What is done unseen before the last of these queens is taken back.
    #[serde(default, skip_serializing_if = "Unseen::is_empty")]
    pub unseen: Unseen,
}

/// The test of one square.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Test {
    /// The cells that the scan reads, in order, as row and column from 0.
    pub cells: Vec<[usize; 2]>,
    /// The keys that the sets are asked for, in order.
    pub lookups: Vec<isize>,
    /// Did the solvers try it at all?
    pub tried: bool,
    /// What is done unseen before this square has its turn.
    #[serde(default, skip_serializing_if = "Unseen::is_empty")]
    pub unseen: Unseen,
}

impl Reasoning {
    /// Runs each of `solvers`, and keeps what bears on `steps`.
    pub fn gather(solvers: &[&dyn Searcher], n: Size, steps: &[Step]) -> Self {
        let mut reasoning = Self::default();
        let mut board = Vec::new();
        let mut furthest = Vec::new();
        reasoning.positions.entry(String::new()).or_default();
        for step in steps.iter().filter(|step| matches!(step.kind, Kind::Try | Kind::Place)) {
            board.truncate(step.row);
            board.push(step.column);
            furthest = furthest.max(board.clone());
            reasoning.tests.entry(key(&board)).or_default();
            if step.kind == Kind::Place {
                reasoning.positions.entry(key(&board)).or_default();
            }
        }
        for (place, solver) in solvers.iter().enumerate() {
            let mut recorder = Recorder {
                placements_left: steps.len().max(FEWEST_PLACEMENTS),
                furthest: &furthest,
                place,
                is_second_with_masks: reasoning.positions[""].masks.is_some(),
                reasoning,
                ..Recorder::default()
            };
            solver.observe(n, &mut recorder);
            reasoning = recorder.reasoning;
        }
        reasoning
    }
}

pub(crate) fn key(columns: &[usize]) -> String {
    columns.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

#[derive(Default)]
struct Recorder<'a> {
    reasoning: Reasoning,
    board: Vec<usize>,
    /// A queen is placed only after all three of its keys were looked up, so those are the
    /// sets' contents. The last entry belongs to the square being tested.
    keys: Vec<Vec<isize>>,
    test: Option<String>,
    placements_left: usize,
    /// The last board of the trace, in the order in which backtracking meets them.
    furthest: &'a [usize],
    place: usize,
    is_second_with_masks: bool,
    /// The work since the last event that the trace has too.
    unseen: u64,
}

impl Recorder<'_> {
    fn position(&mut self) -> Option<&mut Position> {
        self.reasoning.positions.get_mut(&key(&self.board))
    }

    fn test(&mut self) -> Option<&mut Test> {
        self.reasoning.tests.get_mut(self.test.as_ref()?)
    }

    /// The square in this column of the next row has its turn.
    fn reach(&mut self, column: usize) {
        let square = key(&[&self.board[..], &[column]].concat());
        if let Some(test) = self.reasoning.tests.get_mut(&square)
            && self.unseen > 0
        {
            test.unseen.insert(self.place, take(&mut self.unseen));
        }
        self.test = Some(square);
    }

    fn record_keys(&mut self) {
        let keys = self.keys[..self.board.len()].to_vec();
        if let Some(position) = self.position() {
            position.keys = Some(keys);
        }
    }
}

impl Observer for Recorder<'_> {
    fn tried(&mut self, column: usize) {
        self.reach(column);
        if let Some(test) = self.test() {
            test.tried = true;
        }
    }

    fn worked(&mut self, work: Work) {
        match work {
            Work::Cell(square) => match self.test() {
                Some(test) => test.cells.push([square.row, square.column]),
                None => self.unseen += 1,
            },
            Work::Lookup(line, key) => {
                let row = self.board.len();
                if line == Line::Column {
                    self.keys.truncate(row);
                    self.keys.push(Vec::new());
                    self.record_keys();
                }
                self.keys[row].push(key);
                match self.test() {
                    Some(test) => test.lookups.push(key),
                    None => self.unseen += 1,
                }
            }
            Work::Masks(columns, diagonals, anti_diagonals) => {
                let masks = Some([columns, diagonals, anti_diagonals]);
                let is_second = self.is_second_with_masks;
                match self.position() {
                    Some(position) if is_second => position.stacked_masks = masks,
                    Some(position) => position.masks = masks,
                    None => self.unseen += 1,
                }
            }
            Work::Step => {}
        }
    }

    fn placed(&mut self, column: usize) -> ControlFlow<()> {
        self.reach(column);
        self.board.push(column);
        if self.keys.len() == self.board.len() {
            self.record_keys();
        }
        self.placements_left -= 1;
        let is_past = self.board[..] > *self.furthest && !self.board.starts_with(self.furthest);
        if is_past || self.placements_left == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn removed(&mut self) {
        if let Some(position) = self.reasoning.positions.get_mut(&key(&self.board))
            && self.unseen > 0
        {
            position.unseen.insert(self.place, take(&mut self.unseen));
        }
        self.board.pop();
    }
}
