//! Peak memory, of a piece of this program or of another process, and a watch on running processes.

mod heap;
mod process;
mod stack;
mod watch;

pub use heap::{CountingAllocator, ignore_this_thread};
pub use process::*;
pub use stack::mark_stack;
pub use watch::Watch;

/// The most bytes that some code held at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peak {
    /// As asked of [`CountingAllocator`], by any thread.
    pub heap: u64,
    /// Down to the deepest call of [`mark_stack`] on this thread.
    pub stack: u64,
}

/// Runs `work`. The program's allocator must be the [`CountingAllocator`], and only one
/// measurement may be going on at a time.
pub fn measure(work: impl FnOnce()) -> Peak {
    let mut stack = 0;
    let heap = heap::peak(|| stack = stack::depth(work));
    Peak { heap, stack }
}
