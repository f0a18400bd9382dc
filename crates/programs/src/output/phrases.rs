//! What a program's own words say about it.

use nqueens_run::job::Reply;
use nqueens_text::excerpt;

use crate::pattern::pattern;

pub const REPEATS_A_QUESTION: &str = "it repeats a question until it is stopped.";

/// The errors of Python and Java at the end of standard input.
pub fn ran_out_of_input(errors: &str) -> bool {
    errors.contains("EOFError")
        || errors.contains(REPEATS_A_QUESTION)
        || errors.contains("NoSuchElementException") && errors.contains("java.util.Scanner")
}

pub fn tells_of_a_crash(errors: &str) -> bool {
    pattern(r"(?i)exception|traceback|panic|assert|usage|\werror").is_match(errors)
}

/// Excuses size `n`, if a line such as `N must be at least 4` turns it down.
pub fn refusal(said: &str, n: usize) -> Option<Reply> {
    /// A refusal comes instead of an answer, so a long output holds none.
    const MOST_LINES: usize = 12;
    const FLOORS: [&str; 9] =
        ["least", "greater", "larger", "bigger", "more than", "minimum", "between", ">", "≥"];
    const CEILINGS: [&str; 10] = [
        "most",
        "less than",
        "smaller",
        "too large",
        "too big",
        "range",
        "max",
        "between",
        "<",
        "≤",
    ];
    let refuses = |line: &&str| {
        let lower = line.to_lowercase().replace("->", " ").replace("=>", " ");
        let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        let mut bounds =
            lower.split(|c: char| !c.is_ascii_digit()).filter_map(|s| s.parse::<usize>().ok());
        // "At most 8" allows 8, and "less than 8" does not.
        let is_strict = has(&["than", "<", ">"]) && !has(&["equal", "<=", ">="]);
        let step = usize::from(!is_strict && !lower.contains("too "));
        let sets_a_floor =
            lower.contains("least") || lower.contains("must") && has(&FLOORS) && !has(&CEILINGS);
        // A traceback quotes code, and has its own numbers.
        if line.starts_with([' ', '\t']) || lower.contains("line ") {
            false
        } else if n <= 3 {
            let highest = if lower.contains(char::is_alphabetic) { 8 } else { 4 };
            has(&FLOORS) && bounds.any(|bound| (n + step..=highest).contains(&bound))
        } else if sets_a_floor {
            bounds.any(|bound| (n + step..=8).contains(&bound))
        } else {
            let is_an_index_error = has(&["bounds", "index"]);
            // A small figure beside "max" is more often a depth than a size.
            let is_a_rule = has(&["must", "only", "too ", "please", "enter", "size"]);
            let lowest = if is_a_rule { 4 } else { 8 };
            has(&CEILINGS)
                && !is_an_index_error
                && bounds.clone().all(|bound| bound <= n)
                && bounds.any(|bound| (lowest..=n - step).contains(&bound))
        }
    };
    if said.lines().count() > MOST_LINES {
        return None;
    }
    let line = said.lines().find(refuses)?;
    Some(Reply::Excused(format!("it refuses that size: {}", excerpt(line))))
}

/// Quotes the line in which a runtime says that it left out part of a list, as Node's `... 252 more items`.
pub fn cut_short(output: &str) -> Option<Reply> {
    let is_elision = |line: &&str| {
        line.contains("... ") && line.contains("more item")
            || line.contains("[Array]")
            || line.contains(", ...")
            || line.trim() == "..."
    };
    let line = excerpt(output.lines().find(is_elision)?);
    Some(Reply::unjudged(format!(
        "its list was cut short in printing, as console.log and NumPy do with a long one:\n    {line}\n\
         Print one board at a time, or in JavaScript print JSON.stringify(boards)."
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_a_bound_that_the_size_breaks() {
        for (said, n, is_refusal) in [
            ("N must be at least 4", 2, true),
            ("N must be at least 4", 5, false),
            ("n must be at least 6", 4, true),
            ("n must be greater than 4", 5, false),
            ("n must be between 4 and 10", 11, true),
            ("n must be between 4 and 10", 9, false),
            ("Enter the number of queens (max 8):\n90", 8, false),
            ("n must be less than 8", 8, true),
            ("n must be at most 6", 7, true),
            ("max depth 6", 7, false),
            ("n=2 -> 1 solutions", 2, false),
            ("  File \"q.py\", line 3, in <module>\nIndexError", 2, false),
            ("Exception in thread \"main\": Index 20 out of bounds for max length 20", 21, false),
        ] {
            assert_eq!(refusal(said, n).is_some(), is_refusal, "{said}, {n}");
        }
    }
}
