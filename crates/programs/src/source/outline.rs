//! What a source's text suggests about how to run it. This is no parser, so every answer is a guess
//! that a trial run has yet to bear out.

use std::iter::repeat_n;
use std::ops::Range;

use super::language::Language;
use crate::pattern::pattern;

pub struct Outline {
    pub text: String,
    /// The text with spaces in place of its comments and strings, so offsets hold for both.
    pub code: String,
    pub language: Language,
}

/// A function of n alone that gives the count or the boards.
pub struct Function {
    pub name: String,
    /// The class that it is a method of. A nested one is `Outer$Inner`, as Java has it.
    pub class: Option<String>,
}

impl Function {
    /// Is it `solveNQueens` or `totalNQueens`, in any style? Another name is only a guess.
    pub fn is_leetcodes(&self) -> bool {
        matches!(&self.name.to_lowercase().replace('_', "")[..], "solvenqueens" | "totalnqueens")
    }

    /// LeetCode 52, as opposed to a function whose number might mean anything.
    pub fn is_named_a_count(&self) -> bool {
        self.name.to_lowercase().starts_with("total")
    }
}

impl Outline {
    pub fn of(text: String, language: Language) -> Self {
        let quoted = r#""(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
        let not_code = match language {
            Language::Python => format!(r#"#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|{quoted}"#),
            _ => format!(r"//.*|/\*[\s\S]*?\*/|`[^`]*`|{quoted}"),
        };
        let blank = |found: &regex_lite::Captures<'_>| -> String {
            found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
        };
        // Old Macs end a line with `\r` alone.
        let lines = if text.contains('\n') { &text } else { &text.replace('\r', "\n") };
        let code = pattern(&not_code).replace_all(lines, blank).into_owned();
        Self { text, code, language }
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.code[..offset].matches('\n').count() + 1
    }

    pub fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    /// Where the first group of `wanted` is.
    pub fn find(&self, wanted: &str) -> Option<Range<usize>> {
        Some(pattern(wanted).captures(&self.code)?.get(1)?.range())
    }

    pub fn main(&self) -> Option<Range<usize>> {
        self.find(r"\b(main)\s*\([^()]*\)[^;{}()]*\{")
    }

    /// A LeetCode class that prints nothing is not meant to be run from its top.
    pub fn can_run_whole(&self) -> bool {
        if self.language.is_script() {
            self.prints() || !self.has(r"\bclass\s+Solution\b")
        } else {
            self.main().is_some()
        }
    }

    pub fn prints(&self) -> bool {
        self.has(r"print|puts|putchar|cout|console\.|stdout|write")
    }

    pub fn reads_arguments(&self) -> bool {
        let parameter = self.find(r"\bmain\s*\([^()]*?(\w+)[\s\[\]]*\)");
        match (self.language, parameter.map(|name| &self.code[name])) {
            (Language::Python | Language::JavaScript, _) => self.has(r"\b(argv|argparse)\b"),
            (_, None | Some("void")) => false,
            (_, Some(name)) => pattern(&format!(r"\b{name}\b")).find_iter(&self.code).count() > 1,
        }
    }

    /// Such as the `-n` of Python's `add_argument("-n", …)`.
    pub fn size_option(&self) -> Option<&str> {
        let option = r#"add_argument\([^)]*?["'](--?(?i:n|size|n?-?queens))["']"#;
        Some(pattern(option).captures(&self.text)?.get(1)?.as_str())
    }

