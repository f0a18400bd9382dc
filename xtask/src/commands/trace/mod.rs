//! `trace`: the steps of a search, as text, as a tree and as a player.

mod changes;
mod choices;
mod steps;

use std::path::{Path, PathBuf};

use nqueens_core::{About, Goal, Size, Technique};
use nqueens_harness::{catch_panic, record};
use nqueens_registry::{BuiltIn, TEXTBOOK};
use nqueens_report::{PLAYER_STEPS, Player};
use nqueens_run::job::SEED;
use nqueens_text::units::exact;

use crate::error::{Error, Fallible};
use crate::{arguments, console, reach};

/// Enough for the whole search of n = 6, and for the first solution of n = 8.
const USUAL_STEPS: u64 = 2000;

#[derive(clap::Args)]
pub struct TraceArguments {
    /// The side of the board, from 0 to 32; up to 128 for the variants that reach it
    #[arg(value_parser = arguments::traced_size, allow_negative_numbers = true)]
    n: usize,
    /// The solver to follow [default: board-scan]
    #[arg(long, value_name = "V", value_parser = arguments::variant)]
    variant: Option<BuiltIn>,
    /// Go on past the first solution, through the whole search
    #[arg(long)]
    all: bool,
    /// Stop after this many steps
    #[arg(long, value_name = "K", default_value_t = USUAL_STEPS, value_parser = arguments::number::<1, { u64::MAX }>, allow_hyphen_values = true)]
    steps: u64,
    /// Also write the player trace.html into this folder, and tree.svg and tree.png if there is a tree
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The seed of a random variant [default: 1]
    #[arg(long, value_name = "S", value_parser = arguments::number::<0, { u64::MAX }>, allow_hyphen_values = true)]
    seed: Option<u64>,
}

pub fn run(arguments: TraceArguments) -> Fallible {
    let variant = arguments.variant.unwrap_or(BuiltIn::of(TEXTBOOK));
    let about = variant.about();
    let n = arguments.n;
    if n > variant.largest_size() && !variant.only_counts() {
        return Err(reach::beyond_a_variant(about.name, variant.largest_size(), n));
    }
    if arguments.seed.is_some() && !variant.is_random() {
        console::warn(format!("--seed has no effect, because {} is not random", about.name));
    }
    check(&arguments, variant).map_err(Error::Usage)?;
    let goal = if arguments.all { Goal::All } else { Goal::First };
    let most_steps = usize::try_from(arguments.steps).unwrap_or(usize::MAX);
    let seed = arguments.seed.unwrap_or(SEED);
    let crashed = |what| Error::of_solver(about.name, n, what);

    // The files come first, so that `trace --out DIR | head` still writes them.
    let mut closing = Vec::new();
    if let Some(folder) = &arguments.out {
        closing = write_files(variant, (n, goal, seed), most_steps, folder)?;
    }
    let printed = catch_panic(|| {
        if variant.only_finds() {
            changes::print(variant, n, seed, most_steps)
        } else {
            Ok(steps::print(variant, n, goal, most_steps)?)
        }
    });
    // After a crash too, because the player then shows where it happened.
    let closed = closing.iter().try_for_each(console::say);
    printed.map_err(crashed)??;
    Ok(closed?)
}

fn check(arguments: &TraceArguments, variant: BuiltIn) -> Result<(), String> {
    let About { name, technique, .. } = variant.about();
    let only_finds = variant.only_finds();
    let wants_files = arguments.out.is_some();
    if variant.only_counts() {
        Err(format!(
            "{name} only counts, and reports no steps: trace another --variant, such as bitmask"
        ))
    } else if only_finds && arguments.all {
        Err(format!("{name} stops at its one board: leave out --all"))
    } else if technique == Technique::Queue && wants_files {
        Err(format!(
            "{name} has the same tree as bitmask: leave out --out, or draw it with --variant bitmask"
        ))
    } else if arguments.n > Size::MAX && wants_files && !only_finds {
        Err(format!("a tree is drawn up to n = {}: leave out --out", Size::MAX))
    } else {
        Ok(())
    }
}

/// Returns what to tell the user about them.
fn write_files(
    variant: BuiltIn,
    (n, goal, seed): (usize, Goal, u64),
    most_steps: usize,
    folder: &Path,
) -> Fallible<Vec<String>> {
    let crashed = |what| Error::of_solver(variant.about().name, n, what);
    let held = most_steps.min(PLAYER_STEPS);
    let mut player = Player::default();
    let mut tree = None;
    let is_cut;
    if variant.only_finds() {
        is_cut = catch_panic(|| changes::record(&mut player, variant, n, seed, held))
            .map_err(crashed)?;
    } else {
        let trace = record(variant, n, goal, held);
        if !trace.is_consistent() {
            return Err(crashed("its steps leave the board".to_owned()));
        }
        player.add_trace(&trace);
        is_cut = trace.cut;
        tree = Some(trace);
    }
    let has_player = tree.as_ref().is_none_or(|trace| trace.goes_down_the_rows());
    if has_player {
        choices::add(&mut player, variant, seed);
    }
    let player = has_player.then_some(&player);
    let mut lines = nqueens_report::write_tree_and_player(tree.as_ref(), player, folder)?;
    if has_player && is_cut && most_steps > held {
        lines.push(format!("The player holds only the first {} steps.", exact(held as u64)));
    }
    if tree.is_some() {
        lines.push(format!("Tree: {} and tree.png", folder.join("tree.svg").display()));
    }
    if has_player {
        lines.push(format!("Player: {}", folder.join("trace.html").display()));
    }
    Ok(lines)
}
