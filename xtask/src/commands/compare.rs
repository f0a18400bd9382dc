//! `compare`: cross-check, measure, save, draw.

use std::path::PathBuf;
use std::time::SystemTime;

use nqueens_study::files::{self, REPORT_HTML};
use nqueens_study::units::{exact, list};
use nqueens_study::{Run, Task};

use crate::arguments::ThreadCounts;
use crate::destination::{Destination, Saved};
use crate::failure::{Failure, Fallible};
use crate::harness::identify::LARGEST_FOR_A_PROGRAM;
use crate::harness::plan::{MOST_TRIALS, USUAL_LIMIT, USUAL_TRIALS, far_sizes};
use crate::harness::{Entrant, Lab, Ledger, comparison};
use crate::onlooker::Onlooker;
use crate::selection::Selection;
use crate::worker::Workers;
use crate::{arguments, console, machine, summary};

#[derive(clap::Args)]
pub struct CompareArguments {
    #[command(flatten)]
    selection: Selection,
    /// Jobs to time, with commas between: count, first, all [default: count,first]
    #[arg(long, value_name = "TASKS", value_delimiter = ',')]
    tasks: Vec<Task>,
    /// A rougher run; without --n, --limit or --trials, it ends within 10 s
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
    /// Threads for the parallel variant; a list such as 1,2,4 times each [default: every core]
    #[arg(long, value_name = "K,K", value_parser = arguments::thread_counts, allow_hyphen_values = true)]
    threads: Option<ThreadCounts>,
    /// Runs of a random search at each size [default: 3 to 100, by its speed]
    #[arg(long, value_name = "K", value_parser = arguments::number::<1, MOST_TRIALS>, allow_hyphen_values = true)]
    trials: Option<u64>,
    /// The seed of the first of those; each next one adds 1 [default: 1]
    #[arg(long, value_name = "S", value_parser = arguments::number::<0, { u64::MAX }>, allow_hyphen_values = true)]
    seed: Option<u64>,
}

pub fn run(mut arguments: CompareArguments) -> Fallible {
    if arguments.tasks.is_empty() {
        let count = (!arguments.selection.is_large()).then_some(Task::Count);
        arguments.tasks = count.into_iter().chain([Task::First]).collect();
    }
    let threads = arguments.threads.clone().unwrap_or_default().0;
    let mut entrants = arguments.selection.entrants(&threads)?;
    leave_out_idle_variants(&mut entrants, &arguments.tasks)?;
    arguments.selection.check_reach(&entrants, &arguments.tasks)?;
    check_trials(&arguments, &entrants)?;
    if !threads.is_empty() && !entrants.iter().any(Entrant::uses_threads) {
        console::warn(
            "--threads has no effect, because no variant of this run uses threads. Add parallel to --variants.",
        );
    }
    let destination = Destination::prepare(arguments.out.as_deref(), arguments.overwrite)?;
    let folder = destination.working_folder();
    let mut ledger = Ledger::new(describe(&arguments, &threads), &entrants);
    files::save(ledger.run(), folder)?;
    if !ledger.run().machine.is_optimised() {
        console::warn(
            "this is an UNOPTIMISED build, so its times mislead. Use `cargo xtask compare`, or add --release.",
        );
    }
    let measured = {
        let (runner, audience) = (&mut Workers::new(), &mut Onlooker::new(Some(folder)));
        let lab = &mut Lab { runner, ledger: &mut ledger, audience };
        comparison::conduct(lab, &mut entrants, arguments.selection.limit)
    };
    let run = ledger.close(measured.is_ok());
    let Some(Saved { folder, obstacle }) = destination.finish(&run)? else {
        console::note("Nothing was timed, so the earlier run is left as it was.");
        return Err(Failure::Interrupted);
    };

    let report = folder.join(REPORT_HTML);
    let printed = summary::print_run(&run, &report);
    if arguments.open
        && run.finished
        && let Err(error) = open::that_detached(&report)
    {
        console::warn(format!(
            "cannot start a browser ({error}). Open {} yourself.",
            report.display()
        ));
    }
    if let Some(obstacle) = obstacle {
        let message = format!("{obstacle}. The new run is in {}.", folder.display());
        // A script that named the folder must not go on to read an older run from it.
        match arguments.out {
            Some(_) if run.finished => return Err(Failure::Failed(message)),
            _ => console::warn(message),
        }
    }
    measured?;
    summary::conclusion(&run.variants).and(printed.map_err(Into::into))
}

fn leave_out_idle_variants(entrants: &mut Vec<Entrant>, tasks: &[Task]) -> Fallible {
    if entrants.iter().any(Entrant::is_program) {
        // A program may yet bring its own task into the run.
        return Ok(());
    }
    let is_idle = |entrant: &mut Entrant| !tasks.iter().any(|task| entrant.tasks.contains(task));
    let idle: Vec<_> = entrants.extract_if(.., is_idle).collect();
    let Some(&task) = idle.first().and_then(|entrant| entrant.tasks.first()) else { return Ok(()) };
    let (names, job) = (list(idle.iter().map(|entrant| &entrant.name)), task.job());
    if entrants.is_empty() {
        return Err(Failure::Usage(format!(
            "{names} can only {job}: add {task} to --tasks, or name other --variants"
        )));
    }
    console::note(format!("Leaving out {names}, which can do none of these tasks."));
    Ok(())
}

fn check_trials(arguments: &CompareArguments, entrants: &[Entrant]) -> Fallible {
    /// Keeps `trials.csv` quick to save as the run goes, and small enough to open again.
    const MOST_IN_A_RUN: u64 = 200_000;

    let random: Vec<_> =
        entrants.iter().filter(|entrant| entrant.is_random || entrant.is_program()).collect();
    if random.is_empty() && (arguments.trials.is_some() || arguments.seed.is_some()) {
        console::warn(
            "--trials and --seed have no effect, because no variant of this run is random. Add one such as hill-climb to --variants.",
        );
    }
    let sizes = |entrant: &Entrant| {
        let largest =
            if entrant.is_program() { LARGEST_FOR_A_PROGRAM } else { *entrant.sizes.end() };
        arguments.selection.sizes().map_or_else(|| far_sizes(largest).count(), |named| named.len())
    };
    let cells: usize = random.into_iter().map(sizes).sum();
    let total = arguments.trials.unwrap_or(USUAL_TRIALS as u64) * cells as u64;
    if total > MOST_IN_A_RUN {
        return Err(Failure::Usage(format!(
            "that could be {} trials, and a run holds at most {}: lower --trials, or name fewer sizes with --n",
            exact(total),
            exact(MOST_IN_A_RUN)
        )));
    }
    Ok(())
}

fn describe(arguments: &CompareArguments, threads: &[usize]) -> Run {
    let mut run = Run::default();
    run.date = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    run.machine = machine::describe();
    let options = &mut run.options;
    (options.sizes, options.quick, options.threads) = (
        arguments.selection.sizes(),
        arguments.quick,
        threads.first().copied().filter(|_| threads.len() == 1),
    );
    (options.tasks, options.limit_ns) = (arguments.tasks.clone(), USUAL_LIMIT.as_nanos() as u64);
    (options.trials, options.seed) =
        (arguments.trials.map(|trials| trials as usize), arguments.seed);
    run
}
