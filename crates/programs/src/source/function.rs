//! Finds, in a source's text, a function of n alone that may give the count or the boards.

use std::ops::Range;

use super::language::Language;
use super::outline::Outline;
use crate::pattern::pattern;

/// The names that judges use. A count comes first, since a LeetCode 52 may keep its 51 as a helper.
const NAMES: [&str; 4] = ["total_?n_?queens", "solve_?n_?queens?", "n_?queens?", "solution"];
/// A function with any other name is called only if its parameter is named like a size.
const OTHER_NAMES: [&str; 2] = [r"\w*queen\w*", r"[a-z]\w*"];
/// Each costs several passes over the text.
const MOST_DEFINITIONS: usize = 6;
const SIZE_NAME: &str = r"(?i:n|\w*size|num\w*|\w*queens)";

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// The class that it is a method of. A nested one is `Outer$Inner`, as Java has it.
    pub class: Option<String>,
    /// It has LeetCode's name in some style, or is a judge's method.
    pub is_leetcodes: bool,
    /// It is written for a judge that calls it several times in one process.
    pub is_for_a_judge: bool,
    /// Its name or its place shows that it is meant to give the answer, and is no helper.
    pub is_the_solver: bool,
    is_called: bool,
}

impl Function {
    /// As opposed to a function whose number might mean anything.
    pub fn is_named_a_count(&self) -> bool {
        pattern("(?i)^total|count|^solution$").is_match(&self.name)
    }
}

impl Outline {
    pub fn function(&self) -> Option<Function> {
        let usual = NAMES.map(|name| (name, r"\w+"));
        let others = OTHER_NAMES.map(|name| (name, SIZE_NAME));
        let prints = self.prints_when_run();
        // A file that prints is somebody's own program, unless it has the marks of LeetCode's editor.
        let is_bare = !prints || pattern("(?i)leetcode|@lc|@param").is_match(&self.text);
        let mut functions = Vec::new();
        for (name, size) in usual.into_iter().chain(others) {
            let definition = pattern(&self.definition(name, size));
            let places = definition.captures_iter(&self.code).filter_map(|found| found.get(1));
            functions.extend(
                places
                    .take(MOST_DEFINITIONS)
                    .filter_map(|place| self.function_at(place.range(), is_bare)),
            );
        }
        let rank = |it: &&Function| {
            (!it.is_leetcodes, !it.is_the_solver, !it.is_leetcodes && it.is_called)
        };
        let mut function = functions.iter().min_by_key(rank)?.clone();
        let has_a_rival = functions.iter().any(|it| it.is_the_solver && it.name != function.name);
        // JavaScript runs the file's own calls before ours, and they may leave state behind.
        let is_sure = function.is_leetcodes && self.language != Language::JavaScript;
        function.is_the_solver &= function.is_for_a_judge || is_sure || !has_a_rival && !prints;
        Some(function)
    }

    /// A pattern whose one group is the function's name.
    fn definition(&self, name: &str, size: &str) -> String {
        let name = format!(r"\b((?i:{name}))");
        // Any further parameter must have a default, which may hold brackets of its own.
        let part = r"(?:[^,()\[\]=]|\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\([^()]*\))*";
        let more = format!(r"(?:,{part}={part})*,?\s*");
        let int = format!(r"\s*\(\s*(?:(?:const|final|unsigned)\s+)*int\s+{size}\s*");
        match self.language {
            Language::Python => format!(
                r"\bdef\s+{name}\s*\(\s*(?:(?:self|cls)\s*,\s*)?{size}\s*(?::{part})?(?:={part})?{more}\)"
            ),
            Language::JavaScript => format!(
                r"{name}\s*(?:=\s*(?:async\s+)?(?:function\s*\w*\s*)?\(?|\()\s*{size}\s*(?:={part})?{more}\)?\s*(?:\{{|=>)"
            ),
            Language::C => {
                format!(r"{name}{int}(?:,\s*int\s*\*\s*\w+\s*,\s*int\s*\*\s*\*\s*\w+\s*)?\)\s*\{{")
            }
            Language::Java | Language::Cpp => format!(r"{name}{int}{more}\)[\w\s,]*\{{"),
            Language::Rust => {
                format!(r"\bfn\s+{name}\s*\(\s*(?:mut\s+)?{size}\s*:\s*[iu]\w+\s*,?\s*\)\s*->")
            }
        }
    }

