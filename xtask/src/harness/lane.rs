//! One entrant on its way up through the sizes of one task, and what each reply means for it.

use nqueens_core::ColumnSet;
use nqueens_study::stats::Spread;
use nqueens_study::{Cell, Outcome, Sample, Status, Task, Timing, WorkCount};

use super::advice::Lapse;
use super::entrant::Entrant;
use super::lab::Lab;
use super::own_work;
use super::plan::Plan;
use super::rounds::Sampler;
use crate::interrupt::Interrupted;
use crate::worker::{Answer, Job, Reply};

pub const AFTER_A_FAILURE: &str = "after a failure";
pub const AFTER_TIMEOUTS: &str = "after smaller sizes timed out";

/// What the schedule needs of a lane, whether it takes samples or trials.
pub trait Climber: Sampler {
    fn lane(&self) -> &Lane<'_>;

    /// Moves on to size `n`.
    fn begin(&mut self, lab: &mut Lab<'_>, n: usize);

    /// Measures the size in hand in ways that would have slowed a timed solve.
    fn examine(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted>;
}

pub struct Lane<'a> {
    pub entrant: &'a Entrant,
    pub plan: &'a Plan,
    /// The size in hand.
    pub cell: Cell,
    /// `None` once that size is known to have no time.
    sampling: Option<Sampling>,
    timeouts_in_a_row: usize,
    /// Why its remaining sizes are skipped.
    ended: Option<String>,
}

#[derive(Clone, Copy, Default)]
struct Sampling {
    /// Solves in a sample, once the first solve has shown how long one takes.
    batch: Option<u64>,
    wanted: usize,
    /// Samples that were not disturbed.
    taken: usize,
    tries: usize,
    /// The answer, once a sample has given it.
    solutions: Option<u128>,
    /// A try passed the limit, but other programs may have been the cause.
    has_doubtful_timeout: bool,
}

impl<'a> Lane<'a> {
    /// An entrant that has failed is timed no more, even at sizes where it happens to be right.
    /// Its one row that says so is at the size where it failed.
    pub fn new(lab: &mut Lab<'_>, entrant: &'a Entrant, task: Task, plan: &'a Plan) -> Self {
        let verdict = lab.ledger.verdict(&entrant.name);
        let cell = Cell::new(&entrant.name, task, verdict.failed_at.unwrap_or(0));
        let ended = verdict.failed_at.map(|_| format!("not timed: {}", verdict.summary()));
        let is_recorded =
            lab.ledger.run().timings.iter().any(|row| row.cell.variant == entrant.name);
        // It may have failed on a board that only the cost of a node is measured on.
        let has_row = !is_recorded && cell.n <= entrant.largest_size(task);
        if let Some(note) = ended.as_ref().filter(|_| has_row) {
            lab.ledger.leave_untimed(cell.clone(), status_of(verdict.outcome), note);
        }
        Self { entrant, plan, cell, sampling: None, timeouts_in_a_row: 0, ended }
    }

    pub fn largest_size(&self) -> usize {
        self.entrant.largest_size(self.cell.task)
    }

    pub fn is_running(&self) -> bool {
        self.ended.is_none()
    }

    pub fn is_sampling(&self) -> bool {
        self.sampling.is_some()
    }

    /// Skips its remaining sizes.
    pub fn end(&mut self, why: &str) {
        self.ended = Some(why.to_owned());
    }

