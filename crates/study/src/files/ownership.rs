//! Tells our files from the user's, so that theirs are never replaced.
//!
//! A report or a chart is ours while it has the checksum that we noted on writing it, so one that
//! was edited in place is the user's too. A data file may have been through a spreadsheet, and the
//! first release noted no checksums, so those are recognised by their contents.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nqueens_boards::text::decode;

use super::disk::{FileError, create_folder, write};
use super::names::{CHECKSUMS, REPORT_HTML, REPORT_MD, RUN, run_files};
use super::sheet::Sheet;
use super::{rows, swap};
use crate::units::list;

/// We write nothing as large.
const LARGEST_FILE: u64 = 64 << 20;

/// For each file, the checksums of what we may have left there.
type Checksums = BTreeMap<String, Vec<u64>>;

/// FNV-1a. It passes over carriage returns, which Git on Windows adds.
fn checksum(bytes: &[u8]) -> u64 {
    const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let bytes = bytes.iter().filter(|&&byte| byte != b'\r');
    bytes.fold(OFFSET, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(PRIME))
}

fn key(file: &Path) -> String {
    file.to_string_lossy().replace('\\', "/")
}

pub struct Owner<'a> {
    folder: &'a Path,
    checksums: Checksums,
}

impl<'a> Owner<'a> {
    pub fn of(folder: &'a Path) -> Self {
        let noted = fs::read(folder.join(CHECKSUMS)).unwrap_or_default();
        Self { folder, checksums: serde_json::from_slice(&noted).unwrap_or_default() }
    }

