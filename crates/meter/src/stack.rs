//! The depth of the stack, from the address of a local variable. Stacks grow downwards on every
//! processor that Rust supports well.

use std::cell::Cell;
use std::hint::black_box;

thread_local! {
    static LOWEST: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// Notes how deep the stack is here.
#[inline(never)]
pub fn mark_stack() {
    let local = 0u8;
    LOWEST.set(LOWEST.get().min(black_box(&raw const local).addr()));
}

pub(crate) fn depth(work: impl FnOnce()) -> u64 {
    #[inline(never)]
    fn in_a_frame_of_its_own(work: impl FnOnce()) {
        work();
    }
    LOWEST.set(usize::MAX);
    mark_stack();
    let top = LOWEST.get();
    in_a_frame_of_its_own(work);
    (top - LOWEST.get()) as u64
}
