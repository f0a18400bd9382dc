//! A user's own program, in any language: how to build it, how to run it, and what its output means.
//!
//! ```text
//! --program, --source ─→ Program ─resolve─→ the same, with how it is run ─ask─→ Reply
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | `command`, `source` | Read what the user named, and suggest ways to run it |
//! | `resolve` | Try those ways on small boards, and describe the one that works |
//! | `program` | That description, which the harness measures |
//! | `build`, `execute`, `process` | Compile it, and run it once within limits |
//! | `output` | Judge what it printed |
//! | `one_process` | Ask for several sizes in one run, as a judge does |
//! | `counting` | Count how often each of its lines runs |
//! | `diagnosis` | After a failure, say what was observed and what to change |

mod build;
mod command;
mod counting;
mod diagnosis;
mod execute;
mod executor;
mod launch;
mod one_process;
mod output;
mod pattern;
pub mod process;
mod program;
mod resolve;
mod source;
mod verbatim;

pub use build::Builds;
pub use command::{Command, PYTHON};
pub use execute::execute;
pub use executor::{Executor, Request};
pub use launch::{Delivery, Settings};
pub use program::{LARGEST_SIZE, Program, RUNS, SMALL_SIZES, SMALLEST_USUAL_SIZE};
pub use resolve::Options;
pub use source::{OpenError, SourceFile, remove_abandoned_scratch};
