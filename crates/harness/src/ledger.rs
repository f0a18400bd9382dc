//! The one owner of a run's state. Whatever it holds at any moment is a run that can be saved.

use nqueens_run::{Cell, NodeCost, Outcome, Run, Sample, Status, Timing, Trials, Variant, Verdict};

use crate::privacy::without_folders;
use crate::runnable::Runnable;
use crate::samples::{Samples, Summary};

pub struct Ledger {
    /// It starts with its date, machine and options, and nothing else.
    pub run: Run,
}

impl Ledger {
    pub fn enrol(&mut self, variant: &Runnable) {
        self.run.variants.push(variant.record());
    }

    fn place(&self, name: &str) -> usize {
        let place = self.run.variants.iter().position(|variant| variant.name == name);
        place.expect("every variant was enrolled")
    }

    pub fn variant_mut(&mut self, name: &str) -> &mut Variant {
        let place = self.place(name);
        &mut self.run.variants[place]
    }

    pub fn variant(&self, name: &str) -> &Variant {
        &self.run.variants[self.place(name)]
    }

    pub fn verdict(&self, name: &str) -> &Verdict {
        &self.variant(name).verdict
    }

    pub fn has_failed(&self, name: &str) -> bool {
        self.verdict(name).outcome.is_failure()
    }

    pub fn remark(&mut self, name: &str, remark: &str) {
        self.variant_mut(name).remarks.push(without_folders(remark));
    }

    /// Records that all of a variant's tasks were right at `n`, or ran out of time there.
    pub fn checked(&mut self, variant: &Runnable, n: usize, is_right: bool) {
        let verdict = &mut self.variant_mut(&variant.name).verdict;
        verdict.tasks = variant.tasks.clone();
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
        variant: &Runnable,
        n: usize,
        any_solved: bool,
        any_gave_up: bool,
    ) {
        if any_gave_up && !any_solved {
            self.variant_mut(&variant.name).verdict.gave_up.push(n);
        } else {
            self.checked(variant, n, any_solved);
        }
    }

    /// Adds a sample, and works out its cell's time again from `samples`, which include it.
    pub fn add_sample(&mut self, sample: Sample, solutions: u128, samples: &Samples) {
        if let Some(summary) = samples.summary(self.run.machine.clock_step_ns) {
            let Summary { typical, median, is_disturbed } = summary;
            let timing = Timing::measured(sample.cell.clone(), Some(solutions), typical, median);
            self.record(Timing { is_disturbed, ..timing });
        }
        self.run.samples.push(sample);
    }

    /// Works out a cell's time again from its trials.
    pub fn summarise_trials(&mut self, cell: &Cell) {
        if let Some(trials) = Trials::at(&self.run, &cell.variant, cell.n) {
            self.record(trials.timing(self.run.options.limit_ns));
        }
    }

    pub fn time_out(&mut self, cell: Cell, is_disturbed: bool) {
        self.record(Timing { is_disturbed, ..Timing::untimed(cell, Status::Timeout, "") });
    }

    /// Takes away any time that the cell had. The samples of a wrong solver go with it.
    pub fn leave_untimed(&mut self, cell: Cell, status: Status, note: &str) {
        if self.has_failed(&cell.variant) {
            self.run.samples.retain(|sample| sample.cell != cell);
        }
        self.record(Timing::untimed(cell, status, note));
    }

    /// Adds the row, or replaces the one that it had with fewer samples.
    pub fn set_node_cost(&mut self, mut cost: NodeCost, samples: &Samples) {
        let Some(summary) = samples.summary(self.run.machine.clock_step_ns) else { return };
        cost.time = Some(summary.typical);
        cost.median = Some(summary.median);
        cost.is_disturbed = summary.is_disturbed;
        self.run.node_costs.retain(|other| other.n != cost.n || other.variant != cost.variant);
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
        for variant in &mut self.run.variants {
            let own = self.run.timings.iter().filter(|timing| timing.cell.variant == variant.name);
            let times = own.filter_map(|timing| Some(timing.time?.ns));
            variant.startup_ns = variant.startup_ns.map(|floor| times.fold(floor, f64::min));
        }
    }

    /// By task, variant and size, which is how people read a spreadsheet. Samples keep their order.
    fn sort_rows(&mut self) {
        let Run { variants, timings, work, own_counts, memory, node_costs, trials, .. } =
            &mut self.run;
        let place = |name: &str| variants.iter().position(|variant| variant.name == name);
        let order = |cell: &Cell| (cell.task, place(&cell.variant), cell.n);
        timings.sort_by_key(|timing| order(&timing.cell));
        work.sort_by_key(|work| order(&work.cell));
        own_counts.sort_by_key(|own| order(&own.cell));
        memory.sort_by_key(|(cell, _)| order(cell));
        node_costs.sort_by_key(|cost| (place(&cost.variant), cost.n));
        trials.sort_by_key(|trial| (place(&trial.variant), trial.n));
    }
}
