//! Parsers for the values on the command line. Each error says what to type instead.

use std::time::Duration;

use nqueens_core::{Size, Square};
use nqueens_extras::ColumnSet;
use nqueens_registry::BuiltIn;
use nqueens_text::units::exact;

/// Sizes, ascending and each once.
#[derive(Clone, Debug, PartialEq)]
pub struct Sizes(pub Vec<usize>);

/// Names less alike than this, from 0 to 1, are not worth suggesting.
const LEAST_LIKENESS: f64 = 0.3;
/// More than any laptop has cores.
const MOST_THREADS: u64 = 256;

/// Far more sizes than a chart can show, and few enough to list.
const MOST_SIZES: usize = 1000;

/// `1000000`, `1_000_000`, `1,000,000` or `1e6`.
fn size_up_to(largest: usize, text: &str) -> Result<usize, String> {
    match whole_with_exponent(text) {
        Some(n) if n <= largest as u64 => Ok(n as usize),
        _ => Err(format!("n must be a whole number from 0 to {}", exact(largest as u64))),
    }
}

fn whole_with_exponent(text: &str) -> Option<u64> {
    let (digits, zeros) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let digits = number::<0, { u64::MAX }>(digits).ok()?;
    let zeros = number::<0, { u32::MAX as u64 }>(zeros).ok()?;
    digits.checked_mul(10u64.checked_pow(zeros as u32)?)
}

/// A size that some solver accepts.
pub fn any_size(text: &str) -> Result<usize, String> {
    size_up_to(nqueens_registry::all().map(BuiltIn::largest_size).max().unwrap_or(0), text)
}

/// A size whose steps can be followed.
pub fn traced_size(text: &str) -> Result<usize, String> {
    size_up_to(ColumnSet::WIDEST, text)
}

/// A size for a solver that searches with masks.
pub fn size(text: &str) -> Result<Size, String> {
    Size::new(size_up_to(Size::MAX, text)?).map_err(|error| error.to_string())
}

/// `8`, `8,10,12`, `4..12`, `4..=12` or `4-12`, up to the largest that any solver accepts.
/// Every range includes its end.
pub fn sizes(text: &str) -> Result<Sizes, String> {
    let size = |text| any_size(text).map_err(|rule| format!("{rule}, as in 8 or 8,10,12 or 4..12"));
    if text.split(',').skip(1).any(|part| part.len() == 3 && part.starts_with('0')) {
        return Err("a comma separates sizes, so write each without one, as in 8,10,12 or 1000000"
            .to_owned());
    }
    let mut sizes = Vec::new();
    for part in text.split(',') {
        let (first, last) = ["..=", "..", "-"]
            .iter()
            .find_map(|mark| part.split_once(mark))
            .unwrap_or((part, part));
        let first = size(first)?;
        let last = size(last)?;
        if first > last {
            return Err(format!("the range runs backwards: write {last}..{first}"));
        }
        if sizes.len() + last - first >= MOST_SIZES {
            return Err(format!(
                "that is over {MOST_SIZES} sizes: list a few, as in 100,1000,10000"
            ));
        }
        sizes.extend(first..=last);
    }
    sizes.sort_unstable();
    sizes.dedup();
    Ok(Sizes(sizes))
}

/// `500ms`, `2s`, `1m`, or a bare number of seconds.
pub fn limit(text: &str) -> Result<Duration, String> {
    const LONGEST: Duration = Duration::from_secs(86_400);
    let limit = match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    match limit {
        Some(limit) if !limit.is_zero() && limit <= LONGEST => Ok(limit),
        _ => Err("the limit must be a time above zero and at most a day, such as 500ms, 2s or 0.5"
            .into()),
    }
}

/// A program's standard input, in which `\n` ends a line. The last line is always ended.
pub fn input(text: &str) -> Result<String, String> {
    /// Every system's pipe holds this much, even if the program never reads it.
    const MOST_BYTES: usize = 4000;
    if text.len() > MOST_BYTES {
        return Err(format!(
            "it is over {MOST_BYTES} bytes. Put a longer input in a script, and use --program"
        ));
    }
    let lines = text.replace(r"\n", "\n");
    Ok(if lines.is_empty() || lines.ends_with('\n') { lines } else { lines + "\n" })
}

/// A whole number from `LEAST` to `MOST`. It may have `_` between digits, or `,` between thousands.
pub fn number<const LEAST: u64, const MOST: u64>(text: &str) -> Result<u64, String> {
    let groups: Vec<_> = text.trim().split(',').collect();
    let is_one_number = groups.len() == 1
        || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    match groups.concat().replace('_', "").parse() {
        Ok(number) if is_one_number && (LEAST..=MOST).contains(&number) => Ok(number),
        _ if MOST == u64::MAX => Err(format!("it must be one whole number, {LEAST} or more")),
        _ => Err(format!("it must be one whole number from {LEAST} to {MOST}")),
    }
}

pub fn threads(text: &str) -> Result<usize, String> {
    number::<1, MOST_THREADS>(text).map(|threads| threads as usize)
}

/// Numbers of threads, ascending and each once.
#[derive(Clone, Debug, Default)]
pub struct ThreadCounts(pub Vec<usize>);