    /// The line of each value that is read from standard input. A line that reads two is there twice.
    pub fn input_lines(&self) -> Vec<usize> {
        let reads = pattern(match self.language {
            Language::Python => r"\b(input\s*\(|stdin\b|open\s*\(\s*0|fileinput\b)",
            Language::Java => r"\.\s*(next(Int|Long|Line|Token)|read\w*)\s*\(\s*\)|\.next\(\)\s*\)",
            Language::C | Language::Cpp => {
                r"\b(scanf\w*|f?gets|getchar|cin\s*>>|getline|fscanf|fread)[^;{)]*"
            }
            Language::JavaScript => r"\b(readFileSync|createInterface|stdin|prompt)\b[^&>]*",
        });
        let values = |read: &str| (read.matches('&').count() + read.matches(">>").count()).max(1);
        let lines = self.code.lines().zip(1..).flat_map(|(line, number)| {
            repeat_n(number, reads.find_iter(line).map(|read| values(read.as_str())).sum())
        });
        lines.collect()
    }

    /// As opposed to a wait for Enter.
    pub fn reads_a_number(&self) -> bool {
        !self.input_lines().is_empty()
            && self.has(r"\b(int|eval|Number|parseInt)\s*\(|nextInt|scanf|cin\s*>>")
    }

