//! Makes the folder that a launch runs in, and compiles what is in it.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use nqueens_text::{decode, printable};

use crate::executor::Request;
use crate::launch::{Build, PIECE_MARK, with_size};
use crate::verbatim;

/// The first errors are the ones that matter, and C++ can print thousands.
const MOST_LINES: usize = 40;

#[derive(Clone, Default)]
pub struct Built {
    /// It was compiled for this request, and has never been started.
    pub is_new: bool,
    /// The compiler's warnings that could explain a failure.
    pub warnings: Vec<String>,
}

/// Each folder is built once.
#[derive(Default)]
pub struct Builds(HashMap<String, Result<Built, String>>);

impl Builds {
    /// The error has what the compiler said.
    pub fn prepare(&mut self, Request { launch, n, .. }: &Request) -> Result<Built, String> {
        let (Some(build), Some(folder)) = (&launch.build, &launch.folder) else {
            return Ok(Built::default());
        };
        let folder = with_size(folder, *n);
        let is_new = !self.0.contains_key(&folder);
        let built = self.0.entry(folder).or_insert_with_key(|folder| compile(build, folder, *n));
        Ok(Built { is_new, ..built.clone()? })
    }
}

fn compile(build: &Build, folder: &str, n: usize) -> Result<Built, String> {
    let unbuilt = |error: io::Error| format!("it could not be built in a scratch folder: {error}");
    for (name, text) in &build.ours {
        let path = Path::new(folder).join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder.as_ref())).map_err(unbuilt)?;
        fs::write(path, text).map_err(unbuilt)?;
    }
    let (name, text) = &build.copy;
    let copy = verbatim::bytes(&text.replace(PIECE_MARK, &n.to_string()));
    fs::create_dir_all(folder).map_err(unbuilt)?;
    fs::write(Path::new(folder).join(name), copy).map_err(unbuilt)?;
    // Each attempt's number of errors, and what the compiler said.
    let mut refusals = Vec::new();
    for words in &build.compile {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder).stdin(Stdio::null());
        let ran = command.output().map_err(unbuilt)?;
        let said = printable(&decode(&[ran.stdout, ran.stderr].concat()));
        if ran.status.success() {
            let lacks_return = |line: &&str| line.contains("non-void") && line.contains("-Wreturn");
            let warnings = said.lines().filter(lacks_return).take(MOST_LINES).map(String::from);
            return Ok(Built { warnings: warnings.collect(), ..Built::default() });
        }
        // A compiler that does not know a standard has said nothing about the source.
        if refusals.is_empty() || !said.contains("'-std=") && !said.contains("‘-std=") {
            refusals.push((said.matches("error").count(), said));
        }
    }
    let (_, said) = refusals.into_iter().min_by_key(|refusal| refusal.0).unwrap_or_default();
    let mut lines: Vec<_> = said.lines().map(String::from).collect();
    if lines.len() > MOST_LINES {
        let unshown = lines.split_off(MOST_LINES).len();
        lines.push(format!("… and {unshown} more lines"));
    }
    Err(format!("the compiler says:\n    {}", lines.join("\n    ")))
}
