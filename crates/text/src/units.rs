//! Numbers as people read them.

use std::fmt::Display;

/// Three significant digits and a unit, such as `1.25 ms`.
pub fn time(ns: f64) -> String {
    let (value, unit) = in_time_unit(ns);
    format!("{} {unit}", digits(value, 3))
}

/// A time that may be off by the share `doubt`, without the digits that this makes meaningless.
pub fn time_within(ns: f64, doubt: f64) -> String {
    let (value, _) = in_time_unit(ns);
    let significant = supported_digits(value, doubt * value);
    // Rounding may carry it into the next unit.
    let (value, unit) = in_time_unit(rounded(value, significant) * ns / value);
    format!("{} {unit}", digits(value, significant))
}

/// The same in the unit of a `longer` time, so that 0.24 ms does not look longer than 4.6 ms.
pub fn time_beside(ns: f64, doubt: f64, longer: f64) -> String {
    let (length, unit) = in_time_unit(longer);
    let value = ns * length / longer;
    if value < 0.01 {
        return time_within(ns, doubt);
    }
    format!("{} {unit}", digits(value, supported_digits(value, doubt * value)))
}

/// The significant digits of `value`, down to the first one that `error` can change. There are always
/// two, because one would print 1.4 as 1.
pub fn supported_digits(value: f64, error: f64) -> usize {
    (value.log10().floor() - error.log10().floor() + 1.0).clamp(2.0, 3.0) as usize
}

/// A time that was chosen rather than measured, without trailing zeros: `1 s`, `2.5 ms`.
pub fn round_time(ns: f64) -> String {
    let (value, unit) = in_time_unit(ns);
    format!("{} {unit}", trimmed(value, 3))
}

/// A forecast time, with two significant digits and a mark that sets it apart: `≈ 1.3 h`.
pub fn rough_time(ns: f64) -> String {
    let (value, unit) = in_time_unit(ns);
    format!("≈ {} {unit}", digits(value, 2))
}

fn in_time_unit(ns: f64) -> (f64, &'static str) {
    // Each unit, its length, and the value from which the next one takes over.
    const UNITS: [(&str, f64, f64); 7] = [
        ("ns", 1.0, 999.5),
        ("µs", 1e3, 999.5),
        ("ms", 1e6, 999.5),
        ("s", 1e9, 120.0),
        ("min", 60e9, 120.0),
        ("h", 3600e9, 48.0),
        ("days", 86_400e9, 730.0),
    ];
    let fitting = UNITS.iter().find(|(_, length, end)| ns / length < *end);
    let (unit, length) =
        fitting.map_or(("years", 31_557_600e9), |&(unit, length, _)| (unit, length));
    (ns / length, unit)
}

/// Three significant digits and a decimal unit, such as `66.0 kB`. Whole bytes are exact.
pub fn bytes(bytes: f64) -> String {
    let (value, unit) = in_byte_unit(bytes);
    if bytes < 999.5 {
        format!("{value:.0} {unit}")
    } else {
        format!("{} {unit}", digits(value, 3))
    }
}

/// A size that was chosen rather than measured, without trailing zeros: `1 GB`.
pub fn round_bytes(size: usize) -> String {
    let (value, unit) = in_byte_unit(size as f64);
    let value = rounded(value, 3);
    if value.fract() == 0.0 { format!("{value} {unit}") } else { bytes(size as f64) }
}

fn in_byte_unit(bytes: f64) -> (f64, &'static str) {
    const UNITS: [&str; 7] = ["B", "kB", "MB", "GB", "TB", "PB", "EB"];
    let value = |power: usize| bytes / 1000f64.powi(power as i32);
    let power = (0..UNITS.len()).find(|&power| value(power) < 999.5).unwrap_or(UNITS.len() - 1);
    (value(power), UNITS[power])
}

/// A ratio, such as `2.1×` or `1,300×`. More digits would be noise.
pub fn factor(ratio: f64) -> String {
    format!("{}×", digits(ratio, if ratio < 1.1 { 3 } else { 2 }))
}