pub fn thread_counts(text: &str) -> Result<ThreadCounts, String> {
    let count = |text| {
        threads(text)
            .map_err(|_| format!("each number must be from 1 to {MOST_THREADS}, as in 4 or 1,2,4"))
    };
    let mut counts = text.split(',').map(count).collect::<Result<Vec<_>, _>>()?;
    counts.sort_unstable();
    counts.dedup();
    let most = nqueens_registry::MOST_THREADS;
    match counts[..] {
        [_, .., largest] if largest > most => {
            Err(format!("a count uses at most {most} threads, so list none above that"))
        }
        _ => Ok(ThreadCounts(counts)),
    }
}

/// `ROW,COL`, from 1.
pub fn square(text: &str) -> Result<Square, String> {
    let index = |text: &str| text.trim().parse::<usize>().ok();
    let parts = text.trim_matches(['(', ')']).split_once(',');
    let (row, column) = parts
        .and_then(|(row, column)| index(row).zip(index(column)))
        .ok_or("write a square as ROW,COL, counting from 1, such as 2,5")?;
    match (row.checked_sub(1), column.checked_sub(1)) {
        (Some(row), Some(column)) => Ok(Square::new(row, column)),
        _ => Err("that is off the board: rows and columns start at 1".to_owned()),
    }
}

/// The solvers that one name stands for.
#[derive(Clone)]
pub struct Group {
    pub variants: Vec<BuiltIn>,
    /// It is about finding one board, so nothing else is timed unless that is asked for.
    pub is_large: bool,
}

/// A solver's own name wins over a group's.
pub fn group(text: &str) -> Result<Group, String> {
    let main = nqueens_registry::group(nqueens_registry::MAIN);
    match (variant(text), text.trim().to_lowercase().as_str()) {
        (Ok(variant), _) => Ok(Group { variants: vec![variant], is_large: false }),
        (_, "main") => Ok(Group { variants: main.collect(), is_large: false }),
        (_, "large") => Ok(Group { variants: nqueens_registry::large().collect(), is_large: true }),
        (_, "none") => Ok(Group { variants: Vec::new(), is_large: false }),
        (Err(error), _) => Err(error + " The groups are main, large and none."),
    }
}

pub fn variant(text: &str) -> Result<BuiltIn, String> {
    let typed = text.trim().to_lowercase();
    if let Some(variant) = nqueens_registry::named(&typed) {
        return Ok(variant);
    }
    let names: Vec<_> = nqueens_registry::all().map(|variant| variant.about().name).collect();
    let likeness = |name: &str| {
        strsim::normalized_damerau_levenshtein(&typed, name) + f64::from(name.contains(&typed))
    };
    let hint = match names.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(name) if likeness(name) > LEAST_LIKENESS && !typed.is_empty() => {
            format!(" Did you mean {name}?")
        }
        _ => String::new(),
    };
    Err(format!("unknown variant.{hint}\nThe variants are {}.", names.join(", ")))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn limits_are_seconds_unless_they_have_a_unit() {
        let milliseconds =
            ["2", "0.5", "1.5s", "20ms", "1m"].map(|text| limit(text).unwrap().as_millis());
        assert_eq!(milliseconds, [2000, 500, 1500, 20, 60_000]);
        for text in ["0", "0s", "-1", "nan", "inf", "1e300", "soon", "", "2days"] {
            assert!(limit(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_comma_joins_only_thousands() {
        let any = number::<0, { u64::MAX }>;
        assert_eq!(
            ["1,000", "12,345,678", "1_0"].map(|text| any(text).unwrap()),
            [1000, 12_345_678, 10]
        );
        for text in ["1,2", "10,20", "1,0000", "1000,000", ",100", "1,"] {
            assert!(
                any(text).is_err() && limit(text).is_err() && limit(&format!("{text}s")).is_err(),
                "{text}"
            );
        }
        assert_eq!(thread_counts("2,1,2").unwrap().0, [1, 2]);
        assert!(sizes("1,000").is_err() && thread_counts("1,000").is_err());
    }

    #[test]
    fn a_large_size_may_be_written_in_the_usual_ways() {
        for text in ["1000000", "1_000_000", "1,000,000", "1e6", "10E5"] {
            assert_eq!(any_size(text), Ok(1_000_000), "{text}");
        }
        for text in ["100000001", "1e9", "1e99", "1e", "e6", "1.5", "1e-1", ""] {
            assert!(any_size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_mistyped_variant_gets_the_nearest_name() {
        for (typed, meant) in
            [("bitmsak", "bitmask"), ("hashset", "hash-set"), ("scan", "board-scan")]
        {
            assert!(variant(typed).err().unwrap().contains(&format!("Did you mean {meant}?")));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_range_includes_its_end_or_is_refused(first in 0..40usize, last in prop_oneof![0..40usize, 990..1050usize], mark in r"\.\.|\.\.=|-") {
            let parsed = sizes(&format!("{first}{mark}{last}")).map(|sizes| sizes.0);
            prop_assert_eq!(parsed.ok(), (first <= last && last - first < 1000).then(|| (first..=last).collect()));
        }

        #[test]
        fn whatever_is_accepted_is_in_range(text in r"[-0-9.,=e smhé]{0,24}") {
            prop_assert!(sizes(&text).into_iter().all(|sizes| !sizes.0.is_empty() && sizes.0.is_sorted()));
            prop_assert!(limit(&text).into_iter().all(|limit| !limit.is_zero()));
            prop_assert!(square(&text).is_err() || text.contains(','));
        }
    }
}
