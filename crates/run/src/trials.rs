//! What the trials of a random search add up to.

use crate::time::Time;
use crate::{Cell, Run, Status, Task, Timing, Trial, TrialOutcome};

/// One variant's trials at one size. There is at least one.
#[derive(Clone, Debug)]
pub struct Trials<'a>(Vec<&'a Trial>);

impl<'a> Trials<'a> {
    /// Those of `variant` at size `n`, if it has any.
    pub fn at(run: &'a Run, variant: &str, n: usize) -> Option<Self> {
        let own: Vec<_> = run.trials.iter().filter(|trial| trial.is_of(variant, n)).collect();
        (!own.is_empty()).then_some(Self(own))
    }

    /// Those of `variant` at each size, ascending.
    pub fn of(run: &'a Run, variant: &str) -> Vec<Self> {
        let mut own: Vec<_> = run.trials.iter().filter(|trial| trial.variant == variant).collect();
        own.sort_by_key(|trial| trial.n);
        own.chunk_by(|a, b| a.n == b.n).map(|same| Self(same.to_vec())).collect()
    }

    pub fn n(&self) -> usize {
        self.0[0].n
    }

    pub fn total(&self) -> usize {
        self.0.len()
    }

    /// How many ended in this way.
    pub fn ended(&self, outcome: TrialOutcome) -> usize {
        self.0.iter().filter(|trial| trial.outcome == outcome).count()
    }

    /// The share of them all that found a board. A timeout did not.
    pub fn success_rate(&self) -> f64 {
        self.ended(TrialOutcome::Solved) as f64 / self.total() as f64
    }

    /// Wilson's 95% interval for that rate. Unlike "± 2 standard errors", it has a width when every
    /// trial ends alike.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let rate = self.success_rate();
        let spare = Z * Z / self.total() as f64;
        let reach = (spare * rate * (1.0 - rate) + spare * spare / 4.0).sqrt();
        let [low, high] = [-reach, reach].map(|side| (rate + spare / 2.0 + side) / (1.0 + spare));
        [if rate == 0.0 { 0.0 } else { low }, if rate == 1.0 { 1.0 } else { high }]
    }

    /// The mean steps of those that ended in this way, if every one of them reported its steps.
    pub fn mean_steps(&self, outcome: TrialOutcome) -> Option<f64> {
        let alike = self.0.iter().filter(|trial| trial.outcome == outcome);
        let total: Option<f64> = alike.map(|trial| Some(trial.steps? as f64)).sum();
        Some(total? / self.ended(outcome) as f64).filter(|mean| mean.is_finite())
    }

    /// The time of a trial, however it ends, unless any was wrong. A timeout ranks above every
    /// other, so a median or a quartile that falls on one is infinite.
    pub fn time(&self) -> Option<Time> {
        let time = |trial: &&Trial| match trial.outcome {
            TrialOutcome::Timeout => Some(f64::INFINITY),
            TrialOutcome::Wrong => None,
            _ => Some(trial.elapsed_ns? as f64),
        };
        Time::median_of(&self.0.iter().map(time).collect::<Option<Vec<_>>>()?)
    }

    /// Could other programs have moved a quartile, or caused a timeout?
    pub fn is_disturbed(&self) -> bool {
        let mut disturbed = self.0.iter().filter(|trial| trial.is_disturbed);
        4 * disturbed.clone().count() > self.total()
            || disturbed.any(|trial| trial.outcome == TrialOutcome::Timeout)
    }

    /// Did over half of them find a board? If not, their median is no time to find one.
    pub fn mostly_succeed(&self) -> bool {
        self.success_rate() > 0.5
    }

    /// Their row of `timings.csv`.
    pub fn timing(&self, limit_ns: u64) -> Timing {
        let cell = Cell::new(&self.0[0].variant, Task::First, self.n());
        let mut timing = match self.time() {
            None => Timing::untimed(cell, Status::Wrong, ""),
            Some(time) if time.ns.is_infinite() => Timing::untimed(cell, Status::Timeout, ""),
            Some(time) if self.mostly_succeed() => {
                let capped = Time { high: time.high.min(limit_ns as f64), ..time };
                let mut timing = Timing::measured(cell, Some(1), capped, capped);
                if time.high.is_infinite() {
                    timing.note = "the upper quartile is over the limit".to_owned();
                }
                timing
            }
            Some(_) => {
                let note = "as half or more of the trials found no board";
                Timing::untimed(cell, Status::Skipped, note)
            }
        };
        timing.is_disturbed = self.is_disturbed();
        timing
    }
}

#[cfg(test)]
mod tests {
    use super::TrialOutcome::*;
    use super::*;

    fn run(ends: impl IntoIterator<Item = (TrialOutcome, u64)>) -> Run {
        let trial = |(outcome, figure)| Trial {
            steps: Some(figure).filter(|_| outcome != Timeout),
            elapsed_ns: Some(figure),
            ..Trial::new("a", 8, None, outcome)
        };
        Run { trials: ends.into_iter().map(trial).collect(), ..Run::default() }
    }

    #[test]
    fn the_interval_is_wilsons() {
        for (solved, total, expected) in
            [(14, 100, [85, 221]), (0, 10, [0, 278]), (10, 10, [722, 1000])]
        {
            let run =
                run((0..total).map(|index| (if index < solved { Solved } else { GaveUp }, 1)));
            let interval = Trials::at(&run, "a", 8).unwrap().interval();
            assert_eq!(interval.map(|end| (1000.0 * end).round() as u32), expected);
        }
    }

    #[test]
    fn a_timeout_neither_voids_the_cell_nor_drops_out_of_it() {
        let run = run([(Solved, 10), (Timeout, 99), (Solved, 20), (Timeout, 99), (Solved, 60)]);
        let trials = Trials::at(&run, "a", 8).unwrap();
        assert_eq!((trials.success_rate(), trials.mean_steps(Solved)), (0.6, Some(30.0)));
        assert_eq!(trials.mean_steps(GaveUp), None);
        assert_eq!(trials.time().map(|time| (time.ns, time.high)), Some((60.0, f64::INFINITY)));
        let row = trials.timing(99);
        assert_eq!(
            row.time,
            Some(Time { ns: 60.0, low: 20.0, high: 99.0, samples: 5, is_typical: false })
        );
        assert!(row.note.contains("over the limit"));
    }

    #[test]
    fn there_is_no_time_to_find_a_board_unless_most_trials_find_one() {
        for (other, status) in
            [(GaveUp, Status::Skipped), (Timeout, Status::Timeout), (Wrong, Status::Wrong)]
        {
            let run = run([(Solved, 10), (other, 20)]);
            assert_eq!(Trials::at(&run, "a", 8).unwrap().timing(99).status, status);
        }
    }
}
