//! How a variant describes itself to the reports.

/// A variant's name and the facts about it that no run can measure.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct About {
    /// What users type after `--variants`.
    pub name: &'static str,
    /// Its idea, in one line.
    pub summary: &'static str,
    /// A proven upper bound on the time to count, or to end if it cannot count, or empty.
    pub bound: &'static str,
    /// A proven upper bound on its memory, or empty.
    pub space: &'static str,
    /// What one call of [`Observer::worked`](crate::Observer::worked) counts, or empty.
    pub unit: &'static str,
    /// Its part in the report's lesson.
    pub technique: Technique,
}

impl About {
    /// A description with no bound, unit or technique yet.
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        Self { name, summary, bound: "", space: "", unit: "", technique: Technique::Other }
    }

    /// Sets the proven bound, such as `O(n·n!)`.
    pub const fn bound(self, bound: &'static str) -> Self {
        Self { bound, ..self }
    }

    /// Sets the proven bound on memory, such as `O(n)`.
    pub const fn space(self, space: &'static str) -> Self {
        Self { space, ..self }
    }

    /// Sets the unit of work: plural, and plain ASCII because it goes into CSV files.
    pub const fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// Sets the technique.
    pub const fn technique(self, technique: Technique) -> Self {
        Self { technique, ..self }
    }
}

/// The rungs of the ladder, then the ideas beyond it. The report explains techniques, and never looks for a solver by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// Judges every board that has one queen a row.
    Exhaustive,
    /// Judges every permutation of the columns.
    Permutations,
    /// Backtracks, and reads the board to test a square.
    Scan,
    /// Backtracks, and asks hash sets.
    Sets,
    /// Backtracks, and asks arrays.
    Arrays,
    /// Backtracks with bit masks, by recursion.
    Masks,
    /// Backtracks with bit masks and an explicit stack.
    Stack,
    /// Counts by every means that one thread has.
    Tuned,
    /// Counts on several threads.
    Threads,
    /// Somebody's own.
    Other,
    /// Walks the backtracking tree a level at a time.
    Queue,
    /// Backtracks as soon as a later row has no free square.
    LookAhead,
    /// Looks ahead, and fills the tightest row next.
    FewestFirst,
    /// Makes the best move, for as long as one helps.
    Climb,
    /// Climbs, and also crosses level ground.
    Sideways,
    /// Moves one attacked queen at a time.
    MinConflicts,
    /// Places nearly all queens at random, and mends the rest by swaps.
    Swaps,
    /// Writes a solution down without searching.
    Formula,
    /// Backtracks, and asks hash sets that have a cheap hash function.
    FastSets,
}

impl Technique {
    /// The word that stands for it in a saved run.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Exhaustive => "exhaustive",
            Self::Permutations => "permutations",
            Self::Scan => "scan",
            Self::Sets => "sets",
            Self::Arrays => "arrays",
            Self::Masks => "masks",
            Self::Stack => "stack",
            Self::Tuned => "tuned",
            Self::Threads => "threads",
            Self::Other => "other",
            Self::Queue => "queue",
            Self::LookAhead => "look-ahead",
            Self::FewestFirst => "fewest-first",
            Self::Climb => "climb",
            Self::Sideways => "sideways",
            Self::MinConflicts => "min-conflicts",
            Self::Swaps => "swaps",
            Self::Formula => "formula",
            Self::FastSets => "fast-sets",
        }
    }
}
