//! Finds the compiler or interpreter that is installed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::process::{Command, Stdio};

use nqueens_text::excerpt;

use super::language::Language;
use crate::command::PYTHON;

#[derive(Clone)]
pub struct Toolchain {
    /// The compiler, or the interpreter.
    pub tool: String,
    /// Microsoft's compiler has options of its own.
    pub is_msvc: bool,
    /// Such as `compiled by g++ 12.2.0 with -O2`.
    pub description: String,
}

impl Toolchain {
    /// The error says what to install.
    pub fn find(language: Language) -> Result<Self, String> {
        thread_local! {
            /// Asking takes as long as checking a small program, so a class asks once.
            static FOUND: RefCell<HashMap<Language, Result<Toolchain, String>>> = RefCell::default();
        }
        FOUND.with_borrow_mut(|found| {
            found.entry(language).or_insert_with(|| Self::search(language)).clone()
        })
    }

    fn search(language: Language) -> Result<Self, String> {
        let (names, version_option): (&[&str], _) = match language {
            Language::Python => (&[PYTHON, "python", "python3"], "--version"),
            Language::Java => (&["javac"], "-version"),
            Language::C => (&["gcc", "clang", "cc"], "--version"),
            Language::Cpp => (&["g++", "clang++", "c++"], "--version"),
            Language::JavaScript => (&["node", "nodejs"], "--version"),
            Language::Rust => (&["rustc"], "--version"),
        };
        let mut cause = format!("is not installed, or not on the PATH: {} was not found", names[0]);
        for name in names {
            // Windows and macOS both have stubs that exist, and fail when they are run.
            let banner = match output(name, &[version_option]) {
                Some(Ok(banner)) => banner,
                Some(Err(said)) => {
                    cause = format!("does not start: {name} is there, and says \"{said}\"");
                    continue;
                }
                None => continue,
            };
            let version = version_in(&banner);
            let is_python_3 = !version.is_empty() && !version.starts_with('2');
            if language != Language::Python || is_python_3 {
                let shown = if banner.contains("clang") { "clang" } else { name };
                return Ok(Self::named(language, name, &excerpt(&format!("{shown} {version}"))));
            }
        }
        // Whoever has Rust on Windows has MSVC too, on the PATH of Visual Studio's own terminals.
        if cfg!(windows) && language.is_c_family() && matches!(output("cl", &[]), Some(Ok(_))) {
            let description = "compiled by MSVC with /O2".to_owned();
            return Ok(Self { tool: "cl".into(), is_msvc: true, description });
        }
        let remedy = language.how_to_install();
        Err(format!("{} {cause}. {remedy} Then open a new terminal", language.name()))
    }

    fn named(language: Language, name: &str, shown: &str) -> Self {
        let description = match language {
            Language::Python | Language::JavaScript => format!("run by {shown}"),
            Language::Java => format!("compiled by {shown}"),
            Language::C | Language::Cpp => format!("compiled by {shown} with -O2"),
            Language::Rust => format!("compiled by {shown} with opt-level=3"),
        };
        let mut tool = name.to_owned();
        // A launcher or a shim in front of Python would add to every start.
        if language == Language::Python
            && let Some(Ok(real)) = output(name, &["-c", "import sys; print(sys.executable)"])
            && Path::new(real.trim()).is_file()
        {
            tool = real.trim().to_owned();
        }
        Self { tool, is_msvc: false, description }
    }
}

/// Such as `12.2.0`, or nothing.
fn version_in(banner: &str) -> &str {
    let is_version =
        |word: &&str| word.contains('.') && word.chars().all(|c| c.is_ascii_digit() || c == '.');
    let mut words = banner.split([' ', '\r', '\n', '-']).map(|word| word.trim_start_matches('v'));
    words.find(is_version).unwrap_or_default()
}

/// An older Java earlier on the PATH could not run what this `javac` compiles.
pub fn java_beside_javac() -> Option<String> {
    let java = which::which(which::which("javac").ok()?.with_file_name("java")).ok()?;
    Some(java.to_str()?.to_owned())
}

/// The one that rustup keeps beside the compiler, or else the one on the PATH.
pub fn llvm_tool(name: &str) -> String {
    let libraries = output("rustc", &["--print", "target-libdir"]).and_then(Result::ok);
    let beside = Path::new(libraries.unwrap_or_default().trim()).with_file_name("bin").join(name);
    which::which(beside).map_or(name.to_owned(), |tool| tool.to_string_lossy().into_owned())
}

/// What a command prints on both streams, as an error if it fails. `None` if it is not there.
fn output(name: &str, arguments: &[&str]) -> Option<Result<String, String>> {
    // A Java that cannot start leaves a log in the folder that it was started in.
    let log = std::env::temp_dir().join("nqueens-javac.log");
    let mut command = Command::new(name);
    if name == "javac" {
        command.arg(format!("-J-XX:ErrorFile={}", log.display()));
    }
    let ran = command.args(arguments).stdin(Stdio::null()).output().ok()?;
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    Some(if ran.status.success() { Ok(said) } else { Err(excerpt(&said)) })
}
