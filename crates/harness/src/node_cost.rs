//! Times a fixed number of placements on ever wider boards. With the tree held to one size, what
//! grows is the cost of a node alone.

use std::time::Duration;

use nqueens_programs::{Answer, Interrupted, Job, Reply};
use nqueens_study::{NodeCost, Outcome};

use crate::context::Context;
use crate::entrant::Entrant;
use crate::plan::{OPENING_PLACEMENTS, Plan};
use crate::sampler::{Measurement, Sampler};
use crate::samples::Samples;

pub fn measure<'a>(
    context: &mut Context<'_>,
    entrants: &'a [Entrant],
    plan: &Plan,
    sampler: &mut Sampler<'a>,
) -> Result<(), Interrupted> {
    let takes_part = |entrant: &&Entrant| {
        let subject = context.ledger.subject(&entrant.name);
        entrant.reports_work()
            && subject.verdict.outcome == Outcome::Passed
            && !subject.never_prunes()
    };
    let mut running: Vec<_> = entrants.iter().filter(takes_part).collect();
    // The widest board costs more than all the others together. On a slow computer it would leave
    // no time for whole solves, so its cost is foreseen from the last size, as if it grew like n².
    let mut cost_over_n_squared = Duration::ZERO;
    for n in plan.opening_sizes() {
        let n_squared = (n * n) as u32;
        let expected = cost_over_n_squared * n_squared;
        let latest_start = plan.opening_deadline().map(|end| end.saturating_sub(expected));
        if running.is_empty() || sampler.is_late(context, latest_start) {
            break;
        }
        let before = sampler.committed(context);
        context.progress.stage(0.0, format!("timing the cost of a node, n = {n}"));
        for entrant in std::mem::take(&mut running) {
            let opening = Opening::begin(context, entrant, n, plan.opening_limit())?;
            if opening.is_running {
                running.push(entrant);
                sampler
                    .add(opening, plan.share_of_an_opening(context.ledger.subject(&entrant.name)));
            }
        }
        cost_over_n_squared = sampler.committed(context).saturating_sub(before) / n_squared;
        context.publish(false);
    }
    Ok(())
}

/// One entrant at one size.
struct Opening<'a> {
    entrant: &'a Entrant,
    limit: Duration,
    cost: NodeCost,
    /// Stands for the placements that were checked.
    fingerprint: u64,
    samples: Samples,
    is_running: bool,
}

impl<'a> Opening<'a> {
    /// Checks the placements, and takes the first sample.
    fn begin(
        context: &mut Context<'_>,
        entrant: &'a Entrant,
        n: usize,
        limit: Duration,
    ) -> Result<Self, Interrupted> {
        let mut cost = NodeCost::default();
        cost.variant = entrant.name.clone();
        cost.n = n;
        cost.placements = OPENING_PLACEMENTS;
        let samples = Samples::default();
        let mut opening = Self { entrant, limit, cost, fingerprint: 0, samples, is_running: true };
        match context.ask(entrant, Job::InspectOpening, n, Plan::untimed(limit))?.reply {
            Reply::Inspected { work, bytes, fingerprint } => {
                opening.cost.work = work;
                opening.cost.bytes = Some(bytes);
                opening.fingerprint = fingerprint;
                opening.sample(context, false)?;
            }
            other => opening.stop(context, other),
        }
        Ok(opening)
    }

    /// Somebody's own solver may prune more or less than plain backtracking, and still be right.
    fn stop(&mut self, context: &mut Context<'_>, reply: Reply) {
        self.is_running = false;
        let name = &self.entrant.name;
        let n = self.cost.n;
        let why = match reply {
            Reply::Unable => return,
            Reply::Timeout => "it timed out".to_owned(),
            Reply::Failed(..) if context.ledger.subject(name).backtracks() => {
                let mut failure = reply.into_failure(n);
                failure.evidence =
                    format!("In its first {OPENING_PLACEMENTS} placements: {}", failure.evidence);
                context.fail(self.entrant, failure, None);
                context.ledger.verdict(name).summary()
            }
            Reply::Failed(Outcome::Wrong, evidence) => {
                format!("it is not plain backtracking, since {evidence}")
            }
            other => other.into_failure(n).evidence,
        };
        let what = if self.samples.is_empty() {
            "is not measured from"
        } else {
            "gets no more samples at"
        };
        context.progress.note(format!("{name}: the cost of a node {what} n = {n}: {why}"));
    }
}

impl Measurement for Opening<'_> {
    fn sample(&mut self, context: &mut Context<'_>, is_crowded: bool) -> Result<(), Interrupted> {
        let job = Job::TimeOpening { fingerprint: self.fingerprint };
        let Answer { reply, is_disturbed, .. } =
            context.ask(self.entrant, job, self.cost.n, self.limit)?;
        match reply {
            Reply::Right { elapsed, .. } => {
                self.samples.add(elapsed, is_disturbed || is_crowded);
                context.ledger.set_node_cost(self.cost.clone(), &self.samples);
            }
            Reply::Timeout if is_disturbed && !self.samples.is_empty() => {}
            other => self.stop(context, other),
        }
        Ok(())
    }

    fn samples(&self) -> &Samples {
        &self.samples
    }

    fn is_open(&self, context: &Context<'_>) -> bool {
        self.is_running && !context.ledger.has_failed(&self.entrant.name)
    }
}
