//! The one list of variants. Everything else reaches a solver through it.

mod built_in;

use built_in::Kind;
pub use built_in::{BuiltIn, NoAnswer};
use nqueens_core::{Searcher, Size, Variant};
use nqueens_extras::{Finder, Lister};
pub use nqueens_tuned::{MOST_THREADS, engine_with, instruction_sets, use_threads, usual_threads};

/// The variants that run by default, from the bottom of the ladder to the top.
pub static DEFAULT: &[&dyn Variant] = &[
    &nqueens_extras::brute_force::BruteForce,
    &nqueens_extras::permutations::Permutations,
    &nqueens_board_scan::BoardScan,
    &nqueens_hash_set::HashSets,
    &nqueens_extras::fast_hash::FastHash,
    &nqueens_extras::flag_arrays::FlagArrays,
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

/// Searches half of the tree. It runs only when named.
pub static MIRROR: &dyn Variant = &nqueens_extras::mirror::Mirror;

/// Wrong on purpose, and run only when named.
pub static FAULTY: &[&dyn Variant] = &[
    &nqueens_extras::faulty::FaultyColumn {},
    &nqueens_extras::faulty::FaultyDiagonal {},
    &nqueens_extras::faulty::FaultyUndo {},
];

/// Exhaustive searches in another order. They run only when named.
static EXPLORERS: &[&dyn Lister] = &[
    &nqueens_extras::breadth_first::BreadthFirst,
    &nqueens_extras::forward_check::ForwardCheck,
    &nqueens_extras::fewest_first::FewestFirst,
];

/// Solvers that only find one board. They run only when named.
static FINDERS: &[&dyn Finder] = &[
    &nqueens_extras::hill_climb::HillClimb {},
    &nqueens_extras::hill_climb::HillSideways {},
    &nqueens_extras::min_conflicts::MinConflicts,
    &nqueens_extras::swap_repair::SwapRepair,
    &nqueens_extras::construction::Construction,
];

/// Supplies the set of boards that other lists are compared with.
pub static REFERENCE: &dyn Searcher = &nqueens_bitmask::Bitmask;

/// Lists boards for `solve`.
pub static LISTER: &dyn Variant = &nqueens_bitmask::Bitmask;

/// Gives `solve` its board where a mask is too narrow.
pub static BUILDER: BuiltIn = BuiltIn::finding(&nqueens_extras::construction::Construction);

/// Counts for `solve --count`.
pub static FASTEST: &dyn Variant = &nqueens_tuned::Parallel;

/// Is traced unless another variant is named.
pub static TEXTBOOK: &dyn Variant = &nqueens_board_scan::BoardScan;

/// The compiler that built the solvers.
pub const COMPILER: &str = env!("NQUEENS_COMPILER");

/// Every variant, the faulty ones last.
pub fn all() -> impl Iterator<Item = BuiltIn> {
    let explorers = EXPLORERS.iter().map(|&lister| BuiltIn(Kind::Explores(lister)));
    let finders = FINDERS.iter().copied().map(BuiltIn::finding);
    // Somebody's own solver may have had that name first.
    let is_free = DEFAULT.iter().all(|variant| variant.about().name != MIRROR.about().name);
    let mirror = is_free.then(|| BuiltIn::of(MIRROR));
    group(DEFAULT).chain(mirror).chain(explorers).chain(finders).chain(group(FAULTY))
}

pub fn group(list: &'static [&dyn Variant]) -> impl Iterator<Item = BuiltIn> {
    list.iter().copied().map(BuiltIn::of)
}

/// What `--variants large` names: those that go past a mask's width, and one that does not.
pub fn large() -> impl Iterator<Item = BuiltIn> {
    let wide = all().filter(|variant| variant.largest_size() > Size::MAX);
    [BuiltIn::of(LISTER)].into_iter().chain(wide)
}

pub fn named(name: &str) -> Option<BuiltIn> {
    all().find(|variant| variant.about().name == name)
}

/// Were the solvers compiled for speed? If not, their times mislead.
pub fn is_optimised() -> bool {
    matches!(env!("NQUEENS_OPT_LEVEL"), "2" | "3") && !cfg!(debug_assertions)
}
