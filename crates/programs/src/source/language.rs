//! The languages that `--source` takes.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
}

use Language::{C, Cpp, Java, JavaScript, Python};

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        let ending = file.extension()?.to_str()?.to_lowercase();
        let every = [Python, Java, C, Cpp, JavaScript];
        every.into_iter().find(|language| language.endings().contains(&&ending[..]))
    }

    /// The usual one is first.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Python => &["py"],
            Java => &["java"],
            C => &["c"],
            Cpp => &["cpp", "cc", "cxx", "c++"],
            JavaScript => &["js", "mjs", "cjs"],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Python => "Python",
            Java => "Java",
            C => "C",
            Cpp => "C++",
            JavaScript => "JavaScript",
        }
    }

    /// Does a file run from its top, with no `main`?
    pub fn is_script(self) -> bool {
        matches!(self, Python | JavaScript)
    }

    /// Does it compile its code while it runs, and so start slowly?
    pub fn has_jit(self) -> bool {
        matches!(self, Java | JavaScript)
    }

    pub fn empty_program(self) -> &'static str {
        match self {
            Python | JavaScript => "",
            Java => "class Idle { public static void main(String[] arguments) {} }",
            C => "int main(void) { return 0; }",
            // The library is loaded only if it is used.
            Cpp => "#include <iostream>\nint main() { std::cout.flush(); }",
        }
    }
}
