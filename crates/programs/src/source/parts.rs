//! Tells a folder's programs from the files that are only parts of them.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use nqueens_text::decode;

use super::language::Language;
use super::read::read;
use crate::pattern::pattern;

/// An archive, another language, or a source with a second ending.
const MAY_HOLD_CODE: &str = r"(?i)^onlinetext|\.(zip|rar|7z|tar|t?gz|xz|bz2|cs|go|kt|rb|php|ts|swift|scala|hs|ml|m|pl|r|jl|lua|dart|pas|(py|ipynb|java|c|cpp|js|rs)\.(txt|html?|pdf|docx?|rtf))$";
const OF_A_PROJECT: &str = r"(?i)\.(class|o|obj|exe|pyc|iml|toml|lock|sln|vcxproj\S*)$|^(__init__\.py|setup\.py|module-info\.java|a\.out|makefile|cmakelists\.txt|pom\.xml|package\S*\.json|licen[sc]e\S*)$";
/// Not `latest` or `fastest`.
const TEST_WORD: &str = r"^(?i:test)|(_test|Test|[.-]test)s?\.";
const CODE: &str = r"def \w+\(|#include|class \w+.*\{|function \w*\(|fn \w+\(";
const IMPORT: &str = r#"(?m)^\s*(?:import|from|(?:pub )?mod) [\w., ]+|(?:require|from|include|import)[ (]*["'][^"'\n]+"#;

#[derive(Default)]
pub struct Work {
    /// Also what may be one, though we cannot run it.
    pub programs: Vec<PathBuf>,
    pub parts: Vec<PathBuf>,
}

#[derive(Default)]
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
        let [test_word, of_a_project, may_hold_code] =
            [TEST_WORD, OF_A_PROJECT, MAY_HOLD_CODE].map(pattern);
        let files: Vec<_> = paths.into_iter().map(File::of).collect();
        // Some students call their only `main` a test.
        let can_be_run = files.iter().filter(|file| file.has_a_function || file.starts_itself);
        let (mut parts, mut rest): (Vec<_>, Vec<_>) = files.iter().partition(|file| {
            let is_a_test = test_word.is_match(&file.name) && !file.has_a_function;
            of_a_project.is_match(&file.name)
                || is_a_test && can_be_run.clone().any(|it| file.uses(it))
        });
        let mut users = rest.clone();
        users.retain(|file| file.starts_itself || !rest.iter().any(|other| other.uses(file)));
        // Files that only use each other are left over, and so are not lost.
        while let Some(user) = users.pop() {
            for used in rest.extract_if(.., |file| user.uses(file) && !file.starts_itself) {
                users.push(used);
                parts.push(used);
            }
        }
        rest.retain(|File { path, name, .. }| {
            Language::of(path).is_some()
                || path.is_dir()
                || may_hold_code.is_match(name)
                || is_code_as_text(path)
        });
        let paths = |files: Vec<&File>| files.iter().map(|file| file.path.clone()).collect();
        Self { programs: paths(rest), parts: paths(parts) }
    }
}

impl File {
    fn of(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Ok((outline, _)) = read(&path) else { return Self { path, name, ..Self::default() } };
        let starts_itself = if outline.language.is_script() {
            let reads_n = outline.reads_a_number() || outline.reads_arguments();
            reads_n && outline.has(r"(?m)^\S.*(input\(|argv)|__name__")
        } else {
            outline.main().is_some()
        };
        // Java finds a class beside it with no import.
        let imports = match outline.language {
            Language::Java => &words(".+", &outline.code) - &words(r"class\s+\w+", &outline.code),
            _ => words(IMPORT, &outline.text),
        };
        Self { path, name, imports, has_a_function: outline.function().is_some(), starts_itself }
    }

    fn uses(&self, other: &Self) -> bool {
        let stem = other.path.file_stem().unwrap_or_default().to_string_lossy();
        if !self.imports.contains(&*stem) || self.path == other.path {
            return false;
        }
        // Two students may give their files the same names. Java's packages lie side by side.
        let is_near = self.path.parent().is_some_and(|folder| other.path.starts_with(folder))
            || !other.has_a_function && other.name.ends_with(".java");
        is_near
            && (Language::of(&other.path) == Language::of(&self.path) || other.name.contains(".h"))
    }
}

fn is_code_as_text(path: &Path) -> bool {
    let is_short = path.metadata().is_ok_and(|file| file.is_file() && file.len() < 1 << 20);
    let is_text = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("txt"));
    is_short && is_text && fs::read(path).is_ok_and(|text| pattern(CODE).is_match(&decode(&text)))
}

/// The words in those parts of `text` that match `wanted`.
fn words(wanted: &str, text: &str) -> HashSet<String> {
    let is_gap = |c: char| !c.is_alphanumeric() && !"_-".contains(c);
    pattern(wanted)
        .find_iter(text)
        .flat_map(|part| part.as_str().split(is_gap))
        .map(String::from)
        .collect()
}
