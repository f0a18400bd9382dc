//! A source's lines beside their counts, with the functions that call themselves.

use std::collections::{BTreeMap, HashSet};

use nqueens_run::explanation::{Counts, Line};
use nqueens_text::decode;

use super::unseen::{KEYWORDS, QUICK, is_among, unseen};
use crate::pattern::pattern;
use crate::program::Program;
use crate::source::{Language, Outline, Source};
use crate::verbatim;

/// Its first group that matches is the name of the function that starts here.
const HEAD: &str = r"\b(?:def|fn|function)\b[\s*]+(\w+)|(\w+)\s*[=:]\s*(?:async\b|function\b|lambda\b|\[|\(|\w+\s*=>)|(?:^|[\s*&:])(\w+)\s*\(";

impl Source {
    /// One for each line. Tools also count comments and lone braces, which do nothing.
    pub(super) fn counts_of_its_lines(&self, counted: BTreeMap<usize, Counts>) -> Vec<Counts> {
        let mut all = Vec::new();
        for (code, line) in self.outline.code.lines().zip(1..) {
            let counts = counted.get(&line).filter(|_| code.contains(char::is_alphanumeric));
            let mut counts = counts.copied().unwrap_or_default();
            counts.ran(counts.calls);
            all.push(counts);
        }
        all
    }
}

impl Program {
    /// Its lines. `counts` shows where its functions start.
    pub fn listing(&self, counts: &[Counts]) -> Vec<Line> {
        let Some(source) = &self.source else { return Vec::new() };
        let outline = &source.outline;
        let head = pattern(HEAD);
        let mut functions = BTreeMap::new();
        let mut rest = &outline.code[..];
        for (index, code) in outline.code.split_inclusive('\n').enumerate() {
            let name = head.captures(code).and_then(|found| found.iter().skip(1).flatten().next());
            if let Some(name) = name.filter(|_| counts[index].calls > 0) {
                functions.insert(index, (name.as_str(), &extent(rest, outline)[name.end()..]));
            }
            rest = &rest[code.len()..];
        }
        functions.retain(|_, (name, _)| !is_among(KEYWORDS, name));
        let text =
            decode(&verbatim::bytes(&outline.text)).replace("\r\n", "\n").replace('\r', "\n");
        let mut lines = Vec::new();
        for (index, (text, code)) in text.lines().zip(outline.code.lines()).enumerate() {
            let place = source.place(index + 1);
            let mut line = Line { place, text: text.to_owned(), recursion: None, unseen: None };
            let mut code = code;
            if let Some(&(name, body)) = functions.get(&index) {
                line.recursion = calls_itself(name, &functions).then(|| name.to_owned());
                // Its parameters may take several lines.
                if outline.language == Language::Cpp {
                    code = &body[..body.find('{').unwrap_or(0).max(body.find('\n').unwrap_or(0))];
                }
            }
            if counts[index].runs > 0 {
                line.unseen =
                    unseen(code, outline, |name| functions.values().any(|own| own.0 == name));
            }
            lines.push(line);
        }
        lines
    }
}

/// The function that `code` starts with, from its first line to its last.
fn extent<'a>(code: &'a str, outline: &Outline) -> &'a str {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = code.split_inclusive('\n');
    let head = lines.next().unwrap_or_default();
    let mut length = head.len();
    let mut depth = head.matches('{').count() as isize - head.matches('}').count() as isize;
    for line in lines {
        let is_over = if outline.language == Language::Python {
            indent(line) <= indent(head)
                && line.contains(char::is_alphabetic)
                && !line.contains("->")
        } else {
            depth <= 0 && code[..length].trim_end().ends_with(['}', ';'])
        };
        if is_over {
            break;
        }
        depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
        length += line.len();
    }
    &code[..length]
}

/// `functions` has the name and the body of each.
fn calls_itself(name: &str, functions: &BTreeMap<usize, (&str, &str)>) -> bool {
    let call = pattern(r"(\w*\.)?#?\b(\w+)\s*(?:(?:::)?<[^()]*>)?\(");
    let mut reached = HashSet::new();
    let mut waiting = vec![name];
    while let Some(caller) = waiting.pop() {
        let bodies = functions.values().filter(|function| function.0 == caller);
        for found in bodies.flat_map(|(_, body)| call.captures_iter(body)) {
            let Some(callee) = found.get(2).map(|callee| callee.as_str()) else { continue };
            // `cols.remove(col)` is no call of the program's own `remove`.
            let is_of_a_library =
                found.get(1).is_some() && (is_among(QUICK, callee) || callee == "remove");
            if !is_of_a_library && reached.insert(callee) {
                waiting.push(callee);
            }
        }
    }
    // A lambda of C++ calls itself as `self`.
    reached.contains(name) || reached.contains("self")
}
