//! Finds the project's checkout, if the command runs inside one.

use std::env;
use std::path::{Path, PathBuf};

pub const REGISTRY_MANIFEST: &str = "crates/registry/Cargo.toml";

/// The root of the checkout that holds the current folder, as a path from that folder.
pub fn root() -> Option<PathBuf> {
    let is_root = |folder: &Path| {
        std::fs::read_to_string(folder.join(REGISTRY_MANIFEST))
            .is_ok_and(|manifest| manifest.contains("\"nqueens-registry\""))
    };
    let levels_up = env::current_dir().ok()?.ancestors().position(is_root)?;
    Some(std::iter::repeat_n("..", levels_up).collect())
}
