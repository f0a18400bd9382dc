//! The one list of variants. Nothing else in the workspace depends on a solver.

mod entry;

pub use entry::RegistryEntry;
use nqueens_core::{Finder, Lister, Searcher, Size, Variant};
pub use nqueens_tuned::{MOST_THREADS, engine_with, instruction_sets, use_threads, usual_threads};

/// The variants that run by default, from the bottom of the ladder to the top.
pub static DEFAULT: &[&dyn Variant] = &[
    &nqueens_brute_force::BruteForce,
    &nqueens_permutations::Permutations,
    &nqueens_board_scan::BoardScan,
    &nqueens_hash_set::HashSets,
    &nqueens_hash_set::FastHash,
    &nqueens_flag_arrays::FlagArrays,
    &nqueens_bitmask::Bitmask,
    &nqueens_iterative::Iterative,
    &nqueens_tuned::Tuned,
    &nqueens_tuned::Parallel,
    // `cargo xtask new` adds solvers above this line.
];

/// The four that the project is about, which `--variants main` names.
pub static MAIN: &[&dyn Variant] = &[
    &nqueens_board_scan::BoardScan,
    &nqueens_hash_set::HashSets,
    &nqueens_bitmask::Bitmask,
    &nqueens_iterative::Iterative,
];

/// Wrong on purpose, and run only when named.
pub static FAULTY: &[&dyn Variant] = &[
    &nqueens_faulty::FaultyColumn {},
    &nqueens_faulty::FaultyDiagonal {},
    &nqueens_faulty::FaultyUndo {},
];

/// Exhaustive searches in another order. They run only when named.
static EXPLORERS: &[&dyn Lister] = &[
    &nqueens_breadth_first::BreadthFirst,
    &nqueens_forward_check::ForwardCheck,
    &nqueens_fewest_first::FewestFirst,
];

/// Solvers that only find one board. They run only when named.
static FINDERS: &[&dyn Finder] = &[
    &nqueens_hill_climb::HillClimb,
    &nqueens_hill_sideways::HillSideways,
    &nqueens_min_conflicts::MinConflicts,
    &nqueens_swap_repair::SwapRepair,
    &nqueens_construction::Construction,
];

/// Supplies the set of boards that other lists are compared with.
pub static REFERENCE: &dyn Searcher = &nqueens_bitmask::Bitmask;

/// Lists boards for `solve`.
pub static LISTER: &dyn Variant = &nqueens_bitmask::Bitmask;

/// Gives `solve` its board where a mask is too narrow.
pub static BUILDER: &dyn Finder = &nqueens_construction::Construction;

/// Counts for `solve --count`.
pub static FASTEST: &dyn Variant = &nqueens_tuned::Parallel;

/// Is traced unless another variant is named.
pub static TEXTBOOK: &dyn Variant = &nqueens_board_scan::BoardScan;

/// The compiler that built the solvers.
pub const COMPILER: &str = env!("NQUEENS_COMPILER");

/// Every solver, whatever it can do, the faulty ones last.
pub fn entries() -> impl Iterator<Item = RegistryEntry> {
    let counting = |list: &'static [_]| list.iter().copied().map(RegistryEntry::counting);
    let finding = FINDERS.iter().copied().map(RegistryEntry::finding);
    let exploring = EXPLORERS.iter().copied().map(RegistryEntry::exploring);
    counting(DEFAULT).chain(exploring).chain(finding).chain(counting(FAULTY))
}

/// What `--variants large` names: those that go past a mask's width, and one that does not.
pub fn large() -> impl Iterator<Item = RegistryEntry> {
    let wide = entries().filter(|entry| entry.largest_size() > Size::MAX);
    [RegistryEntry::counting(LISTER)].into_iter().chain(wide)
}

/// The solver with this name.
pub fn entry(name: &str) -> Option<RegistryEntry> {
    entries().find(|entry| entry.about().name == name)
}

/// Every [`Variant`], the faulty ones last.
pub fn all() -> impl Iterator<Item = &'static dyn Variant> {
    DEFAULT.iter().chain(FAULTY).copied()
}

/// The [`Variant`] with this name.
pub fn find(name: &str) -> Option<&'static dyn Variant> {
    all().find(|variant| variant.about().name == name)
}

/// The three ways to find a safe square: the scan, the sets and the masks.
pub fn families() -> [&'static dyn Searcher; 3] {
    [&nqueens_board_scan::BoardScan, &nqueens_hash_set::HashSets, &nqueens_bitmask::Bitmask]
}

/// Were the solvers compiled for speed? If not, their times mislead.
pub fn is_optimised() -> bool {
    matches!(env!("NQUEENS_OPT_LEVEL"), "2" | "3") && !cfg!(debug_assertions)
}
