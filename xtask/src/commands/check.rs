//! `check`: the cross-check by itself.

use nqueens_study::{Run, Task};

use crate::failure::Fallible;
use crate::harness::cross_check::{PATIENCE, cross_check};
use crate::harness::plan::{MOST_TRIALS, Plan, USUAL_LIMIT};
use crate::harness::{Lab, Ledger, identify, own_work, random_check};
use crate::onlooker::Onlooker;
use crate::selection::Selection;
use crate::worker::Workers;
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
    let sizes = selection.sizes().unwrap_or_else(|| (0..=LARGEST_SIZE).collect());
    let limit = selection.limit.unwrap_or(USUAL_LIMIT);
    let mut entrants = selection.entrants(&[])?;
    selection.check_reach(&entrants, &Task::EVERY)?;
    let mut run = Run::default();
    run.options.trials = trials.map(|trials| trials as usize);
    let mut ledger = Ledger::new(run, &entrants);
    {
        let (runner, audience) = (&mut Workers::new(), &mut Onlooker::new(None));
        let lab = &mut Lab { runner, ledger: &mut ledger, audience };
        identify::tasks(lab, &mut entrants, Some(&sizes), limit)?;
        cross_check(lab, &entrants, &sizes, limit)?;
        random_check::settle_blemishes(lab, &entrants);
        own_work::count_passed(lab, &entrants, Plan::untimed(limit.max(PATIENCE)))?;
        own_work::recognise(lab, &entrants)?;
    }
    let printed = summary::print_verdicts(ledger.run());
    summary::conclusion(&ledger.run().variants).and(printed.map_err(Into::into))
}
