//! `compare`: cross-check, measure, save, draw.

use std::path::PathBuf;
use std::time::SystemTime;

use nqueens_harness::plan::{MOST_TRIALS, USUAL_LIMIT, USUAL_TRIALS, far_sizes};
use nqueens_harness::{Lineup, Runnable, machine};
use nqueens_report::REPORT_HTML;
use nqueens_run::{Options, Run, Task, files};
use nqueens_text::units::{exact, list};

use crate::arguments::ThreadCounts;
use crate::destination::{Destination, Saved};
use crate::error::{Error, Fallible};
use crate::progress::ConsoleProgress;
use crate::selection::Selection;
use crate::{arguments, console, summary};

#[derive(clap::Args)]
pub struct CompareArguments {
    #[command(flatten)]
    selection: Selection,
    /// Jobs to time, with commas between: count, first, all [default: count,first]
    #[arg(long, value_name = "TASKS", value_delimiter = ',')]
    tasks: Vec<Task>,
    /// A rougher run; it ends within 10 s, unless you add --n, --limit, --trials or a program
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
    let named_tasks = arguments.tasks.clone();
    if arguments.tasks.is_empty() {
        if !arguments.selection.is_large() {
            arguments.tasks.push(Task::Count);
        }
        arguments.tasks.push(Task::First);
    }
    let threads = arguments.threads.clone().unwrap_or_default().0;
    let mut lineup = arguments.selection.lineup(&threads)?;
    // A program may yet bring its own task into the run.
    if lineup.programs.is_empty() {
        leave_out_idle(&mut lineup.variants, &arguments.tasks)?;
    }
    arguments.selection.check_reach(&lineup, &arguments.tasks)?;
    check_trials(&arguments, &lineup)?;
    if !threads.is_empty() && !lineup.variants.iter().any(|variant| variant.threads.is_some()) {
        console::warn(
            "--threads has no effect, because no variant of this run uses threads. Add parallel to --variants.",
        );
    }
    let destination = Destination::prepare(arguments.out.as_deref(), arguments.overwrite)?;
    let folder = destination.working_folder();
    let run = describe(&arguments, &threads);
    files::save_progress(&run, folder)?;
    if !run.machine.is_optimised() {
        console::warn(
            "this is an UNOPTIMISED build, so its times mislead. Build with --release, and run again.",
        );
    }
    let limit = arguments.selection.running.limit;
    let run = nqueens_harness::compare(run, lineup, limit, &mut ConsoleProgress::new(Some(folder)));
    let Some(Saved { folder, obstacle }) = destination.finish(&run)? else {
        console::note("Nothing was timed, so the earlier run is left as it was.");
        return Err(Error::Interrupted);
    };

    let report = folder.join(REPORT_HTML);
    let printed = summary::print_run(&run, &named_tasks, &folder);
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
            Some(_) if run.finished => return Err(Error::Failed(message)),
            _ => console::warn(message),
        }
    }
    if !run.finished {
        return Err(Error::Interrupted);
    }
    summary::conclusion(&run.variants)?;
    Ok(printed?)
}

fn leave_out_idle(variants: &mut Vec<Runnable>, tasks: &[Task]) -> Fallible {
    let is_idle = |variant: &mut Runnable| !tasks.iter().any(|task| variant.tasks.contains(task));
    let idle: Vec<_> = variants.extract_if(.., is_idle).collect();
    let Some(first) = idle.first() else { return Ok(()) };
    let task = first.tasks[0];
    let job = task.job();
    let names = list(idle.iter().map(|variant| &variant.name));
    if variants.is_empty() {
        return Err(Error::Usage(format!(
            "{names} can only {job}: add {task} to --tasks, or name other --variants"
        )));
    }
    console::note(format!("Leaving out {names}, which can do none of these tasks."));
    Ok(())
}

fn check_trials(arguments: &CompareArguments, lineup: &Lineup) -> Fallible {
    /// Keeps `trials.csv` quick to save as the run goes, and small enough to open again.
    const MOST_IN_A_RUN: u64 = 200_000;

    // The largest size of each variant that is random, or may prove to be.
    let mut reaches = vec![nqueens_programs::LARGEST_SIZE; lineup.programs.len()];
    for variant in lineup.variants.iter().filter(|variant| variant.is_random) {
        reaches.push(*variant.sizes.end());
    }
    if reaches.is_empty() && (arguments.trials.is_some() || arguments.seed.is_some()) {
        console::warn(
            "--trials and --seed have no effect, because no variant of this run is random. Add one such as hill-climb to --variants.",
        );
    }
    let cells = match arguments.selection.sizes() {
        Some(named) => named.len() * reaches.len(),
        None => reaches.into_iter().flat_map(far_sizes).count(),
    };
    let total = arguments.trials.unwrap_or(USUAL_TRIALS as u64) * cells as u64;
    if total > MOST_IN_A_RUN {
        return Err(Error::Usage(format!(
            "that could be {} trials, and a run holds at most {}: lower --trials, or name fewer sizes with --n",
            exact(total),
            exact(MOST_IN_A_RUN)
        )));
    }
    Ok(())
}

fn describe(arguments: &CompareArguments, threads: &[usize]) -> Run {
    let options = Options {
        tasks: arguments.tasks.clone(),
        sizes: arguments.selection.sizes(),
        names_variants: arguments.selection.names_variants(),
        limit_ns: USUAL_LIMIT.as_nanos() as u64,
        quick: arguments.quick,
        threads: if let [only] = *threads { Some(only) } else { None },
        trials: arguments.trials.map(|trials| trials as usize),
        seed: arguments.seed,
    };
    let date = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    Run { date, machine: machine::describe(), options, ..Run::default() }
}
