//! Boards and counts as text: writing ours, and reading whatever other programs print.
//!
//! Reading is a pipeline, each stage linear in the input:
//!
//! ```text
//! bytes ─text→ lines ─lexer→ rows, numbers, pairs ─assembler→ boards ─reading→ one size and base
//! ```
//!
//! [`Audit`] then judges the boards. No stage knows the right answer, so no reading is ever
//! chosen because it happens to be right.

mod assembler;
mod audit;
mod columns;
mod count;
mod draft;
mod fragment;
mod grid;
mod labelled;
mod lexer;
mod limits;
mod marks;
mod puzzle;
mod reading;
mod tokens;
mod totals;
mod writer;

pub use audit::{Audit, Problem};
pub use count::{CountError, read_count};
pub use draft::ProblemKind;
pub use limits::{Limit, MAX_BYTES};
pub use puzzle::{DrawnPuzzle, read_puzzle};
pub use reading::{Reading, read};
pub use writer::{BoardWriter, Format};
