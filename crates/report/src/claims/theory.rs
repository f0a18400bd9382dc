//! What is proven about each way to backtrack. No run is needed for it.

use nqueens_core::Technique;
use nqueens_study::Subject;

#[derive(Clone, Copy)]
pub struct Theory {
    /// How it finds a safe square, to follow the variant's name.
    pub idea: &'static str,
    /// The work at a node grows like n to this power.
    pub exponent: u8,
    pub holds: &'static str,
    /// Memory grows like n to this power.
    pub space_exponent: u8,
}

const SCAN: Theory = Theory {
    idea: "keeps the board as a grid of 0 and 1. Its function `is_attack` tests one square. It reads the cells above \
           that square, along the column and both diagonals, until it meets a queen.",
    exponent: 2,
    holds: "n × n cells, and n calls",
    space_exponent: 2,
};
const SETS: Theory = Theory {
    idea: "remembers the attacked columns and diagonals in three hash sets. A set stores numbers, called keys, and \
           a lookup asks whether it has a key. So a test is at most three lookups. A hash function turns each key into a \
           place in the set's table. This solver uses Rust's default one, SipHash.",
    exponent: 1,
    holds: "3n keys, and n calls",
    space_exponent: 1,
};
const FAST_SETS: Theory = Theory {
    idea: "is the solver with three hash sets, with one change. Its hash function is little more than one multiplication.",
    ..SETS
};
const ARRAYS: Theory = Theory {
    idea: "remembers the attacked columns and diagonals in three arrays of true and false, so a test is at most three lookups.",
    holds: "5n flags, and n calls",
    ..SETS
};
const MASKS: Theory = Theory {
    idea: "keeps the attacked squares of the next row in three masks. A mask is an integer with one bit for each \
           column. A few bit operations give all the safe squares of the row at once.",
    exponent: 0,
    holds: "three masks in each of n calls",
    space_exponent: 1,
};
const STACK: Theory = Theory {
    idea: "uses three bit masks, but no recursion. It is one loop, which keeps the masks of the earlier rows on a stack of its own.",
    holds: "its own stack of n rows",
    ..MASKS
};

impl Theory {
    pub fn of(subject: &Subject) -> Option<Self> {
        let every = [
            (Technique::Scan, SCAN),
            (Technique::Sets, SETS),
            (Technique::FastSets, FAST_SETS),
            (Technique::Arrays, ARRAYS),
            (Technique::Masks, MASKS),
            (Technique::Stack, STACK),
        ];
        Some(every.into_iter().find(|row| subject.uses(row.0))?.1)
    }

    /// The work on a whole tree of N nodes.
    pub fn tight_bound(&self) -> &'static str {
        ["Θ(N)", "Θ(n·N)", "Θ(n²·N)"][usize::from(self.exponent)]
    }

    pub fn node_bound(&self) -> &'static str {
        bound(self.exponent)
    }

    pub fn space_bound(&self) -> &'static str {
        bound(self.space_exponent)
    }
}

fn bound(exponent: u8) -> &'static str {
    ["O(1)", "O(n)", "O(n²)"][usize::from(exponent)]
}

/// Those of `subjects` that have been analysed, and have not failed.
pub fn analysed<'a>(subjects: &[&'a Subject]) -> Vec<(&'a Subject, Theory)> {
    let right = subjects.iter().filter(|subject| !subject.verdict.outcome.is_failure());
    right.filter_map(|&subject| Some((subject, Theory::of(subject)?))).collect()
}

/// Those whose work at a node grows like n to this power.
pub fn with_exponent<'a>(subjects: &[&'a Subject], exponent: u8) -> Vec<&'a Subject> {
    let alike = analysed(subjects).into_iter().filter(|(_, theory)| theory.exponent == exponent);
    alike.map(|(subject, _)| subject).collect()
}
