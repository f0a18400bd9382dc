//! Reads the counts that a run left behind: gcov's text for C and C++, and LCOV's format for the rest.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use nqueens_run::explanation::Counts;
use nqueens_text::{decode, excerpt};

use crate::build::LIMIT;
use crate::launch::Launch;
use crate::process::{self, Ending};

/// By line, from 1.
type Lines = BTreeMap<usize, Counts>;

/// Runs the launch's readers, in the worker. The last one prints the counts. Without any, the program
/// has written them to a file.
pub fn read(launch: &Launch) -> Result<Lines, String> {
    const MOST_BYTES: usize = 64 << 20;
    let folder = Path::new(launch.folder.as_deref().unwrap_or_default());
    // Each compiler names these in its own way.
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let gcov_files: Vec<PathBuf> =
        files.filter(|file| file.extension().is_some_and(|ending| ending == "gcda")).collect();
    let mut text = fs::read(folder.join("counts.info")).unwrap_or_default();
    for mut words in launch.readers.clone() {
        let tool = words[0].clone();
        words.extend(gcov_files.iter().map(|file| file.to_string_lossy().into_owned()));
        let reader = Launch { words, folder: launch.folder.clone(), ..Launch::default() };
        text = match process::run(&reader, LIMIT, true, MOST_BYTES) {
            Ok(Ending::Exited(exit)) if exit.status.success() => exit.output,
            Ok(Ending::Exited(exit)) => {
                return Err(format!("{tool} says \"{}\"", excerpt(&decode(&exit.errors))));
            }
            _ => return Err(format!("{tool} is not installed, or does not run")),
        };
    }
    // The next run would add to them.
    gcov_files.iter().for_each(|file| _ = fs::remove_file(file));
    let text = String::from_utf8_lossy(&text);
    let lines = if gcov_files.is_empty() { lcov(&text) } else { gcov(&text, &launch.counted_file) };
    if lines.is_empty() { Err("its run left no counts".to_owned()) } else { Ok(lines) }
}

/// A line with several statements may come several times, and then gets the largest count.
fn lcov(text: &str) -> Lines {
    let mut lines = Lines::new();
    let mut functions = HashMap::new();
    for record in text.lines() {
        let Some((kind, fields)) = record.split_once(':') else { continue };
        let Some((Ok(first), second)) = fields.split_once(',').map(|(a, b)| (a.parse::<u64>(), b))
        else {
            continue;
        };
        let line = first as usize;
        let count = second.parse().unwrap_or(0);
        match kind {
            "FN" => _ = functions.insert(second, line),
            "FNDA" => {
                lines.entry(functions.get(second).copied().unwrap_or(0)).or_default().calls +=
                    first;
            }
            "DA" => lines.entry(line).or_default().ran(count),
            "SEARCHED" => lines.entry(line).or_default().searched = count,
            "COPIED" => lines.entry(line).or_default().copied = count,
            _ => {}
        }
    }
    lines
}

/// A line is `COUNT:NUMBER:TEXT`, and `function NAME called COUNT …` stands above a function.
fn gcov(text: &str, file: &str) -> Lines {
    let mut lines = Lines::new();
    let mut is_the_file = false;
    let mut calls = 0;
    for record in text.lines() {
        let fields: Vec<_> = record.splitn(3, ':').map(str::trim).collect();
        match fields[..] {
            _ if record.starts_with("function ") => {
                calls += record.split(' ').nth(3).and_then(|count| count.parse().ok()).unwrap_or(0);
            }
            [_, "0", head] if head.starts_with("Source:") => is_the_file = head[7..] == *file,
            [count, line, _] => {
                if let (Ok(line), true) = (line.parse(), is_the_file) {
                    let counts = lines.entry(line).or_default();
                    counts.ran(count.trim_end_matches('*').parse().unwrap_or(0));
                    counts.calls += calls;
                }
                calls = 0;
            }
            _ => {}
        }
    }
    lines
}
