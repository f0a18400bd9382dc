//! The line that sets the size of a program which ignores n.

use std::ops::{Range, RangeInclusive};

use nqueens_text::{decode, excerpt};

use super::outline::Outline;
use crate::launch::SIZE_MARK;
use crate::pattern::pattern;
use crate::verbatim;

/// Smaller numbers are everywhere, and nobody fixes a board that has no solutions.
const LIKELY_SIZES: RangeInclusive<usize> = 4..=1000;
/// Only the likeliest few are ever tried.
const MOST_LINES: usize = 200;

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
        let setters = [
            r"#\s*define\s+(\w+)\s+\(?(\d+)\b",
            r"(?m)(\w+)\s*(?::\s*\w+\s*)?=\s*(\d+)\s*(?:[;,)}]|$)",
            r"(\w+)\s*[(<{](?:[^()<>{}\n]|\(\))*?\b(\d{2,}|[4-9])\s*[,)>}]",
        ];
        let good_name = pattern(r"^(?i:n|nq|dim\w*|\w*(size|queen|solve|board)\w*)$");
        let mut found = Vec::new();
        for setter in setters.map(pattern) {
            for parts in setter.captures_iter(&outline.code) {
                let (Some(digits), Ok(size)) = (parts.get(2), parts[2].parse()) else { continue };
                if LIKELY_SIZES.contains(&size) && !matches!(&parts[1], "if" | "while" | "for") {
                    found.push((good_name.is_match(&parts[1]), digits.range(), size));
                }
            }
        }
        found.sort_by_key(|(is_well_named, digits, _)| (!is_well_named, digits.start));
        let mut lines: Vec<Self> = Vec::new();
        for (is_well_named, digits, size) in found.into_iter().take(MOST_LINES) {
            if !lines.iter().any(|line| line.places.contains(&digits)) {
                lines.push(Self::at(outline, digits, size, is_well_named));
            }
        }
        lines
    }

    /// Does no other line hold its size, or a number that is plainly worked out from it?
    pub fn is_the_only_place(&self, outline: &Outline) -> bool {
        let n = self.size;
        let mask = 1usize.checked_shl(n as u32).unwrap_or(1) - 1;
        let related = [n - 1, n, n + 1, 2 * n - 2, 2 * n - 1, 2 * n, 2 * n + 1, n * n, mask];
        let rest = self.pieces(&outline.code).concat();
        let mut numbers = rest.split(|c: char| !c.is_alphanumeric());
        !numbers
            .any(|word| word.starts_with("0x") || word.parse().is_ok_and(|k| related.contains(&k)))
    }

    fn at(outline: &Outline, digits: Range<usize>, size: usize, is_well_named: bool) -> Self {
        let code = &outline.code;
        let start = code[..digits.start].rfind('\n').map_or(0, |end| end + 1);
        let end = code[digits.end..].find('\n').map_or(code.len(), |length| digits.end + length);
        let line = code[start..end].trim_end();
        let same = pattern(&format!(r"\b{size}\b"));
        let places = same.find_iter(line).map(|found| start + found.start()..start + found.end());
        let places = places.collect();
        let number = code[..start].matches('\n').count() + 1;
        let mut made = Self { number, size, is_well_named, places, edit: String::new() };
        let shown = |mark: &str| {
            let text = made.pieces(&outline.text[..start + line.len()]).join(mark);
            excerpt(&decode(&verbatim::bytes(&text[start..]))).replace('`', "'")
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
