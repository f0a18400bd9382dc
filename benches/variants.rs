//! Criterion's view of the solvers.
//!
//! The group `main` counts with the four main solvers at n = 4 to 12. The groups `count`, `first`
//! and `all` have every default variant at two sizes.
//!
//! Criterion repeats a solve in a tight loop, so on small boards it is faster than in `compare`.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{
    AxisScale, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration, PlottingBackend,
    SamplingMode,
};
use nqueens_benches::twin;
use nqueens_core::{Size, Technique, Variant, judge};
use nqueens_registry::{DEFAULT, MAIN};

type Group<'a> = BenchmarkGroup<'a, WallTime>;

fn main() {
    // Criterion's own settings would take a quarter of an hour, and use gnuplot if it is installed.
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .plotting_backend(PlottingBackend::Plotters)
        .configure_from_args();
    count_main(group(&mut criterion, "main"));
    count_default(group(&mut criterion, "count"));
    boards(&mut criterion);
    criterion.final_summary();
}

/// Criterion draws one comparison plot for each group.
fn group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    // Equal samples, because growing ones would repeat the slowest solves 55 times.
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group
}

/// The searches that do not prune would take minutes on the larger board.
fn sizes(variant: &dyn Variant) -> impl Iterator<Item = Size> {
    let prunes =
        !matches!(variant.about().technique, Technique::Exhaustive | Technique::Permutations);
    [7, 11].into_iter().filter(move |&n| n == 7 || prunes).flat_map(Size::new)
}

fn count(group: &mut Group<'_>, variant: &dyn Variant, n: Size) {
    group.bench_function(BenchmarkId::new(variant.about().name, n), |bencher| {
        assert_eq!(judge::count(n.get(), variant.count(n)), Ok(()));
        bencher.iter(|| variant.count(black_box(n)));
    });
}

fn count_main(mut group: Group<'_>) {
    for &variant in MAIN {
        for n in (4..=12).flat_map(Size::new) {
            count(&mut group, variant, n);
        }
    }
}

fn count_default(mut group: Group<'_>) {
    for &variant in DEFAULT {
        for n in sizes(variant) {
            count(&mut group, variant, n);
        }
    }
    let plain_twin = twin("bitmask").expect("every teaching solver has a twin");
    for n in sizes(nqueens_registry::LISTER) {
        group.bench_function(BenchmarkId::new("plain-twin-of-bitmask", n), |bencher| {
            assert_eq!(judge::count(n.get(), plain_twin(n.get()).into()), Ok(()));
            bencher.iter(|| plain_twin(black_box(n.get())));
        });
    }
}

fn boards(criterion: &mut Criterion) {
    for &variant in DEFAULT {
        let Some(searcher) = variant.searcher() else { continue };
        for n in sizes(variant) {
            let name = variant.about().name;
            criterion.bench_function(&format!("first/{name}/{n}"), |bencher| {
                assert_eq!(judge::first(n.get(), searcher.first(n).as_deref()), Ok(()));
                bencher.iter(|| searcher.first(black_box(n)));
            });
            criterion.bench_function(&format!("all/{name}/{n}"), |bencher| {
                bencher.iter(|| {
                    searcher.each_board(black_box(n), &mut |board| {
                        ControlFlow::Continue(_ = black_box(board))
                    })
                });
            });
        }
    }
}
