//! Times the entrants, a size at a time, in rounds, and saves each result as it comes.

use std::path::Path;
use std::time::{Duration, Instant};

use nqueens_study::files;
use nqueens_study::stats::Spread;
use nqueens_study::{Cell, Outcome as Verdict, Run, Sample, Status, Task, Timing, WorkCount};

use super::Entrant;
use super::cross_check::PATIENCE;
use super::plan::Plan;
use crate::console::Progress;
use crate::failure::Outcome;
use crate::worker::{Job, Reply};

const OUT_OF_TIME: &str = "to keep the time budget";

/// Measures each program's start-up: its time at n = 1, where there is nothing to solve.
pub fn startup_floors(entrants: &mut [Entrant], limit: Duration) -> Outcome {
    let limit = limit.max(PATIENCE);
    for entrant in
        entrants.iter_mut().filter(|entrant| entrant.is_program() && !entrant.has_failed())
    {
        let mut times = Vec::new();
        while let (Some(&task), true) = (entrant.tasks.first(), times.len() < 5) {
            // If it fails here, it will fail the cross-check too, which reports it.
            let Reply::Right { elapsed, .. } =
                entrant.worker.ask(Job::Time { task, batch: 1 }, 1, limit)?
            else {
                break;
            };
            times.push(elapsed.as_nanos() as f64);
        }
        entrant.subject.startup_ns = Spread::of(&times).map(|spread| spread.median);
    }
    Ok(())
}

/// A floor that was measured in a slow spell can lie above a later time, which is then the floor.
pub fn lower_floors(run: &mut Run) {
    for subject in &mut run.variants {
        let own = run.timings.iter().filter(|timing| timing.cell.variant == subject.name);
        let medians = own.filter_map(|timing| Some(timing.time?.median));
        subject.startup_ns = subject.startup_ns.map(|floor| medians.fold(floor, f64::min));
    }
}

pub struct Bench<'a> {
    pub run: &'a mut Run,
    pub folder: &'a Path,
    pub plan: &'a Plan,
    /// When the command began.
    pub start: Instant,
    pub last_saved: Instant,
}

/// One entrant on its way up through the sizes of one task.
struct Lane<'a> {
    entrant: &'a mut Entrant,
    timeouts_in_a_row: usize,
    /// What its remaining sizes are recorded as.
    ended: Option<(Status, String)>,
}

/// A cell that is being sampled.
struct Sampling {
    cell: Cell,
    /// 0 until the first solve has shown how long one takes.
    batch: u64,
    wanted: usize,
    times: Vec<f64>,
}

