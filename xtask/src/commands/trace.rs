//! `trace`: the steps of a search, as text, as a tree and as a player.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use nqueens_core::{Goal, Searcher, Size, Variant};
use nqueens_report::PLAYER_STEPS;
use nqueens_study::trace::{self, Totals, Trace};
use nqueens_study::units::{counted, exact};

use crate::failure::{Failure, Fallible};
use crate::panics::catch_panic;
use crate::recording::record;
use crate::{arguments, console};

/// Enough for the whole search of n = 6, and for the first solution of n = 8.
const USUAL_STEPS: u64 = 2000;

#[derive(clap::Args)]
pub struct TraceArguments {
    /// The side of the board, from 0 to 32
    #[arg(value_parser = arguments::size, allow_negative_numbers = true)]
    n: Size,
    /// The solver to follow [default: board-scan]
    #[arg(long, value_name = "V", value_parser = arguments::variant)]
    variant: Option<&'static dyn Variant>,
    /// Go on past the first solution, through the whole search
    #[arg(long)]
    all: bool,
    /// Stop after this many steps
    #[arg(long, value_name = "K", default_value_t = USUAL_STEPS, value_parser = arguments::number::<1, { u64::MAX }>, allow_hyphen_values = true)]
    steps: u64,
    /// Also write tree.svg, tree.png and trace.html into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(arguments: TraceArguments) -> Fallible {
    let variant = arguments.variant.unwrap_or(nqueens_registry::TEXTBOOK);
    let name = variant.about().name;
    let searcher = variant.searcher().ok_or_else(|| {
        Failure::Usage(format!(
            "{name} only counts, and reports no steps: trace another --variant, such as bitmask"
        ))
    })?;
    let goal = if arguments.all { Goal::All } else { Goal::First };
    let most_steps = usize::try_from(arguments.steps).unwrap_or(usize::MAX);
    let crashed = |what| Failure::Failed(format!("{name} failed at n = {}: {what}", arguments.n));

    // The files come first, so that `trace --out DIR | head` still writes them.
    let mut closing = Vec::new();
    if let Some(folder) = &arguments.out {
        let trace =
            catch_panic(|| record(variant, arguments.n, goal, most_steps.min(PLAYER_STEPS)))
                .inspect_err(|_| {
                    _ = catch_panic(|| print(variant, searcher, arguments.n, goal, most_steps))
                })
                .map_err(crashed)?;
        let trace = trace
            .filter(Trace::is_consistent)
            .ok_or_else(|| crashed("its steps leave the board".to_owned()))?;
        closing = write_files(&trace, folder, most_steps)?;
    }
    catch_panic(|| print(variant, searcher, arguments.n, goal, most_steps)).map_err(crashed)??;
    Ok(closing.iter().try_for_each(console::say)?)
}

/// Returns what to tell the user about them.
fn write_files(trace: &Trace, folder: &Path, most_steps: usize) -> Fallible<Vec<String>> {
    let mut lines: Vec<String> = nqueens_report::write_trace(trace, folder)?.into_iter().collect();
    if trace.cut && most_steps > PLAYER_STEPS {
        lines
            .push(format!("The player holds only the first {} steps.", exact(PLAYER_STEPS as u64)));
    }
    lines.push(format!("Tree: {} and tree.png", folder.join("tree.svg").display()));
    lines.push(format!("Player: {}", folder.join("trace.html").display()));
    Ok(lines)
}

fn print(
    variant: &dyn Variant,
    searcher: &dyn Searcher,
    n: Size,
    goal: Goal,
    most_steps: usize,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    let about = variant.about();
    let extent = if goal == Goal::All {
        "the whole search"
    } else {
        "up to the first solution, if it finds one"
    };
    writeln!(out, "{}, n = {n}, {extent}. Squares are (row, column), from 1.\n", about.name)?;

    let (mut steps, mut totals, mut written) = (0usize, Totals::default(), Ok(()));
    let is_cut = trace::walk(searcher, n, goal, most_steps, &mut |step| {
        (steps, totals) = (steps + 1, step.totals);
        written = writeln!(out, "{steps:4}  {}{}", "  ".repeat(step.row), step.text);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;

    writeln!(out)?;
    if is_cut {
        writeln!(
            out,
            "Cut after {steps} steps; the search goes on. To see more, use --steps {}.",
            steps.saturating_mul(10)
        )?;
    } else if totals.solutions == 0 {
        writeln!(out, "No solution was found.")?;
    }
    // Without commas, so that the totals read exactly as in work.csv.
    let plural = |count: u64, noun| counted(count, noun).replace(',', "");
    let figures = [
        (totals.squares_tried > 0)
            .then(|| format!("{} tried", plural(totals.squares_tried, "square"))),
        Some(plural(totals.placements, "placement")),
        (!about.unit.is_empty()).then(|| format!("{} {}", totals.work, about.unit)),
        Some(plural(totals.solutions, "solution")),
    ];
    let figures: Vec<_> = figures.into_iter().flatten().collect();
    writeln!(out, "{}: {}", if is_cut { "So far" } else { "Totals" }, figures.join(", "))?;
    out.flush()
}
