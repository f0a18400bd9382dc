//! `--source`: a student's file, or a folder of them, and the ways in which it might be run.
//!
//! Reading the text only suggests ways. `resolve` tries them, and keeps the first that works.
//! Everything is built and run on copies in a scratch folder.

mod file;
mod folder;
mod function;
mod language;
mod native;
mod notebook;
mod outline;
mod parts;
mod read;
mod recipe;
mod rust;
mod scratch;
mod size_line;
mod toolchain;
mod ways;

pub use file::SourceFile;
pub use function::Function;
pub use language::Language;
pub use outline::Outline;
pub use read::read;
pub use recipe::words;
pub use scratch::remove_abandoned_scratch;
pub use size_line::SizeLine;
pub use toolchain::llvm_tool;
pub use ways::{OpenError, Source};
