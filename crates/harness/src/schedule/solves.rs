//! A solver that does the same thing every time, so that each sample repeats one solve.

use std::time::Duration;

use nqueens_run::job::{Answer, Interrupted, Job, Reply};
use nqueens_run::time::Time;
use nqueens_run::{Sample, Task, Timing, WorkCount};

use super::cursor::{Cursor, FAR_ENOUGH};
use crate::context::Context;
use crate::own_work;
use crate::plan::Plan;
use crate::retakes::MOST_RETAKES;
use crate::sampler::{Measurement, Sampler};
use crate::samples::Samples;

/// Takes the first sample of the size that `cursor` has opened, and leaves the rest to `sampler`.
pub fn take<'a>(
    context: &mut Context<'_>,
    cursor: &mut Cursor<'a>,
    deadline: Option<Duration>,
    sampler: &mut Sampler<'a>,
) -> Result<(), Interrupted> {
    if sampler.is_late(context, deadline) {
        cursor.skip_the_rest(context, Timing::OVER_BUDGET);
        return Ok(());
    }
    let samples = Samples::default();
    let mut solves = Solves { cursor: cursor.clone(), samples, has_stalled: false };
    solves.sample(context, false)?;
    // It passed the limit, but other programs may have been the cause.
    let is_in_doubt = |solves: &Solves| solves.cursor.is_open && solves.samples.is_empty();
    for tries in 0..MOST_RETAKES {
        if is_in_doubt(&solves) {
            let retake = |context: &mut Context<'_>| solves.sample(context, false);
            sampler.retakes.spend(context, tries, retake).transpose()?;
        }
    }
    if is_in_doubt(&solves) {
        solves.cursor.time_out(context, true);
    }
    if solves.is_open(context) {
        solves.examine(context)?;
    }
    cursor.clone_from(&solves.cursor);
    if solves.is_open(context) {
        let variant = context.ledger.variant(&cursor.variant.name);
        let Cursor { plan, cell, .. } = &solves.cursor;
        cursor.last_solve = solves.samples.quickest();
        // Other programs may have made a disturbed solve look long.
        let is_sure = solves.samples.undisturbed() > 0;
        if is_sure && plan.is_far_enough(variant, cell.task, cell.n, cursor.last_solve) {
            cursor.end(FAR_ENOUGH);
        }
        let share = plan.share_of_solves(variant, cell, cursor.last_solve);
        sampler.add(solves, share);
    }
    context.publish(false);
    Ok(())
}

/// One variant's solves of one size.
struct Solves<'a> {
    cursor: Cursor<'a>,
    samples: Samples,
    /// A short solve has once passed the limit.
    has_stalled: bool,
}

impl Solves<'_> {
    /// Measures the size in ways that would have slowed a timed solve.
    fn examine(&mut self, context: &mut Context<'_>) -> Result<(), Interrupted> {
        self.count_work(context)?;
        // The search for a first solution holds no more than a whole search does, so where the
        // budget is tight its long solves are not run again for their memory.
        let Cursor { variant, plan, .. } = self.cursor;
        let adds_nothing = self.cursor.cell.task == Task::First && variant.reports_work();
        let is_costly = plan.is_long(self.samples.quickest()) && plan.budget.is_some();
        if !self.cursor.is_open || adds_nothing && is_costly {
            return Ok(());
        }
        self.cursor.measure_memory(context)
    }

    /// One of our solvers does the same work every time. So if a short solve passes the limit just
    /// once, the whole machine stood still.
    fn is_a_stall(&self) -> bool {
        let is_short =
            !self.samples.is_empty() && !self.cursor.plan.is_long(self.samples.quickest());
        is_short && !self.has_stalled && !self.cursor.variant.is_program()
    }

    fn count_work(&mut self, context: &mut Context<'_>) -> Result<(), Interrupted> {
        let Cursor { variant, plan, .. } = self.cursor;
        let cell = self.cursor.cell.clone();
        let limit = Plan::untimed(plan.limit);
        if !variant.reports_work() {
            return own_work::count(context, variant, cell, limit);
        }
        match context.ask(variant, Job::Tally(cell.task), cell.n, limit)?.reply {
            Reply::Tallied(count) => context.ledger.run.work.push(WorkCount { cell, ..count }),
            Reply::Timeout => {
                let note =
                    format!("{}: counting the work of n = {} timed out", cell.variant, cell.n);
                context.progress.note(note);
            }
            other => self.cursor.close(context, other),
        }
        Ok(())
    }
}

impl Measurement for Solves<'_> {
    fn sample(&mut self, context: &mut Context<'_>, is_crowded: bool) -> Result<(), Interrupted> {
        let Cursor { variant, plan, .. } = self.cursor;
        let cell = self.cursor.cell.clone();
        let job = Job::Time(cell.task);
        let Answer { reply, is_disturbed, .. } = context.ask(variant, job, cell.n, plan.limit)?;
        match reply {
            Reply::Right { elapsed, solutions } => {
                let elapsed = elapsed.max(Duration::from_nanos(1));
                let is_disturbed = is_disturbed || is_crowded;
                self.samples.add(elapsed, is_disturbed);
                let sample = Sample { cell, elapsed_ns: elapsed.as_nanos() as u64, is_disturbed };
                context.ledger.add_sample(sample, solutions, &self.samples);
            }
            // It stands only until a later sample shows that the solve can be done in time.
            Reply::Timeout if is_disturbed => {
                if self.samples.undisturbed() < Time::FEWEST_SAMPLES {
                    context.ledger.time_out(cell, true);
                }
            }
            Reply::Timeout if self.is_a_stall() => self.has_stalled = true,
            other => self.cursor.close(context, other),
        }
        Ok(())
    }

    fn samples(&self) -> &Samples {
        &self.samples
    }

    fn is_open(&self, context: &Context<'_>) -> bool {
        self.cursor.is_open && !context.ledger.has_failed(&self.cursor.variant.name)
    }
}
