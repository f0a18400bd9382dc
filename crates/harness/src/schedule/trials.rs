//! A random search, which takes trials where others take samples.
//!
//! Samples repeat one solve, so one that times out decides the size. Trials are different solves,
//! and each counts for what it was.

use std::time::Duration;

use nqueens_run::job::{Answer, Failure, Interrupted, Job, Reply};
use nqueens_run::{Outcome, Task, Timing, Trial, TrialOutcome, Trials};

use super::cursor::{AFTER_A_FAILURE, AFTER_TIMEOUTS, Cursor};
use crate::context::Context;
use crate::plan::TRIALS_A_MESSAGE;
use crate::retakes::MOST_RETAKES;
use crate::sampler::Sampler;

/// The variants take turns this many times, so that a slow spell lands on all of them.
const ROUNDS: usize = 9;

/// Takes the trials of the size that each of `cursors` has opened.
pub fn take(
    context: &mut Context<'_>,
    cursors: Vec<&mut Cursor<'_>>,
    deadline: Option<Duration>,
    sampler: &mut Sampler<'_>,
) -> Result<(), Interrupted> {
    if cursors.is_empty() {
        return Ok(());
    }
    let mut lanes: Vec<_> = cursors.into_iter().map(TrialLane::new).collect();
    let was_quiet = sampler.is_late(context, deadline) || sampler.retakes.wait_for_quiet(context);
    for round in 1..=ROUNDS {
        for lane in lanes.iter_mut().filter(|lane| lane.is_due(round)) {
            if sampler.is_late(context, deadline) {
                lane.run_out_of_time(context);
            } else {
                lane.sample(context)?;
            }
        }
        // Each round starts with another, so that none is always the first.
        lanes.rotate_left(1);
    }
    for tries in 0..if was_quiet { MOST_RETAKES } else { 0 } {
        for lane in lanes.iter_mut().filter(|lane| lane.has_disturbed_trials()) {
            if !sampler.is_late(context, deadline) {
                sampler
                    .retakes
                    .spend(context, tries, |context| lane.sample(context))
                    .transpose()?;
            }
        }
    }
    // On a crowded machine even a solve that is never interrupted starts with cold caches.
    let is_doubtful = !was_quiet || lanes.iter().any(TrialLane::has_disturbed_trials);
    let is_crowded = is_doubtful && context.runner.is_crowded();
    for lane in &mut lanes {
        lane.conclude(context, is_crowded);
        if lane.cursor.is_open && !sampler.is_late(context, deadline) && lane.has_median(context) {
            lane.cursor.measure_memory(context)?;
        }
    }
    Ok(())
}

/// One variant's trials of one size.
struct TrialLane<'c, 'a> {
    cursor: &'c mut Cursor<'a>,
    /// How many trials the size in hand gets, once its pilot has run.
    wanted: Option<usize>,
    /// Where each trial so far is in the ledger.
    places: Vec<usize>,
    /// The number of each trial that other programs held up.
    disturbed: Vec<usize>,
    /// It stands unless a trial gives better evidence.
    pilot_failure: Option<Failure>,
}

impl<'c, 'a> TrialLane<'c, 'a> {
    fn new(cursor: &'c mut Cursor<'a>) -> Self {
        Self {
            cursor,
            wanted: None,
            places: Vec::new(),
            disturbed: Vec::new(),
            pilot_failure: None,
        }
    }

    fn ask(&self, context: &mut Context<'_>, seed: u64) -> Result<Answer, Interrupted> {
        let Cursor { variant, plan, .. } = *self.cursor;
        context.ask(variant, Job::Trial { seed }, self.cursor.cell.n, plan.limit)
    }

    fn trials<'b>(&self, context: &'b Context<'_>) -> Option<Trials<'b>> {
        Trials::at(&context.ledger.run, &self.cursor.cell.variant, self.cursor.cell.n)
    }

    fn is_running(&self) -> bool {
        self.cursor.is_open && !self.cursor.has_ended()
    }

    /// Runs the size once, off the record, and says how many trials it gets.
    fn pilot(&mut self, context: &mut Context<'_>) -> Result<Option<usize>, Interrupted> {
        const TOO_LONG: &str = "as its trials would take too long; --n can name it";
        let Cursor { variant, plan, .. } = *self.cursor;
        let time = match self.ask(context, plan.pilot_seed())?.reply {
            Reply::Timeout => plan.limit,
            reply @ Reply::Failed(..) => {
                self.pilot_failure = Some(reply.into_failure(self.cursor.cell.n));
                Duration::ZERO
            }
            reply => reply.elapsed().unwrap_or_default(),
        };
        let trials = plan.trials_of(time);
        let startup_ns = context.ledger.variant(&variant.name).startup_ns.unwrap_or(0.0);
        let solve = time.saturating_sub(Duration::from_nanos(startup_ns as u64));
        let earlier = &context.ledger.run.trials;
        let is_first_size = earlier.iter().all(|trial| trial.variant != variant.name);
        if plan.is_too_long(trials, solve) && !is_first_size {
            self.cursor.skip_the_rest(context, TOO_LONG);
            return Ok(None);
        }
        Ok(Some(trials))
    }

