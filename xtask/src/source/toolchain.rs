//! Finds the compiler or interpreter that is installed.

use std::path::Path;
use std::process::{Command, Stdio};

use nqueens_boards::text::excerpt;

use super::language::Language;
use crate::program::PYTHON;

#[derive(Default)]
pub struct Toolchain {
    /// The compiler, or the interpreter.
    pub tool: String,
    /// What runs compiled Java.
    pub java: String,
    /// Microsoft's compiler has options of its own.
    pub is_msvc: bool,
    /// Such as `compiled by g++ 12.2.0 with -O2`.
    pub description: String,
}

impl Toolchain {
    /// The error says what to install.
    pub fn find(language: Language) -> Result<Self, String> {
        let (names, version_option): (&[&str], _) = match language {
            Language::Python => (&[PYTHON, "python", "python3"], "--version"),
            Language::Java => (&["javac"], "-version"),
            Language::C => (&["gcc", "clang", "cc"], "--version"),
            Language::Cpp => (&["g++", "clang++", "c++"], "--version"),
            Language::JavaScript => (&["node", "nodejs"], "--version"),
        };
        let found = names.iter().find_map(|name| {
            // Windows and macOS both have stubs that exist, and fail when they are run.
            let banner = output(name, &[version_option])?;
            let version =
                banner.split_whitespace().map(|word| word.trim_start_matches('v')).find(|word| {
                    word.contains('.') && word.chars().all(|c| c.is_ascii_digit() || c == '.')
                });
            let is_python_2 = language == Language::Python && version?.starts_with('2');
            let name_shown = if banner.contains("clang") { "clang" } else { name };
            let shown = excerpt(&format!("{name_shown} {}", version.unwrap_or_default()));
            (!is_python_2).then(|| Self::named(language, name, &shown))
        });
        found.or_else(|| Self::msvc(language)).ok_or_else(|| {
            format!(
                "{} is not installed, or not on the PATH: {} was not found. {}, then open a new terminal",
                language.name(),
                names[0],
                remedy(language)
            )
        })
    }

    fn named(language: Language, name: &str, shown: &str) -> Self {
        let description = match language {
            Language::Python | Language::JavaScript => format!("run by {shown}"),
            Language::Java => format!("compiled by {shown}"),
            Language::C | Language::Cpp => format!("compiled by {shown} with -O2"),
        };
        let mut toolchain = Self { tool: name.to_owned(), description, ..Self::default() };
        match language {
            // A launcher or a shim in front of Python would add to every start.
            Language::Python => {
                let real = output(name, &["-c", "import sys; print(sys.executable)"]);
                let real = real
                    .map(|path| path.trim().to_owned())
                    .filter(|path| Path::new(path).is_file());
                toolchain.tool = real.unwrap_or(toolchain.tool);
            }
            Language::Java => {
                toolchain.java = java_beside_javac().unwrap_or_else(|| "java".to_owned())
            }
            _ => {}
        }
        toolchain
    }

    /// Whoever has Rust on Windows has this too, on the PATH of Visual Studio's own terminals.
    fn msvc(language: Language) -> Option<Self> {
        let is_wanted = cfg!(windows) && matches!(language, Language::C | Language::Cpp);
        is_wanted.then(|| output("cl", &[])).flatten().map(|_| Self {
            tool: "cl".to_owned(),
            is_msvc: true,
            description: "compiled by MSVC with /O2".to_owned(),
            ..Self::default()
        })
    }
}

/// An older Java earlier on the PATH could not run what this `javac` compiles.
fn java_beside_javac() -> Option<String> {
    let named = |name: &str| format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let search_path = std::env::var_os("PATH")?;
    let folder =
        std::env::split_paths(&search_path).find(|folder| folder.join(named("javac")).is_file())?;
    let java = std::path::absolute(folder.join(named("java"))).ok()?;
    java.to_str().filter(|_| java.is_file()).map(String::from)
}

/// What a command prints on both streams, if it succeeds.
fn output(name: &str, arguments: &[&str]) -> Option<String> {
    let ran = Command::new(name).args(arguments).stdin(Stdio::null()).output().ok()?;
    ran.status
        .success()
        .then(|| String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned())
}

fn remedy(language: Language) -> &'static str {
    match language {
        Language::Python => "Install Python 3 from python.org",
        Language::Java => "Install a JDK, such as Temurin from adoptium.net",
        Language::JavaScript => "Install Node.js from nodejs.org",
        _ if cfg!(windows) => {
            "Run this in Developer PowerShell for Visual Studio, from the Start menu; or install GCC from msys2.org"
        }
        _ if cfg!(target_os = "macos") => "Install the compilers with `xcode-select --install`",
        _ => "Install GCC, which on Debian and Ubuntu is the package build-essential",
    }
}
