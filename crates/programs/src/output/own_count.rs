//! The `nodes: K` or `steps: K` with which a program counts its own work.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use nqueens_text::decode;
use regex_lite::Regex;

use crate::pattern::pattern;

/// It may follow a prompt on the same line.
static COUNT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?im)\b(steps|nodes)(?: taken)?\s*[:=]\s*(\d+(?:[,_]\d{3})*)[ \t\r]*$")
});
/// What may lead up to `steps`: the end of another clause, then words that leave its meaning
/// alone. Any other word may make it another figure, as in `max steps`. A full stop after a short
/// word ends no clause, because of `max.` and `avg.`.
static PLAIN_LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)(^|[,;:=|!?>\]\d]|\s-\s|\w{4}\.)\W*((total|num|number|no|of|solution|found|solved|in|true|false)\W+)*$",
    )
});

fn has_count(line: &str) -> bool {
    /// A longer line is a board, and not worth searching.
    const LONGEST_LINE: usize = 200;
    line.len() <= LONGEST_LINE && COUNT.is_match(line)
}

/// The last one in `text`, after its unit, which is `nodes` or `steps`.
pub fn find(text: &str) -> Option<(String, u64)> {
    text.lines().rev().filter(|line| has_count(line)).find_map(|line| {
        let found = COUNT.captures(line)?;
        if !PLAIN_LABEL.is_match(&line[..found.get(0)?.start()]) {
            return None;
        }
        let count = found[2].replace([',', '_'], "").parse().ok()?;
        Some((found[1].to_lowercase(), count))
    })
}

/// The last one of each unit with no other figure before it, and the nodes first. A line with another
/// figure may be from a search's own log.
pub fn find_alone(text: &str) -> Vec<(String, u64)> {
    let is_alone = |line: &&str| {
        COUNT.find(line).is_some_and(|found| !line[..found.start()].contains(char::is_numeric))
    };
    let counts = text.lines().map(str::trim_start).filter(is_alone).filter_map(find);
    let last: BTreeMap<_, _> = counts.collect();
    last.into_iter().map(|(unit, count)| (format!("{unit} (own count)"), count)).collect()
}

/// Takes the counts out of what was printed, where they would pass for an answer.
pub fn take_from(output: &mut Vec<u8>) -> Option<(String, u64)> {
    let printed = decode(output).into_owned();
    if !printed.lines().any(has_count) {
        return None;
    }
    let without = |line| if has_count(line) { COUNT.replace(line, "") } else { line.into() };
    *output = printed.split_inclusive('\n').map(without).collect::<String>().into_bytes();
    find(&printed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_figure_with_a_plain_label_is_an_own_count() {
        for (errors, expected) in [
            ("nodes: 5\r\nNodes: 2,057\r\ndone", Some(("nodes", 2057))),
            ("steps = 0", Some(("steps", 0))),
            ("total steps: 60\nmax steps: 99", Some(("steps", 60))),
            ("nodes: 1,5\nnodes: -3\nnodes: 2.5\nleaf nodes: 7\nnodes: 99999999999999999999", None),
        ] {
            let found = find(errors);
            assert_eq!(
                found.as_ref().map(|(unit, count)| (&unit[..], *count)),
                expected,
                "{errors}"
            );
        }
        let both = find_alone("total steps: 60\n nodes: 5\ndepth 3, nodes: 17");
        assert_eq!(both, [("nodes (own count)".into(), 5), ("steps (own count)".into(), 60)]);
    }
}
