//! Times a fixed number of placements on ever wider boards. With the tree held to one size, what
//! grows is the cost of a node alone.

use std::time::Duration;

use nqueens_study::stats::Spread;
use nqueens_study::{NodeCost, Outcome, Subject};

use super::entrant::Entrant;
use super::lab::Lab;
use super::patience::Patience;
use super::plan::{OPENING_PLACEMENTS, Plan};
use super::rounds::{Rounds, Sampler};
use crate::interrupt::Interrupted;
use crate::worker::{Answer, Job, Reply};

pub fn measure(
    lab: &mut Lab<'_>,
    entrants: &[Entrant],
    plan: &Plan,
    patience: &mut Patience,
) -> Result<(), Interrupted> {
    let run = lab.ledger.run();
    let takes_part = |entrant: &&Entrant| {
        let subject = run.subject(&entrant.name);
        entrant.reports_work
            && subject.is_some_and(|subject| {
                subject.verdict.outcome == Outcome::Passed && !subject.never_prunes()
            })
    };
    let mut running: Vec<_> = entrants.iter().filter(takes_part).collect();
    let mut rounds =
        Rounds { count: plan.opening_rounds(), deadline: plan.opening_deadline(), patience };
    for n in plan.opening_sizes(run.machine.is_optimised()) {
        if running.is_empty() || rounds.is_late(lab) {
            break;
        }
        lab.audience.stage(0.0, format!("timing the cost of a node, n = {n}"));
        let mut openings = Vec::new();
        for entrant in running {
            openings.extend(TimedOpening::inspect(lab, entrant, n, plan.opening_limit())?);
        }
        rounds.take(lab, &mut openings.iter_mut().collect::<Vec<_>>())?;
        openings.retain(|opening| opening.is_running);
        running = openings.iter().map(|opening| opening.entrant).collect();
        openings.into_iter().for_each(|opening| lab.ledger.add_node_cost(opening.cost));
        lab.publish(false);
    }
    Ok(())
}

/// One entrant at one size.
struct TimedOpening<'a> {
    entrant: &'a Entrant,
    limit: Duration,
    cost: NodeCost,
    /// Each time, and whether it was disturbed.
    samples: Vec<(f64, bool)>,
    is_running: bool,
}

impl<'a> TimedOpening<'a> {
    /// `None` if the entrant can go no further.
    fn inspect(
        lab: &mut Lab<'_>,
        entrant: &'a Entrant,
        n: usize,
        limit: Duration,
    ) -> Result<Option<Self>, Interrupted> {
        let mut cost = NodeCost::default();
        (cost.variant, cost.n, cost.placements) = (entrant.name.clone(), n, OPENING_PLACEMENTS);
        let mut opening = Self { entrant, limit, cost, samples: Vec::new(), is_running: true };
        let job = Job::InspectOpening { placements: OPENING_PLACEMENTS };
        match lab.ask(entrant, job, n, Plan::untimed(limit))? {
            Reply::Inspected { work, bytes } => {
                (opening.cost.work, opening.cost.bytes) = (work, Some(bytes))
            }
            other => opening.stop(lab, other),
        }
        Ok(opening.is_running.then_some(opening))
    }

    /// Somebody's own solver may prune more or less than plain backtracking, and still be right.
    fn stop(&mut self, lab: &mut Lab<'_>, reply: Reply) {
        self.is_running = false;
        let (name, n) = (&self.entrant.name, self.cost.n);
        let must_backtrack = lab.ledger.run().subject(name).is_some_and(Subject::backtracks);
        let why = match reply {
            Reply::Unable => return,
            Reply::Failed(outcome, evidence) if must_backtrack => {
                lab.ledger.fail(
                    name,
                    outcome,
                    n,
                    None,
                    &format!("In its first {OPENING_PLACEMENTS} placements: {evidence}"),
                );
                lab.ledger.verdict(name).summary()
            }
            Reply::Failed(Outcome::Wrong, evidence) => {
                format!("it is not plain backtracking, since {evidence}")
            }
            Reply::Failed(_, evidence) => evidence,
            _ => "it timed out".to_owned(),
        };
        lab.audience
            .note(format!("{name}: the cost of a node is not measured from n = {n}: {why}"));
    }

    fn times(&self, with_disturbed: bool) -> Vec<f64> {
        self.samples
            .iter()
            .filter(|sample| with_disturbed || !sample.1)
            .map(|sample| sample.0)
            .collect()
    }
}

impl Sampler for TimedOpening<'_> {
    fn is_due(&self, _round: usize, _rounds: usize) -> bool {
        self.is_running
    }

    fn sample(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted> {
        let job = Job::TimeOpening { placements: OPENING_PLACEMENTS };
        let Answer { reply, is_disturbed } =
            lab.ask_timed(self.entrant, job, self.cost.n, self.limit)?;
        match reply {
            Reply::Right { elapsed, .. } => {
                self.samples.push((elapsed.as_nanos() as f64, is_disturbed))
            }
            other => self.stop(lab, other),
        }
        Ok(())
    }

    fn is_short_of_samples(&self) -> bool {
        self.is_running && self.times(false).len() < Spread::FEWEST_SAMPLES
    }

    fn accept_disturbed(&mut self, _: &mut Lab<'_>, is_crowded: bool) {
        self.cost.is_disturbed = is_crowded || self.is_short_of_samples();
        self.cost.time = Spread::of(&self.times(self.cost.is_disturbed));
    }

    fn run_out_of_time(&mut self, _: &mut Lab<'_>) {
        self.is_running = self.samples.len() >= Spread::FEWEST_SAMPLES;
    }
}
