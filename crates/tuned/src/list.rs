//! A list of keys with spare room past its end, so that a whole vector can be stored there
//! before it is known how many of its lanes are wanted.

use std::ops::Deref;

/// The lanes of the widest vector.
const SLACK: usize = 8;

#[derive(Default)]
pub struct List {
    words: Vec<u64>,
    length: usize,
}

impl List {
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Lets `fill` write up to `most` keys, and keeps as many as it returns.
    pub fn append(&mut self, most: usize, fill: impl FnOnce(&mut [u64]) -> usize) {
        let needed = self.length + most + SLACK;
        if self.words.len() < needed {
            self.words.resize(needed, 0);
        }
        self.length += fill(&mut self.words[self.length..needed]);
    }
}

impl Deref for List {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.words[..self.length]
    }
}
