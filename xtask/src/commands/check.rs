//! `check`: the cross-check by itself.

use nqueens_harness::plan::{MOST_TRIALS, USUAL_LIMIT};
use nqueens_study::{Run, Task};

use crate::error::Fallible;
use crate::progress::ConsoleProgress;
use crate::selection::Selection;
use crate::{arguments, summary};

/// Every backtracking variant lists this size within a few milliseconds.
const LARGEST_SIZE: usize = 10;

#[derive(clap::Args)]
pub struct CheckArguments {
    #[command(flatten)]
    selection: Selection,
    /// Let a random program give up, and try it on this many seeds a size, or 17 if that is more
    #[arg(long, value_name = "K", value_parser = arguments::number::<1, MOST_TRIALS>, allow_hyphen_values = true)]
    trials: Option<u64>,
}

pub fn run(CheckArguments { selection, trials }: CheckArguments) -> Fallible {
    let lineup = selection.lineup(&[])?;
    selection.check_reach(&lineup, &Task::EVERY)?;
    let mut run = Run::default();
    run.options.sizes = Some(selection.sizes().unwrap_or_else(|| (0..=LARGEST_SIZE).collect()));
    run.options.trials = trials.map(|trials| trials as usize);
    let limit = selection.limit.unwrap_or(USUAL_LIMIT);
    let run = nqueens_harness::check(run, lineup, limit, &mut ConsoleProgress::new(None))?;

    // A failed check sets the exit status even if nobody reads the output.
    let printed = summary::print_verdicts(&run);
    summary::conclusion(&run.variants)?;
    Ok(printed?)
}
