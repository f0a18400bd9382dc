//! The small searches that a player carries, so that its reader can choose another n or variant.

use nqueens_core::{Goal, Technique};
use nqueens_harness::{Search, catch_panic};
use nqueens_registry::{MAIN, RegistryEntry};
use nqueens_report::{PLAYER_STEPS, Player};

use super::changes;

/// The whole tree of a larger board has more steps than anyone would watch.
const BOARDS: [(usize, Goal); 4] =
    [(4, Goal::All), (5, Goal::All), (6, Goal::All), (8, Goal::First)];

/// Adds the four, the local searches and `chosen`.
pub fn add(player: &mut Player, chosen: RegistryEntry, seed: u64) {
    // Somebody's own solver runs only when it is named, because it may never end.
    let is_local = |entry: &RegistryEntry| {
        nqueens_harness::is_random(*entry) && entry.about().technique != Technique::Other
    };
    let mut entries: Vec<_> = MAIN.iter().copied().map(RegistryEntry::counting).collect();
    entries.extend(nqueens_registry::entries().filter(is_local));
    if entries.iter().all(|entry| entry.about().name != chosen.about().name) {
        entries.push(chosen);
    }
    for entry in entries {
        for (n, goal) in BOARDS {
            if let Some(finder) = entry.finder() {
                // A crash on a board that nobody asked for only leaves that board out.
                let _ = catch_panic(|| changes::record(player, finder, n, seed, PLAYER_STEPS));
            } else if let Some(search) = Search::new(entry, n) {
                let trace = search.record(goal, PLAYER_STEPS);
                if !trace.cut && trace.is_consistent() {
                    player.add_trace(&trace);
                }
            }
        }
    }
}
