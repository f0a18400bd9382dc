//! `compare`: cross-check, measure, save, draw.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use nqueens_report::Table;
use nqueens_study::files::{self, CHARTS, REPORT_HTML};
use nqueens_study::trace::Trace;
use nqueens_study::units::{list, round_time};
use nqueens_study::{Run, Task};

use crate::failure::{Failure, Outcome};
use crate::harness::measure::{self, Bench};
use crate::harness::plan::{Plan, USUAL_LIMIT};
use crate::harness::{Entrant, Selection, cross_check, destination, machine};
use crate::worker::{Job, Reply, Target, Worker};
use crate::{arguments, console};

/// The board whose search the report draws.
const TRACED_SIZE: usize = 4;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Jobs to time, with commas between: count, first, all
    #[arg(long, value_name = "TASKS", value_delimiter = ',', default_value = "count,first")]
    tasks: Vec<Task>,
    /// A rougher run that ends within 10 s
    #[arg(long)]
    quick: bool,
    /// Folder for the results [default: reports/latest]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace a run that is already in the folder
    #[arg(long)]
    overwrite: bool,
    /// Open the report in the browser
    #[arg(long)]
    open: bool,
    /// Threads for the parallel variant [default: every core]
    #[arg(long, value_name = "K", value_parser = arguments::threads, allow_hyphen_values = true)]
    threads: Option<usize>,
}

pub fn run(arguments: Arguments) -> Outcome {
    let start = Instant::now();
    arguments.threads.into_iter().for_each(nqueens_registry::use_threads);
    let mut entrants = arguments.selection.entrants(arguments.threads)?;
    leave_out_idle_variants(&mut entrants, &arguments.tasks)?;
    let folder = destination::prepare(arguments.out.as_deref(), arguments.overwrite)?;
    files::create_folder(&folder.path().join(CHARTS))?;

    let mut run = describe(&arguments, &entrants);
    files::save(&run, folder.path())?;
    if !run.machine.is_optimised() {
        console::warn(
            "this is an UNOPTIMISED build, so its times mislead. Use `cargo xtask compare`, or add --release.",
        );
    }
    let measured = check_and_measure(&arguments, &mut entrants, &mut run, folder.path(), start);
    run.variants = entrants.into_iter().map(|entrant| entrant.subject).collect();
    run.finished = measured.is_ok();
    measure::lower_floors(&mut run);
    sort_rows(&mut run);
    files::save(&run, folder.path())?;
    nqueens_report::write_report(&run, folder.path())?;

    let report = folder.path().join(REPORT_HTML);
    let printed = print_summary(&run, &report);
    if arguments.open
        && run.finished
        && let Err(error) = open::that_detached(&report)
    {
        console::warn(format!(
            "cannot start a browser ({error}). Open {} yourself.",
            report.display()
        ));
    }
    measured.and(cross_check::conclusion(&run.variants)).and(printed.map_err(Into::into))
}

fn leave_out_idle_variants(entrants: &mut Vec<Entrant>, tasks: &[Task]) -> Outcome {
    if entrants.iter().any(Entrant::is_program) {
        // A program may yet bring its own task into the run.
        return Ok(());
    }
    let is_idle = |entrant: &mut Entrant| !tasks.iter().any(|task| entrant.tasks.contains(task));
    let idle = list(entrants.extract_if(.., is_idle).map(|entrant| entrant.subject.name));
    if entrants.is_empty() {
        return Err(Failure::Usage(format!(
            "{idle} can only count: add count to --tasks, or name other --variants"
        )));
    }
    if !idle.is_empty() {
        console::note(format!("Leaving out {idle}, which can only count."));
    }
    Ok(())
}

fn describe(arguments: &Arguments, entrants: &[Entrant]) -> Run {
    let mut run = Run::default();
    run.date = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    run.machine = machine::describe();
    run.variants = entrants.iter().map(|entrant| entrant.subject.clone()).collect();
    let options = &mut run.options;
    (options.sizes, options.quick, options.threads) =
        (arguments.selection.sizes(), arguments.quick, arguments.threads);
    (options.tasks, options.limit_ns) = (arguments.tasks.clone(), USUAL_LIMIT.as_nanos() as u64);
    run
}

