//! Gets to know the outside programs: which task each one does, and how long it takes to start.

use std::ops::RangeInclusive;
use std::time::Duration;

use nqueens_study::stats::Spread;
use nqueens_study::{Outcome, Task};

use super::cross_check::{PATIENCE, silence};
use super::entrant::Entrant;
use super::lab::Lab;
use crate::interrupt::Interrupted;
use crate::worker::{Job, Reply};

/// The smallest boards with several solutions, which tell one board from all.
const TELLING_SIZES: RangeInclusive<usize> = 4..=6;
/// Enough for a median that a cold first start does not move.
const STARTUP_SAMPLES: usize = 5;

/// Finds out which task each program does, from what it prints on small boards.
pub fn tasks(
    lab: &mut Lab<'_>,
    entrants: &mut [Entrant],
    limit: Duration,
) -> Result<(), Interrupted> {
    for entrant in entrants.iter_mut().filter(|entrant| entrant.is_program()) {
        let Some(task) = task(lab, entrant, limit.max(PATIENCE))? else { continue };
        entrant.tasks = vec![task];
        let prints = match task {
            Task::Count => "a count",
            Task::First => "one board",
            Task::All => "all boards",
        };
        lab.audience
            .note(format!("{} prints {prints}, so it enters the task {task}.", entrant.name));
    }
    Ok(())
}

/// `None` when the program has failed.
fn task(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    limit: Duration,
) -> Result<Option<Task>, Interrupted> {
    let mut found = None;
    for n in TELLING_SIZES {
        let (outcome, n, evidence) = match lab.ask(entrant, Job::Identify, n, limit)? {
            // One board on some size and several on another is a list with boards missing.
            Reply::Prints(task) => {
                found = found.max(task);
                continue;
            }
            // With the task known, the cross-check will find the smallest size that fails.
            Reply::Timeout | Reply::Failed(Outcome::Crashed, _) if found.is_some() => break,
            Reply::Failed(Outcome::Crashed, evidence) => {
                let (n, evidence) = smaller_crash(lab, entrant, limit)?.unwrap_or((n, evidence));
                (Outcome::Crashed, n, evidence)
            }
            Reply::Failed(outcome, evidence) => (outcome, n, evidence),
            _ => (Outcome::Hangs, n, silence(entrant, limit)),
        };
        lab.ledger.fail(&entrant.name, outcome, n, None, &evidence);
        return Ok(None);
    }
    if found.is_none() {
        let evidence = "it prints no board and no count above 0 for n = 4, 5 or 6, though all three have solutions.\n\
                        Print the count, one board or all boards on standard output.";
        lab.ledger.fail(&entrant.name, Outcome::Wrong, *TELLING_SIZES.start(), None, evidence);
    }
    Ok(found)
}

fn smaller_crash(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    limit: Duration,
) -> Result<Option<(usize, String)>, Interrupted> {
    for n in 1..*TELLING_SIZES.start() {
        match lab.ask(entrant, Job::Identify, n, limit)? {
            Reply::Failed(Outcome::Crashed, evidence) => return Ok(Some((n, evidence))),
            Reply::Timeout => break,
            _ => {}
        }
    }
    Ok(None)
}

/// Measures each program's start-up: its time at n = 1, where there is nothing to solve.
pub fn startups(
    lab: &mut Lab<'_>,
    entrants: &[Entrant],
    limit: Duration,
) -> Result<(), Interrupted> {
    for entrant in entrants.iter().filter(|entrant| entrant.is_program()) {
        let Some(&task) = entrant.tasks.first() else { continue };
        let mut times = Vec::new();
        for _ in 0..STARTUP_SAMPLES {
            match lab.ask(entrant, Job::Time { task, batch: 1 }, 1, limit.max(PATIENCE))? {
                Reply::Right { elapsed, .. } => times.push(elapsed.as_nanos() as f64),
                // It will fail the cross-check too, which reports it.
                _ => break,
            }
        }
        if let Some(spread) = Spread::of(&times) {
            lab.ledger.set_startup(&entrant.name, spread.median);
        }
    }
    Ok(())
}
