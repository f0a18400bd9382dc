//! Judges from its text whether a line may do work that no count shows. Any call that is not known to
//! be quick may.

use nqueens_run::explanation::Unseen;

use crate::pattern::pattern;
use crate::source::{Language, Outline};

pub const KEYWORDS: &str = "if elif else for while switch match return sizeof catch and or not in is \
    function yield assert let mut int long size_t Some Ok operator static_cast";
/// These take a fixed time, or run code of the program's own, which is counted.
pub const QUICK: &str = "abs fabs labs abs_diff unsigned_abs min max pow floor log log2 len size length \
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

pub fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|other| other == word)
}

pub fn unseen(code: &str, outline: &Outline, is_own: impl Fn(&str) -> bool) -> Option<Unseen> {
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
