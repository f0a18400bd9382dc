//! A folder of a class's work. Everything in it that could be a hand-in is listed.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use regex_lite::Regex;

use super::file::SourceFile;
use super::language::Language;
use super::parts::Work;
use crate::pattern::pattern;

/// No student's program is in one of these.
const BY_A_TOOL: &str = r"^(\..*|__MACOSX|__pycache__|node_modules|CMakeFiles|site-packages|Thumbs\.db|desktop\.ini|README(\.md|\.txt)?)$";
/// With one of these and no source, a folder is Python's environment or a build's output.
const SIGNS_OF_A_TOOL: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];
/// Deep enough for `project/src/main/java/edu/course/queens`.
const DEEPEST: usize = 12;
/// A folder with more files than this is not looked into.
const MOST_FILES: usize = 5000;

impl SourceFile {
    /// The programs that it stands for, and the things at the top of a class's folder that are
    /// nobody's work.
    pub fn hand_ins(&self) -> Result<(Vec<Self>, Vec<PathBuf>), String> {
        let refuse = |why| format!("--source {}: {why}. Check the path", self.path.display());
        let mut students = vec![self.path.clone()];
        let mut skipped = Vec::new();
        if self.is_a_class() {
            students = entries(&self.path).map_err(|error| refuse(error.to_string()))?;
            skipped.extend(students.extract_if(.., |path| is_by_a_tool(path)));
        }
        let mut hand_ins = Vec::new();
        for student in &students {
            // A file is one row whatever it holds, so it need not be read.
            let work = if student.is_dir() { work_in(student) } else { Work::default() };
            let mut own = Vec::new();
            // A class that was unpacked one folder too deep looks like one student.
            if self.is_a_class() && students.len() == 1 {
                own = rows_inside(student, &work);
            }
            if own.len() <= 1 {
                own = rows(student, &work);
            }
            hand_ins.extend(own.into_iter().map(|row| self.hand_in(row)));
        }
        if hand_ins.is_empty() {
            Err(refuse("it is empty".to_owned()))
        } else {
            Ok((hand_ins, skipped))
        }
    }

    fn hand_in(&self, Row { owner, path }: Row) -> Self {
        if owner == self.path {
            return Self { path, ..self.clone() };
        }
        let own = Self::new(None, owner);
        let inside = own.path.strip_prefix(&self.path).unwrap_or(&own.path);
        let title = Path::new(&self.name).join(inside).with_file_name(&own.title);
        let title = title.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        let is_in_a_class = self.is_a_class() && path.parent() == Some(&self.path);
        Self { title, is_in_a_class, path, ..own }
    }
}

struct Row {
    /// The file or folder that gives it its title.
    owner: PathBuf,
    path: PathBuf,
}

/// A folder with several programs may be a class of its own, so all that is in it is listed.
fn rows(path: &Path, work: &Work) -> Vec<Row> {
    let programs: Vec<_> = work.programs.iter().filter(|file| file.starts_with(path)).collect();
    let is_a_part =
        !work.programs.is_empty() && work.parts.iter().any(|part| part.starts_with(path));
    match programs[..] {
        [] if is_a_part => Vec::new(),
        [] => vec![Row { owner: path.to_owned(), path: path.to_owned() }],
        [only] => vec![Row { owner: path.to_owned(), path: only.clone() }],
        _ => rows_inside(path, work),
    }
}

fn rows_inside(folder: &Path, work: &Work) -> Vec<Row> {
    let entries = entries(folder).unwrap_or_default().into_iter();
    entries.filter(|entry| !is_by_a_tool(entry)).flat_map(|entry| rows(&entry, work)).collect()
}

fn work_in(path: &Path) -> Work {
    let mut files = Vec::new();
    add_files(path, DEEPEST, &mut files);
    if files.len() > MOST_FILES { Work::default() } else { Work::of(files) }
}

/// A folder that cannot be looked into is listed as if it were a file.
fn add_files(path: &Path, depth: usize, files: &mut Vec<PathBuf>) {
    // A link may lead round in a circle.
    let is_open = depth == DEEPEST || depth > 0 && !path.is_symlink();
    match entries(path) {
        Ok(entries) if is_open && files.len() <= MOST_FILES => {
            for entry in entries.iter().filter(|entry| !is_by_a_tool(entry)) {
                add_files(entry, depth - 1, files);
            }
        }
        _ => files.push(path.to_owned()),
    }
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn is_by_a_tool(path: &Path) -> bool {
    static NAMES: LazyLock<Regex> = LazyLock::new(|| pattern(BY_A_TOOL));
    NAMES.is_match(&path.file_name().unwrap_or_default().to_string_lossy())
        || SIGNS_OF_A_TOOL.iter().any(|sign| path.join(sign).exists())
            && entries(path)
                .is_ok_and(|files| files.iter().all(|file| Language::of(file).is_none()))
}