impl Bench<'_> {
    pub fn measure(&mut self, entrants: &mut [Entrant]) -> Outcome {
        let tasks = self.run.options.tasks.clone();
        // A program whose task is unknown has failed. It is listed under the first task.
        let enters = |entrant: &Entrant, task| {
            entrant.tasks.contains(&task) || entrant.tasks.is_empty() && task == tasks[0]
        };
        let progress = Progress::new(100 * tasks.len());
        for (index, &task) in tasks.iter().enumerate() {
            let mut lanes: Vec<_> = entrants
                .iter_mut()
                .filter(|entrant| enters(entrant, task))
                .map(Lane::new)
                .collect();
            // Time that a task does not use passes on to the next.
            let share = ((index + 1) as f64 / tasks.len() as f64 + 0.08).min(1.0);
            let deadline = self.plan.budget.map(|budget| self.start + budget.mul_f64(share));
            let sizes = self.plan.sizes(task);
            for (step, &n) in sizes.iter().enumerate() {
                let running = lanes.iter().filter(|lane| lane.ended.is_none()).count();
                if running == 0 && step > 0 && self.plan.sizes.is_none() {
                    break;
                }
                let left =
                    100 * running * (sizes.len() - step) / (lanes.len() * sizes.len()).max(1);
                progress.stage(
                    100 * (index + 1) - left,
                    format!("timing {task}, n = {n} ({running} of {} still running)", lanes.len()),
                );
                self.measure_size(&mut lanes, task, n, deadline, &progress)?;
            }
        }
        Ok(())
    }

    fn measure_size(
        &mut self,
        lanes: &mut [Lane<'_>],
        task: Task,
        n: usize,
        deadline: Option<Instant>,
        progress: &Progress,
    ) -> Outcome {
        let is_late = || deadline.is_some_and(|deadline| Instant::now() > deadline);
        let mut open = Vec::new();
        for lane in lanes {
            let cell = Cell::new(&lane.entrant.subject.name, task, n);
            if is_late() {
                lane.ended.get_or_insert((Status::Skipped, OUT_OF_TIME.to_owned()));
            }
            match &mut lane.ended {
                Some((status, note)) => {
                    self.record(Timing::untimed(cell, *status, note));
                    // A hang shows as one timeout. The larger sizes were never tried.
                    if *status == Status::Timeout {
                        *status = Status::Skipped;
                    }
                }
                None if !lane.entrant.accepts(n) => self.record(Timing::untimed(
                    cell,
                    Status::Skipped,
                    "as programs start at n = 1",
                )),
                None => {
                    open.push((lane, Sampling { cell, batch: 0, wanted: 1, times: Vec::new() }))
                }
            }
        }

        let rounds = self.plan.rounds();
        for round in 1..=rounds {
            // Each round starts with another lane, so that none always follows the same neighbour.
            for turn in 0..open.len() {
                let index = (turn + round - 1) % open.len();
                let (lane, sampling) = &mut open[index];
                let is_due = sampling.times.len() < (round * sampling.wanted).div_ceil(rounds);
                if is_due && is_late() && sampling.times.len() < Spread::FEWEST_SAMPLES {
                    self.give_up(
                        lane,
                        sampling,
                        Reply::Unverifiable(OUT_OF_TIME.to_owned()),
                        progress,
                    );
                } else if is_due && !is_late() {
                    self.sample(lane, sampling, progress)?;
                    self.save_now_and_then()?;
                }
            }
        }

        for (lane, mut sampling) in open.into_iter().filter(|(_, sampling)| sampling.wanted > 0) {
            lane.timeouts_in_a_row = 0;
            if lane.entrant.reports_work && !is_late() {
                self.count_work(lane, &mut sampling, progress)?;
            }
        }
        self.save()
    }

    fn sample(
        &mut self,
        lane: &mut Lane<'_>,
        sampling: &mut Sampling,
        progress: &Progress,
    ) -> Outcome {
        let Cell { task, n, .. } = sampling.cell;
        let batch = sampling.batch.max(1);
        let (elapsed, solutions) =
            match lane.entrant.worker.ask(Job::Time { task, batch }, n, self.plan.limit)? {
                Reply::Right { elapsed, solutions } => (elapsed, solutions),
                other => {
                    self.give_up(lane, sampling, other, progress);
                    return Ok(());
                }
            };
        if sampling.batch == 0 {
            sampling.wanted = self.plan.samples_of(elapsed);
            sampling.batch =
                if lane.entrant.is_program() { 1 } else { self.plan.batch_of(elapsed) };
            if sampling.batch > 1 {
                // That solve was too short to be a sample, and has served as a warm-up.
                return self.sample(lane, sampling, progress);
            }
        }
        sampling.times.push(elapsed.as_nanos() as f64 / batch as f64);
        self.run.samples.push(Sample::new(
            sampling.cell.clone(),
            batch,
            (elapsed.as_nanos() as u64).max(1),
        ));
        if let Some(spread) = Spread::of(&sampling.times) {
            self.record(Timing::measured(sampling.cell.clone(), Some(solutions), spread));
        }
        Ok(())
    }

    /// One bad sample decides the cell: keeping only the samples that beat the limit would flatter it.
    fn give_up(
        &mut self,
        lane: &mut Lane<'_>,
        sampling: &mut Sampling,
        reply: Reply,
        progress: &Progress,
    ) {
        let cell = sampling.cell.clone();
        let (status, note) = match reply {
            Reply::Failed(outcome, evidence) => {
                lane.entrant.fail(outcome, cell.n, Some(cell.task), &evidence);
                progress.note(format!(
                    "{}: {}",
                    cell.variant,
                    lane.entrant.subject.verdict.summary()
                ));
                self.run.samples.retain(|sample| sample.cell != cell);
                if let Some(subject) =
                    self.run.variants.iter_mut().find(|subject| subject.name == cell.variant)
                {
                    subject.verdict = lane.entrant.subject.verdict.clone();
                }
                lane.ended = Some((Status::Skipped, "after a failure".to_owned()));
                (status_of(outcome), String::new())
            }
            Reply::Unverifiable(why) => lane.ended.insert((Status::Skipped, why)).clone(),
            _ => {
                lane.timeouts_in_a_row += 1;
                if lane.timeouts_in_a_row >= self.plan.timeouts_to_end(cell.task) {
                    lane.ended =
                        Some((Status::Skipped, "after smaller sizes timed out".to_owned()));
                }
                (Status::Timeout, String::new())
            }
        };
        sampling.wanted = 0;
        self.record(Timing::untimed(cell, status, &note));
    }

    /// In a run of its own, because counting slows a solver down.
    fn count_work(
        &mut self,
        lane: &mut Lane<'_>,
        sampling: &mut Sampling,
        progress: &Progress,
    ) -> Outcome {
        let cell = sampling.cell.clone();
        let limit = 4 * self.plan.limit.max(Duration::from_millis(100));
        match lane.entrant.worker.ask(Job::Tally(cell.task), cell.n, limit)? {
            Reply::Tallied { squares_tried, work, levels } => {
                let mut count = WorkCount::new(cell, levels.iter().skip(1).sum());
                let has_unit = !lane.entrant.subject.unit.is_empty();
                (count.squares_tried, count.work, count.levels) =
                    (squares_tried, has_unit.then_some(work), levels);
                self.run.work.push(count);
            }
            failure @ Reply::Failed(..) => self.give_up(lane, sampling, failure, progress),
            _ => progress
                .note(format!("{}: counting the work of n = {} timed out", cell.variant, cell.n)),
        }
        Ok(())
    }

    fn record(&mut self, timing: Timing) {
        match self.run.timings.iter_mut().rfind(|earlier| earlier.cell == timing.cell) {
            Some(earlier) => *earlier = timing,
            None => self.run.timings.push(timing),
        }
    }

    fn save_now_and_then(&mut self) -> Outcome {
        if self.last_saved.elapsed() > Duration::from_millis(500) { self.save() } else { Ok(()) }
    }

    fn save(&mut self) -> Outcome {
        files::save(self.run, self.folder)?;
        self.last_saved = Instant::now();
        Ok(())
    }
}

impl<'a> Lane<'a> {
    /// An entrant that has failed is timed no more, even at sizes where it happens to be right.
    fn new(entrant: &'a mut Entrant) -> Self {
        let verdict = &entrant.subject.verdict;
        let note = format!("not timed: {}", verdict.summary());
        let ended = entrant.has_failed().then(|| (status_of(verdict.outcome), note));
        Self { entrant, timeouts_in_a_row: 0, ended }
    }
}

fn status_of(outcome: Verdict) -> Status {
    match outcome {
        Verdict::Crashed => Status::Crashed,
        Verdict::Hangs => Status::Timeout,
        _ => Status::Wrong,
    }
}
