//! What a source's text adds to its counts: which functions call themselves, and which lines may do
//! work that no count shows.

use std::collections::{BTreeMap, HashSet};

use nqueens_run::explanation::{Counts, Line, Unseen};
use nqueens_text::decode;

use crate::pattern::pattern;
use crate::program::Program;
use crate::source::{Language, Outline, Source};
use crate::verbatim;

/// Its first group that matches is the name of the function that starts here.
const HEAD: &str = r"\b(?:def|fn|function)\b[\s*]+(\w+)|(\w+)\s*[=:]\s*(?:async\b|function\b|lambda\b|\[|\(|\w+\s*=>)|(?:^|[\s*&:])(\w+)\s*\(";
const KEYWORDS: &str = "if elif else for while switch match return sizeof catch and or not in is \
    function yield assert let mut int long size_t Some Ok operator static_cast";
/// These take a fixed time, or run code of the program's own, which is counted.
const QUICK: &str = "abs fabs labs abs_diff unsigned_abs min max pow floor log log2 len size length \
    range xrange enumerate zip reversed rev iter iter_mut into_iter take skip unwrap begin end at get \
    set put has add insert emplace delete discard append push push_back emplace_back pop \
    pop_back addLast removeLast popleft poll offer peek top front back last empty isEmpty is_empty \
    charAt setCharAt swap test reset flip some every forEach valueOf make_pair bit_length bitCount \
    numberOfTrailingZeros lowestOneBit trailing_zeros count_ones wrapping_neg clz32 __builtin_ctz";
/// `count.py` counts the items that these go through.
const SEEN_IN_PYTHON: &str = "sum any all list tuple frozenset dict sorted copy deepcopy .copy .deepcopy .join .count .index .remove";
const SEARCHES: &str = "contains containsKey includes indexOf lastIndexOf find count remove erase";
const COPIES: &str = "clone to_vec to_owned to_string slice concat from copyOf arraycopy memcpy \
    toCharArray substring substr ArrayList HashSet Set Array";
/// A spread, a new array, or a grid or a container that is passed or assigned without `&`.
const COPYING_CODE: &str = r"\.\.\.\w|\bnew \w+\[|vec!|\w:\s*\[\[\w+;|\b(?:vector|array|\w*set|\w*map)\s*<[^&*;()]*>\s*\w+\s*(?:[,)=]|\(n\b)|\bauto\s+\w+\s*=\s*\w+\s*;";
/// In C and C++, a value of any other type may be a whole board.
const SMALL_TYPES: &str = r"^(?:int|long|short|char|bool|unsigned|signed|float|double|auto|u?ll\w?|uint|\w+_t|return|else|case|and|or|not)$";

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|other| other == word)
}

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

fn unseen(code: &str, outline: &Outline, is_own: impl Fn(&str) -> bool) -> Option<Unseen> {
    let declared = pattern(r"\b(\w+)\s+\w+\s*[,)=]");
    let passes_a_value = outline.language.is_c_family()
        && declared.captures_iter(code).any(|found| !pattern(SMALL_TYPES).is_match(&found[1]));
    if passes_a_value
        || outline.language != Language::Python && pattern(COPYING_CODE).is_match(code)
    {
        return Some(Unseen::Copy);
    }
    for call in pattern(r"(?:(\w*)(\.))?\b(\w+)\s*(?:(?:::)?<[\w<>, ]*>)?\(").captures_iter(code) {
        let name = &call[3];
        let dotted = format!("{}{name}", call.get(2).map_or("", |dot| dot.as_str()));
        let is_seen = match outline.language {
            Language::Python => is_among(SEEN_IN_PYTHON, &dotted),
            Language::Rust => is_among("all any map filter for_each", name),
            _ => name == "self" || name == "remove" && code.contains(".size()"),
        };
        let is_called_on = |kind: &str| {
            let Some(owner) = call.get(1).map(|owner| owner.as_str()).filter(|it| !it.is_empty())
            else {
                return false;
            };
            outline.has(&format!(
                r"\b(?:{kind})\s*<[^<>]*>[\s&\w,]*\b{owner}\b|\b{owner}\s*[:=][^,;]*\b(?:{kind})\b"
            ))
        };
        let is_defined = outline.has(&format!(r"(?:#\s*define|\bclass|\brecord)\s+{name}\b"));
        if is_seen
            || is_defined
            || is_own(name)
            || is_among(KEYWORDS, name)
            || is_among(QUICK, name)
        {
            continue;
        } else if is_among(COPIES, name) {
            return Some(Unseen::Copy);
        } else if !is_among(SEARCHES, name) || is_called_on("set|map|Tree\\w+|BTree\\w+") {
            // A sorted set takes more than a fixed time, and less than a list.
            return Some(Unseen::Call(name.to_owned()));
        } else if !is_called_on(r"unordered_\w+|(?:Hash|Bit)?(?:Set|Map)") {
            return Some(Unseen::Search(name.to_owned()));
        }
    }
    None
}
