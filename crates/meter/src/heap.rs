//! An allocator that counts only while it is asked to.
//!
//! The published ones count all the time, and some turn `realloc` into a copy. That would be in
//! every timed solve, where this costs one test of a flag.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static HELD: AtomicIsize = AtomicIsize::new(0);
static MOST_HELD: AtomicIsize = AtomicIsize::new(0);

thread_local! {
    static IS_IGNORED: Cell<bool> = const { Cell::new(false) };
}

/// Leaves this thread out of every measurement, for one that only looks on.
pub fn ignore_this_thread() {
    IS_IGNORED.set(true);
}

pub(crate) fn peak(work: impl FnOnce()) -> u64 {
    HELD.store(0, Relaxed);
    MOST_HELD.store(0, Relaxed);
    IS_COUNTING.store(true, Relaxed);
    work();
    IS_COUNTING.store(false, Relaxed);
    MOST_HELD.load(Relaxed) as u64
}

#[inline]
fn note(change: isize) {
    if IS_COUNTING.load(Relaxed) && !IS_IGNORED.get() {
        MOST_HELD.fetch_max(HELD.fetch_add(change, Relaxed).saturating_add(change), Relaxed);
    }
}

/// The system's allocator, with a count of the bytes in use.
pub struct CountingAllocator;

// SAFETY: every call goes to `System` as it came, and `note` neither allocates nor panics.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(layout.size() as isize);
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        note(layout.size() as isize);
        // SAFETY: as in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        note(new_size as isize - layout.size() as isize);
        // SAFETY: as in `alloc`, and the block came from `System`.
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(-(layout.size() as isize));
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
