//! The small searches that a player carries, so that its reader can choose another n or variant.

use nqueens_core::Goal;
use nqueens_harness::{catch_panic, record};
use nqueens_registry::{BuiltIn, MAIN};
use nqueens_report::{PLAYER_STEPS, Player};

use super::changes;

/// The whole tree of a larger board has more steps than anyone would watch.
const BOARDS: [(usize, Goal); 4] =
    [(4, Goal::All), (5, Goal::All), (6, Goal::All), (8, Goal::First)];

/// Adds the four, the local searches and `chosen`.
pub fn add(player: &mut Player, chosen: BuiltIn, seed: u64) {
    // Somebody's own solver runs only when it is named, because it may never end.
    let mut variants: Vec<_> = nqueens_registry::group(MAIN).collect();
    variants.extend(nqueens_registry::all().filter(|variant| variant.is_random()));
    if variants.iter().all(|variant| variant.about().name != chosen.about().name) {
        variants.push(chosen);
    }
    for variant in variants {
        for (n, goal) in BOARDS {
            if variant.only_finds() {
                // A crash on a board that nobody asked for only leaves that board out.
                let _ = catch_panic(|| changes::record(player, variant, n, seed, PLAYER_STEPS));
                continue;
            }
            let trace = record(variant, n, goal, PLAYER_STEPS);
            if !trace.cut && trace.is_consistent() {
                player.add_trace(&trace);
            }
        }
    }
}
