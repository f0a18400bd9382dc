//! The text after `--source`.

use std::path::{Path, PathBuf};

use super::language::Language;
use crate::command::check_name;

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// As the user gave it.
    pub name: Option<String>,
    pub path: PathBuf,
    pub(super) language: Language,
}

impl SourceFile {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (name, file) = match text.split_once('=') {
            Some((name, file)) if !Path::new(text).exists() => (Some(name.trim()), file.trim()),
            _ => (None, text),
        };
        if let Some(name) = name {
            check_name(name)?;
        }
        let language = Language::of(Path::new(file)).ok_or(
            "name a file that ends in .py, .java, .c, .cpp or .js. For any other language, use --program",
        )?;
        Ok(Self { name: name.map(String::from), path: file.into(), language })
    }

    /// Names to try in turn for a source that was given none, made from the file's name.
    pub fn possible_names(&self) -> impl Iterator<Item = String> {
        /// Leaves room for an ending and a number.
        const LONGEST_STEM: usize = 22;
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        stem.truncate(LONGEST_STEM);
        let ending = self.language.endings()[0];
        let with_ending = format!("{ending}-{stem}").trim_end_matches('-').to_owned();
        let plain = [stem, with_ending.clone()];
        let numbered = (2..).map(move |number| format!("{with_ending}-{number}"));
        plain.into_iter().chain(numbered).filter(|name| check_name(name).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_file_name_gives_usable_names() {
        for (file, names) in [
            ("work/My Queens.JAVA", ["My-Queens", "java-My-Queens"]),
            ("51.n皇后.cc", ["cpp-51-n", "cpp-51-n-2"]),
            ("여왕.py", ["py", "py-2"]),
            ("bitmask.c", ["c-bitmask", "c-bitmask-2"]),
        ] {
            let source = SourceFile::parse(file).unwrap();
            assert_eq!(source.possible_names().take(2).collect::<Vec<_>>(), names);
        }
    }
}
