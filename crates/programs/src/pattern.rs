//! Regular expressions that are written in this crate.

use regex_lite::Regex;

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is fixed, and tested")
}
