//! Criterion's view of every default variant, with the plain twin beside them.
//!
//! Criterion repeats a solve in a tight loop, so on small boards it is faster than in `compare`.

#![allow(missing_docs, reason = "criterion's macros define undocumented functions")]

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use nqueens_benches::plain_twin;
use nqueens_core::{Size, Technique, Variant, judge};
use nqueens_registry::DEFAULT;

/// The searches that do not prune would take minutes on the larger board.
fn sizes(variant: &dyn Variant) -> impl Iterator<Item = Size> {
    let prunes =
        !matches!(variant.about().technique, Technique::Exhaustive | Technique::Permutations);
    [7, 11].into_iter().filter(move |&n| n == 7 || prunes).flat_map(Size::new)
}

fn count(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("count");
    for &variant in DEFAULT {
        for n in sizes(variant) {
            group.bench_function(BenchmarkId::new(variant.about().name, n), |bencher| {
                assert_eq!(judge::count(n, variant.count(n)), Ok(()));
                bencher.iter(|| variant.count(black_box(n)));
            });
        }
    }
    for n in sizes(nqueens_registry::LISTER) {
        group.bench_function(BenchmarkId::new("plain-twin-of-bitmask", n), |bencher| {
            assert_eq!(judge::count(n, plain_twin(n.full_mask()).into()), Ok(()));
            bencher.iter(|| plain_twin(black_box(n.full_mask())));
        });
    }
}

fn boards(criterion: &mut Criterion) {
    for &variant in DEFAULT {
        let Some(searcher) = variant.searcher() else { continue };
        for n in sizes(variant) {
            let name = variant.about().name;
            criterion.bench_function(&format!("first/{name}/{n}"), |bencher| {
                assert_eq!(judge::first(n, searcher.first(n).as_deref()), Ok(()));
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

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2));
    targets = count, boards
}
criterion_main!(benches);
