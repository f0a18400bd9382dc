//! Trials of random searches.

use std::time::Duration;

use nqueens_run::job::{Job, Reply};
use nqueens_run::{Outcome, Run, Status, Task, TrialOutcome, Trials, files};

use super::fake::{FakeMachine, name_of, tried, variants};
use crate::Runnable;

const SEEDED: Option<&str> = Some("mine=mine {n} {seed}");

/// Every solve takes a millisecond, and `fate` may end the trial of n = 20 with a seed otherwise.
fn run(
    variants: Vec<Runnable>,
    program: Option<&'static str>,
    fate: fn(u64) -> Option<Reply>,
) -> Run {
    let mut machine = FakeMachine::new(|_| Duration::from_millis(1)).except(move |request, _| {
        match request.job {
            Job::Trial { seed } if request.n == 20 => fate(seed),
            _ => None,
        }
    });
    machine.program = program;
    let run = machine.compare(variants, &[Task::First], Some(&[20, 50]));
    let folder = tempfile::tempdir().unwrap();
    files::save(&run, folder.path()).unwrap();
    assert_eq!(files::load(folder.path()).unwrap().trials, run.trials);
    run
}

fn ends(run: &Run, n: usize) -> [usize; 4] {
    use TrialOutcome::*;
    [Solved, GaveUp, Timeout, Wrong]
        .map(|end| Trials::at(run, &run.variants[0].name, n).map_or(0, |trials| trials.ended(end)))
}

#[test]
fn every_trial_counts_for_what_it_was() {
    let run = run(variants(&["min-conflicts"]), None, |seed| match seed % 10 {
        3 => Some(Reply::Timeout),
        4 | 5 => Some(tried(Duration::from_millis(9), false, Some(1000))),
        _ => None,
    });
    assert_eq!((ends(&run, 20), ends(&run, 50)), ([70, 20, 10, 0], [100, 0, 0, 0]));
    let time = run.time("min-conflicts", Task::First, 20).unwrap();
    assert_eq!((time.ns, time.high, time.samples), (1e6, 9e6, 100));
    assert_eq!(run.variants[0].verdict.outcome, Outcome::Passed);
}

#[test]
fn a_wrong_board_fails_a_program_with_its_seed_and_takes_its_time_away() {
    let run =
        run(Vec::new(), SEEDED, |seed| (seed % 25 == 7).then(|| Reply::wrong("two queens attack")));
    assert_eq!((ends(&run, 20), ends(&run, 50)), ([96, 0, 0, 4], [0; 4]));
    assert!(run.variants[0].verdict.evidence.contains("with seed 7, two queens attack"));
    assert_eq!(
        run.timing("mine", Task::First, 20).map(|row| (row.status, row.time)),
        Some((Status::Wrong, None))
    );
}

#[test]
fn a_wrong_board_counts_even_if_no_trial_repeats_it() {
    for (n, wrong_seed) in [(5, 1), (20, 100_001)] {
        let mut machine =
            FakeMachine::new(|_| Duration::from_millis(1)).except(move |request, _| {
                (request.n == n && matches!(request.job, Job::Trial { seed } if seed == wrong_seed))
                    .then(|| Reply::wrong("two queens attack"))
            });
        machine.program = SEEDED;
        let verdict = &machine.compare(Vec::new(), &[Task::First], Some(&[20])).variants[0].verdict;
        assert_eq!((verdict.outcome, verdict.failed_at), (Outcome::Wrong, Some(n)));
    }
}

#[test]
fn a_program_with_no_seed_gets_trials_only_if_it_varies_and_none_that_repeat_each_other() {
    let trials_of = |steps_at: fn(Duration) -> Option<u64>| {
        let mut machine =
            FakeMachine::new(|_| Duration::from_millis(1)).except(move |request, now| {
                matches!(request.job, Job::Trial { .. })
                    .then(|| tried(Duration::from_millis(1), true, steps_at(now)))
            });
        machine.trials = Some(10);
        machine.program = Some("mine=mine {n}");
        let run = machine.compare(Vec::new(), &[Task::First], Some(&[20]));
        let mut steps: Vec<_> = run.trials.iter().map(|trial| trial.steps).collect();
        steps.dedup();
        (steps.len(), machine.clock.as_secs() >= 10)
    };
    assert_eq!(trials_of(|now| Some(now.as_millis() as u64)), (10, false));
    assert_eq!(trials_of(|now| Some(now.as_secs())), (10, true));
    assert_eq!(trials_of(|_| Some(42)), (0, false));
    // Most runs give up without a word, and those are no repeats.
    assert!(!trials_of(|now| Some(now.as_millis() as u64).filter(|time| time % 7 == 0)).1);
}

#[test]
fn named_trials_are_all_taken_or_none_and_starve_nobody() {
    let mut machine = FakeMachine::new(|n| Duration::from_micros(1000 + n as u64 / 100));
    machine.trials = Some(1000);
    let run = machine.compare(
        nqueens_registry::large().map(Runnable::built_in).collect(),
        &[Task::First],
        None,
    );
    let sizes = Trials::of(&run, "swap-repair");
    assert!(sizes.iter().all(|trials| trials.total() == 1000));
    assert_eq!(sizes.last().map(Trials::n), Some(500_000));
    assert!(run.time("construction", Task::First, 5_000_000).is_some());
}

#[test]
fn naming_many_trials_does_not_lengthen_the_cross_check() {
    let mut machine = FakeMachine::new(|_| Duration::from_millis(1));
    machine.trials = Some(1000);
    let run = machine.compare(variants(&["hill-climb"]), &[Task::First], Some(&[8]));
    assert!(run.trials.len() == 1000 && machine.asked.len() < 1200, "{}", machine.asked.len());
}

#[test]
fn a_disturbed_trial_is_taken_again_with_its_own_seed() {
    let mut machine = FakeMachine::new(|_| Duration::from_millis(4));
    machine.is_busy = |time| (800..900).contains(&time.as_millis());
    let run = machine.compare(variants(&["swap-repair"]), &[Task::First], Some(&[20]));
    let asked =
        machine.asked.iter().filter(|r| r.n == 20 && matches!(r.job, Job::Trial { .. })).count();
    assert!(asked > run.trials.len() + 1, "{asked}");
    assert!(
        run.trials
            .iter()
            .zip(1..)
            .all(|(trial, seed)| trial.seed == Some(seed) && !trial.is_disturbed)
    );
}

#[test]
fn the_large_group_keeps_its_budget_even_if_every_variant_is_slow() {
    let variants: Vec<_> = nqueens_registry::large().map(Runnable::built_in).collect();
    for time_of in
        [|n| Duration::from_nanos(20 * n as u64), |n| Duration::from_nanos(100 * (n * n) as u64)]
    {
        let mut machine = FakeMachine::new(time_of);
        machine.compare(variants.clone(), &[Task::First], None);
        assert!(machine.clock < Duration::from_secs(57), "{:?}", machine.clock);
        let reach = |name| machine.asked.iter().filter(|r| name_of(r) == name).map(|r| r.n).max();
        assert_eq!((reach("bitmask"), reach("fewest-first")), (Some(30), Some(100)));
    }
}