fn check_and_measure(
    arguments: &Arguments,
    entrants: &mut [Entrant],
    run: &mut Run,
    folder: &Path,
    start: Instant,
) -> Outcome {
    run.trace = small_trace()?;
    let limit = arguments.selection.limit;
    cross_check::identify_programs(entrants, limit.unwrap_or_default())?;
    measure::startup_floors(entrants, limit.unwrap_or_default())?;

    // A program's own task is timed whether or not it was asked for.
    let is_wanted = |task: &Task| {
        arguments.tasks.contains(task)
            || entrants.iter().any(|e| e.is_program() && e.tasks.contains(task))
    };
    let is_entered = |task: &Task| {
        entrants.iter().any(|entrant| entrant.tasks.is_empty() || entrant.tasks.contains(task))
    };
    run.options.tasks = Task::EVERY.into_iter().filter(is_wanted).filter(is_entered).collect();
    let lanes = entrants
        .iter()
        .flat_map(|entrant| &entrant.tasks)
        .filter(|task| run.options.tasks.contains(task))
        .count();
    let startup = entrants
        .iter()
        .filter_map(|entrant| entrant.subject.startup_ns)
        .map(|ns| Duration::from_nanos(ns as u64))
        .max();
    let plan = Plan::new(run.options.sizes.clone(), limit, arguments.quick, lanes, startup);
    run.options.limit_ns = plan.limit.as_nanos() as u64;
    console::note(format!(
        "Each solve is limited to {}; --limit changes that.",
        round_time(run.options.limit_ns as f64)
    ));

    cross_check::cross_check(entrants, &plan.checked_sizes(), plan.limit)?;
    run.variants = entrants.iter().map(|entrant| entrant.subject.clone()).collect();
    files::save(run, folder)?;
    Bench { run, folder, plan: &plan, start, last_saved: Instant::now() }.measure(entrants)
}

/// In a worker, because a student may have edited the solver into an endless loop.
fn small_trace() -> Outcome<Option<Trace>> {
    let textbook = Target::Variant(nqueens_registry::TEXTBOOK.about().name.to_owned());
    Ok(match Worker::new(textbook, None).ask(Job::Trace, TRACED_SIZE, USUAL_LIMIT)? {
        Reply::Traced(trace) => Some(*trace).filter(Trace::is_consistent),
        _ => None,
    })
}

/// By task, variant and size, which is how people read a spreadsheet. Samples keep their order.
fn sort_rows(run: &mut Run) {
    let names: Vec<_> = run.variants.iter().map(|subject| subject.name.clone()).collect();
    let order = |cell: &nqueens_study::Cell| {
        (cell.task, names.iter().position(|name| *name == cell.variant), cell.n)
    };
    run.timings.sort_by_key(|timing| order(&timing.cell));
    run.work.sort_by_key(|work| order(&work.cell));
}

fn print_summary(run: &Run, report: &Path) -> io::Result<()> {
    let print = |table: &Table| {
        let lines = console::table(table.lines(), |column| table.is_numeric(column));
        console::say(format!("\n{}\n{lines}", table.caption()))
    };
    cross_check::print_verdicts(&run.variants)?;
    let tasks = run.options.tasks.iter().filter(|&&task| !run.sizes(task).is_empty());
    let tables: Vec<_> = tasks.map(|&task| nqueens_report::summary(run, task)).collect();
    tables.iter().try_for_each(print)?;
    tables.first().map_or(Ok(()), |table| console::say(table.footnote()))?;
    nqueens_report::speed_ups(run).iter().try_for_each(print)?;
    nqueens_report::warnings(run).iter().for_each(console::warn);
    console::say(format!("\nReport: {}", report.display()))
}
