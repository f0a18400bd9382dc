//! `new`: a solver crate of one's own, registered everywhere that it needs to be.

use std::fs;
use std::path::{Path, PathBuf};

use nqueens_run::files::{self, FileError};

use crate::checkout::{self, REGISTRY_MANIFEST};
use crate::console;
use crate::error::{Error, Fallible};

const REGISTRY_LIST: &str = "crates/registry/src/lib.rs";
/// Ends the comment above which a new line goes, in both of the registry's files.
const MARKER: &str = "`cargo xtask new` adds solvers above this line.";

#[derive(clap::Args)]
pub struct NewArguments {
    /// Its name, such as my-solver
    #[arg(value_parser = name)]
    name: String,
}

fn name(text: &str) -> Result<String, String> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    if !(nqueens_run::check_name(text).is_ok()
        && text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.split(['-', '_']).all(is_word))
    {
        return Err("a name starts with a letter, and is at most 32 lower-case letters and digits with single hyphens between, such as my-solver".to_owned());
    }
    let is_port = text.len() == 4
        && ["com", "lpt"].contains(&&text[..3])
        && text.ends_with(|c: char| c.is_ascii_digit());
    if is_port || ["con", "prn", "aux", "nul"].contains(&text) {
        return Err("Windows cannot have a folder of that name: choose another".to_owned());
    }
    Ok(text.to_owned())
}

pub fn run(NewArguments { name }: NewArguments) -> Fallible {
    let root = checkout::root().ok_or_else(|| {
        Error::Usage(
            "`new` adds a crate to the source code, so run it inside a checkout of nqueens"
                .to_owned(),
        )
    })?;
    if is_taken(&root, &name) {
        return Err(Error::Usage(format!(
            "the name {name} is taken by a variant or a crate: choose another"
        )));
    }

    // Everything that can be refused is settled before anything is written.
    let dependency = format!(
        "nqueens-{name} = {{ path = \"../solvers/{name}\", version = \"{}\" }}",
        env!("CARGO_PKG_VERSION")
    );
    let entry = format!("    &nqueens_{}::MySolver,", name.replace('-', "_"));
    let edits = [
        Edit::new(root.join(REGISTRY_MANIFEST), &dependency)?,
        Edit::new(root.join(REGISTRY_LIST), &entry)?,
    ];

    let folder = root.join("crates").join("solvers").join(&name);
    let source = folder.join("src").join("lib.rs");
    let manifest = include_str!("../../templates/Cargo.toml.in").replace("{name}", &name);
    let code = include_str!("../../templates/lib.rs.in").replace("{name}", &name);
    let write_all = || {
        files::create_folder(&folder.join("src"))?;
        files::write(&folder.join("Cargo.toml"), manifest.as_bytes())?;
        files::write(&source, code.as_bytes())?;
        edits.iter().try_for_each(|edit| files::write(&edit.path, edit.after.as_bytes()))
    };
    if let Err(error) = write_all() {
        edits.iter().for_each(|edit| _ = files::write(&edit.path, edit.before.as_bytes()));
        let _ = fs::remove_dir_all(&folder);
        return Err(error.into());
    }
    Ok(console::say(format!(
        "Created and registered {name}. Edit `is_safe` in {}, then:\n\n  \
         cargo xtask check --variants {name}\n  cargo xtask compare --variants board-scan,bitmask,{name}",
        source.display()
    ))?)
}

/// Cargo does not tell `-` from `_` in a crate's name, and some systems ignore case in folders.
fn is_taken(root: &Path, name: &str) -> bool {
    let folders = ["crates", "crates/solvers"]
        .into_iter()
        .flat_map(|parent| fs::read_dir(root.join(parent)))
        .flatten()
        .flatten();
    let folders = folders.map(|entry| entry.file_name().to_string_lossy().to_lowercase());
    let variants = nqueens_registry::all().map(|variant| variant.about().name);
    let mut taken = folders.chain(variants.chain(["xtask", "benches"]).map(String::from));
    taken.any(|other| other.replace('_', "-") == name.replace('_', "-"))
}

struct Edit {
    path: PathBuf,
    before: String,
    after: String,
}

impl Edit {
    /// Plans to put `line` above the marker.
    fn new(path: PathBuf, line: &str) -> Result<Self, FileError> {
        let before = fs::read_to_string(&path)
            .map_err(|error| FileError::new(&path, format!("cannot be read: {error}")))?;
        let marker = before.find(MARKER).ok_or_else(|| {
            FileError::new(&path, format!("the comment \"{MARKER}\" is gone: put it back"))
        })?;
        let (above, below) = before.split_at(before[..marker].rfind('\n').map_or(0, |end| end + 1));
        let line_end = if before.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self { after: format!("{above}{line}{line_end}{below}"), path, before })
    }
}