    /// `None` unless a driver can call it with a size, and get something back.
    fn function_at(&self, place: Range<usize>, is_bare: bool) -> Option<Function> {
        let name = self.code[place.clone()].to_owned();
        let class = self.class_at(place.start);
        // A script's driver looks in no other class, and a C++ one cannot reach a nested class.
        let is_reachable = match (&class, self.language) {
            (None, _) | (_, Language::Java | Language::Rust) => true,
            (Some(class), Language::Cpp) => !class.contains('$'),
            (Some(class), _) => class == "Solution",
        };
        // A constructor has no type before its name.
        let before = self.code[..place.start].trim_end();
        let returns_nothing = !self.language.is_script()
            && pattern(r"(\b(void|public|private)|[{};:])$").is_match(before);
        let takes_a_row = self.has(&format!(r"\b{name}\s*\(\s*\w+\s*\+\s*1\s*\)"));
        let is_a_statement =
            ["if", "while", "switch", "function", "main", "__init__", "constructor"]
                .contains(&&name[..]);
        if !is_reachable || returns_nothing || takes_a_row || is_a_statement {
            return None;
        }
        let is_named = |names: &str| pattern(names).is_match(&name);
        let is_in_its_class = class.as_deref().is_some_and(|class| class.ends_with("Solution"));
        // The judge that calls `solution` starts a process for each size.
        let is_for_a_judge = is_bare && is_named("^(total|solve)NQueens$")
            || is_in_its_class && is_named("(?i)^(total|solve)?_?n_?queens?$");
        let is_leetcodes = is_for_a_judge || is_named("(?i)^(total|solve)_?n_?queens$");
        let is_called = pattern(&format!(r"\b{name}\s*\(")).find_iter(&self.code).count() > 1;
        let is_the_solver = is_leetcodes || !is_called && is_named("(?i)queen|solution|^solve$");
        Some(Function { name, class, is_leetcodes, is_for_a_judge, is_the_solver, is_called })
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    #[test]
    fn a_function_of_n_alone_is_found_with_its_class() {
        for (language, text, expected) in [
            (
                Python,
                "class Solution:\n  def solveNQueens(self, n: int) -> List[str]:",
                "Solution.solveNQueens",
            ),
            (Python, "class A: pass\ndef solve_n_queens(n=8):", ".solve_n_queens"),
            (Python, "def totalNQueens(n: int, q: Tuple[int, ...] = (), r=0):", ".totalNQueens"),
            (Cpp, "int totalNQueens(int n, int row = 0) {", ".totalNQueens"),
            (JavaScript, "const totalNQueens = async (n, queens = []) => 0", ".totalNQueens"),
            (Python, "# def totalNQueens(n):\ndef solveNQueens(board, row):", ""),
            (Python, "def main():\n  def solveNQueens(n):", ""),
            (
                Java,
                "class A { static class Solution { int totalNQueens(int n) {",
                "A$Solution.totalNQueens",
            ),
            (Java, "class NQueens { public NQueens(int n) {} void solveNQueens(int n) {", ""),
            (
                Cpp,
                "struct S { vector<int> solveNQueens(int n) { } int totalNQueens(int n) {",
                "S.totalNQueens",
            ),
            (C, "int totalNQueens(int r) { return totalNQueens(r + 1); }", ""),
            (C, "char ***solveNQueens(int n, int* size, int** sizes) {", ".solveNQueens"),
            (JavaScript, "const s = '}'; var solveNQueens = function(n) {", ".solveNQueens"),
            (JavaScript, "const totalNQueens = n => 0", ".totalNQueens"),
            (
                Rust,
                "impl Solution { pub fn total_n_queens(n: i32) -> i32 {",
                "Solution.total_n_queens",
            ),
            (Python, "def go(n): pass\ndef ways(n): return go(n)", ".ways"),
            (JavaScript, "console.log(solveNQueens(4))", ""),
        ] {
            let found = Outline::of(text.to_owned(), language).function();
            let found = found.map(|f| format!("{}.{}", f.class.unwrap_or_default(), f.name));
            assert_eq!(found.unwrap_or_default(), expected, "{text}");
        }
    }
}