    /// One round's share of the trials, or else of those to be taken again.
    fn take_share(&mut self, context: &mut Context<'_>) -> Result<(), Interrupted> {
        if self.wanted.is_none() {
            self.wanted = self.pilot(context)?;
        }
        let Some(wanted) = self.wanted else { return Ok(()) };
        let share = wanted.div_ceil(ROUNDS);
        let numbers: Vec<_> = if self.places.len() < wanted {
            (self.places.len()..wanted).take(share).collect()
        } else {
            self.disturbed.drain(..share.min(self.disturbed.len())).collect()
        };
        for number in numbers {
            if self.cursor.is_open {
                self.take(context, number)?;
                context.publish(false);
            }
        }
        Ok(())
    }

    fn take(&mut self, context: &mut Context<'_>, number: usize) -> Result<(), Interrupted> {
        let Cursor { variant, plan, .. } = *self.cursor;
        let n = self.cursor.cell.n;
        let seed = plan.seed(number);
        let Answer { reply, is_disturbed, .. } = self.ask(context, seed)?;
        let mut trial = Trial::new(&variant.name, n, None, TrialOutcome::Wrong);
        let nanos = |time: Duration| Some((time.as_nanos() as u64).max(1));
        match reply {
            Reply::Tried(tried) => {
                trial.outcome =
                    if tried.is_solved { TrialOutcome::Solved } else { TrialOutcome::GaveUp };
                trial.steps = tried.steps;
                trial.elapsed_ns = nanos(tried.elapsed);
            }
            Reply::Timeout => {
                trial.outcome = TrialOutcome::Timeout;
                trial.elapsed_ns = nanos(plan.limit);
            }
            // The rest of the size's trials show how often that happens.
            Reply::Failed(Outcome::Wrong, _) => {
                if !context.ledger.has_failed(&variant.name) {
                    context.fail(variant, reply.into_failure(n), Some(Task::First));
                }
            }
            other => {
                self.cursor.close(context, other);
                return Ok(());
            }
        }
        trial.is_disturbed = is_disturbed;
        if variant.takes_a_seed() {
            trial.seed = Some(seed);
        }
        // Without a seed, taking it again would be another trial, and would favour the short ones.
        if is_disturbed && variant.takes_a_seed() {
            self.disturbed.push(number);
        }
        let trials = &mut context.ledger.run.trials;
        if let Some(&place) = self.places.get(number) {
            trials[place] = trial;
        } else {
            self.places.push(trials.len());
            trials.push(trial);
        }
        if let Some(wanted) = self.wanted
            && (number as u64 + 1).is_multiple_of(TRIALS_A_MESSAGE)
        {
            let message = format!(
                "running trials: {}, n = {n}, trial {} of {wanted}",
                variant.name,
                number + 1
            );
            context.progress.stage(self.places.len() as f64 / wanted as f64, message);
        }
        Ok(())
    }

    /// Draws the consequences of a size, once its trials are over.
    fn conclude(&mut self, context: &mut Context<'_>, is_crowded: bool) {
        if !self.cursor.is_open {
            return;
        }
        if is_crowded {
            for &place in &self.places {
                context.ledger.run.trials[place].is_disturbed = true;
            }
            context.ledger.summarise_trials(&self.cursor.cell);
        }
        let Cursor { variant, plan, .. } = *self.cursor;
        if let Some(failure) = self.pilot_failure.take()
            && !context.ledger.has_failed(&variant.name)
        {
            return self.cursor.fail(context, failure);
        }
        let Some(trials) = self.trials(context) else { return };
        let Some(time) = trials.time() else { return self.cursor.end(AFTER_A_FAILURE) };
        if time.ns.is_infinite() && plan.options.sizes.is_none() {
            self.cursor.end(AFTER_TIMEOUTS);
        }
        if variant.is_program() {
            let has_solved = trials.ended(TrialOutcome::Solved) > 0;
            let has_given_up = trials.ended(TrialOutcome::GaveUp) > 0;
            context.ledger.checked_by_seeds(variant, self.cursor.cell.n, has_solved, has_given_up);
        }
    }

    fn has_median(&self, context: &Context<'_>) -> bool {
        let time = self.trials(context).and_then(|trials| trials.time());
        time.is_some_and(|time| time.ns.is_finite())
    }

    fn is_due(&self, round: usize) -> bool {
        let is_behind = |wanted: usize| self.places.len() < (round * wanted).div_ceil(ROUNDS);
        self.is_running() && self.wanted.is_none_or(is_behind)
    }

    fn sample(&mut self, context: &mut Context<'_>) -> Result<(), Interrupted> {
        let taken = self.take_share(context);
        if self.cursor.is_open {
            context.ledger.summarise_trials(&self.cursor.cell);
        }
        taken
    }

    fn has_disturbed_trials(&self) -> bool {
        self.is_running() && !self.disturbed.is_empty()
    }

    fn run_out_of_time(&mut self, context: &mut Context<'_>) {
        if self.places.is_empty() {
            self.cursor.skip_the_rest(context, Timing::OVER_BUDGET);
        } else {
            self.cursor.end(Timing::OVER_BUDGET);
        }
    }
}
