//! What a run shows.
//!
//! A claim is a function that returns a sentence, or `None` unless the run supports every word of it.
//! Evidence that a chart or a table needs too is a value, such as an `Equation` or a `Pool`.

pub mod advice;
pub mod answer;
pub mod beyond;
pub mod crossover;
pub mod difference;
pub mod equation;
pub mod focus;
pub mod own_code;
pub mod pool;
pub mod race;
pub mod scaling;
pub mod shared;
pub mod space;
pub mod theory;
pub mod tree;
pub mod words;
