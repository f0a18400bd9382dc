//! Finds the project's checkout, if the command runs inside one.

use std::env;
use std::path::{Path, PathBuf};

use nqueens_report::View;

pub const REGISTRY_MANIFEST: &str = "crates/registry/Cargo.toml";

/// The usual view of a report. The commands that it suggests work in the current folder.
pub fn view() -> View {
    View { is_installed: root().is_none(), ..View::default() }
}

/// The root of the checkout that holds the current folder, as a path from that folder.
pub fn root() -> Option<PathBuf> {
    let is_root = |folder: &Path| {
        std::fs::read_to_string(folder.join(REGISTRY_MANIFEST))
            .is_ok_and(|manifest| manifest.contains("\"nqueens-registry\""))
    };
    let levels_up = env::current_dir().ok()?.ancestors().position(is_root)?;
    Some(std::iter::repeat_n("..", levels_up).collect())
}
