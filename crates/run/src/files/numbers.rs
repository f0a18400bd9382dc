//! Whole numbers as spreadsheets format them.
//!
//! Every number in a run's files is whole, so decimals can only be zeros. That leaves one doubt:
//! `861,000` is 861 thousand, or 861 with three decimals. The rest of its column decides.

const SEPARATORS: [char; 7] = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}'];

/// What a column shows about a final `,000` or `.000`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grouping {
    Thousands,
    Decimals,
}

/// The separator before a final `000`, if that could be either.
pub fn doubtful_separator(text: &str) -> Option<char> {
    let front = text.strip_suffix("000")?;
    let separator = front.chars().last().filter(|c| matches!(c, ',' | '.'))?;
    let whole = &front[..front.len() - 1];
    let starts_in_groups =
        whole.split(SEPARATORS).next().is_some_and(|first| (1..=3).contains(&first.len()));
    let has_other_separator = whole.contains(SEPARATORS);
    (starts_in_groups && !has_other_separator && whole != "0").then_some(separator)
}

/// What one cell shows about the meaning of `separator`.
pub fn evidence(text: &str, separator: char) -> Option<Grouping> {
    if doubtful_separator(text).is_some() {
        return None;
    }
    let digits = whole_number(text, Grouping::Thousands)?;
    let has_decimals = digits.len() < text.bytes().filter(u8::is_ascii_digit).count();
    match text.rfind(SEPARATORS).and_then(|last| text[last..].chars().next()) {
        Some(last) if (last == separator) == has_decimals => Some(Grouping::Decimals),
        Some(_) => Some(Grouping::Thousands),
        // A column that does not group the thousands of one number does not group another's.
        None => (digits.len() > 3).then_some(Grouping::Decimals),
    }
}

/// The digits of `1234`, `1,234`, `1.234`, `1 234` or `1234.00`. `doubt` settles `861,000`.
pub fn whole_number(text: &str, doubt: Grouping) -> Option<String> {
    let mut groups: Vec<&str> = text.split(SEPARATORS).collect();
    let mut separators = text.chars().filter(|c| SEPARATORS.contains(c));
    let changes_separator = separators
        .next()
        .is_some_and(|first| separators.next_back().is_some_and(|last| last != first));
    let has_decimals = match groups[..] {
        _ if doubtful_separator(text).is_some() => doubt == Grouping::Decimals,
        [first, .., last] if last.bytes().all(|digit| digit == b'0') => {
            last.len() != 3 || first.len() > 3 || first == "0" || changes_separator
        }
        _ => false,
    };
    groups.truncate(groups.len() - usize::from(has_decimals));
    let is_grouped = groups.len() == 1
        || (1..=3).contains(&groups[0].len())
            && groups[1..].iter().all(|group| group.len() == 3)
            && changes_separator <= has_decimals;
    is_grouped.then(|| groups.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lone_final_000_is_in_doubt() {
        for (text, digits, comma_means) in [
            ("1,234", "1234", Some(Grouping::Thousands)),
            ("1,234,000", "1234000", Some(Grouping::Thousands)),
            ("1,234.000", "1234", Some(Grouping::Thousands)),
            ("1.234,000", "1234", Some(Grouping::Decimals)),
            ("1234,000", "1234", Some(Grouping::Decimals)),
            ("0,000", "0", Some(Grouping::Decimals)),
            ("1234", "1234", Some(Grouping::Decimals)),
            ("234", "234", None),
            ("861,000", "861000", None),
        ] {
            assert_eq!(
                (whole_number(text, Grouping::Thousands).unwrap(), evidence(text, ',')),
                (digits.to_owned(), comma_means)
            );
        }
        assert_eq!(whole_number("1.234,567", Grouping::Thousands), None);
    }
}
