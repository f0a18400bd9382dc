//! Establishes that each entrant is right, smallest board first.
//!
//! Every task's answer is held against the same solution set and published count. So entrants
//! that pass agree with each other, and each one's three tasks agree among themselves.

use std::io;
use std::time::Duration;

use nqueens_boards::text::printable;
use nqueens_study::units::{list, round_time};
use nqueens_study::{Outcome as Verdict, Subject, Task};

use super::Entrant;
use crate::console::{self, Progress};
use crate::failure::{Failure, Outcome};
use crate::interrupt::Interrupted;
use crate::worker::{Job, Reply};

/// Even brute force in a slow language finishes such a board at once, so silence is a hang.
const TINY: usize = 5;
/// The least time allowed for a tiny board: enough for a Java compiler to start.
pub const PATIENCE: Duration = Duration::from_secs(3);

/// Finds out which task each program does, from what it prints on small boards.
pub fn identify_programs(entrants: &mut [Entrant], limit: Duration) -> Result<(), Interrupted> {
    for entrant in entrants.iter_mut().filter(|entrant| entrant.is_program()) {
        identify(entrant, limit.max(PATIENCE))?;
        let prints = match entrant.tasks[..] {
            [Task::Count] => "a count",
            [Task::First] => "one board",
            [Task::All] => "all boards",
            _ => continue,
        };
        console::note(format!(
            "{} prints {prints}, so it enters the task {}.",
            entrant.subject.name, entrant.tasks[0]
        ));
    }
    Ok(())
}

fn identify(entrant: &mut Entrant, limit: Duration) -> Result<(), Interrupted> {
    let mut found = None;
    // These are the smallest boards with several solutions, which tells one board from all.
    for n in 4..=6 {
        match entrant.worker.ask(Job::Identify, n, limit)? {
            // One board on some size and several on another is a list with boards missing.
            Reply::Prints(task) => found = found.max(task),
            // With the task known, the cross-check will find the smallest size that fails.
            Reply::Timeout | Reply::Failed(Verdict::Crashed, _) if found.is_some() => break,
            Reply::Failed(Verdict::Crashed, evidence) => {
                return fail_at_first_crash(entrant, n, &evidence, limit);
            }
            Reply::Failed(outcome, evidence) => {
                entrant.fail(outcome, n, None, &evidence);
                return Ok(());
            }
            _ => {
                entrant.fail(Verdict::Hangs, n, None, &silence(entrant, limit));
                return Ok(());
            }
        }
    }
    match found {
        Some(task) => entrant.tasks = vec![task],
        None => {
            let evidence = "it prints no board and no count above 0 for n = 4, 5 or 6, though all three have solutions.\n\
                            Print the count, one board or all boards on standard output.";
            entrant.fail(Verdict::Wrong, 4, None, evidence);
        }
    }
    Ok(())
}

fn fail_at_first_crash(
    entrant: &mut Entrant,
    n: usize,
    evidence: &str,
    limit: Duration,
) -> Result<(), Interrupted> {
    entrant.fail(Verdict::Crashed, n, None, evidence);
    for smaller in 1..4 {
        match entrant.worker.ask(Job::Identify, smaller, limit)? {
            Reply::Failed(Verdict::Crashed, evidence) => {
                entrant.fail(Verdict::Crashed, smaller, None, &evidence)
            }
            Reply::Timeout => {}
            _ => continue,
        }
        break;
    }
    Ok(())
}

fn silence(entrant: &Entrant, limit: Duration) -> String {
    let suspect = if entrant.is_program() {
        "a loop that never ends, or a wait for more input"
    } else {
        "a loop that never ends"
    };
    format!(
        "it timed out on this tiny board, with no answer in {}. Look for {suspect}.",
        round_time(limit.as_nanos() as f64)
    )
}

/// Gives every entrant that has not failed yet its verdict.
pub fn cross_check(
    entrants: &mut [Entrant],
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    let progress = Progress::new(entrants.len());
    for (done, entrant) in
        entrants.iter_mut().enumerate().filter(|(_, entrant)| !entrant.has_failed())
    {
        progress.stage(done, format!("checking {}", entrant.subject.name));
        check(entrant, sizes, limit)?;
    }
    Ok(())
}

fn check(entrant: &mut Entrant, sizes: &[usize], limit: Duration) -> Result<(), Interrupted> {
    entrant.subject.verdict.tasks = entrant.tasks.clone();
    let mut is_too_slow = false;
    for &n in sizes {
        if !entrant.accepts(n) {
            continue;
        }
        let limit = if n <= TINY { limit.max(PATIENCE) } else { limit };
        let mut is_checked = !is_too_slow;
        // The list comes first, because it gives the best evidence: a board.
        for task in entrant.tasks.clone().into_iter().rev() {
            if !is_checked {
                break;
            }
            match entrant.worker.ask(Job::Check(task), n, limit)? {
                Reply::Right { .. } => {}
                Reply::Failed(outcome, evidence) => entrant.fail(outcome, n, Some(task), &evidence),
                Reply::Timeout if n <= TINY => {
                    entrant.fail(Verdict::Hangs, n, Some(task), &silence(entrant, limit))
                }
                _ => (is_checked, is_too_slow) = (false, task.grows_steadily()),
            }
            if entrant.has_failed() {
                return Ok(());
            }
        }
        let verdict = &mut entrant.subject.verdict;
        if is_checked {
            verdict.outcome = Verdict::Passed;
            verdict.passed.push(n);
        } else {
            verdict.unchecked.push(n);
        }
    }
    Ok(())
}

/// Prints a line for each subject, and the evidence against those that failed.
pub fn print_verdicts(subjects: &[Subject]) -> io::Result<()> {
    let width = subjects.iter().map(|subject| subject.name.len()).max().unwrap_or(0);
    console::say("Cross-check")?;
    for Subject { name, verdict, .. } in subjects {
        console::say(format!("  {name:width$}  {}", verdict.summary()))?;
        printable(&verdict.evidence)
            .lines()
            .try_for_each(|line| console::say(format!("    {line}")))?;
    }
    let passed =
        subjects.iter().filter(|subject| subject.verdict.outcome == Verdict::Passed).count();
    if passed == subjects.len() && passed > 1 {
        console::say(format!(
            "All {passed} agree with each other, the validator and the published counts."
        ))?;
    }
    Ok(())
}

/// Fails if any subject did.
pub fn conclusion(subjects: &[Subject]) -> Outcome {
    let failed: Vec<_> =
        subjects.iter().filter(|subject| subject.verdict.outcome.is_failure()).collect();
    if failed.is_empty() {
        return Ok(());
    }
    Err(Failure::Failed(format!(
        "{} failed the cross-check",
        list(failed.iter().map(|subject| &subject.name))
    )))
}
