//! The languages that `--source` takes.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
    Rust,
}

use Language::{C, Cpp, Java, JavaScript, Python, Rust};

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        let ending = file.extension()?.to_str()?.to_lowercase();
        let every = [Python, Java, C, Cpp, JavaScript, Rust];
        every.into_iter().find(|language| language.endings().contains(&&ending[..]))
    }

    /// The language that a word of a command runs, or is a source file in.
    pub fn of_word(word: &str) -> Option<Self> {
        let path = Path::new(word);
        match path.file_stem()?.to_str()?.trim_end_matches(char::is_numeric) {
            "py" | "python" | "pypy" => Some(Python),
            "java" => Some(Java),
            "node" | "nodejs" => Some(JavaScript),
            _ => Self::of(path),
        }
    }

    /// Lines that print an answer which is sure to be understood.
    pub fn snippet(self) -> &'static str {
        match self {
            Python => include_str!("../../snippets/python.txt"),
            Java => include_str!("../../snippets/java.txt"),
            C => include_str!("../../snippets/c.txt"),
            Cpp => include_str!("../../snippets/cpp.txt"),
            JavaScript => include_str!("../../snippets/javascript.txt"),
            Rust => include_str!("../../snippets/rust.txt"),
        }
    }

    /// The usual one is first.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Python => &["py", "ipynb"],
            Java => &["java"],
            C => &["c"],
            Cpp => &["cpp", "cc", "cxx", "c++"],
            JavaScript => &["js", "mjs", "cjs"],
            Rust => &["rs"],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Python => "Python",
            Java => "Java",
            C => "C",
            Cpp => "C++",
            JavaScript => "JavaScript",
            Rust => "Rust",
        }
    }

    pub fn how_to_install(self) -> &'static str {
        match self {
            Python => "Install Python 3 from python.org.",
            Java => "Install a JDK, such as Temurin from adoptium.net.",
            JavaScript => "Install Node.js from nodejs.org.",
            Rust => "Install Rust from rustup.rs.",
            _ if cfg!(windows) => {
                "Install GCC from msys2.org. Visual Studio's Developer PowerShell also has a compiler, but it refuses arrays such as `int board[n]`, and cannot count lines."
            }
            _ if cfg!(target_os = "macos") => {
                "Install the compilers with `xcode-select --install`."
            }
            _ => "Install GCC. On Debian and Ubuntu, run `sudo apt install build-essential`.",
        }
    }

    /// Does a file run from its top, with no `main`?
    pub fn is_script(self) -> bool {
        matches!(self, Python | JavaScript)
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, C | Cpp)
    }

    /// Does it compile its code while it runs, and so start slowly?
    pub fn has_jit(self) -> bool {
        matches!(self, Java | JavaScript)
    }

    pub fn empty_program(self) -> &'static str {
        match self {
            Python | JavaScript => "",
            Java => "class Idle { public static void main(String[] arguments) {} }",
            Rust => "fn main() {}",
            C => "int main(void) { return 0; }",
            // The library is loaded only if it is used.
            Cpp => "#include <iostream>\nint main() { std::cout.flush(); }",
        }
    }
}
