//! A folder of a class's work. Everything in it that could be a hand-in is listed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::file::SourceFile;
use super::parts::Work;
use crate::pattern::pattern;

/// No student's program is in one of these.
const BY_A_TOOL: &str = r"^(\..*|__MACOSX|__pycache__|node_modules|CMakeFiles|site-packages|Thumbs\.db|desktop\.ini|README(\.md|\.txt)?)$";
/// A folder with one of these is an environment of Python's or the output of a build, whatever its name.
const SIGNS_OF_A_TOOL: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];
/// Deep enough for `project/src/main/java/edu/course/queens`.
const DEEPEST: usize = 12;
/// A folder with more files than this is not looked into.
const MOST_FILES: usize = 5000;

#[derive(Default)]
pub struct Class {
    pub hand_ins: Vec<SourceFile>,
    /// The things at its top that are nobody's work.
    pub skipped: Vec<PathBuf>,
}

impl Class {
    /// A folder that has a name is one student's. A file stands for itself.
    pub fn of(source: &SourceFile) -> Result<Self, String> {
        let folder = &source.path;
        let refuse = |why: String| format!("--source {}: {why}. Check the path", folder.display());
        let mut class = Self::default();
        if source.is_named || !folder.is_dir() {
            class.hand_ins = match &work_in(folder).programs[..] {
                [] => vec![source.clone()],
                [only] => vec![SourceFile { path: only.clone(), ..source.clone() }],
                several => {
                    several.iter().map(|path| hand_in(&source.name, folder, path, path)).collect()
                }
            };
            return Ok(class);
        }
        let entries =
            entries(folder).map_err(|error| refuse(format!("cannot be read: {error}")))?;
        let (skipped, students): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|path| is_by_a_tool(path));
        for student in &students {
            let work = work_in(student);
            let mut rows = rows(student, &work, false);
            // A class that was unpacked one folder too deep looks like one student.
            if students.len() == 1 && self::rows(student, &work, true).len() > 1 {
                rows = self::rows(student, &work, true);
            }
            class
                .hand_ins
                .extend(rows.iter().map(|(owner, path)| hand_in("", folder, owner, path)));
        }
        if class.hand_ins.is_empty() {
            return Err(refuse("it holds nobody's work".to_owned()));
        }
        Ok(Self { skipped, ..class })
    }
}

/// `owner` is the file or subfolder of `folder` that gives it its title.
fn hand_in(name: &str, folder: &Path, owner: &Path, path: &Path) -> SourceFile {
    let own = SourceFile::new(None, owner.to_owned());
    let above = owner.parent().and_then(|parent| parent.strip_prefix(folder).ok());
    let mut parts: Vec<_> =
        above.into_iter().flatten().map(|part| part.to_string_lossy()).collect();
    parts.insert(0, name.into());
    parts.push(own.title.as_str().into());
    let title = parts.join("/").trim_start_matches('/').to_owned();
    let is_in_a_class = name.is_empty() && path.parent() == Some(folder);
    SourceFile { title, is_in_a_class, path: path.to_owned(), ..own }
}

/// Each row's owner, and its file. A folder with several programs may be a class of its own.
fn rows(path: &Path, work: &Work, is_a_class: bool) -> Vec<(PathBuf, PathBuf)> {
    let programs: Vec<_> =
        work.programs.iter().filter(|program| program.starts_with(path)).collect();
    let inside = entries(path).unwrap_or_default().into_iter().filter(|entry| !is_by_a_tool(entry));
    match programs[..] {
        [] if work.parts.iter().any(|part| part.starts_with(path)) && !work.programs.is_empty() => {
            Vec::new()
        }
        [] if !is_a_class => vec![(path.to_owned(), path.to_owned())],
        [only] if !is_a_class => vec![(path.to_owned(), only.clone())],
        _ => inside.flat_map(|entry| rows(&entry, work, false)).collect(),
    }
}

fn work_in(path: &Path) -> Work {
    let mut files = Vec::new();
    if !path.is_dir() {
        return Work { programs: vec![path.to_owned()], parts: Vec::new() };
    }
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
    pattern(BY_A_TOOL).is_match(&path.file_name().unwrap_or_default().to_string_lossy())
        || SIGNS_OF_A_TOOL.iter().any(|sign| path.join(sign).exists())
}
