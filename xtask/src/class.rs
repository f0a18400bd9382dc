//! Checks each program by itself, and gives its verdict as soon as those before it have theirs. So
//! a Ctrl-C loses none that is done, and nothing of a program is kept but one word.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use nqueens_harness::{Lineup, Progress, interrupt};
use nqueens_programs::OpenError;
use nqueens_run::job::Interrupted;
use nqueens_run::{Outcome, Run, Variant, Verdict};
use nqueens_text::units::list;

use crate::error::{Error, Fallible};
use crate::progress::ConsoleProgress;
use crate::selection::{Selection, Submission};
use crate::sheet::{self, Sheet};
use crate::{console, summary};

/// A compiler or a Java can take half a gigabyte, so no more programs than this run at once.
const MOST_AT_ONCE: usize = 4;

/// The bar counts programs, and not the stages of each one.
struct Silent;

impl Progress for Silent {}

/// `options` is a run that has nothing else yet.
pub fn check(
    selection: &Selection,
    variants: Lineup,
    submissions: &[Submission],
    options: &Run,
    limit: Duration,
    mut sheet: Sheet,
) -> Fallible {
    let variants = nqueens_harness::check(options.clone(), variants, limit, &mut Silent)?;
    // The sheet of a class has a row for each program, and for nothing else.
    for variant in &variants.variants {
        if submissions.is_empty() {
            sheet.add(&variant.name, variant, &variants);
        } else {
            sheet.print(&variant.name, variant, &variants);
        }
    }
    let total = submissions.len();
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    let work = |sender: mpsc::Sender<_>| {
        loop {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(submission) = submissions.get(place) else { break };
            let Ok(run) = check_one(selection, submission, options.clone(), limit) else { break };
            if interrupt::was_requested() || sender.send((place, run)).is_err() {
                break;
            }
        }
    };
    let titles = Submission::unique_titles(submissions);
    let mut tally = BTreeMap::new();
    let mut add = |place: usize, run: Run| {
        *tally.entry(sheet::word(run.variants[0].verdict.outcome)).or_insert(0) += 1;
        sheet.add(&titles[place], &run.variants[0], &run);
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for sender in vec![sender; cores.min(MOST_AT_ONCE)] {
            scope.spawn(|| work(sender));
        }
        let mut progress = ConsoleProgress::new(None);
        progress.stage(0.0, format!("checking the class: 0 of {total} done"));
        let mut waiting = BTreeMap::new();
        let mut written = 0;
        for ((place, run), done) in results.into_iter().zip(1..) {
            waiting.insert(place, run);
            while let Some(run) = waiting.remove(&written) {
                progress.hide_while(|| add(written, run));
                written += 1;
            }
            progress.stage(
                f64::from(done) / total as f64,
                format!("checking the class: {done} of {total} done"),
            );
        }
        drop(progress);
        waiting.into_iter().for_each(|(place, run)| add(place, run));
    });
    let printed = sheet.finish()?;
    if interrupt::was_requested() {
        console::note(format!(
            "Only {} of the {total} programs have a verdict.",
            tally.values().sum::<usize>()
        ));
        return Err(Error::Interrupted);
    }
    let counts = list(tally.iter().map(|(word, count)| format!("{count} {word}")));
    if tally.keys().any(|&word| word != sheet::word(Outcome::Passed)) {
        return Err(Error::Failed(format!("not every program passed: {counts}")));
    }
    if total > 0 {
        console::note(format!("Every program passed: {counts}."));
    }
    summary::conclusion(&variants.variants)?;
    Ok(printed?)
}

/// One student's unusable file must not stop the rest, so it gets a verdict too.
fn check_one(
    selection: &Selection,
    submission: &Submission,
    mut run: Run,
    limit: Duration,
) -> Result<Run, Interrupted> {
    match selection.open(submission) {
        Ok(program) => {
            let lineup = Lineup { variants: Vec::new(), programs: vec![program] };
            run = nqueens_harness::check(run, lineup, limit, &mut Silent)?;
        }
        Err(OpenError::BadFile(evidence) | OpenError::CannotRun(evidence)) => {
            let verdict = Verdict { outcome: Outcome::Unjudged, evidence, ..Verdict::default() };
            run.variants.push(Variant { verdict, ..Variant::default() });
        }
    }
    // A saved run holds no folders, but a teacher needs the path that opens the file.
    run.variants[0].command = Some(submission.path());
    Ok(run)
}
