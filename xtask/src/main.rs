//! The `nqueens` command, which is `cargo xtask` inside a checkout.
//!
//! This crate reads arguments and prints. The work is done in `crates/`.

mod arguments;
mod checkout;
mod class;
mod commands;
mod console;
mod destination;
mod error;
mod input;
mod progress;
mod reach;
mod selection;
mod sheet;
mod summary;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use nqueens_harness::interrupt;

use crate::commands::{
    check, compare, counts, estimate, explain, new, report, solve, trace, variants, verify,
};

/// Why does one N-Queens algorithm beat another? Start with `compare`.
///
/// In a checkout, type `cargo xtask` in place of `nqueens`.
#[derive(Parser)]
#[command(name = "nqueens", bin_name = "nqueens", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Cross-check the variants, time them, and write charts and a report
    Compare(compare::CompareArguments),
    /// Check that the variants' answers are right
    Check(check::CheckArguments),
    /// Count the lines of your own program, and say how its work grows
    Explain(explain::ExplainArguments),
    /// Draw the charts and the report again from a saved run
    Report(report::ReportArguments),
    /// List the variants
    Variants,
    /// Print one solution, all of them, or their number
    Solve(solve::SolveArguments),
    /// Print a search step by step, and draw its recursion tree
    Trace(trace::TraceArguments),
    /// Print the textbook's table of solutions and nodes, timing nothing
    Counts(counts::CountsArguments),
    /// Estimate the size of the search tree by random descents
    Estimate(estimate::EstimateArguments),
    /// Judge the boards that any program printed
    Verify(verify::VerifyArguments),
    /// Create and register a solver crate of your own
    New(new::NewArguments),
    /// Solves on behalf of the other commands
    #[command(name = nqueens_harness::WORKER_COMMAND, hide = true)]
    Worker,
}

fn main() -> ExitCode {
    let command = Cli::parse().command;
    interrupt::install(match command {
        Command::Compare(_) | Command::Check(_) | Command::Explain(_) => interrupt::Response::Stop,
        Command::Worker => interrupt::Response::Ignore,
        _ => interrupt::Response::Exit,
    });
    if let Command::Compare(_) | Command::Check(_) | Command::Explain(_) = command {
        nqueens_programs::remove_abandoned_scratch();
    }
    let result = match command {
        Command::Compare(arguments) => compare::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Report(arguments) => report::run(arguments),
        Command::Variants => variants::run(),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Trace(arguments) => trace::run(arguments),
        Command::Counts(arguments) => counts::run(arguments),
        Command::Estimate(arguments) => estimate::run(arguments),
        Command::Verify(arguments) => verify::run(arguments),
        Command::New(arguments) => new::run(arguments),
        Command::Worker => nqueens_harness::serve().map_err(error::Error::from),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}
