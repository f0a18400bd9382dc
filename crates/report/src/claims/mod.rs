//! What a run shows.
//!
//! A claim is a value that holds its evidence, and prints as a sentence. Its constructor returns
//! `None` unless the run supports every word of that sentence.

pub mod beyond;
pub mod cost;
pub mod duel;
pub mod reach;
pub mod scaling;
pub mod shared;
pub mod space;
pub mod theory;
pub mod tree;
pub mod words;
