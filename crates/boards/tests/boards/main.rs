//! Boards, counts and puzzles as programs and people write them.

mod counts;
mod puzzles;
mod reading;
