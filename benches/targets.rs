//! The speed targets of `tuned` and `parallel`, as ratios from interleaved runs.

use std::hint::black_box;
use std::time::{Duration, Instant};

use nqueens_core::{Size, judge};

type Count<'a> = &'a dyn Fn(Size) -> u128;

fn main() {
    nqueens_registry::use_threads(2);
    let [bitmask, tuned, parallel] = ["bitmask", "tuned", "parallel"].map(|name| {
        let variant = nqueens_registry::find(name).expect("it is in the registry");
        move |n| variant.count(n)
    });
    for n in 10..=13 {
        race("tuned against bitmask", n, &tuned, &bitmask, 1.0);
        race("parallel against bitmask", n, &parallel, &bitmask, 1.0);
    }
    race("tuned against bitmask", 16, &tuned, &bitmask, 30.0);
    for (name, count) in nqueens_registry::instruction_sets() {
        race(&format!("{name} against bitmask"), 15, &count, &bitmask, 3.0);
    }
    for n in 16..=18 {
        race("two threads against one", n, &parallel, &tuned, 1.8);
    }
}

/// Prints the median ratio of pairs of runs, taken for up to about 20 s.
fn race(title: &str, n: usize, challenger: Count<'_>, baseline: Count<'_>, target: f64) {
    let n = Size::new(n).expect("the sizes above are small");
    let seconds = |count: Count<'_>| {
        let start = Instant::now();
        let solutions = count(black_box(n));
        let elapsed = start.elapsed();
        assert_eq!(judge::count(n, solutions), Ok(()));
        elapsed.as_secs_f64()
    };
    let (start, mut ratios) = (Instant::now(), Vec::new());
    while ratios.len() < 3 || ratios.len() < 200 && start.elapsed() < Duration::from_secs(20) {
        ratios.push(seconds(baseline) / seconds(challenger));
    }
    ratios.sort_by(f64::total_cmp);
    let ratio = ratios[ratios.len() / 2];
    println!(
        "{title:26} n = {n}: {ratio:7.2}× (target {target}×, {})",
        if ratio >= target { "met" } else { "MISSED" }
    );
}
