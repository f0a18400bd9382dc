//! The meter against allocations and frames of known size. The count is shared by all threads, so
//! this is a plain program, and no thread runs but those that it starts.

use std::hint::black_box;
use std::thread;

use nqueens_meter::{CountingAllocator, ignore_this_thread, mark_stack, measure};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn hold(bytes: usize) {
    black_box(vec![1u8; bytes]);
}

#[inline(never)]
fn descend(depth: usize) {
    let frame = [0u8; 1000];
    black_box(&frame);
    if depth == 0 {
        mark_stack()
    } else {
        descend(depth - 1)
    }
    black_box(&frame);
}

fn main() {
    let _earlier = black_box(vec![0u8; 77_777]);
    assert_eq!(measure(|| {}).heap, 0);
    assert_eq!(measure(|| [1000, 3000, 2000].into_iter().for_each(hold)).heap, 3000);
    assert_eq!(measure(|| drop(black_box((vec![0u32; 250], vec![1u8; 24])))).heap, 1024);
    assert_eq!(measure(|| black_box(Vec::<u8>::with_capacity(10)).reserve_exact(5000)).heap, 5000);

    let on_a_thread = |work: fn()| measure(|| thread::spawn(work).join().unwrap()).heap / 1_000_000;
    assert_eq!(on_a_thread(|| hold(5_000_000)), 5);
    assert_eq!(
        on_a_thread(|| {
            ignore_this_thread();
            hold(5_000_000);
        }),
        0
    );

    let [shallow, deep] = [0, 100].map(|depth| measure(|| descend(depth)).stack);
    assert!(
        (1000..1500).contains(&shallow) && (100_000..110_000).contains(&(deep - shallow)),
        "{shallow}, {deep}"
    );
}
