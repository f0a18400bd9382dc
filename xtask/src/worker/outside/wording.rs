//! What a program's own words say about it.

use nqueens_boards::text::excerpt;

/// The last `nodes: K` or `steps: K` that has a line to itself.
pub fn own_count(errors: &str) -> Option<(&'static str, u64)> {
    errors.lines().rev().find_map(|line| {
        let (label, figure) = line.split_once([':', '='])?;
        let unit =
            ["nodes", "steps"].into_iter().find(|unit| label.trim().eq_ignore_ascii_case(unit))?;
        let mut groups = figure.trim().split([',', '_']);
        let is_grouped_in_threes = groups.clone().skip(1).all(|group| group.len() == 3);
        let digits: String = groups.by_ref().collect();
        Some((unit, digits.parse().ok().filter(|_| is_grouped_in_threes)?))
    })
}

/// The errors of Python and Java at the end of standard input.
pub fn ran_out_of_input(errors: &str) -> bool {
    errors.contains("EOFError")
        || errors.contains("NoSuchElementException") && errors.contains("java.util.Scanner")
}

/// C goes round a menu for ever once its input has ended. `end` is the end of the output.
pub fn repeated_question(end: &str) -> Option<String> {
    let lower = end.to_lowercase();
    let is_repeated = ["enter", "choice", "?"].iter().any(|word| lower.matches(word).count() > 1);
    is_repeated.then(|| {
        "\nIt repeats a question, so it seems to ask for more input than n, which is all that it is given."
            .to_owned()
    })
}

/// The line, such as `N must be at least 4`, in which a program turns down size `n`.
pub fn refusal(said: &str, n: usize) -> Option<String> {
    /// A refusal comes instead of an answer, so a long output holds none.
    const MOST_LINES: usize = 12;
    const FLOORS: [&str; 9] =
        ["least", "greater", "larger", "bigger", "more than", "minimum", "between", ">", "≥"];
    const CEILINGS: [&str; 9] =
        ["most", "less than", "smaller", "too large", "too big", "max", "between", "<", "≤"];
    let refuses = |line: &&str| {
        let lower = line.to_lowercase().replace("->", " ").replace("=>", " ");
        let has = |words: [&str; 9]| words.iter().any(|word| lower.contains(word));
        let mut bounds =
            lower.split(|c: char| !c.is_ascii_digit()).filter_map(|s| s.parse::<usize>().ok());
        // "At most 8" allows 8, and "less than 8" does not.
        let is_strict = ["than", "<", ">"].iter().any(|word| lower.contains(word))
            && !["equal", "<=", ">="].iter().any(|word| lower.contains(word));
        let step = usize::from(!is_strict && !lower.contains("too "));
        // A traceback quotes code, and has its own numbers.
        let is_sentence = !line.starts_with([' ', '\t']) && !lower.contains("line ");
        is_sentence
            && if n <= 3 {
                has(FLOORS) && bounds.any(|bound| (n + step..=4).contains(&bound))
            } else {
                has(CEILINGS)
                    && !lower.contains("bounds")
                    && bounds.any(|bound| (8..=n - step).contains(&bound))
            }
    };
    said.lines().find(refuses).filter(|_| said.lines().count() <= MOST_LINES).map(excerpt)
}

/// The line in which a runtime says that it left out part of a list, as Node's `... 252 more items`.
pub fn elision(output: &str) -> Option<String> {
    let is_elision = |line: &&str| {
        line.contains("... ") && line.contains("more item")
            || line.contains("[Array]")
            || line.contains(", ...")
            || line.trim() == "..."
    };
    output.lines().find(is_elision).map(excerpt)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_figure_on_its_own_line_is_an_own_count() {
        for (errors, expected) in [
            ("nodes: 5\r\nNodes: 2,057\r\ndone", Some(("nodes", 2057))),
            ("steps = 0", Some(("steps", 0))),
            ("nodes: 1,5\nnodes: -3\nnodes: 2.5\nleaf nodes: 7\nnodes: 99999999999999999999", None),
        ] {
            assert_eq!(own_count(errors), expected, "{errors}");
        }
    }

    #[test]
    fn a_refusal_names_a_bound_that_the_size_breaks() {
        for (said, n, is_refusal) in [
            ("N must be at least 4", 2, true),
            ("N must be at least 4", 5, false),
            ("n must be between 4 and 10", 11, true),
            ("n must be between 4 and 10", 9, false),
            ("Enter the number of queens (max 8):\n90", 8, false),
            ("n must be less than 8", 8, true),
            ("n=2 -> 1 solutions", 2, false),
            ("  File \"q.py\", line 3, in <module>\nIndexError", 2, false),
            ("Exception in thread \"main\": Index 20 out of bounds for max length 20", 21, false),
        ] {
            assert_eq!(refusal(said, n).is_some(), is_refusal, "{said}, {n}");
        }
    }
}