    /// In a run of its own, because counting slows a solver down.
    fn count_work(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted> {
        if !self.is_sampling() {
            return Ok(());
        } else if !self.entrant.reports_work {
            return own_work::count(
                lab,
                self.entrant,
                self.cell.clone(),
                self.plan.untimed_limit(),
            );
        }
        let Cell { variant, task, n } = &self.cell;
        match lab.ask(self.entrant, Job::Tally(*task), *n, self.plan.untimed_limit())? {
            Reply::Tallied { squares_tried, work, levels } => {
                let mut count = WorkCount::new(self.cell.clone(), levels.iter().skip(1).sum());
                (count.squares_tried, count.work, count.levels) = (squares_tried, work, levels);
                lab.ledger.add_work(count);
            }
            failure @ Reply::Failed(..) => self.give_up(lab, failure),
            _ => lab.audience.note(format!("{variant}: counting the work of n = {n} timed out")),
        }
        Ok(())
    }

    /// In a run of its own too. The search for a first solution holds no more than a whole search
    /// does, so where the budget is tight its long solves are not run again for this.
    pub fn measure_memory(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted> {
        let Cell { task, n, .. } = self.cell;
        let is_dear =
            |sampling: Sampling| sampling.wanted < self.plan.rounds() && self.plan.has_budget();
        if self.sampling.is_none_or(|sampling| {
            task == Task::First && self.entrant.reports_work && is_dear(sampling)
        }) {
            return Ok(());
        }
        if let Reply::Measured(bytes) =
            lab.ask(self.entrant, Job::Memory(task), n, self.plan.untimed_limit())?
        {
            lab.ledger.add_memory(self.cell.clone(), bytes);
        }
        Ok(())
    }

    /// One bad sample decides the cell: keeping only the samples that beat the limit would flatter it.
    pub fn give_up(&mut self, lab: &mut Lab<'_>, reply: Reply) {
        let Cell { variant, task, n } = &self.cell;
        match reply {
            Reply::Failed(outcome, evidence) => {
                lab.fail(self.entrant, Lapse { outcome, n: *n, evidence }, Some(*task));
                lab.audience.note(format!("{variant}: {}", lab.ledger.verdict(variant).summary()));
                self.end(AFTER_A_FAILURE);
                let note = if outcome.is_proven_fault() {
                    ""
                } else {
                    "as its answer could not be judged"
                };
                self.leave_untimed(lab, status_of(outcome), note);
            }
            Reply::Unverifiable(why) => {
                self.leave_untimed(lab, Status::Skipped, &why);
                self.ended = Some(why);
            }
            Reply::Excused(why) => {
                const WHY: &str = "as it cannot be judged at this size";
                // The cross-check has remarked on the small sizes.
                if self.entrant.own_size.is_none_or(|own| *n > own) && *n > 3 {
                    lab.ledger
                        .remark(variant, &format!("It is not timed from n = {n} on, where {why}"));
                    self.ended = Some(WHY.to_owned());
                }
                self.leave_untimed(lab, Status::Skipped, WHY);
            }
            Reply::GaveUp => self.leave_untimed(lab, Status::Skipped, "as the search gave up"),
            _ => self.time_out(lab, false),
        }
    }

    fn time_out(&mut self, lab: &mut Lab<'_>, is_disturbed: bool) {
        self.timeouts_in_a_row += 1;
        if self.timeouts_in_a_row >= self.plan.timeouts_to_end(self.cell.task) {
            self.end(AFTER_TIMEOUTS);
        }
        self.sampling = None;
        lab.ledger.time_out(self.cell.clone(), is_disturbed);
    }

    pub fn leave_untimed(&mut self, lab: &mut Lab<'_>, status: Status, note: &str) {
        self.sampling = None;
        lab.ledger.leave_untimed(self.cell.clone(), status, note);
    }
}

impl Climber for Lane<'_> {
    fn lane(&self) -> &Lane<'_> {
        self
    }

    fn begin(&mut self, lab: &mut Lab<'_>, n: usize) {
        if self.sampling.take().is_some() {
            self.timeouts_in_a_row = 0;
        }
        self.cell.n = n;
        let is_recorded = lab.ledger.run().timing(&self.entrant.name, self.cell.task, n).is_some();
        if n > self.largest_size() || is_recorded {
            return;
        }
        match self.ended.clone() {
            Some(why) => self.leave_untimed(lab, Status::Skipped, &why),
            None if !self.entrant.sizes.contains(&n) => {
                let why = match n {
                    0 => "as programs start at n = 1",
                    _ if self.entrant.is_random && self.entrant.own_size.is_none() => {
                        "as a random program may never end on a tiny board"
                    }
                    _ => "as its size is fixed",
                };
                self.leave_untimed(lab, Status::Skipped, why)
            }
            None => self.sampling = Some(Sampling { wanted: 1, ..Sampling::default() }),
        }
    }

