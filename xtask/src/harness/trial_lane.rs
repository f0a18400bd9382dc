//! The lane of a random search, which takes trials where others take samples.
//!
//! Samples repeat one solve, so one that times out decides the size. Trials are different solves,
//! and each counts for what it was.

use std::time::Duration;

use nqueens_study::{Outcome, Status, Task, Timing, Trial, TrialOutcome, Trials};

use super::advice::Lapse;
use super::lab::Lab;
use super::lane::{AFTER_A_FAILURE, AFTER_TIMEOUTS, Climber, Lane};
use super::random_check;
use super::rounds::Sampler;
use crate::interrupt::Interrupted;
use crate::worker::{Answer, Reply};

pub struct TrialLane<'a> {
    lane: Lane<'a>,
    /// How many trials the size in hand gets, once its pilot has run.
    wanted: Option<usize>,
    taken: usize,
    /// Each trial that other programs held up: its number, and its place in the ledger.
    disturbed: Vec<(usize, usize)>,
    /// The pilot's failure. It stands unless a trial gives better evidence.
    lapse: Option<Lapse>,
}

impl<'a> TrialLane<'a> {
    pub fn new(lane: Lane<'a>) -> Self {
        Self { lane, wanted: None, taken: 0, disturbed: Vec::new(), lapse: None }
    }

    fn ask(&self, lab: &mut Lab<'_>, seed: u64) -> Result<Answer, Interrupted> {
        random_check::ask(lab, self.lane.entrant, seed, self.lane.cell.n, self.lane.plan.limit)
    }

    fn trials<'b>(&self, lab: &'b Lab<'_>) -> Option<Trials<'b>> {
        Trials::at(lab.ledger.run(), &self.lane.cell.variant, self.lane.cell.n)
    }

    /// Runs the size once, off the record, and says how many trials it gets.
    fn pilot(&mut self, lab: &mut Lab<'_>) -> Result<Option<usize>, Interrupted> {
        const TOO_DEAR: &str = "as its trials would take too long; --n can name it";
        let Lane { entrant, plan, .. } = self.lane;
        let time = match self.ask(lab, plan.pilot_seed())?.reply {
            Reply::Timeout => plan.limit,
            Reply::Failed(outcome, evidence) => {
                self.lapse = Some(Lapse { outcome, n: self.lane.cell.n, evidence });
                Duration::ZERO
            }
            reply => reply.elapsed().unwrap_or_default(),
        };
        let (run, trials) = (lab.ledger.run(), plan.trials_of(time));
        let startup = run.subject(&entrant.name).and_then(|subject| subject.startup_ns);
        let solve = time.saturating_sub(Duration::from_nanos(startup.unwrap_or(0.0) as u64));
        if plan.is_too_dear(trials, solve)
            && run.trials.iter().any(|trial| trial.variant == entrant.name)
        {
            self.lane.end(TOO_DEAR);
            self.lane.leave_untimed(lab, Status::Skipped, TOO_DEAR);
            return Ok(None);
        }
        Ok(Some(trials))
    }