/// A share, such as `8.2%`.
pub fn percent(share: f64) -> String {
    if share.abs() < 0.001 {
        "under 0.1%".to_owned()
    } else {
        format!("{}%", digits(100.0 * share, 2))
    }
}

/// An exact count, such as `15,720`.
pub fn exact(count: impl Into<u128>) -> String {
    let mut text = count.into().to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// `value` rounded to some significant digits, as a power of ten if it is huge.
pub fn digits(value: f64, significant: usize) -> String {
    let scientific = format!("{value:.*e}", significant - 1);
    let Some((mantissa, Ok(exponent))) =
        scientific.split_once('e').map(|(m, e)| (m, e.parse::<i32>()))
    else {
        return scientific;
    };
    let rounded = rounded(value, significant);
    match exponent {
        _ if value == 0.0 => "0".to_owned(),
        9.. | ..-4 => format!("{mantissa} × {}", power_of_ten(exponent)),
        3.. => exact(rounded as u128),
        _ => format!("{rounded:.*}", (significant as i32 - 1 - exponent).max(0) as usize),
    }
}

/// Like [`digits`], without trailing zeros after the point.
pub fn trimmed(value: f64, significant: usize) -> String {
    let rounded = rounded(value, significant);
    let has_decimals = (1e-4..1e3).contains(&rounded.abs());
    if has_decimals { rounded.to_string() } else { digits(value, significant) }
}

/// The formatter rounds in decimal, which arithmetic on a float cannot do exactly.
fn rounded(value: f64, significant: usize) -> f64 {
    format!("{value:.*e}", significant - 1).parse().unwrap_or(value)
}

/// Such as `10¹²`.
pub fn power_of_ten(exponent: i32) -> String {
    let raised =
        |c: char| c.to_digit(10).and_then(|d| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(d as usize)).unwrap_or('⁻');
    format!("10{}", exponent.to_string().chars().map(raised).collect::<String>())
}

/// Ascending sizes as `--n` takes them: `4..8, 12`.
pub fn sizes(sizes: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    sizes.chunk_by(|a, b| a.checked_add(1) == Some(*b)).map(run).collect::<Vec<_>>().join(", ")
}

/// `a`, `a and b`, `a, b and c`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `1 board`, `2 boards`.
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", exact(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_shows_a_thousand_of_a_unit() {
        let shown = [7.0, 999.4, 999.6, 1_250_000.0, 59.96e9, 150e9, 9e15].map(time);
        assert_eq!(
            shown,
            ["7.00 ns", "999 ns", "1.00 µs", "1.25 ms", "60.0 s", "2.50 min", "104 days"]
        );
        let beside = [(243e3, 9.6e6), (9.6e6, 9.6e6), (900.0, 9.6e6)];
        assert_eq!(
            beside.map(|(ns, longer)| time_beside(ns, 0.1, longer)),
            ["0.24 ms", "9.6 ms", "900 ns"]
        );
        assert_eq!([1e9, 2.5e6, 100.0].map(round_time), ["1 s", "2.5 ms", "100 ns"]);
    }

    #[test]
    fn numbers_and_lists_read_naturally() {
        assert_eq!(
            [1.06, 2.149, 9.99, 1349.0, 4.62e11].map(factor),
            ["1.06×", "2.1×", "10×", "1,300×", "4.6 × 10¹¹×"]
        );
        assert_eq!([0u64, 999, 19_173_961].map(exact), ["0", "999", "19,173,961"]);
        assert_eq!(sizes(&[0, 1, 2, 5, 7, 8]), "0..2, 5, 7..8");
        assert_eq!([64.0, 999.7, 66_049.0].map(bytes), ["64 B", "1.00 kB", "66.0 kB"]);
        assert_eq!(
            [0, 64, 10_000, 1_500_000, 999_999_999].map(round_bytes),
            ["0 B", "64 B", "10 kB", "1.50 MB", "1 GB"]
        );
        assert_eq!(
            [0.0, 0.25, -20.0, 999.9, 1e-5].map(|value| trimmed(value, 3)),
            ["0", "0.25", "-20", "1,000", "1.00 × 10⁻⁵"]
        );
        assert_eq!(list(["a", "b", "c"]), "a, b and c");
    }
}
