//! Finds the compiler or interpreter that is installed.

use std::path::Path;
use std::process::{Command, Stdio};

use nqueens_boards::text::excerpt;

use super::language::Language;
use crate::command::PYTHON;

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
        for name in names {
            // Windows and macOS both have stubs that exist, and fail when they are run.
            let Some(banner) = output(name, &[version_option]) else { continue };
            let version = version_in(&banner);
            let is_python_3 = !version.is_empty() && !version.starts_with('2');
            if language != Language::Python || is_python_3 {
                let shown = if banner.contains("clang") { "clang" } else { name };
                return Ok(Self::named(language, name, &excerpt(&format!("{shown} {version}"))));
            }
        }
        // Whoever has Rust on Windows has MSVC too, on the PATH of Visual Studio's own terminals.
        let is_native = matches!(language, Language::C | Language::Cpp);
        if cfg!(windows) && is_native && output("cl", &[]).is_some() {
            let description = "compiled by MSVC with /O2".to_owned();
            return Ok(Self { tool: "cl".into(), is_msvc: true, description, ..Self::default() });
        }
        Err(format!(
            "{} is not installed, or not on the PATH: {} was not found. {}, then open a new terminal",
            language.name(),
            names[0],
            remedy(language)
        ))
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
                if let Some(real) = output(name, &["-c", "import sys; print(sys.executable)"])
                    && Path::new(real.trim()).is_file()
                {
                    toolchain.tool = real.trim().to_owned();
                }
            }
            Language::Java => {
                toolchain.java = java_beside_javac().unwrap_or_else(|| "java".to_owned())
            }
            _ => {}
        }
        toolchain
    }
}

/// Such as `12.2.0`, or nothing.
fn version_in(banner: &str) -> &str {
    let is_version =
        |word: &&str| word.contains('.') && word.chars().all(|c| c.is_ascii_digit() || c == '.');
    let mut words = banner.split_whitespace().map(|word| word.trim_start_matches('v'));
    words.find(is_version).unwrap_or_default()
}

/// An older Java earlier on the PATH could not run what this `javac` compiles.
fn java_beside_javac() -> Option<String> {
    let java = which::which(which::which("javac").ok()?.with_file_name("java")).ok()?;
    Some(java.to_str()?.to_owned())
}

/// What a command prints on both streams, if it succeeds.
fn output(name: &str, arguments: &[&str]) -> Option<String> {
    let ran = Command::new(name).args(arguments).stdin(Stdio::null()).output().ok()?;
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    if ran.status.success() { Some(said) } else { None }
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
