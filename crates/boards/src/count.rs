//! Finds the number of solutions in a program's chatter, by the words around each number.

use std::fmt;

use nqueens_text::{decode, excerpt};

/// Reads the count that a program printed when it was asked about size `n`.
pub fn read_count(bytes: &[u8], n: usize) -> Result<u128, CountError> {
    let text = decode(bytes);
    let mut found: Vec<Candidate<'_>> =
        text.lines().flat_map(|line| candidates(line, n as u128)).collect();
    // The answer follows the prompt, so the 0 of "Enter n (0 to quit)" is never the last number.
    let last = found.pop();
    found.retain(|candidate| !(candidate.is_prompted && candidate.role == Role::InText));
    found.extend(last);
    let best = found.iter().map(|candidate| candidate.role).max().ok_or(CountError::NoCount)?;
    let mut rivals = found.iter().filter(|candidate| match (best, candidate.role) {
        (Role::Count, Role::Bare) => candidate.value != n as u128,
        (Role::Bare, Role::Labelled) => true,
        (best, role) => best == role,
    });
    let first = rivals.next().ok_or(CountError::NoCount)?;
    let Some(other) = rivals.find(|other| other.value != first.value) else {
        return Ok(first.value);
    };
    let mut lines = vec![excerpt(first.line), excerpt(other.line)];
    lines.dedup();
    Err(CountError::Ambiguous([first.value, other.value], lines.join("\n    ")))
}

/// The first number in `line` that is called a count.
pub fn named_count(line: &str, n: usize) -> Option<u128> {
    let candidates = candidates(line, n as u128);
    candidates.iter().find(|candidate| candidate.role == Role::Count).map(|found| found.value)
}

/// Does `text` speak of a time, a count or a figure about the search, rather than of a board?
pub fn names_a_figure(text: &str) -> bool {
    letters(&text.to_lowercase()).any(|word| {
        matches!(word, "n" | "size" | "solutions" | "total" | "count")
            || meaning(word) == Some(Meaning::Other)
    })
}

#[derive(Debug, PartialEq)]
pub enum CountError {
    NoCount,
    /// Two different numbers could be the count: the first two, and the lines that they are on.
    Ambiguous([u128; 2], String),
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCount => write!(f, "its output holds no count."),
            Self::Ambiguous([a, b], lines) => {
                write!(f, "its output is ambiguous: the count could be {a} or {b}\n    {lines}")
            }
        }
    }
}

/// How strongly a number's surroundings say that it is the count, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// The size, repeated.
    Size,
    /// In a sentence or a title.
    InText,
    /// No number, but words such as "no solution".
    Zero,
    /// After a label that is not understood, perhaps in another language.
    Labelled,
    /// With no words, or after a prompt.
    Bare,
    /// Called a count.
    Count,
}

struct Candidate<'a> {
    value: u128,
    role: Role,
    line: &'a str,
    /// It follows a word such as "Enter".
    is_prompted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Count,
    Size,
    Prompt,
    /// A time, or a figure about the search.
    Other,
}

fn meaning(word: &str) -> Option<Meaning> {
    #[rustfmt::skip]
    const STEMS: [(Meaning, &[&str]); 4] = [
        (Meaning::Count, &["solution", "solucion", "solución", "soluç", "soluzion", "lösung", "loesung",
            "решени", "count", "total", "answer", "result", "ways", "arrangement", "found"]),
        (Meaning::Size, &["queen", "size", "board", "reine", "reina", "dame", "皇后"]),
        (Meaning::Prompt, &["enter", "input"]),
        (Meaning::Other, &["time", "elapsed", "took", "duration", "runtime", "second", "millis", "micros",
            "nanos", "minute", "zeit", "temps", "tiempo", "node", "step", "call", "backtracks", "iteration",
            "comparison", "operation", "attempt", "tried", "visited", "explored", "checks", "memory",
            "thread", "version", "seed", "generation", "fitness", "conflict", "attack", "cost", "restart", "move"]),
    ];
    let is_its_stem = |stem: &&str| word.starts_with(stem);
    match word {
        "n" | "x" | "by" | "for" => Some(Meaning::Size),
        "s" | "ms" | "us" | "µs" | "μs" | "ns" | "sec" | "secs" | "msec" | "min" | "kb" | "mb" => {
            Some(Meaning::Other)
        }
        _ => STEMS.iter().find(|(_, stems)| stems.iter().any(is_its_stem)).map(|found| found.0),
    }
}