    fn examine(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted> {
        self.count_work(lab)?;
        self.measure_memory(lab)
    }
}

impl Sampler for Lane<'_> {
    /// A lane that wants fewer samples than there are rounds spreads them over the rounds.
    fn is_due(&self, round: usize, rounds: usize) -> bool {
        self.sampling
            .is_some_and(|sampling| sampling.tries < (round * sampling.wanted).div_ceil(rounds))
    }

    fn is_short_of_samples(&self) -> bool {
        self.sampling.is_some_and(|sampling| sampling.taken < Spread::FEWEST_SAMPLES)
    }

    fn sample(&mut self, lab: &mut Lab<'_>) -> Result<(), Interrupted> {
        let Some(sampling) = &mut self.sampling else { return Ok(()) };
        let batch = sampling.batch.unwrap_or(1);
        let job = Job::Time { task: self.cell.task, batch };
        let Answer { reply, is_disturbed } =
            lab.ask_timed(self.entrant, job, self.cell.n, self.plan.limit)?;
        let (elapsed, solutions) = match reply {
            Reply::Right { elapsed, solutions } => (elapsed, solutions),
            Reply::Timeout if is_disturbed => {
                // It is not due again, so any further try counts as a retake.
                (sampling.has_doubtful_timeout, sampling.tries) = (true, usize::MAX);
                return Ok(());
            }
            other => {
                self.give_up(lab, other);
                return Ok(());
            }
        };
        if sampling.batch.is_none() {
            // A batch keeps every board, and so would pay for fresh memory where one solve does not.
            let is_single =
                self.entrant.is_program() || *self.entrant.sizes.end() > ColumnSet::WIDEST;
            let batch = if is_single { 1 } else { self.plan.batch_of(elapsed) };
            (sampling.batch, sampling.wanted) = (Some(batch), self.plan.samples_of(elapsed));
            if batch > 1 {
                // That solve was too short to be a sample, and has served as a warm-up.
                return self.sample(lab);
            }
        }
        sampling.tries = sampling.tries.saturating_add(1);
        sampling.taken += usize::from(!is_disturbed);
        sampling.solutions = Some(solutions);
        let mut sample = Sample::new(self.cell.clone(), batch, (elapsed.as_nanos() as u64).max(1));
        sample.is_disturbed = is_disturbed;
        lab.ledger.add_sample(sample, solutions);
        Ok(())
    }

    fn accept_disturbed(&mut self, lab: &mut Lab<'_>, is_crowded: bool) {
        let is_short = self.is_short_of_samples();
        match self.sampling.filter(|_| is_short || is_crowded) {
            Some(Sampling { has_doubtful_timeout: true, .. }) if is_short => {
                self.time_out(lab, true)
            }
            Some(Sampling { solutions: Some(solutions), .. }) => {
                lab.ledger.accept_disturbed(self.cell.clone(), solutions)
            }
            _ => {}
        }
    }

    /// Ends the lane. The size in hand keeps its time if it was tried often enough.
    fn run_out_of_time(&mut self, lab: &mut Lab<'_>) {
        self.end(Timing::OVER_BUDGET);
        if self.sampling.is_some_and(|sampling| sampling.tries < Spread::FEWEST_SAMPLES) {
            self.leave_untimed(lab, Status::Skipped, Timing::OVER_BUDGET);
        }
    }
}

fn status_of(outcome: Outcome) -> Status {
    match outcome {
        Outcome::Crashed => Status::Crashed,
        Outcome::Hangs => Status::Timeout,
        Outcome::Wrong => Status::Wrong,
        _ => Status::Skipped,
    }
}