    fn read(&self, file: &Path) -> Option<Vec<u8>> {
        let path = self.folder.join(file);
        if !path.is_file() {
            return None;
        }
        let mut bytes = Vec::new();
        fs::File::open(path).ok()?.take(LARGEST_FILE).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    fn has(&self, file: &Path) -> bool {
        self.folder.join(file).symlink_metadata().is_ok()
    }

    /// Is it there, and as we left it?
    pub fn wrote(&self, file: &Path) -> bool {
        match (self.read(file), self.checksums.get(&key(file))) {
            (Some(bytes), Some(noted)) => bytes.is_empty() || noted.contains(&checksum(&bytes)),
            (Some(bytes), None) => bytes.is_empty() || self.recognises(file, &bytes),
            // Some programs let nobody else read a file that they have open.
            (None, _) => {
                self.folder.join(file).is_file()
                    && file != Path::new(RUN)
                    && self.wrote(RUN.as_ref())
            }
        }
    }

    fn recognises(&self, file: &Path, bytes: &[u8]) -> bool {
        let text = decode(bytes);
        let has = |parts: &[&str]| parts.iter().all(|part| text.contains(part));
        match file.extension().and_then(|extension| extension.to_str()) {
            Some("json") => {
                has(&["\"format\"", "\"machine\"", "\"variants\""])
                    || has(&["\"steps\"", "\"reasoning\""])
            }
            Some("csv") => Sheet::parse(file, &text, "variant,n").is_ok_and(|sheet| {
                // A run's first save writes the headers just before run.json.
                sheet.columns().all(rows::is_our_column)
                    && (sheet.rows().len() == 0 || self.wrote(RUN.as_ref()))
            }),
            _ if self.was_saved_later(file) || self.is_astray(file) => false,
            Some("md") => {
                text.starts_with("# Why one N-Queens algorithm beats another")
                    && has(&["## Method and caveats", "| variant | what it is | verdict |"])
                    && text.trim_end().ends_with('|')
            }
            Some("html") => {
                text.starts_with("<!DOCTYPE html><html lang=\"en\"><head>")
                    && has(&["--ink: #1c2026"])
            }
            Some("svg") => {
                text.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=")
            }
            // Between the header and the pixels we put the size on paper, or nothing. An editor or
            // a plotting library puts more.
            Some("png") => {
                let chunk_at = |place: usize| bytes.get(place..place + 4).unwrap_or_default();
                let has_size = chunk_at(37) == b"pHYs";
                chunk_at(if has_size { 58 } else { 37 }) == b"IDAT"
                    && self.wrote(&file.with_extension("svg"))
            }
            _ => false,
        }
    }

    /// A report or chart with no run beside it was put there by the user.
    fn is_astray(&self, file: &Path) -> bool {
        !self.has(RUN.as_ref()) && run_files().any(|own| own == file)
    }

    /// The page is written last, so a report or chart that is much newer than it was edited.
    fn was_saved_later(&self, file: &Path) -> bool {
        /// Copying a folder gives its files new times, a little apart.
        const TOGETHER: Duration = Duration::from_secs(10);
        let saved = |file: &Path| self.folder.join(file).metadata()?.modified();
        match (saved(file), saved(REPORT_HTML.as_ref())) {
            (Ok(this), Ok(page)) => this > page + TOGETHER && run_files().any(|own| own == file),
            _ => false,
        }
    }

    /// Without a checksum, an edit inside the report cannot be ruled out. So before that is
    /// replaced, a copy is kept.
    pub fn keep_unproven_report(&self) -> Result<(), FileError> {
        let unproven =
            self.read(REPORT_MD.as_ref()).filter(|_| !self.checksums.contains_key(REPORT_MD));
        let names = (1..).map(|copy| PathBuf::from(format!("report-before-{copy}.md")));
        match unproven.zip(names.into_iter().find(|name| !self.has(name))) {
            Some((bytes, name)) => write(&self.folder.join(name), bytes),
            None => Ok(()),
        }
    }

    fn check(&self, files: impl IntoIterator<Item: AsRef<Path>>) -> Result<(), FileError> {
        let mut obstacles = Vec::new();
        for file in files {
            let file = file.as_ref();
            let parent = file.parent().filter(|parent| !parent.as_os_str().is_empty());
            if let Some(parent) = parent.filter(|at| self.has(at) && !self.folder.join(at).is_dir())
            {
                let cause = "this is not a folder, and it is never replaced. Rename or move it";
                return Err(FileError::new(&self.folder.join(parent), cause));
            }
            if self.has(file) && !self.wrote(file) {
                obstacles.push(file.to_owned());
            }
        }
        let Some((first, others)) = obstacles.split_first() else { return Ok(()) };
        let others = list(others.iter().map(|file| file.display()));
        let others = if others.is_empty() { others } else { format!(" (and {others})") };
        let cause = format!(
            "nqueens did not write this, or it has been edited since, so it is never replaced. Rename or move it{others}"
        );
        Err(FileError::new(&self.folder.join(first), cause))
    }
}

/// Fails if anything of the user's stands where a run in `folder` might put a file.
///
/// A run that is half moved would not be known as ours, so it is first made whole.
pub fn check_replaceable(folder: &Path) -> Result<(), FileError> {
    swap::mend_if_idle(folder)?;
    Owner::of(folder).check(run_files())
}

/// Writes `files`, and removes those of `outdated` that are ours. Paths are relative to `folder`.
/// If a file of the user's is in the way, it changes nothing.
pub fn write_outputs(
    folder: &Path,
    files: &[(PathBuf, Vec<u8>)],
    outdated: &[PathBuf],
) -> Result<(), FileError> {
    swap::mend_if_idle(folder)?;
    let mut owner = Owner::of(folder);
    let changes = |(file, bytes): &&(PathBuf, Vec<u8>)| {
        owner.read(file).is_none_or(|old| checksum(&old) != checksum(bytes))
    };
    owner.check(files.iter().filter(changes).map(|file| &file.0))?;
    create_folder(folder)?;
    if files.iter().any(|(file, bytes)| {
        file == Path::new(REPORT_MD) && owner.read(file).as_ref() != Some(bytes)
    }) {
        owner.keep_unproven_report()?;
    }
    for file in outdated {
        if owner.wrote(file) && fs::remove_file(folder.join(file)).is_ok() {
            owner.checksums.remove(&key(file));
        }
    }
    let note = |checksums: &Checksums| {
        write(&folder.join(CHECKSUMS), serde_json::to_string(checksums).unwrap_or_default() + "\n")
    };
    // Both versions are noted first, so that every file is still ours if the writing stops halfway.
    let mut finished = owner.checksums.clone();
    for (file, bytes) in files {
        let old = owner.read(file).map(|old| checksum(&old));
        let new = checksum(bytes);
        owner.checksums.entry(key(file)).or_default().extend(old.into_iter().chain([new]));
        finished.insert(key(file), vec![new]);
    }
    note(&owner.checksums)?;
    for (file, bytes) in files {
        let path = folder.join(file);
        path.parent().map_or(Ok(()), create_folder)?;
        write(&path, bytes)?;
    }
    note(&finished)
}
