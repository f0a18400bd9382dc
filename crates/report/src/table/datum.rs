//! One cell of a table: its text for people, and its figure for a spreadsheet.

use nqueens_boards::text::printable;
use nqueens_study::units;

#[derive(Clone, Debug, Default)]
pub struct Datum {
    pub text: String,
    /// For CSV, where a figure has no unit or separators.
    pub number: Option<String>,
    /// That of `number`, for the heading of its column.
    pub unit: &'static str,
    /// The rest of what the text says, by name. In CSV each has a column of its own.
    pub details: Vec<(&'static str, String)>,
    pub is_forecast: bool,
}

impl Datum {
    pub fn figure(text: String, number: impl ToString) -> Self {
        Self { text, number: Some(number.to_string()), ..Self::default() }
    }

    pub fn count(count: impl Into<u128>) -> Self {
        let count = count.into();
        Self::figure(units::exact(count), count)
    }

    /// Too long for a column that does not wrap.
    pub fn is_long(&self) -> bool {
        const LONGEST_NAME: usize = 32;
        self.text.chars().count() > LONGEST_NAME
    }

    pub fn size(n: usize) -> Self {
        Self::figure(n.to_string(), n)
    }

    /// To three significant digits.
    pub fn real(value: f64) -> Self {
        Self::figure(units::digits(value, 3), units::digits(value, 3).parse().unwrap_or(value))
    }

    pub fn bytes(bytes: u64) -> Self {
        Self { unit: "bytes", ..Self::figure(units::bytes(bytes as f64), bytes) }
    }

    pub fn ratio(ratio: f64) -> Self {
        Self::figure(units::factor(ratio), format!("{ratio:.3}"))
    }

    pub fn time(ns: f64) -> Self {
        Self { unit: "ns", ..Self::figure(units::time(ns), (ns * 100.0).round() / 100.0) }
    }

    /// A share of 1, shown as a percentage.
    pub fn share(share: f64) -> Self {
        Self { unit: "share of 1", ..Self::figure(units::percent(share), format!("{share:.3}")) }
    }

    /// Sizes from `from` to `to`.
    pub fn range(text: String, from: usize, to: usize) -> Self {
        Self::figure(text, from).with("up to", to)
    }

    /// Words that stand in for a figure, such as "timeout".
    pub fn instead(name: &'static str, words: &str) -> Self {
        Self::from(words).with(name, words)
    }

    /// A factor and its direction, such as "2.5× faster".
    pub fn directed(ratio: f64, direction: &str) -> Self {
        Self {
            text: format!("{} {direction}", units::factor(ratio)),
            unit: "factor",
            ..Self::ratio(ratio)
        }
        .with("direction", direction)
    }

    pub fn with(mut self, name: &'static str, detail: impl ToString) -> Self {
        self.details.push((name, detail.to_string()));
        self
    }

    pub fn is_figure(&self) -> bool {
        self.number.is_some() || !self.details.is_empty()
    }

    pub fn forecast(text: String, value: f64) -> Self {
        Self { is_forecast: true, ..Self::figure(text, format!("{value:.0}")) }
            .with("mark", "forecast")
    }
}

impl<T: Into<String>> From<T> for Datum {
    fn from(text: T) -> Self {
        Self { text: printable(&text.into()).replace('\n', " "), ..Self::default() }
    }
}
