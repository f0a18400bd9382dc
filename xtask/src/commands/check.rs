//! `check`: the cross-check by itself.

use crate::failure::Outcome;
use crate::harness::plan::USUAL_LIMIT;
use crate::harness::{Selection, cross_check};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
}

pub fn run(Arguments { selection }: Arguments) -> Outcome {
    let sizes = selection.sizes().unwrap_or_else(|| (0..=10).collect());
    let limit = selection.limit.unwrap_or(USUAL_LIMIT);
    let mut entrants = selection.entrants(None)?;
    cross_check::identify_programs(&mut entrants, limit)?;
    cross_check::cross_check(&mut entrants, &sizes, limit)?;

    let subjects: Vec<_> = entrants.into_iter().map(|entrant| entrant.subject).collect();
    let printed = cross_check::print_verdicts(&subjects);
    cross_check::conclusion(&subjects).and(printed.map_err(Into::into))
}
