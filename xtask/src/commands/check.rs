//! `check`: the cross-check by itself.

use std::path::PathBuf;

use nqueens_harness::Lineup;
use nqueens_harness::plan::{MOST_TRIALS, USUAL_LIMIT};
use nqueens_run::{Run, Task};

use crate::error::Fallible;
use crate::progress::ConsoleProgress;
use crate::selection::Selection;
use crate::sheet::Sheet;
use crate::{arguments, class, summary};

#[derive(clap::Args)]
pub struct CheckArguments {
    #[command(flatten)]
    selection: Selection,
    /// Let a random program give up, and try it on this many seeds a size, or 17 if that is more
    #[arg(long, value_name = "K", value_parser = arguments::number::<1, MOST_TRIALS>, allow_hyphen_values = true)]
    trials: Option<u64>,
    /// How to print the verdicts; csv is a sheet with one row for each program
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write that sheet to this file, which must not exist yet
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Csv,
}

pub fn run(CheckArguments { selection, trials, format, out }: CheckArguments) -> Fallible {
    let mut run = Run::default();
    run.options.sizes = selection.sizes();
    run.options.trials = trials.map(|trials| trials as usize);
    let limit = selection.running.limit.unwrap_or(USUAL_LIMIT);
    if selection.has_class() || format == Format::Csv || out.is_some() {
        let (variants, submissions) = selection.unopened(&[])?;
        let lineup = Lineup { variants, programs: Vec::new() };
        if submissions.is_empty() {
            selection.check_reach(&lineup, &Task::EVERY)?;
        }
        let sheet = Sheet::start(format == Format::Csv, out.as_deref())?;
        return class::check(&selection, lineup, &submissions, &run, limit, sheet);
    }
    let lineup = selection.lineup(&[])?;
    selection.check_reach(&lineup, &Task::EVERY)?;
    let run = nqueens_harness::check(run, lineup, limit, &mut ConsoleProgress::new(None))?;

    // A failed check sets the exit status even if nobody reads the output.
    let printed = summary::print_verdicts(&run);
    summary::conclusion(&run.variants)?;
    Ok(printed?)
}
