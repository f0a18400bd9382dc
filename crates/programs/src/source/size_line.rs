//! The line that sets the size of a program which ignores n.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use nqueens_boards::text::excerpt;

use super::outline::Outline;
use crate::launch::SIZE_MARK;
use crate::pattern::pattern;

/// Smaller numbers are everywhere, and nobody fixes a board that has no solutions.
const LIKELY_SIZES: RangeInclusive<usize> = 4..=1000;

#[derive(Debug)]
pub struct SizeLine {
    /// From 1.
    pub number: usize,
    pub size: usize,
    /// What it sets, or calls, has a name such as `N`, `size` or `solve`.
    pub is_well_named: bool,
    /// Every place on the line where that size stands.
    places: Vec<Range<usize>>,
    /// Such as "`N = 8` becomes `N = {n}`".
    pub edit: String,
}

impl SizeLine {
    /// Likeliest first.
    pub fn all(outline: &Outline) -> Vec<Self> {
        /// Each line costs several trial builds, so more are never tried.
        const MOST_LINES: usize = 200;
        let setters = [
            r"#\s*define\s+(\w+)\s+\(?(\d+)\b",
            r"(?m)(\w+)\s*(?::\s*int\s*)?=\s*(\d+)\s*(?:[;,)}]|$)",
            r"(\w+)\s*[(<{](?:[^()<>{}\n]|\(\))*?\b(\d{2,}|[4-9])\s*[,)>}]",
        ];
        let good_name = pattern(r"^(?i:n|nq|dim\w*|\w*(size|queen|solve|board)\w*)$");
        let mut lines = BTreeMap::new();
        for setter in setters.map(pattern) {
            for found in setter.captures_iter(&outline.code).take(MOST_LINES) {
                let (Some(digits), Ok(size)) = (found.get(2), found[2].parse()) else { continue };
                let is_a_test = matches!(&found[1], "if" | "while" | "for");
                if LIKELY_SIZES.contains(&size) && !is_a_test {
                    let number = outline.line_at(digits.start());
                    let line = lines
                        .entry((number, size))
                        .or_insert_with(|| Self::at(outline, number, digits.range(), size));
                    line.is_well_named |= good_name.is_match(&found[1]);
                }
            }
        }
        let mut lines: Vec<_> = lines.into_values().collect();
        lines.sort_by_key(|line| Reverse(line.is_well_named));
        lines
    }

    fn at(outline: &Outline, number: usize, digits: Range<usize>, size: usize) -> Self {
        let code = &outline.code;
        let start = code[..digits.start].rfind('\n').map_or(0, |end| end + 1);
        let end = code[digits.end..].find('\n').map_or(code.len(), |length| digits.end + length);
        let line = code[start..end].trim_end();
        let same = pattern(&format!(r"\b{size}\b"));
        let places = same.find_iter(line).map(|found| start + found.start()..start + found.end());
        let mut made = Self {
            number,
            size,
            is_well_named: false,
            places: places.collect(),
            edit: String::new(),
        };
        let shown = |mark: &str| {
            let text = made.pieces(&outline.text[..start + line.len()]).join(mark);
            excerpt(&text[start..]).replace('`', "'")
        };
        made.edit = format!("`{}` becomes `{}`", shown(&size.to_string()), shown(SIZE_MARK));
        made
    }

    /// `text`, cut where the size goes.
    pub fn pieces(&self, text: &str) -> Vec<String> {
        let starts = [0].into_iter().chain(self.places.iter().map(|place| place.end));
        let ends = self.places.iter().map(|place| place.start).chain([text.len()]);
        starts.zip(ends).map(|(start, end)| text[start..end].to_owned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::language::Language;

    #[test]
    fn the_likeliest_line_comes_first_and_only_its_size_is_changed() {
        for (text, edited) in [
            ("#define MAX 20\n#define N 8 // 8 by 8", "#define MAX 20\n#define N 5 // 8 by 8"),
            (
                "int top = 30;\r\nint n = 8, rows[8], k = 18;\r\n",
                "int top = 30;\r\nint n = 5, rows[5], k = 18;\r\n",
            ),
            ("puts(\"é 6\");\nplace(board, 0, 6);", "puts(\"é 6\");\nplace(board, 0, 5);"),
            ("print(Solution().solve(12))", "print(Solution().solve(5))"),
            ("Queens<8> queens;", "Queens<5> queens;"),
        ] {
            let lines = SizeLine::all(&Outline::of(text.to_owned(), Language::Cpp));
            assert_eq!(lines[0].pieces(text).join("5"), edited);
        }
        let none = Outline::of("if (row == 8) count = 0; // n = 8".to_owned(), Language::C);
        assert!(SizeLine::all(&none).is_empty());
    }
}
