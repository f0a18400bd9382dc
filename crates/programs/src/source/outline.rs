//! What a source's text suggests about how to run it. This is no parser, so every answer is a guess
//! that a trial run has yet to bear out.

use std::ops::Range;

use super::language::Language;
use crate::pattern::pattern;

pub struct Outline {
    pub text: String,
    /// The text with spaces in place of its comments and strings, so offsets hold for both.
    pub code: String,
    pub language: Language,
}

impl Outline {
    pub fn of(text: String, language: Language) -> Self {
        let quoted = r#""(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
        let not_code = match language {
            Language::Python => format!(r#"#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|{quoted}"#),
            // A lifetime starts as a character does, and a string may have several lines.
            Language::Rust => {
                r#"//.*|/\*[\s\S]*?\*/|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'"#.to_owned()
            }
            _ => format!(r"//.*|/\*[\s\S]*?\*/|`[^`]*`|{quoted}"),
        };
        let blank = |found: &regex_lite::Captures<'_>| -> String {
            found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
        };
        // Old Macs end a line with `\r` alone.
        let lines: Vec<_> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
        let code = pattern(&not_code).replace_all(&lines.join("\r\n"), blank).into_owned();
        Self { text, code, language }
    }

    pub fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    /// Where the first group of `wanted` is.
    pub fn find(&self, wanted: &str) -> Option<Range<usize>> {
        Some(pattern(wanted).captures(&self.code)?.get(1)?.range())
    }

    pub fn main(&self) -> Option<Range<usize>> {
        self.find(r"\b(main)\s*\([^()]*\)(?:[^;{}()]*\{|\s*->)")
    }

    /// A LeetCode class that prints nothing is not meant to be run from its top.
    pub fn can_run_whole(&self) -> bool {
        if self.language.is_script() {
            self.prints() || !self.has(r"\bclass\s+Solution\b")
        } else {
            self.main().is_some()
        }
    }

    pub fn prints_when_run(&self) -> bool {
        self.can_run_whole() && self.prints()
    }

    pub fn prints(&self) -> bool {
        self.has(r"print|puts|putchar|cout|console\.|stdout|write")
    }

    pub fn reads_arguments(&self) -> bool {
        let parameter = self.find(r"\bmain\s*\([^()]*?(\w+)[\s\[\]]*\)");
        match (self.language, parameter.map(|name| &self.code[name])) {
            (Language::Python | Language::JavaScript, _) => self.has(r"\b(argv|argparse)\b"),
            (Language::Rust, _) => self.has(r"\bargs(_os)?\s*\(\)"),
            (_, None | Some("void")) => false,
            (_, Some(name)) => pattern(&format!(r"\b{name}\b")).find_iter(&self.code).count() > 1,
        }
    }

    /// Such as the `-n` of Python's `add_argument("-n", …)`.
    pub fn size_option(&self) -> Option<&str> {
        let option = r#"add_argument\([^)]*?["'](--?(?i:n|size|n?-?queens))["']"#;
        Some(pattern(option).captures(&self.text)?.get(1)?.as_str())
    }

    /// How many values its text reads from standard input.
    pub fn inputs(&self) -> usize {
        let reads = pattern(match self.language {
            Language::Python => r"\b(input\s*\(|stdin\b|open\s*\(\s*0|fileinput\b)",
            Language::Java => r"\.\s*(next(Int|Long|Line|Token)|read\w*)\s*\(\s*\)|\.next\(\)\s*\)",
            Language::C | Language::Cpp => {
                r"\b(scanf\w*|f?gets|getchar|cin\s*>>|getline|fscanf|fread)[^;{)]*"
            }
            Language::JavaScript => r"\b(readFileSync|createInterface|stdin|prompt)\b[^&>]*",
            Language::Rust => r"\b(read_line|read_to_string|lines\s*\(|read_until|input!)",
        });
        let values = |read: &str| (read.matches('&').count() + read.matches(">>").count()).max(1);
        let found = self.code.lines().flat_map(|line| reads.find_iter(line));
        found.map(|read| values(read.as_str())).sum()
    }

    /// As opposed to a wait for Enter.
    pub fn reads_a_number(&self) -> bool {
        self.inputs() > 0
            && self.has(r"\b(int|eval|Number|parseInt)\s*\(|nextInt|scanf|cin\s*>>|\.parse\b")
    }

    /// Such a program asks for its size, so it may not ignore the answer.
    pub fn reads_into_n(&self) -> bool {
        self.has(r"(?i)\b(n|size)\s*=[^=;\n]*(input\(|nextInt)|(cin\s*>>|scanf.*&)\s*(n|size)\b")
    }

    /// A call such as `scanf("n = %d", &n)` reads nothing from a bare number.
    pub fn reads_words_before_n(&self) -> bool {
        let call = self.find(r"\bscanf\s*\(([^,)]*)");
        call.is_some_and(|call| pattern(r#"^\s*"(\s|\\[nt])*[^%\s\\]"#).is_match(&self.text[call]))
    }

    /// Such a program waits for the end of its input, though it wants no more.
    pub fn reads_all_as_one_value(&self) -> bool {
        self.has(r"\.read\(\)|readFileSync|read_to_string|\.on\(")
            && !self.has(r"split|lines\b|push")
    }

    /// As a contest's program does, whose input starts with the number of cases.
    pub fn counts_its_cases(&self) -> bool {
        self.has(r"(?i)\b(t|tt|tc|\w*test\w*|\w*cas(es|os)\w*)\b|range\(int\(input|while\s*\(\s*\w+\s*--")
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
        pattern(r"(?i)rand|shuffle|secrets|uuid|crypto|thread|parallel|concurrent|multiproc")
            .is_match(&unused.replace_all(&self.code, ""))
    }

    /// C's `srand(time(0))` gives every run in one second the same random numbers.
    pub fn is_seeded_by_clock(&self) -> bool {
        self.has(r"\bsrand\w*\s*\([^;]*\btime\s*\(")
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
        for found in pattern(r"\b(?:class|struct|interface|enum|impl|mod)\s+(\w+)[^{;()]*\{|\brecord\s+(\w+)\s*[(<][^{;]*\{|[{}]").captures_iter(before) {
            if &found[0] == "}" {
                open.pop();
            } else {
                open.push(found.get(1).or(found.get(2)).map(|name| name.as_str()));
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
    fn comments_and_strings_are_no_sign_of_input() {
        let python =
            outline(Python, "\"\"\"é input()\n\"\"\"\nprint('input(')  # argv\nn = input()");
        assert_eq!((python.inputs(), python.reads_arguments()), (1, false));
        let cpp = outline(Cpp, "cin >> t; while (t--) { cin >> n >> k; }\nscanf(\"%d\", &n);");
        assert_eq!(cpp.inputs(), 4);
        assert_eq!(python.code.len(), python.text.len());
        assert!(!outline(Java, "void main(String args[]) {}").reads_arguments());
        assert!(!outline(C, "void place(void) {} int main(void) {}").reads_arguments());
        assert!(outline(C, "int main(int c, char *v[]) { atoi(v[1]); }").reads_arguments());
    }
}
