//! Gets to know the outside programs: which task each one does, and how long it takes to start.

use std::time::Duration;

use nqueens_study::stats::Spread;
use nqueens_study::{Outcome, Task};

use super::advice::Lapse;
use super::cross_check::PATIENCE;
use super::entrant::Entrant;
use super::lab::Lab;
use super::survey::{Survey, TELLING_SIZES};
use super::ways::{Fitting, Tryout};
use crate::interrupt::Interrupted;
use crate::worker::{Job, Quirk, Reply};

/// Enough for a median that a cold first start does not move.
const STARTUP_SAMPLES: usize = 5;

/// Finds out how each program is run and which task it does. `sizes` are those that the user named.
pub fn tasks(
    lab: &mut Lab<'_>,
    entrants: &mut [Entrant],
    sizes: Option<&[usize]>,
    limit: Duration,
) -> Result<(), Interrupted> {
    let limit = limit.max(PATIENCE);
    // Many programs are not meant for the tiny boards, so those are run only if they are asked for.
    let smallest = sizes
        .and_then(|sizes| sizes.iter().min())
        .map_or(1, |&n| n.clamp(1, *TELLING_SIZES.start()));
    for entrant in entrants.iter_mut().filter(|entrant| entrant.is_program()) {
        lab.audience.stage(0.0, format!("trying {}", entrant.name));
        entrant.sizes = smallest..=*entrant.sizes.end();
        let tryout = match entrant.source.clone() {
            Some(source) => Fitting { lab, entrant, source: &source, limit }.best()?,
            None => command(lab, entrant, limit)?,
        };
        *entrant = tryout.entrant;
        tryout.remarks.iter().for_each(|remark| lab.ledger.remark(&entrant.name, remark));
        let habits = match tryout.found {
            Ok(habits) => habits,
            Err(lapse) => {
                lab.fail(entrant, lapse, None);
                continue;
            }
        };
        (entrant.tasks, entrant.own_unit) = (vec![habits.task], habits.own_unit);
        lab.ledger.reintroduce(entrant);
        if let Some(quirk) = habits.quirk {
            lab.ledger.remark(&entrant.name, match quirk {
                Quirk::OddStatus => "Its exit status is not 0, which is let pass where its answer is right.",
                Quirk::SecondQuestion => "It asks for more input after its answer, and ends with an error, which is let pass where that answer is right.",
                Quirk::PrintsInsteadOfReturning => "The function prints its answer, so its times include that printing.",
            });
        }
        let verb = if entrant.launch().is_some_and(|launch| launch.is_driven())
            && habits.quirk.is_none()
        {
            "returns"
        } else {
            "prints"
        };
        let what = match habits.task {
            Task::Count => "a count",
            Task::First => "one board",
            Task::All => "all boards",
        };
        lab.audience.note(format!(
            "{} {verb} {what}, so it enters the task {}.",
            entrant.name, habits.task
        ));
    }
    Ok(())
}

/// A command that gives no answer may be waiting for n on the other channel.
fn command(lab: &mut Lab<'_>, entrant: &Entrant, limit: Duration) -> Result<Tryout, Interrupted> {
    let mut found = Survey::of(lab, entrant, limit)?.judged(lab, entrant, limit)?;
    if let (Err(lapse), Some(launch), None) = (&found, entrant.launch(), &entrant.shell_syntax)
        && lapse.outcome != Outcome::Hangs
        && let Survey::Answers(_) =
            Survey::of(lab, &entrant.launched_by(launch.by_other_channel()), limit)?
    {
        let advice = if launch.input.is_empty() {
            "it reads n from standard input, and is given it as an argument. Leave {n} out of the command."
        } else {
            "it takes n as an argument, and is given it on standard input. Add {n} to the command."
        };
        found = Err(Lapse::unjudged(*TELLING_SIZES.start(), advice.to_owned()));
    }
    Ok(Tryout::new(entrant.clone(), Vec::new(), found))
}

/// Measures each program's start-up: its time where there is next to nothing to solve. A driver
/// leaves start-up out of its times.
pub fn startups(
    lab: &mut Lab<'_>,
    entrants: &[Entrant],
    limit: Duration,
) -> Result<(), Interrupted> {
    for entrant in entrants.iter().filter(|e| e.launch().is_some_and(|launch| !launch.is_driven()))
    {
        let Some(&task) = entrant.tasks.first() else { continue };
        let own = [1, *TELLING_SIZES.start()].into_iter().filter(|n| entrant.sizes.contains(n));
        // Silence is the right first board of n = 2.
        let idle = entrant
            .source
            .iter()
            .map(|source| (entrant.launched_by(source.idle()), Task::First, 2));
        for (stand_in, task, n) in own.map(|n| (entrant.clone(), task, n)).chain(idle) {
            let mut times = Vec::new();
            while times.len() < STARTUP_SAMPLES
                && let Reply::Right { elapsed, .. } =
                    lab.ask(&stand_in, Job::Time { task, batch: 1 }, n, limit.max(PATIENCE))?
            {
                times.push(elapsed.as_nanos() as f64);
            }
            if let Some(spread) = Spread::of(&times) {
                lab.ledger.set_startup(&entrant.name, spread.median);
                break;
            }
        }
    }
    Ok(())
}
