//! The steps that a search is told in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub kind: Kind,
    /// The queens placed before this one, which is usually the square's row from 0; for a full board, n.
    pub row: usize,
    /// The square's row, if the search does not take the rows in order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen_row: Option<usize>,
    /// The square's column from 0.
    pub column: usize,
    /// The row of the queen that attacks the square.
    pub attacker: Option<usize>,
    /// The step in words.
    pub text: String,
    /// The counters after this step.
    pub totals: Totals,
    /// It is a solution that the validator refuses, or a backtrack that leaves its queen behind.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_mistake: bool,
    /// The cells that the solver read to reach this verdict on a square, as row and column from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reads: Vec<[usize; 2]>,
    /// A later row that this placement leaves with no free square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub emptied: Option<usize>,
}

impl Step {
    pub(crate) fn new(kind: Kind, row: usize, column: usize, text: String) -> Self {
        Self { kind, row, column, text, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A square is tested.
    #[default]
    Try,
    /// The square failed the test.
    Attacked,
    /// A queen is put on the square.
    Place,
    /// The queen is taken off again.
    Backtrack,
    /// The board is full and right.
    Solution,
    /// The board is full and wrong, which only happens without pruning.
    Rejected,
}

/// Running counters, with the meanings of `work.csv`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub squares_tried: u64,
    pub placements: u64,
    pub work: u64,
    pub solutions: u64,
}