    /// The line of a call such as `scanf("n = %d", &n)`, which reads nothing from a bare number.
    pub fn line_that_wants_words(&self) -> Option<usize> {
        let call = self.find(r"\bscanf\s*\(([^,)]*)")?;
        let starts_with_words = pattern(r#"^\s*"(\s|\\[nt])*[^%\s\\]"#);
        starts_with_words.is_match(&self.text[call.clone()]).then(|| self.line_at(call.start))
    }

    /// Is the value of the C function that holds this line ever used?
    pub fn uses_value_at(&self, line: usize) -> bool {
        let above = self.code.split_inclusive('\n').take(line).collect::<String>();
        let heads = pattern(r"(?m)(?:^|\w[\s*]+)(\w+)\s*\([^;{}]*\)\s*\{");
        let names = heads.captures_iter(&above).map(|head| head[1].to_owned());
        let name =
            names.filter(|name| !["if", "for", "while", "switch"].contains(&&name[..])).last();
        name.is_none_or(|name| self.has(&format!(r"([=(!&|+,?]|\breturn)\s*{name}\s*\(")))
    }

    /// We define `ONLINE_JUDGE`, which a source uses to leave its files out.
    pub fn opens_a_file(&self) -> bool {
        !self.has("ONLINE_JUDGE") && self.has(r"\b(freopen|fopen|ifstream|FileReader|FileInputStream|new\s+File)\b|\bopen\s*\(\s*[^\s0]")
    }

    pub fn mentions_chance(&self) -> bool {
        let unused = pattern(r"(?m)^import (random|java\.util\.Random;)\s*$");
        pattern(r"(?i)rand|shuffle|secrets|uuid|crypto")
            .is_match(&unused.replace_all(&self.code, ""))
    }

    /// C's `srand(time(0))` gives every run in one second the same random numbers.
    pub fn is_seeded_by_clock(&self) -> bool {
        self.has(r"\bsrand\w*\s*\([^;]*\btime\s*\(")
    }

    /// A count comes first, since a LeetCode 52 may keep its 51 as a helper.
    pub fn function(&self) -> Option<Function> {
        let names = [r"total_?n_?queens", r"solve_?n_?queens?", r"n_?queens?", r"\w*n_?queens?\w*"];
        let found = names.into_iter().find_map(|name| {
            let name = format!(r"\b((?i:{name}))");
            // Any further parameter must have a default, which may hold brackets of its own.
            let part = r"(?:[^,()\[\]=]|\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\([^()]*\))*";
            let more = format!(r"(?:,{part}={part})*,?\s*");
            let int = r"\s*\(\s*(?:(?:const|final|unsigned)\s+)*int\s+\w+\s*";
            let definition = match self.language {
                Language::Python => format!(r"\bdef\s+{name}\s*\(\s*(?:(?:self|cls)\s*,\s*)?\w+\s*(?::{part})?(?:={part})?{more}\)"),
                Language::JavaScript => format!(r"{name}\s*(?:=\s*(?:async\s+)?(?:function\s*\w*\s*)?)?\(?\s*\w+\s*(?:={part})?{more}\)?\s*(?:\{{|=>)"),
                Language::C => format!(r"{name}{int}(?:,\s*int\s*\*\s*\w+\s*,\s*int\s*\*\s*\*\s*\w+\s*)?\)\s*\{{"),
                Language::Java | Language::Cpp => format!(r"{name}{int}{more}\)[\w\s,]*\{{"),
            };
            let returns_something = |place: &Range<usize>| {
                // A constructor has no type before its name.
                let before = self.code[..place.start].trim_end();
                self.language.is_script() || !pattern(r"(\b(void|public|private)|[{};:])$").is_match(before)
            };
            let definition = pattern(&definition);
            let mut places = definition.captures_iter(&self.code).filter_map(|found| Some(found.get(1)?.range()));
            places.find(returns_something)
        })?;
        let name = self.code[found.clone()].to_owned();
        let class = self.class_at(found.start);
        // A script's driver looks in no other class, and a C++ one cannot reach a nested class.
        let is_reachable = match (&class, self.language) {
            (None, _) | (_, Language::Java) => true,
            (Some(class), Language::Cpp) => !class.contains('$'),
            (Some(class), _) => class == "Solution",
        };
        let parameter = pattern(r"(\w+)\s*(?:[:=][^()]*)?\)").captures(&self.code[found.end..]);
        let takes_a_row = parameter.is_some_and(|found| {
            self.has(&format!(r"\b{name}\s*\(\s*{}\s*\+\s*1\s*\)", &found[1]))
        });
        if is_reachable && !takes_a_row { Some(Function { name, class }) } else { None }
    }

    /// The class that `offset` lies in.
    pub fn class_at(&self, offset: usize) -> Option<String> {
        let before = &self.code[..offset];
        if self.language == Language::Python {
            // The last line that is not indented.
            let head = before.lines().rfind(|line| line.starts_with(char::is_alphabetic))?;
            if before.ends_with(head) {
                return None;
            }
            let name = head.split(|c: char| !c.is_alphanumeric() && c != '_').nth(1);
            return Some(if head.starts_with("class") { name? } else { "?" }.to_owned());
        }
        let mut open = Vec::new();
        for found in pattern(r"\b(?:class|struct)\s+(\w+)[^{;()]*\{|[{}]").captures_iter(before) {
            if &found[0] == "}" {
                open.pop();
            } else {
                open.push(found.get(1).map(|name| name.as_str()));
            }
        }
        let classes: Vec<_> = open.into_iter().flatten().collect();
        if classes.is_empty() { None } else { Some(classes.join("$")) }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    fn outline(language: Language, text: &str) -> Outline {
        Outline::of(text.to_owned(), language)
    }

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
            (JavaScript, "console.log(solveNQueens(4))", ""),
        ] {
            let found = outline(language, text).function();
            let found = found.map(|f| format!("{}.{}", f.class.unwrap_or_default(), f.name));
            assert_eq!(found.unwrap_or_default(), expected, "{text}");
        }
    }

    #[test]
    fn comments_and_strings_are_no_sign_of_input() {
        let python =
            outline(Python, "\"\"\"é input()\n\"\"\"\nprint('input(')  # argv\nn = input()");
        assert_eq!((python.input_lines(), python.reads_arguments()), (vec![4], false));
        let cpp = outline(Cpp, "cin >> t; while (t--) { cin >> n >> k; }\nscanf(\"%d\", &n);");
        assert_eq!(cpp.input_lines(), [1, 1, 1, 2]);
        assert_eq!(python.code.len(), python.text.len());
        assert!(!outline(Java, "void main(String args[]) {}").reads_arguments());
        assert!(!outline(C, "void place(void) {} int main(void) {}").reads_arguments());
        assert!(outline(C, "int main(int c, char *v[]) { atoi(v[1]); }").reads_arguments());
    }
}
