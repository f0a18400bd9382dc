//! One cell of a table: its text for people, and its figure for a spreadsheet.

use nqueens_run::time::Time;
use nqueens_text::{printable, units};

#[derive(Clone, Debug, Default)]
pub struct Datum {
    pub text: String,
    /// For CSV, where a figure has no unit or separators.
    pub number: Option<String>,
    /// That of `number`, for the heading of its column.
    pub unit: &'static str,
    /// The rest of what the text says, by name. In CSV each has a column of its own.
    pub details: Vec<(&'static str, String)>,
    pub marks: Vec<Mark>,
    /// The share by which a typical time is uncertain.
    pub doubt: Option<f64>,
}

/// Something about a cell that the table's note may have to explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Forecast,
    Rounded,
    Timeout,
    MostlyFails,
    Noisy,
    Disturbed,
    FewSamples,
    TooShort,
    Startup,
    Median,
}

impl Mark {
    /// What follows a cell's text to show the mark, if anything does.
    pub fn sign(self) -> Option<char> {
        match self {
            Self::Noisy => Some('*'),
            Self::Disturbed => Some('†'),
            Self::FewSamples => Some('‡'),
            Self::TooShort => Some('§'),
            Self::Startup => Some('◊'),
            _ => None,
        }
    }
}

/// For CSV, to five significant digits, however large or small it is.
pub fn plain_number(value: f64) -> f64 {
    format!("{value:.4e}").parse().unwrap_or(value)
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

    /// Rounded to what its interval supports.
    pub fn measured(time: Time) -> Self {
        let datum = Self { text: time.to_string(), ..Self::time(time.ns) };
        if time.is_typical {
            Self { doubt: Some(time.doubt()), ..datum }
        } else {
            datum.marked(Mark::Median)
        }
    }

    /// A share of 1, shown as a percentage.
    pub fn share(share: f64) -> Self {
        Self { unit: "share of 1", ..Self::figure(units::percent(share), format!("{share:.3}")) }
    }

    pub fn range(text: String, from: usize, to: usize) -> Self {
        Self::figure(text, from).with("up to", to)
    }

    /// Words that stand in for a figure, such as "timeout".
    pub fn instead(words: &str) -> Self {
        Self::from(words).with("mark", words)
    }

    pub fn with(mut self, name: &'static str, detail: impl ToString) -> Self {
        self.details.push((name, detail.to_string()));
        self
    }

    pub fn is_figure(&self) -> bool {
        self.number.is_some() || !self.details.is_empty()
    }

    pub fn forecast(text: String, value: f64) -> Self {
        Self::figure(text, format!("{value:.0}")).marked(Mark::Forecast).with("mark", "forecast")
    }

    pub fn marked(mut self, mark: Mark) -> Self {
        self.text.extend(mark.sign());
        self.marks.push(mark);
        self
    }

    pub fn is(&self, mark: Mark) -> bool {
        match mark {
            Mark::Empty => self.text.is_empty(),
            _ => self.marks.contains(&mark),
        }
    }
}

impl<T: Into<String>> From<T> for Datum {
    fn from(text: T) -> Self {
        Self { text: printable(&text.into()).replace('\n', " "), ..Self::default() }
    }
}
