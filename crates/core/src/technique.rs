//! The ideas that the built-in solvers stand for, and the proven cost of those that backtrack.

/// The report explains techniques, and never looks for a solver by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// Judges every board that has one queen a row.
    Exhaustive,
    /// Judges every permutation of the columns.
    Permutations,
    /// Backtracks, and reads the board to test a square.
    Scan,
    /// Backtracks, and asks hash sets.
    Sets,
    /// Backtracks, and asks hash sets that have a cheap hash function.
    FastSets,
    /// Backtracks, and asks arrays.
    Arrays,
    /// Backtracks with bit masks, by recursion.
    Masks,
    /// Backtracks with bit masks and an explicit stack.
    Stack,
    /// Backtracks with bit masks, over half of the first row.
    Mirror,
    /// Counts by every means that one thread has.
    Tuned,
    /// Counts on several threads.
    Threads,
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
    /// Somebody's own.
    Other,
}

impl Technique {
    /// Those that walk the backtracking tree, and differ only in their work at a node.
    pub const BACKTRACKING: [Self; 6] =
        [Self::Scan, Self::Sets, Self::FastSets, Self::Arrays, Self::Masks, Self::Stack];

    /// What `docs/complexity.md` proves, if it is one of those.
    pub const fn bounds(self) -> Option<Bounds> {
        match self {
            Self::Scan => Some(Bounds { node_power: 2, space_power: 2 }),
            Self::Sets | Self::FastSets | Self::Arrays => {
                Some(Bounds { node_power: 1, space_power: 1 })
            }
            Self::Masks | Self::Stack => Some(Bounds { node_power: 0, space_power: 1 }),
            _ => None,
        }
    }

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
            Self::Mirror => "mirror",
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

/// Tight bounds, as powers of n from 0 to 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The work at a node grows like n to this power.
    pub node_power: u8,
    /// Memory grows like n to this power.
    pub space_power: u8,
}

impl Bounds {
    const POWERS: [&str; 3] = ["Θ(1)", "Θ(n)", "Θ(n²)"];

    /// The work at one node.
    pub const fn node(self) -> &'static str {
        Self::POWERS[self.node_power as usize]
    }

    /// The work on a whole tree of V nodes.
    pub const fn time(self) -> &'static str {
        ["Θ(V)", "Θ(n·V)", "Θ(n²·V)"][self.node_power as usize]
    }

    /// A looser bound on that, with no V in it.
    pub const fn time_in_n(self) -> &'static str {
        ["O(n!)", "O(n·n!)", "O(n²·n!)"][self.node_power as usize]
    }

    /// The memory.
    pub const fn space(self) -> &'static str {
        Self::POWERS[self.space_power as usize]
    }
}
