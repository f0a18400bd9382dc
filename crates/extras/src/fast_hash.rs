//! # Fast hash: the same search, with a cheaper hash function
//!
//! Rust's default hash function, SipHash, mixes its input many times, so that an attacker cannot
//! choose keys that collide. Our keys are small numbers that nobody chooses, so one multiplication
//! is enough. This variant changes nothing else.
//!
//! ```text
//!     hash-set     key ── many rounds of mixing ──> place in the table
//!     fast-hash    key ── one multiplication ─────> place in the table
//! ```
//!
//! **Cost.** It makes the very same lookups, so a node still costs Θ(n). Only the constant changes.

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Size, Solver, Technique};
use nqueens_hash_set::LineSets;
use rustc_hash::FxBuildHasher;

/// The hash-set solver with the hash function that the Rust compiler uses.
pub struct FastHash;

impl Solver for FastHash {
    const ABOUT: About =
        About::new("fast-hash", "The same three hash sets, with a cheap hash function")
            .unit("set lookups")
            .technique(Technique::FastSets);
    const WIDEST: usize = usize::MAX; // no mask limits the width of a row

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        LineSets::<FxBuildHasher>::new(n.get()).place_queen(0, observer)
    }
}
