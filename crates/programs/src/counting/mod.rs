//! Counts how often each line of a source runs, in a copy that its language's own tools watch.

mod launch;
mod listing;
mod read;
mod unseen;

pub use read::read;
