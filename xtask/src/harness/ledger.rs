//! The one owner of a run's state. Whatever it holds at any moment is a run that can be saved.

use std::time::Duration;

use nqueens_study::stats::Spread;
use nqueens_study::trace::Trace;
use nqueens_study::{
    Bytes, Cell, NodeCost, Outcome, Run, Sample, Status, Subject, Task, Timing, Trial, Trials,
    Verdict, WorkCount,
};

use super::entrant::Entrant;
use super::privacy::without_home;

pub struct Ledger {
    run: Run,
}

impl Ledger {
    /// `run` has its date, machine and options, and nothing else yet.
    pub fn new(mut run: Run, entrants: &[Entrant]) -> Self {
        run.variants = entrants.iter().map(Entrant::introduction).collect();
        Self { run }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    fn place(&self, name: &str) -> usize {
        let place = self.run.variants.iter().position(|subject| subject.name == name);
        place.expect("every entrant was enrolled")
    }

    fn subject(&mut self, name: &str) -> &mut Subject {
        let place = self.place(name);
        &mut self.run.variants[place]
    }

    pub fn verdict(&self, name: &str) -> &Verdict {
        &self.run.variants[self.place(name)].verdict
    }

    pub fn has_failed(&self, name: &str) -> bool {
        self.verdict(name).outcome.is_failure()
    }

    pub fn set_plan(&mut self, tasks: Vec<Task>, limit: Duration) {
        (self.run.options.tasks, self.run.options.limit_ns) = (tasks, limit.as_nanos() as u64);
    }

    pub fn set_trace(&mut self, trace: Trace) {
        self.run.trace = Some(trace);
    }

    /// Records what has been found out about a program since it was enrolled.
    pub fn reintroduce(&mut self, entrant: &Entrant) {
        let (Subject { unit, size_cap, is_random, .. }, subject) =
            (entrant.introduction(), self.subject(&entrant.name));
        (subject.unit, subject.size_cap, subject.is_random) = (unit, size_cap, is_random);
    }

    pub fn remark(&mut self, name: &str, remark: &str) {
        self.subject(name).remarks.push(without_home(remark));
    }

    pub fn set_own_count_is(&mut self, name: &str, figure: String) {
        self.subject(name).own_count_is = Some(figure);
    }

    pub fn set_startup(&mut self, name: &str, startup_ns: f64) {
        self.subject(name).startup_ns = Some(startup_ns);
    }

    /// Records that all of an entrant's tasks were right at `n`, or ran out of time there.
    pub fn checked(&mut self, entrant: &Entrant, n: usize, is_right: bool) {
        let verdict = &mut self.subject(&entrant.name).verdict;
        verdict.tasks = entrant.tasks.clone();
        if is_right {
            verdict.outcome = Outcome::Passed;
            verdict.passed.push(n);
        } else {
            verdict.unchecked.push(n);
        }
    }

    /// As [`Self::checked`], for a random search, which may also have given up on every seed.
    pub fn checked_by_seeds(
        &mut self,
        entrant: &Entrant,
        n: usize,
        any_solved: bool,
        any_gave_up: bool,
    ) {
        if any_gave_up && !any_solved {
            self.subject(&entrant.name).verdict.gave_up.push(n);
        } else {
            self.checked(entrant, n, any_solved);
        }
    }

    pub fn withdraw_pass(&mut self, name: &str, n: usize) {
        self.subject(name).verdict.passed.retain(|&passed| passed != n);
    }

    pub fn fail(&mut self, name: &str, outcome: Outcome, n: usize, task: Option<Task>, why: &str) {
        let doing = task.map(|task| format!("Asked to {}: ", task.job())).unwrap_or_default();
        self.subject(name).verdict.fail(outcome, n, without_home(&format!("{doing}{why}")));
    }

    /// Adds a sample, and works out its cell's time again from those that were not disturbed.
    pub fn add_sample(&mut self, sample: Sample, solutions: u128) {
        let cell = sample.cell.clone();
        self.run.samples.push(sample);
        self.summarise(cell, solutions, false);
    }

    /// For a cell that could not get enough undisturbed samples: uses them all, and says so.
    pub fn accept_disturbed(&mut self, cell: Cell, solutions: u128) {
        self.summarise(cell, solutions, true);
    }

    fn summarise(&mut self, cell: Cell, solutions: u128, is_disturbed: bool) {
        let own = self.run.samples.iter().filter(|sample| sample.cell == cell);
        let times: Vec<_> = own
            .filter(|sample| is_disturbed || !sample.is_disturbed)
            .map(Sample::each_ns)
            .collect();
        if let Some(spread) = Spread::of(&times) {
            let mut timing = Timing::measured(cell, Some(solutions), spread);
            timing.is_disturbed = is_disturbed;
            self.record(timing);
        }
    }

    /// Adds a trial, or puts it in the place of the one that it takes again.
    pub fn add_trial(&mut self, trial: Trial, place: Option<usize>) {
        match place {
            Some(place) => self.run.trials[place] = trial,
            None => self.run.trials.push(trial),
        }
    }

    pub fn doubt_trials(&mut self, cell: &Cell) {
        let own = self.run.trials.iter_mut().filter(|trial| trial.is_of(&cell.variant, cell.n));
        own.for_each(|trial| trial.is_disturbed = true);
    }

    /// Works out a cell's time again from its trials.
    pub fn summarise_trials(&mut self, cell: &Cell) {
        if let Some(trials) = Trials::at(&self.run, &cell.variant, cell.n) {
            self.record(trials.timing(self.run.options.limit_ns));
        }
    }

    pub fn time_out(&mut self, cell: Cell, is_disturbed: bool) {
        let mut timing = Timing::untimed(cell, Status::Timeout, "");
        timing.is_disturbed = is_disturbed;
        self.record(timing);
    }

    /// Takes away any time that the cell had. The samples of a wrong solver go with it.
    pub fn leave_untimed(&mut self, cell: Cell, status: Status, note: &str) {
        if self.has_failed(&cell.variant) {
            self.run.samples.retain(|sample| sample.cell != cell);
        }
        self.record(Timing::untimed(cell, status, note));
    }

    pub fn add_work(&mut self, count: WorkCount) {
        self.run.work.push(count);
    }

    pub fn add_own_count(&mut self, cell: Cell, count: u64) {
        self.run.own_counts.push((cell, count));
    }

    pub fn add_memory(&mut self, cell: Cell, bytes: Bytes) {
        self.run.memory.push((cell, bytes));
    }

    pub fn add_node_cost(&mut self, cost: NodeCost) {
        self.run.node_costs.push(cost);
    }

    fn record(&mut self, timing: Timing) {
        match self.run.timings.iter_mut().rfind(|earlier| earlier.cell == timing.cell) {
            Some(earlier) => *earlier = timing,
            None => self.run.timings.push(timing),
        }
    }

    pub fn close(mut self, finished: bool) -> Run {
        self.run.finished = finished;
        self.lower_floors();
        self.sort_rows();
        self.run
    }

    /// A floor that was measured in a slow spell can lie above a later time, which is then the floor.
    fn lower_floors(&mut self) {
        for subject in &mut self.run.variants {
            let own = self.run.timings.iter().filter(|timing| timing.cell.variant == subject.name);
            let medians = own.filter_map(|timing| Some(timing.time?.median));
            subject.startup_ns = subject.startup_ns.map(|floor| medians.fold(floor, f64::min));
        }
    }

    /// By task, variant and size, which is how people read a spreadsheet. Samples keep their order.
    fn sort_rows(&mut self) {
        let Run { variants, timings, work, own_counts, memory, node_costs, trials, .. } =
            &mut self.run;
        let place = |name: &str| variants.iter().position(|subject| subject.name == name);
        let order = |cell: &Cell| (cell.task, place(&cell.variant), cell.n);
        timings.sort_by_key(|timing| order(&timing.cell));
        work.sort_by_key(|work| order(&work.cell));
        own_counts.sort_by_key(|(cell, _)| order(cell));
        memory.sort_by_key(|(cell, _)| order(cell));
        node_costs.sort_by_key(|cost| (place(&cost.variant), cost.n));
        trials.sort_by_key(|trial| (place(&trial.variant), trial.n));
    }
}
