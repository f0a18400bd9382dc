//! Reads a source file or a notebook.

use std::fs;
use std::path::Path;

use nqueens_text::decode;

use super::file::ENDINGS;
use super::language::Language;
use super::notebook;
use super::outline::Outline;
use crate::launch::PIECE_MARK;
use crate::verbatim;

/// A hundred times any solver that a person wrote.
const MIB_A_FILE: u64 = 1;
/// A notebook also holds its pictures.
const MIB_A_NOTEBOOK: u64 = 64;

/// A source's program, and for a notebook the place of each of its lines.
pub fn read(path: &Path) -> Result<(Outline, Vec<String>), String> {
    let unreadable = |error| {
        format!("cannot be read: {error}. Check the path, which starts from the current folder")
    };
    let is_notebook = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb"));
    let most = if is_notebook { MIB_A_NOTEBOOK } else { MIB_A_FILE };
    let metadata = fs::metadata(path).map_err(unreadable)?;
    let language = match Language::of(path) {
        _ if metadata.is_dir() => {
            fs::read_dir(path).map_err(unreadable)?;
            return Err(format!("no program was found in it. Name a file that ends in {ENDINGS}"));
        }
        None => {
            return Err(format!(
                "it does not end in {ENDINGS}. If it is an archive, unpack it. If it holds code, save that with the right ending, or use --program"
            ));
        }
        Some(language) if metadata.is_file() && metadata.len() <= most << 20 => language,
        Some(_) => {
            return Err(format!(
                "it is not a file of at most {most} MiB. Name the solver's own source file"
            ));
        }
    };
    let bytes = fs::read(path).map_err(unreadable)?;
    if !is_notebook {
        let text = verbatim::text(&bytes);
        if text.contains(PIECE_MARK) {
            return Err("it holds zero bytes, as UTF-16 does. Save it as UTF-8".to_owned());
        }
        return Ok((Outline::of(text, language), Vec::new()));
    }
    let (text, places) = notebook::program(&decode(&bytes))?;
    if text.len() as u64 > MIB_A_FILE << 20 {
        return Err(format!("its code is over {MIB_A_FILE} MiB. Keep only the solver in it"));
    }
    Ok((Outline::of(text, language), places))
}
