//! One module a command: its arguments, and a `run`.

pub mod check;
pub mod compare;
pub mod counts;
pub mod estimate;
pub mod explain;
pub mod new;
pub mod report;
pub mod solve;
pub mod trace;
pub mod variants;
pub mod verify;
