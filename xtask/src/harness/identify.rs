//! Gets to know the outside programs: which task each one does, and how long it takes to start.

use std::time::Duration;

use nqueens_core::Size;
use nqueens_study::stats::Spread;
use nqueens_study::{Outcome, Subject, Task};

use super::advice::Lapse;
use super::cross_check::PATIENCE;
use super::entrant::Entrant;
use super::lab::Lab;
use super::random_check;
use super::survey::{Habits, Survey, TELLING_SIZES};
use super::ways::{Fitting, Tryout};
use crate::interrupt::Interrupted;
use crate::worker::{Job, Quirk, SEED};

/// Enough for a median that a cold first start does not move.
const STARTUP_SAMPLES: usize = 5;
/// The largest board that a program is asked for.
pub const LARGEST_FOR_A_PROGRAM: usize = 1_000_000;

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
    let run = lab.ledger.run();
    let has_trials = run.options.trials.is_some();
    let goes_far = run.variants.iter().any(Subject::goes_far)
        || sizes.is_some_and(|sizes| sizes.iter().any(|&n| n > Size::MAX));
    for entrant in entrants.iter_mut().filter(|entrant| entrant.is_program()) {
        lab.audience.stage(0.0, format!("trying {}", entrant.name));
        entrant.sizes = smallest..=*entrant.sizes.end();
        let may_be_random = has_trials || entrant.takes_a_seed();
        entrant.gets_second_chances = may_be_random;
        let tryout = match entrant.source.clone() {
            Some(source) => Fitting { lab, entrant, source: &source, limit }.best()?,
            None if may_be_random => random_command(lab, entrant, limit)?,
            None => command(lab, entrant, limit)?,
        };
        *entrant = tryout.entrant;
        entrant.gets_second_chances = false;
        tryout.remarks.iter().for_each(|remark| lab.ledger.remark(&entrant.name, remark));
        let habits = match tryout.found {
            Ok(habits) => habits,
            Err(lapse) => {
                lab.fail(entrant, lapse, None);
                continue;
            }
        };
        (entrant.tasks, entrant.own_unit) = (vec![habits.task], habits.own_unit);
        let is_driven = entrant.launch().is_some_and(|launch| launch.is_driven());
        if habits.task == Task::First {
            entrant.is_random = may_be_random
                && !is_driven
                && (entrant.takes_a_seed() || random_check::varies(lab, entrant, limit)?);
            widen(entrant, goes_far);
        }
        lab.ledger.reintroduce(entrant);
        if may_be_random && habits.task == Task::First && !entrant.takes_a_seed() {
            lab.ledger.remark(&entrant.name, match (entrant.is_random, entrant.needs_a_new_second) {
                (false, _) => "It gets no trials, because it is a bare function or gives the same answer every time, as with a fixed seed.",
                (_, true) => "It may seed itself from the clock, so its trials are a second apart. With {seed} in a --program command they need not be.",
                _ => "It seeds itself, so its trials cannot be repeated. For that, put {seed} in a --program command.",
            });
        }
        if let Some(quirk) = habits.quirk {
            lab.ledger.remark(&entrant.name, match quirk {
                Quirk::OddStatus => "Its exit status is not 0, which is let pass where its answer is right.",
                Quirk::SecondQuestion => "It asks for more input after its answer, and ends with an error, which is let pass where that answer is right.",
                Quirk::PrintsInsteadOfReturning => "The function prints its answer, so its times include that printing.",
            });
        }
        let verb = if is_driven && habits.quirk.is_none() { "returns" } else { "prints" };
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

/// Lets a program that finds one board go past a mask's width, unless its size is fixed.
fn widen(entrant: &mut Entrant, run_goes_far: bool) {
    // Most random searches never end where there is no solution.
    let least = if entrant.is_random { *TELLING_SIZES.start() } else { 0 };
    if *entrant.sizes.end() == Size::MAX && (entrant.is_random || run_goes_far) {
        entrant.sizes = least.max(*entrant.sizes.start())..=LARGEST_FOR_A_PROGRAM;
    }
}

/// A search that may give up cannot be known by one run of each size.
fn random_command(
    lab: &mut Lab<'_>,
    entrant: &mut Entrant,
    limit: Duration,
) -> Result<Tryout, Interrupted> {
    let solves = random_check::ever_solves(lab, entrant, limit)?;
    if !matches!(solves, Ok(false)) {
        let found = solves.map(|_| Habits { task: Task::First, own_unit: None, quirk: None });
        return Ok(Tryout::new(entrant.clone(), Vec::new(), found));
    }
    let mut tryout = command(lab, entrant, limit)?;
    if let Err(lapse @ Lapse { outcome: Outcome::Wrong, .. }) = &mut tryout.found
        && entrant.takes_a_seed()
    {
        let why =
            "it gave up on every small board that it was given, so it has shown no board to judge.";
        *lapse = Lapse::unjudged(lapse.n, why.to_owned());
    }
    Ok(tryout)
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
            let job = if stand_in.is_random {
                Job::Trial { seed: SEED }
            } else {
                Job::Time { task, batch: 1 }
            };
            while times.len() < STARTUP_SAMPLES
                && let Some(elapsed) = lab.ask(&stand_in, job, n, limit.max(PATIENCE))?.elapsed()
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
