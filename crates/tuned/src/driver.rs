//! Counts every piece, on one thread or several, and adds up.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::halves::Half;
use crate::kernel::Kernel;
use crate::list::List;
use crate::matcher::Matcher;
use crate::piece::{Layout, Middle, Piece, TALLEST_HALF, subsets};

/// The most threads that a count uses. More would not fit in the memory that is promised.
pub const MOST_THREADS: usize = 32;

/// The threads that a count may use, however many are offered.
fn usable_threads(layout: Layout, offered: usize) -> usize {
    match layout.half {
        // Done in less time than it takes to wake a thread.
        ..6 => 1,
        // Each thread has its own lists, and these are the most that fit in 256 MB.
        TALLEST_HALF => offered.min(12),
        _ => offered.min(MOST_THREADS),
    }
}

/// A piece has at most (10!)² solutions, which fits in 64 bits. Their sum gets 128, which holds 32!.
pub fn count(
    layout: Layout,
    kernel: &'static dyn Kernel,
    threads: usize,
    progress: &(dyn Fn(f64) + Sync),
) -> u128 {
    let threads = usable_threads(layout, threads);
    let mut joiners: Vec<_> = (0..threads).map(|_| Joiner::new(layout, kernel)).collect();
    let splits = subsets(2 * layout.half, layout.half).count() as f64;
    let (mut total, mut finished) = (0, 0.0);

    layout.each_middle(&mut |middle, share| {
        let (pieces, halves) =
            both(threads > 1, || scrambled(middle), || halves(middle, threads > 1));
        // Threads take a few pieces at a time, as they become free.
        let batches: Vec<_> = pieces.chunks((pieces.len() / (64 * threads)).clamp(1, 32)).collect();
        let (next, weight_done) = (AtomicUsize::new(0), AtomicU64::new(0));
        let share_after = |weight: u64| finished + share * weight as f64 / splits;
        let work = |joiner: &mut Joiner| {
            let mut sum = 0;
            while let Some(batch) = batches.get(next.fetch_add(1, Relaxed)) {
                sum += batch
                    .iter()
                    .map(|&piece| {
                        u128::from(piece.weight) * u128::from(joiner.count(&halves, piece))
                    })
                    .sum::<u128>();
                let weight = batch.iter().map(|piece| u64::from(piece.weight)).sum();
                progress(share_after(weight_done.fetch_add(weight, Relaxed) + weight).min(1.0));
            }
            sum
        };
        total += match &mut joiners[..] {
            [only] => work(only),
            several => several.par_iter_mut().map(work).sum(),
        };
        finished = share_after(weight_done.load(Relaxed));
    });
    total
}

/// Neighbouring pieces cost alike, so scrambling them makes progress steady. They also read the
/// same tables, so those that differ only in the first ten columns stay together.
fn scrambled(middle: &Middle) -> Vec<Piece> {
    let mut pieces = middle.pieces();
    pieces.sort_by_key(|piece| (piece.top >> 10).wrapping_mul(0x9e37_79b9));
    pieces
}

/// The top half's tables, and the bottom half's.
pub fn halves(middle: &Middle, in_parallel: bool) -> (Half, Half) {
    let Layout { n, half } = middle.layout;
    both(in_parallel, || Half::new(middle, 0), || Half::new(middle, n - half))
}

fn both<A: Send, B: Send>(
    in_parallel: bool,
    a: impl FnOnce() -> A + Send,
    b: impl FnOnce() -> B + Send,
) -> (A, B) {
    if in_parallel { rayon::join(a, b) } else { (a(), b()) }
}

/// One thread's lists. The alignment keeps two threads' lengths out of one cache line.
#[repr(align(128))]
pub struct Joiner {
    kernel: &'static dyn Kernel,
    tops: List,
    bottoms: List,
    matcher: Matcher,
}

impl Joiner {
    pub fn new(layout: Layout, kernel: &'static dyn Kernel) -> Self {
        let matcher = Matcher::new(kernel, 2 * layout.central_cut().width());
        Self { kernel, tops: List::default(), bottoms: List::default(), matcher }
    }

    /// The solutions of one piece, unweighted.
    pub fn count(&mut self, (top, bottom): &(Half, Half), piece: Piece) -> u64 {
        top.list(piece.top, self.kernel, &mut self.tops);
        bottom.list(piece.bottom, self.kernel, &mut self.bottoms);
        self.matcher.count(&self.tops, &self.bottoms)
    }
}
