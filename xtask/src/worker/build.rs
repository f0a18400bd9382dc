//! Makes the folder that a launch runs in, and compiles what is in it.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use nqueens_boards::text::{decode, printable};

use super::ending::without_folder;
use crate::launch::{Build, Launch, with_size};

/// The first errors are the ones that matter, and C++ can print thousands.
const MOST_LINES: usize = 40;

/// A compiler's error, or else the warning that would explain a failure, if it gave one.
type Built = Result<Option<String>, String>;

/// Each folder is built once.
#[derive(Default)]
pub struct Builds(HashMap<String, Built>);

impl Builds {
    pub fn prepare(&mut self, launch: &Launch, n: usize) -> Built {
        let (Some(build), Some(folder)) = (&launch.build, &launch.folder) else { return Ok(None) };
        let built = self.0.entry(with_size(folder, n)).or_insert_with_key(|folder| {
            compile(build, folder, n).unwrap_or_else(|error| {
                Err(format!("it could not be built in a scratch folder: {error}"))
            })
        });
        built.clone()
    }
}

fn compile(build: &Build, folder: &str, n: usize) -> io::Result<Built> {
    for (name, pieces) in &build.files {
        let path = Path::new(folder).join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, pieces.join(&n.to_string()))?;
    }
    let mut command = Command::new(&build.compile[0]);
    command.args(&build.compile[1..]);
    let ran = command.current_dir(folder).stdin(Stdio::null()).output()?;
    let said = without_folder(&printable(&decode(&[ran.stdout, ran.stderr].concat())), folder);
    if ran.status.success() {
        let warning = said.lines().find(|line| line.contains("-Wreturn-type"));
        return Ok(Ok(warning.map(|line| {
            format!("A function that ends without its `return` can do anything once it is optimised, and the compiler warned:\n    {line}")
        })));
    }
    let mut lines: Vec<_> =
        said.lines().take(MOST_LINES).map(|line| format!("    {line}")).collect();
    let unshown = said.lines().count() - lines.len();
    lines.extend((unshown > 0).then(|| format!("    … and {unshown} more lines")));
    Ok(Err(format!("the compiler says:\n{}", lines.join("\n"))))
}
