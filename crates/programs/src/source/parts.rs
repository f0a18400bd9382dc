//! Tells a folder's programs from the files that are only parts of them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::outline::Outline;
use super::read::read;
use crate::pattern::pattern;

/// An archive, another language, or a source with a second ending.
const MAY_HOLD_CODE: &str = r"(?i)\.(zip|rar|7z|tar|t?gz|xz|bz2|cs|go|kt|rb|php|ts|swift|scala|hs|ml|m|pl|r|jl|lua|dart|pas|(py|ipynb|java|c|cpp|js|rs)\.(txt|html?|pdf|docx?|rtf))$";
const OF_A_PROJECT: &str = r"(?i)\.(class|o|obj|exe|pyc|iml|toml|lock|sln|vcxproj\S*)$|^(__init__\.py|setup\.py|module-info\.java|a\.out|makefile|cmakelists\.txt|pom\.xml|package\S*\.json|licen[sc]e\S*)$";
const IMPORT: &str = r#"(?m)^\s*(?:import|from|(?:pub )?mod) [\w., ]+|(?:require|from|include|import)[ (]*["'][^"'\n]+"#;

#[derive(Default)]
pub struct Work {
    /// Also what may be one, though we cannot run it.
    pub programs: Vec<PathBuf>,
    pub parts: Vec<PathBuf>,
}

struct File {
    path: PathBuf,
    name: String,
    /// The words that could name another file.
    imports: HashSet<String>,
    has_a_function: bool,
    /// It is a program, even if another file uses it.
    starts_itself: bool,
}

impl Work {
    pub fn of(paths: Vec<PathBuf>) -> Self {
        let files: Vec<_> = paths.into_iter().map(File::of).collect();
        // Not `latest` or `fastest`. Some students call their only `main` a test.
        let test_word = pattern("(^|[^A-Za-z])(?i:test)|Test");
        let is_test = |file: &File| {
            test_word.is_match(&file.name)
                && files
                    .iter()
                    .any(|other| file.uses(other) && (other.has_a_function || other.starts_itself))
        };
        let of_a_project = pattern(OF_A_PROJECT);
        let (mut parts, mut rest): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| is_test(file) || of_a_project.is_match(&file.name));
        let may_hold_code = pattern(MAY_HOLD_CODE);
        let may_be_a_program = |file: &File| {
            Language::of(&file.path).is_some()
                || file.path.is_dir()
                || may_hold_code.is_match(&file.name)
        };
        let is_unused =
            |file: &File| file.starts_itself || !rest.iter().any(|other| other.uses(file));
        let mut users: Vec<_> = rest.iter().copied().filter(|file| is_unused(file)).collect();
        // Files that only use each other are left over, and so are not lost.
        while let Some(user) = users.pop() {
            let used: Vec<_> =
                rest.extract_if(.., |file| user.uses(file) && !file.starts_itself).collect();
            users.extend(&used);
            parts.extend(used);
        }
        rest.retain(|file| may_be_a_program(file));
        let paths = |files: Vec<&File>| files.iter().map(|file| file.path.clone()).collect();
        Self { programs: paths(rest), parts: paths(parts) }
    }
}

impl File {
    fn of(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Ok((outline, _)) = read(&path) else {
            return Self {
                path,
                name,
                imports: HashSet::new(),
                has_a_function: false,
                starts_itself: false,
            };
        };
        let reads_n = outline.reads_a_number() || outline.reads_arguments();
        let starts_itself = outline.main().is_some() && !outline.language.is_script()
            || reads_n && outline.has(r"(?m)^\S.*(input\(|argv)|__name__");
        Self {
            path,
            name,
            imports: imports(&outline),
            has_a_function: outline.function().is_some(),
            starts_itself,
        }
    }

    fn uses(&self, other: &Self) -> bool {
        let stem = other.path.file_stem().unwrap_or_default().to_string_lossy();
        // Two students may give their files the same names. Java's packages lie side by side.
        let is_near = || {
            other.path.starts_with(self.path.parent().unwrap_or(Path::new("")))
                || !other.has_a_function && other.name.ends_with(".java")
        };
        self.imports.contains(&*stem)
            && self.path != other.path
            && is_near()
            && (Language::of(&other.path) == Language::of(&self.path) || other.name.contains(".h"))
    }
}

fn imports(outline: &Outline) -> HashSet<String> {
    let words = |text: &str| {
        pattern(r#"[^\s!-,./:-@\[-^`{-~]+"#)
            .find_iter(text)
            .map(|word| word.as_str().to_owned())
            .collect::<HashSet<_>>()
    };
    let matches = |wanted, text| {
        pattern(wanted)
            .find_iter(text)
            .map(|found| format!("{} ", found.as_str()))
            .collect::<String>()
    };
    if outline.language != Language::Java {
        return words(&matches(IMPORT, &outline.text));
    }
    // Java finds a class beside it with no import.
    &words(&outline.code) - &words(&matches(r"\bclass\s+\w+", &outline.code))
}
