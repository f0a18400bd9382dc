//! Judges the boards of a reading.

use std::fmt;

use foldhash::{HashMap, HashMapExt};
use nqueens_core::validator::validate;

use crate::draft::{Damage, ProblemKind};
use crate::limits::PROBLEMS_KEPT;
use crate::reading::Reading;

/// Which boards are solutions, and what is wrong with the rest.
pub struct Audit<'a> {
    /// The different solutions.
    pub valid: Vec<&'a [usize]>,
    /// The first few problems.
    pub problems: Vec<Problem>,
    /// How many there are in all.
    pub problem_count: usize,
}

impl<'a> Audit<'a> {
    pub fn of(reading: &'a Reading) -> Self {
        let mut audit = Self { valid: Vec::new(), problems: Vec::new(), problem_count: 0 };
        let mut seen = HashMap::with_capacity(reading.entries.len());
        for (index, entry) in reading.entries.iter().enumerate() {
            let number = index + 1;
            let line = entry.line;
            let board = match &entry.board {
                Ok(board) => board,
                Err(Damage(kind, why)) => {
                    audit.note(line, *kind, || format!("board {number}: {why}"));
                    continue;
                }
            };
            if let Err(mistake) = validate(board.len(), board) {
                let describe =
                    || format!("board {number}: {}", mistake.on_board(board.len(), board));
                audit.note(line, ProblemKind::Invalid, describe);
                continue;
            }
            let (first, first_line) = *seen.entry(&board[..]).or_insert((number, line));
            if first == number {
                audit.valid.push(board);
            } else {
                let describe =
                    || format!("board {number} repeats board {first}, on line {first_line}");
                audit.note(line, ProblemKind::Repeat, describe);
            }
        }
        audit
    }

    fn note(&mut self, line: usize, kind: ProblemKind, describe: impl FnOnce() -> String) {
        self.problem_count += 1;
        if self.problems.len() < PROBLEMS_KEPT {
            self.problems.push(Problem { line, kind, description: describe() });
        }
    }
}

/// A damaged, invalid or repeated board.
pub struct Problem {
    /// Where it is, from 1.
    pub line: usize,
    pub kind: ProblemKind,
    /// One sentence, then the board if it helps.
    pub description: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, {}", self.line, self.description)
    }
}