fn candidates(line: &str, n: u128) -> Vec<Candidate<'_>> {
    let lower = line.to_lowercase().replace('×', " x ").replace("(s)", "s");
    if says_there_is_none(&lower) {
        return vec![Candidate { value: 0, role: Role::Zero, line, is_prompted: false }];
    }
    let is_wordless = !lower.contains(|c: char| c.is_alphabetic() || ":=>".contains(c));
    let mut found = Vec::new();
    // The meanings of the words since the last figure or comma.
    let mut clause = Vec::new();
    let mut rest = &lower[..];
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, from_number) = rest.split_at(start);
        let (written, after) = from_number.split_at(number_length(from_number));
        rest = after;

        if before.contains([',', ';']) {
            clause.clear();
        }
        let label = before.rsplit([',', ';']).next().unwrap_or_default();
        clause.extend(letters(label).filter_map(meaning));
        let previous = letters(label).last();
        // The 3 of `python3` is part of a name.
        let is_in_a_name = before.ends_with(|c: char| c.is_ascii_alphabetic())
            && !previous.is_some_and(|word| word == "x" || leads_to_a_count(word));
        if is_in_a_name {
            continue;
        }
        let next = unit(after).and_then(meaning);
        let is_assigned = label.trim_end().ends_with([':', '=', '>', '?', '：']);
        let is_count = clause.contains(&Meaning::Count) && !clause.contains(&Meaning::Other);

        let value = whole_number(written, next == Some(Meaning::Count) || is_count);
        let names_size =
            previous.and_then(meaning) == Some(Meaning::Size) || next == Some(Meaning::Size);
        let is_prompted = clause.contains(&Meaning::Prompt) && !is_count;
        // Where the size is not known, `n` is 0.
        let is_called_n = n == 0 && previous == Some("n") && label.trim_end().ends_with('=');
        if value == Some(n) && (names_size || is_prompted) || is_called_n {
            found.push(Candidate { value: n, role: Role::Size, line, is_prompted });
            continue;
        }
        let role = match next {
            Some(Meaning::Other) => None,
            Some(Meaning::Count) => Some(Role::Count),
            _ if after.starts_with('%') || clause.contains(&Meaning::Other) => None,
            _ if is_count && (is_assigned || previous.is_some_and(leads_to_a_count)) => {
                Some(Role::Count)
            }
            _ if is_wordless || is_assigned && clause.contains(&Meaning::Prompt) => {
                Some(Role::Bare)
            }
            // At n = 1 the count equals the size, so the 1 of "Placements: 1" keeps its label.
            _ if value == Some(n) && !(n == 1 && is_assigned) => Some(Role::Size),
            _ if is_assigned => Some(Role::Labelled),
            _ => Some(Role::InText),
        };
        let is_negative = before.ends_with('-') && before.trim() == "-";
        if let (Some(value), Some(role), false) = (value, role, is_negative) {
            found.push(Candidate { value, role, line, is_prompted });
        }
        if role != Some(Role::Size) {
            // The word after a figure belongs to it, and not to the next one.
            clause.clear();
            if let (Some(unit), Some(_)) = (unit(after), next) {
                rest = after.split_once(unit).map_or(after, |(_, rest)| rest);
            }
        }
    }
    // At n = 1, "Enter n: 1" may as well be the count as the size.
    found.retain(|candidate| candidate.role != Role::Size || n == 1);
    found
}

/// The numbers in such a line are sizes, as in "No solution for n = 2 or 3".
pub fn says_there_is_none(line: &str) -> bool {
    const PHRASES: [&str; 8] = [
        "no solution",
        "not exist",
        "not possible",
        "impossible",
        "no hay soluci",
        "keine lösung",
        "aucune solution",
        "无解",
    ];
    // "No solutions: 92" is short for "number of solutions".
    let labels_a_number = |rest: &str| {
        rest.strip_prefix("s:").is_some_and(|rest| rest.trim().parse::<u128>().is_ok())
    };
    PHRASES
        .iter()
        .any(|phrase| line.split_once(phrase).is_some_and(|(_, rest)| !labels_a_number(rest)))
}

fn leads_to_a_count(word: &str) -> bool {
    matches!(word, "is" | "are") || meaning(word) == Some(Meaning::Count)
}

pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The word that says what a number is, unless it is really the label of the next number.
fn unit(after: &str) -> Option<&str> {
    let mut text = after.trim_start_matches([' ', '-']);
    for adjective in ["distinct ", "different ", "valid ", "possible ", "unique "] {
        text = text.strip_prefix(adjective).unwrap_or(text);
    }
    let (word, beyond) =
        text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let label = beyond.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
    let is_label = meaning(word) != Some(Meaning::Size)
        && (beyond.trim_start().starts_with([':', '='])
            || word == "total" && label.starts_with([':', '=']));
    (!word.is_empty() && !is_label).then_some(word)
}

/// Digits, with any punctuation that has digits on both sides: `14,200`, `0.5`, `12:30`, `1e-3`.
fn number_length(text: &str) -> usize {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let joined = ["e-", "e+", ",", ".", "_", "'", "\u{a0}", "\u{202f}", ":", "-", "/"]
            .iter()
            .find_map(|joint| rest.strip_prefix(joint));
        match joined.filter(|more| more.starts_with(|c: char| c.is_ascii_digit())) {
            Some(more) => rest = more,
            None => return text.len() - rest.len(),
        }
    }
}

/// `14.200` is a time, unless it is called a count.
fn whole_number(written: &str, is_count: bool) -> Option<u128> {
    let written = written.strip_suffix(".0").filter(|_| is_count).unwrap_or(written);
    let mut groups = written
        .split(|c| matches!(c, ',' | '_' | '\'' | '\u{a0}' | '\u{202f}') || c == '.' && is_count);
    let mut digits = groups.next()?.to_owned();
    for group in groups {
        if group.len() != 3 || digits.starts_with('0') {
            return None;
        }
        digits.push_str(group);
    }
    digits.parse().ok()
}
