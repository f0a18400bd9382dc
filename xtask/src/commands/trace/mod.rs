//! `trace`: the steps of a search, as text, as a tree and as a player.

mod changes;

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use nqueens_core::{About, Goal, Size, Technique};
use nqueens_harness::{Search, catch_panic, is_random, tasks_of};
use nqueens_programs::SEED;
use nqueens_registry::{RegistryEntry, TEXTBOOK};
use nqueens_report::PLAYER_STEPS;
use nqueens_study::Task;
use nqueens_study::trace::{Totals, Trace};
use nqueens_study::units::{counted, exact};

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
    #[arg(long, value_name = "V", value_parser = arguments::entry)]
    variant: Option<RegistryEntry>,
    /// Go on past the first solution, through the whole search
    #[arg(long)]
    all: bool,
    /// Stop after this many steps
    #[arg(long, value_name = "K", default_value_t = USUAL_STEPS, value_parser = arguments::number::<1, { u64::MAX }>, allow_hyphen_values = true)]
    steps: u64,
    /// Also write tree.svg, tree.png and trace.html into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The seed of a random variant [default: 1]
    #[arg(long, value_name = "S", value_parser = arguments::number::<0, { u64::MAX }>, allow_hyphen_values = true)]
    seed: Option<u64>,
}

pub fn run(arguments: TraceArguments) -> Fallible {
    let entry = arguments.variant.unwrap_or(RegistryEntry::counting(TEXTBOOK));
    let about = entry.about();
    let n = arguments.n;
    if n > entry.largest_size() && tasks_of(entry) != [Task::Count] {
        return Err(reach::beyond_a_variant(about.name, entry.largest_size(), n));
    }
    if arguments.seed.is_some() && !is_random(entry) {
        console::warn(format!("--seed has no effect, because {} is not random", about.name));
    }
    check(&arguments, entry).map_err(Error::Usage)?;
    let goal = if arguments.all { Goal::All } else { Goal::First };
    let most_steps = usize::try_from(arguments.steps).unwrap_or(usize::MAX);
    let crashed = |what| Error::of_solver(about.name, n, what);
    if let Some(finder) = entry.finder() {
        let seed = arguments.seed.unwrap_or(SEED);
        return catch_panic(|| changes::print(finder, n, seed, most_steps)).map_err(crashed)?;
    }
    let search = Search::new(entry, n).expect("any other variant was refused above");
    let print_steps = || print(&search, about, n, goal, most_steps);

    // The files come first, so that `trace --out DIR | head` still writes them.
    let mut closing = Vec::new();
    if let Some(folder) = &arguments.out {
        let trace = match catch_panic(|| search.record(goal, most_steps.min(PLAYER_STEPS))) {
            Ok(trace) if trace.is_consistent() => trace,
            Ok(_) => return Err(crashed("its steps leave the board".to_owned())),
            Err(panic) => {
                // The steps before the crash help to find its cause.
                let _ = catch_panic(print_steps);
                return Err(crashed(panic));
            }
        };
        closing = write_files(&trace, folder, most_steps)?;
    }
    catch_panic(print_steps).map_err(crashed)??;
    Ok(closing.iter().try_for_each(console::say)?)
}

fn check(arguments: &TraceArguments, entry: RegistryEntry) -> Result<(), String> {
    let About { name, technique, .. } = entry.about();
    let only_finds = entry.finder().is_some();
    let wants_files = arguments.out.is_some();
    if tasks_of(entry) == [Task::Count] {
        Err(format!(
            "{name} only counts, and reports no steps: trace another --variant, such as bitmask"
        ))
    } else if only_finds && arguments.all {
        Err(format!("{name} stops at its one board: leave out --all"))
    } else if only_finds && wants_files {
        Err(format!("{name} searches no tree, so it has only its steps to show: leave out --out"))
    } else if technique == Technique::Queue && wants_files {
        Err(format!(
            "{name} has the same tree as bitmask: leave out --out, or draw it with --variant bitmask"
        ))
    } else if arguments.n > Size::MAX && wants_files {
        Err(format!("a tree is drawn up to n = {}: leave out --out", Size::MAX))
    } else {
        Ok(())
    }
}

/// Returns what to tell the user about them.
fn write_files(trace: &Trace, folder: &Path, most_steps: usize) -> Fallible<Vec<String>> {
    let mut lines: Vec<String> = nqueens_report::write_trace(trace, folder)?.into_iter().collect();
    if trace.goes_down_the_rows() && trace.cut && most_steps > PLAYER_STEPS {
        lines
            .push(format!("The player holds only the first {} steps.", exact(PLAYER_STEPS as u64)));
    }
    lines.push(format!("Tree: {} and tree.png", folder.join("tree.svg").display()));
    if trace.goes_down_the_rows() {
        lines.push(format!("Player: {}", folder.join("trace.html").display()));
    }
    Ok(lines)
}

fn print(search: &Search, about: About, n: usize, goal: Goal, most_steps: usize) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    let extent = if goal == Goal::All {
        "the whole search"
    } else {
        "up to the first solution, if it finds one"
    };
    writeln!(out, "{}, n = {n}, {extent}. Squares are (row, column), from 1.\n", about.name)?;

    let mut steps = 0;
    let mut totals = Totals::default();
    let mut written = Ok(());
    let is_cut = search.walk(goal, most_steps, &mut |step| {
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

fn cut_after(steps: usize) -> String {
    format!(
        "Cut after {steps} steps; the search goes on. To see more, use --steps {}.",
        steps.saturating_mul(10)
    )
}
