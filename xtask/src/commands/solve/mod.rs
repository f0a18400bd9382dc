//! `solve`: boards and counts, with the textbook's variations.

mod one_board;
mod options;
mod search;

use nqueens_core::Size;
use nqueens_harness::catch_panic;
use nqueens_registry::{BUILDER, BuiltIn, FASTEST, LISTER};
pub use options::SolveArguments;

use crate::console;
use crate::error::{Error, Fallible};

pub fn run(mut arguments: SolveArguments) -> Fallible {
    let n = arguments.add_board_file()?;
    arguments.check_task(n)?;
    let is_plain_count = arguments.is_plain_count();
    let variant = match arguments.variant {
        Some(variant) => variant,
        None if n > Size::MAX => BUILDER,
        None if is_plain_count => BuiltIn::of(FASTEST),
        None => BuiltIn::of(LISTER),
    };
    let name = variant.about().name;
    arguments.check_variant(variant, n)?;
    match arguments.threads {
        Some(threads) if name == FASTEST.about().name => nqueens_registry::use_threads(threads),
        Some(_) => {
            console::warn(format!("--threads has no effect, because {name} uses one thread"))
        }
        None => {}
    }
    if arguments.seed.is_some() && !variant.is_random() {
        console::warn(format!(
            "--seed has no effect, because {name} is not random. Add --variant swap-repair"
        ));
    }

    let puzzle = arguments.puzzle(n)?;
    let solve = || {
        if is_plain_count {
            search::count(&arguments, variant, n)
        } else if puzzle.is_some() || arguments.wants_every_solution() {
            search::list(&arguments, variant, n, puzzle.as_ref())
        } else {
            one_board::find(&arguments, variant, n)
        }
    };
    catch_panic(solve).map_err(|evidence| Error::of_solver(name, n, evidence))?
}
