//! A program's lines, and how often each ran at several sizes. `growth` says what that means.
//!
//! Fitting a power to each line's count is from Goldsmith, Aiken and Wilkerson, "Measuring empirical
//! computational complexity" (2007). Here each count is first divided by the size of the tree.

mod growth;

use serde::{Deserialize, Serialize};

pub use self::growth::{AT_LEAST, Growth, Role, class_name};
use crate::{SearchTree, Task};

pub struct Explanation {
    pub name: String,
    /// `First` if its search stops at one solution.
    pub task: Task,
    pub lines: Vec<Line>,
    /// Ascending. There is at least one.
    pub sizes: Vec<Counted>,
    /// The index of the line that starts its recursive search.
    pub search: Option<usize>,
    pub tree: Option<KnownTree>,
    /// Its text speaks of chance, and no known tree shows that its counts are steady.
    pub may_vary: bool,
}

pub struct Line {
    /// Such as "line 7", or in a notebook "cell 2, line 3".
    pub place: String,
    pub text: String,
    /// The name of the function that starts here, if that calls itself.
    pub recursion: Option<String>,
    pub unseen: Option<Unseen>,
}

/// Work that a line may do, and that no count shows. A name is that of the function that it calls.
pub enum Unseen {
    Search(String),
    Copy,
    Call(String),
}

/// One run.
pub struct Counted {
    pub n: usize,
    /// One for each line.
    pub lines: Vec<Counts>,
    /// Those of its known tree, or else the calls of its search.
    pub nodes: Option<u64>,
    /// What plain backtracking visits and finds in the same task.
    pub usual_nodes: u64,
    pub solutions: u64,
}

/// What one line did in one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub runs: u64,
    /// Of the function that starts here.
    pub calls: u64,
    /// The items of lists that it went through, and that it built or copied. Only Python shows these.
    pub searched: u64,
    pub copied: u64,
}

impl Counts {
    pub fn ran(&mut self, runs: u64) {
        self.runs = self.runs.max(runs);
    }

    pub fn items(self) -> u64 {
        self.searched + self.copied
    }

    /// A `figure` well above the runs means that the line hides a loop.
    pub fn hides(self, figure: fn(Self) -> u64) -> bool {
        figure(self) > 2 * self.runs
    }

    /// A line that goes through a list takes a step for each item.
    pub fn steps(self) -> u64 {
        self.runs.max(self.items())
    }
}

/// At every size, one line's count equals a figure of this tree.
pub struct KnownTree {
    pub kind: SearchTree,
    /// That figure, in words.
    pub figure: String,
    /// The index of that line.
    pub line: usize,
}

impl Explanation {
    pub fn largest(&self) -> &Counted {
        &self.sizes[self.sizes.len() - 1]
    }

    /// The name of its recursive search.
    pub fn function(&self) -> Option<&str> {
        self.lines[self.search?].recursion.as_deref()
    }
}