    /// One round's share of the trials, or else those to be taken again.
    fn take_share(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted> {
        let plan = self.lane.plan;
        if self.wanted.is_none() {
            self.wanted = self.pilot(lab)?;
        }
        let Some(wanted) = self.wanted else { return Ok(()) };
        let share = wanted.div_ceil(plan.rounds());
        let turns: Vec<_> = if self.taken < wanted {
            (self.taken..wanted).take(share).map(|number| (number, None)).collect()
        } else {
            let again = self.disturbed.drain(..share.min(self.disturbed.len()));
            again.map(|(number, place)| (number, Some(place))).collect()
        };
        for (number, place) in turns {
            if self.lane.is_sampling() {
                self.take(lab, number, place)?;
                lab.publish(false);
            }
        }
        Ok(())
    }

    fn take(
        &mut self,
        lab: &mut Lab<'_>,
        number: usize,
        place: Option<usize>,
    ) -> Result<(), Interrupted> {
        let Lane { entrant, plan, .. } = self.lane;
        let (n, seed) = (self.lane.cell.n, plan.seed(number));
        let Answer { reply, is_disturbed } = self.ask(lab, seed)?;
        let (outcome, steps, elapsed) = match reply {
            Reply::Tried { is_solved: true, steps, elapsed, .. } => {
                (TrialOutcome::Solved, steps, Some(elapsed))
            }
            Reply::Tried { steps, elapsed, .. } => (TrialOutcome::GaveUp, steps, Some(elapsed)),
            Reply::Timeout => (TrialOutcome::Timeout, None, Some(plan.limit)),
            // The rest of the size's trials show how often that happens.
            Reply::Failed(outcome @ Outcome::Wrong, evidence) => {
                if !lab.ledger.has_failed(&entrant.name) {
                    lab.fail(entrant, Lapse { outcome, n, evidence }, Some(Task::First));
                }
                (TrialOutcome::Wrong, None, None)
            }
            other => {
                self.lane.give_up(lab, other);
                return Ok(());
            }
        };
        let mut trial =
            Trial::new(&entrant.name, n, entrant.takes_a_seed().then_some(seed), outcome);
        trial.elapsed_ns = elapsed.map(|elapsed| (elapsed.as_nanos() as u64).max(1));
        (trial.steps, trial.is_disturbed) = (steps, is_disturbed);
        // Without a seed, taking it again would be another trial, and would favour the short ones.
        if is_disturbed && entrant.takes_a_seed() {
            self.disturbed.push((number, place.unwrap_or(lab.ledger.run().trials.len())));
        }
        lab.ledger.add_trial(trial, place);
        self.taken = self.taken.max(number + 1);
        Ok(())
    }

    /// Draws the consequences of a size, once its trials are over.
    fn conclude(&mut self, lab: &mut Lab<'_>) {
        let Lane { entrant, plan, .. } = self.lane;
        if let Some(Lapse { outcome, evidence, .. }) = self.lapse.take()
            && !lab.ledger.has_failed(&entrant.name)
        {
            return self.lane.give_up(lab, Reply::Failed(outcome, evidence));
        }
        let Some(trials) = self.trials(lab) else { return };
        let (n, time) = (trials.n(), trials.time());
        let [solved, gave_up] =
            [TrialOutcome::Solved, TrialOutcome::GaveUp].map(|end| trials.ended(end));
        match time {
            None => return self.lane.end(AFTER_A_FAILURE),
            Some(time) if time.median.is_infinite() && plan.sizes.is_none() => {
                self.lane.end(AFTER_TIMEOUTS)
            }
            Some(_) => {}
        }
        if entrant.is_program() {
            lab.ledger.checked_by_seeds(entrant, n, solved > 0, gave_up > 0);
        }
    }
}

impl Climber for TrialLane<'_> {
    fn lane(&self) -> &Lane<'_> {
        &self.lane
    }

    fn begin(&mut self, lab: &mut Lab<'_>, n: usize) {
        (self.wanted, self.taken) = (None, 0);
        self.disturbed.clear();
        self.lane.begin(lab, n);
    }

    fn examine(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted> {
        let time = self.trials(lab).and_then(|trials| trials.time());
        match time.is_some_and(|time| time.median.is_finite()) {
            true => self.lane.measure_memory(lab),
            false => Ok(()),
        }
    }
}

impl Sampler for TrialLane<'_> {
    fn is_due(&self, round: usize, rounds: usize) -> bool {
        let is_behind = |wanted: usize| self.taken < (round * wanted).div_ceil(rounds);
        self.lane.is_sampling() && self.lane.is_running() && self.wanted.is_none_or(is_behind)
    }

    fn sample(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted> {
        let taken = self.take_share(lab);
        if self.lane.is_sampling() {
            lab.ledger.summarise_trials(&self.lane.cell);
        }
        taken
    }

    fn is_short_of_samples(&self) -> bool {
        self.lane.is_sampling() && self.lane.is_running() && !self.disturbed.is_empty()
    }

    fn accept_disturbed(&mut self, lab: &mut Lab<'_>, is_crowded: bool) {
        if !self.lane.is_sampling() {
            return;
        } else if is_crowded {
            lab.ledger.doubt_trials(&self.lane.cell);
            lab.ledger.summarise_trials(&self.lane.cell);
        }
        self.conclude(lab);
    }

    fn run_out_of_time(&mut self, lab: &mut Lab<'_>) {
        self.lane.end(Timing::OVER_BUDGET);
        if self.taken == 0 {
            self.lane.leave_untimed(lab, Status::Skipped, Timing::OVER_BUDGET);
        }
    }
}
