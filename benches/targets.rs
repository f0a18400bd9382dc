//! The speed targets of `tuned` and `parallel`, as ratios from interleaved runs.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use nqueens_core::{Size, judge};

type Count<'a> = &'a dyn Fn(Size) -> u128;

fn main() -> ExitCode {
    nqueens_registry::use_threads(2);
    let [bitmask, tuned, parallel] = ["bitmask", "tuned", "parallel"].map(|name| {
        let variant = nqueens_registry::named(name).expect("it is in the registry");
        move |n: Size| variant.count(n.get(), &|_| {}).expect("it can count")
    });
    let mut are_met = true;
    for n in 10..=13 {
        are_met &= race("tuned against bitmask", n, &tuned, &bitmask, 1.0);
        are_met &= race("parallel against bitmask", n, &parallel, &bitmask, 1.0);
    }
    are_met &= race("tuned against bitmask", 16, &tuned, &bitmask, 30.0);
    for (name, count) in nqueens_registry::instruction_sets() {
        are_met &= race(&format!("{name} against bitmask"), 15, &count, &bitmask, 3.0);
    }
    for n in 16..=18 {
        are_met &= race("two threads against one", n, &parallel, &tuned, 1.8);
    }
    if are_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints the median ratio of pairs of runs, taken for up to about 20 s. Returns whether it
/// meets the target.
fn race(title: &str, n: usize, challenger: Count<'_>, baseline: Count<'_>, target: f64) -> bool {
    let n = Size::new(n).expect("the sizes above are small");
    let seconds = |count: Count<'_>| {
        let start = Instant::now();
        let solutions = count(black_box(n));
        let elapsed = start.elapsed();
        assert_eq!(judge::count(n.get(), solutions), Ok(()));
        elapsed.as_secs_f64()
    };
    let start = Instant::now();
    let mut ratios = Vec::new();
    while ratios.len() < 3 || ratios.len() < 200 && start.elapsed() < Duration::from_secs(20) {
        ratios.push(seconds(baseline) / seconds(challenger));
    }
    ratios.sort_by(f64::total_cmp);
    let ratio = ratios[ratios.len() / 2];
    let is_met = ratio >= target;
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("{title:26} n = {n}: {ratio:7.2}× (target {target}×, {verdict})");
    is_met
}
