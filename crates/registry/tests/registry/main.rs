//! What the variants must do.

mod beyond;
mod bounds;
mod conformance;
mod ladder;
