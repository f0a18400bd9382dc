//! A folder of a class's work, with one file or one subfolder for each student.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::file::{ENDINGS, SourceFile};
use super::language::Language;
use super::read::read;
use crate::pattern::pattern;

/// Tools make these folders, and no student's program is in one.
const GENERATED: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles", "site-packages"];
/// Deep enough for `project/src/main/java/edu/course/queens`.
const DEEPEST: usize = 12;
/// A student's folder with more sources than this is not one solver.
const MOST_SOURCES: usize = 50;

#[derive(Default)]
pub struct Class {
    pub students: Vec<SourceFile>,
    /// A sentence about each thing that is no program.
    pub skipped: Vec<String>,
}

impl Class {
    pub fn of_folder(folder: &Path) -> Result<Self, String> {
        let entries = sorted_entries(folder).map_err(|error| {
            format!("--source {}: cannot be read: {error}. Check the path", folder.display())
        })?;
        let mut class = Self::default();
        for path in entries {
            let why = if is_hidden(&path) {
                "it is hidden, or was made by a tool".to_owned()
            } else if !sources_in(&path, DEEPEST).is_empty() {
                let is_in_a_class = path.is_file();
                class.students.push(SourceFile { is_in_a_class, ..SourceFile::new(None, path) });
                continue;
            } else if path.is_dir() {
                format!("it has no notebook, and no file that ends in {ENDINGS}")
            } else {
                format!("it is no notebook, and does not end in {ENDINGS}")
            };
            class.skipped.push(format!("Skipped {}: {why}.", path.display()));
        }
        if class.students.is_empty() {
            return Err(format!(
                "--source {}: it has no notebook, and no file that ends in {ENDINGS}. If the programs are in archives, unpack them first",
                folder.display()
            ));
        }
        Ok(class)
    }
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || GENERATED.contains(&&*name)
}

fn sources_in(path: &Path, depth: usize) -> Vec<PathBuf> {
    if !path.is_dir() {
        return Language::of(path).map(|_| path.to_owned()).into_iter().collect();
    }
    let mut sources = Vec::new();
    for entry in sorted_entries(path).unwrap_or_default() {
        // A link may lead round in a circle.
        let is_linked_folder = entry.is_symlink() && entry.is_dir();
        if depth > 0 && !is_hidden(&entry) && !is_linked_folder && sources.len() <= MOST_SOURCES {
            sources.extend(sources_in(&entry, depth - 1));
        }
    }
    sources
}

/// Keeps the files that have a sign of being the program, unless none has it.
fn prefer<T>(files: &mut Vec<T>, has_sign: impl Fn(&T) -> bool) {
    if files.iter().any(&has_sign) {
        files.retain(has_sign);
    }
}

/// The file that starts one student's program. The error says why none can be chosen.
pub fn main_file(folder: &Path) -> Result<PathBuf, String> {
    let sources = sources_in(folder, DEEPEST);
    if sources.len() > MOST_SOURCES {
        return Err(format!("it has over {MOST_SOURCES} source files. Name the one to run"));
    }
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    // Not `latest` or `fastest`.
    let test_word = pattern("(^|[^A-Za-z])(?i:test)|Test");
    let is_named_a_test = |path: &Path| test_word.is_match(&stem(path));
    let in_tests = pattern(r"(?i)(^|[/\\])tests?[/\\]|__init__");
    let mut outlines = Vec::new();
    for path in &sources {
        let Ok((outline, ..)) = read(path) else { continue };
        let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy();
        let is_test = is_named_a_test(path) && outline.has("(?i)assert|test|expect");
        if !is_test && !in_tests.is_match(&name) {
            outlines.push((path, outline));
        }
    }
    let is_imported = |path: &Path| {
        let name = regex_lite::escape(&stem(path));
        let import = pattern(&format!(
            r#"(?m)^\s*(import|from) [\w., ]*\b{name}\b|(require|from|include)[ (]*["'][^"']*\b{name}\b"#
        ));
        outlines.iter().any(|(other, outline)| *other != path && import.is_match(&outline.text))
    };
    let mut mains: Vec<_> = outlines.iter().collect();
    // Some students call their only `main` a test, so the name counts only beside a function to call.
    if mains.iter().any(|(path, outline)| !is_named_a_test(path) && outline.function().is_some()) {
        mains.retain(|(path, _)| !is_named_a_test(path));
    }
    prefer(&mut mains, |(_, outline)| outline.can_run_whole());
    prefer(&mut mains, |(_, outline)| outline.reads_a_number() || outline.reads_arguments());
    prefer(&mut mains, |(path, _)| !is_imported(path));
    match (&sources[..], &mains[..]) {
        ([only], _) => Ok(only.clone()),
        (_, [(only, _)]) => Ok(only.to_path_buf()),
        _ => {
            let names = sources.iter().filter_map(|path| path.strip_prefix(folder).ok()?.to_str());
            Err(format!(
                "it is not clear which file is the program: {}. Name one of them with --source",
                nqueens_text::units::list(names)
            ))
        }
    }
}
