//! The steps of a search that walks a tree.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use nqueens_core::Goal;
use nqueens_registry::BuiltIn;
use nqueens_text::units::counted;
use nqueens_trace::Totals;

pub fn print(variant: BuiltIn, n: usize, goal: Goal, most_steps: usize) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    let about = variant.about();
    let extent = if goal == Goal::All {
        "the whole search"
    } else {
        "up to the first solution, if it finds one"
    };
    writeln!(out, "{}, n = {n}, {extent}. Squares are (row, column), from 1.\n", about.name)?;

    let mut steps = 0;
    let mut totals = Totals::default();
    let mut written = Ok(());
    let is_cut = variant.walk(n, goal, most_steps, &mut |step| {
        steps += 1;
        totals = step.totals;
        written = writeln!(out, "{steps:4}  {}{}", "  ".repeat(step.row), step.text);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;

    writeln!(out)?;
    if is_cut {
        writeln!(out, "{}", cut_after(steps))?;
    } else if totals.solutions == 0 {
        writeln!(out, "No solution was found.")?;
    }
    // Without commas, so that the totals read exactly as in work.csv.
    let plural = |count: u64, noun| counted(count, noun).replace(',', "");
    let mut figures = Vec::new();
    if totals.squares_tried > 0 {
        figures.push(format!("{} tried", plural(totals.squares_tried, "square")));
    }
    figures.push(plural(totals.placements, "placement"));
    if !about.unit.is_empty() {
        figures.push(format!("{} {}", totals.work, about.unit));
    }
    figures.push(plural(totals.solutions, "solution"));
    writeln!(out, "{}: {}", if is_cut { "So far" } else { "Totals" }, figures.join(", "))?;
    out.flush()
}

pub fn cut_after(steps: usize) -> String {
    format!(
        "Cut after {steps} steps; the search goes on. To see more, use --steps {}.",
        steps.saturating_mul(10)
    )
}
