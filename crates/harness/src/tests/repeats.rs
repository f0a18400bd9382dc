//! Figures that repeat, on a machine with spells of two speeds.

use std::time::Duration;

use nqueens_core::published;
use nqueens_run::job::{Job, Reply};
use nqueens_run::time::Contest;
use nqueens_run::time::Ratio;
use nqueens_run::{Run, Status, Task};

use super::fake::{FakeMachine, name_of, variants};

/// In a slow spell the sets lose more than the scan, so no pairing of samples can cancel it.
const SOLVERS: [(&str, f64, f64); 3] =
    [("board-scan", 200.0, 1.3), ("hash-set", 340.0, 1.8), ("twin", 340.0, 1.8)];

/// Spells last three seconds, two in three are slow, and every sample has up to 4% of jitter.
fn run_in_spells(seed: u64) -> Run {
    let mut jitter = fastrand::Rng::with_seed(seed);
    let mut machine = FakeMachine::new(|_| Duration::from_millis(1)).except(move |request, now| {
        let Job::Time(_) = request.job else { return None };
        let (_, node_ns, slowdown) = SOLVERS.into_iter().find(|own| own.0 == name_of(request))?;
        let is_slow = fastrand::Rng::with_seed(1000 * seed + now.as_secs() / 3).u8(..3) > 0;
        let factor = (1.0 + 0.04 * jitter.f64()) * if is_slow { slowdown } else { 1.0 };
        let ns = published::nodes(request.n)? as f64 * node_ns * factor;
        let elapsed = Duration::from_nanos(ns as u64);
        let solutions = published::solutions(request.n)?;
        Some(if elapsed > request.limit {
            Reply::Timeout
        } else {
            Reply::Right { elapsed, solutions }
        })
    });
    let mut variants = variants(&["board-scan", "hash-set", "hash-set"]);
    variants[2].name = "twin".to_owned();
    let run = machine.compare(variants, &[Task::Count], None);
    assert!(machine.renewals >= 10 && machine.clock < Duration::from_secs(57));
    run
}

fn ratio(run: &Run, variant: &str, against: &str, n: usize) -> Ratio {
    let time = |name| run.trusted_time(name, Task::Count, n).unwrap();
    Ratio::of(time(variant), time(against))
}

#[test]
fn other_runs_fall_inside_an_interval_and_a_twin_ties() {
    let runs: Vec<_> = (1..=10).map(run_in_spells).collect();
    let mut inside = Vec::new();
    let mut ties = Vec::new();
    for n in 4..=11 {
        let ratios: Vec<_> =
            runs.iter().map(|run| ratio(run, "hash-set", "board-scan", n)).collect();
        for (place, own) in ratios.iter().enumerate() {
            // However the spells fell, the sets are clearly the slower.
            assert!(n == 11 || own.contest() == Contest::Slower, "{own:?}");
            let others = ratios[..place].iter().chain(&ratios[place + 1..]);
            inside.extend(others.map(|other| (own.low..own.high).contains(&other.value)));
        }
        let twins = runs.iter().map(|run| ratio(run, "twin", "hash-set", n));
        ties.extend(twins.map(|twins| (twins.low..twins.high).contains(&1.0)));
    }
    let share =
        |flags: &[bool]| flags.iter().filter(|&&flag| flag).count() as f64 / flags.len() as f64;
    assert!(share(&inside) >= 0.85 && share(&ties) >= 0.95, "{} {}", share(&inside), share(&ties));
}

#[test]
fn on_a_steady_machine_the_intervals_are_narrow_and_no_time_is_noisy() {
    let mut machine =
        FakeMachine::new(|n| Duration::from_nanos(200 * published::nodes(n).unwrap() as u64));
    let run = machine.compare(variants(&["board-scan", "hash-set"]), &[Task::Count], None);
    for n in 4..=12 {
        let ratio = ratio(&run, "hash-set", "board-scan", n);
        assert!(ratio.contest() == Contest::Tie && ratio.high / ratio.low < 1.11, "{ratio:?}");
    }
}

#[test]
fn the_four_get_most_of_the_samples_and_each_size_is_sampled_all_through_the_run() {
    let mut machine =
        FakeMachine::new(|n| Duration::from_nanos(200 * published::nodes(n).unwrap() as u64));
    let run = machine.compare(variants(&["flag-arrays", "bitmask"]), &[Task::Count], None);
    let spent = |name| -> u64 {
        run.samples.iter().filter(|sample| sample.cell.variant == name).map(|s| s.elapsed_ns).sum()
    };
    assert!(spent("bitmask") > 2 * spent("flag-arrays"));
    for n in 4..=12 {
        let is_own = |sample: &nqueens_run::Sample| sample.cell.n == n;
        let first = run.samples.iter().position(is_own).unwrap();
        let last = run.samples.iter().rposition(is_own).unwrap();
        assert!(10 * (last - first) > 8 * run.samples.len(), "n = {n}");
    }
}

#[test]
fn a_wrong_answer_in_a_late_sample_fails_the_solver_and_takes_that_time_away() {
    let mut machine = FakeMachine::new(|_| Duration::from_millis(1)).except(|request, now| {
        (request.n == 6 && now > Duration::from_millis(500)).then(|| Reply::wrong("it counts 5"))
    });
    let run = machine.compare(variants(&["bitmask"]), &[Task::Count], Some(&[5, 6, 7]));
    assert_eq!(run.variants[0].verdict.failed_at, Some(6));
    assert!(run.time("bitmask", Task::Count, 6).is_none());
    assert!(run.samples.iter().all(|sample| sample.cell.n != 6));
}

#[test]
fn a_short_solve_may_stall_once_but_not_twice() {
    for (stalls, status) in [(1, Status::Ok), (2, Status::Timeout)] {
        let mut left = stalls;
        let mut machine = FakeMachine::new(|_| Duration::from_millis(1)).except(move |_, now| {
            if now < Duration::from_millis(200) || left == 0 {
                return None;
            }
            left -= 1;
            Some(Reply::Timeout)
        });
        let run = machine.compare(variants(&["bitmask"]), &[Task::Count], Some(&[6]));
        assert_eq!(run.timing("bitmask", Task::Count, 6).unwrap().status, status);
    }
}
