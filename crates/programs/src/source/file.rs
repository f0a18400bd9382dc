//! The text after `--source`.

use std::path::{Path, PathBuf};

use nqueens_run::is_name_letter;

use super::language::Language;
use crate::command::check_name;

pub(super) const ENDINGS: &str = ".py, .java, .c, .cpp, .js, .rs or .ipynb";

/// Leaves room in a name for an ending and a number.
const LONGEST_STEM: usize = 22;

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Empty until one is chosen, unless the user gave it.
    pub name: String,
    pub is_named: bool,
    /// The files beside it are other students' work.
    pub(super) is_in_a_class: bool,
    /// The file's name without its ending, or the name of the student's folder.
    pub title: String,
    /// A file, or a folder that has one program or those of a class.
    pub path: PathBuf,
}

impl SourceFile {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (name, path) = match text.split_once('=') {
            Some((name, file)) if !Path::new(text).exists() => (Some(name.trim()), file.trim()),
            _ => (None, text),
        };
        if let Some(name) = name {
            check_name(name)?;
        }
        let path = PathBuf::from(path);
        if !path.is_dir() && Language::of(&path).is_none() {
            return Err(format!(
                "name a file that ends in {ENDINGS}, or a folder that exists. For any other language, use --program"
            ));
        }
        Ok(Self::new(name, path))
    }

    pub(super) fn new(name: Option<&str>, path: PathBuf) -> Self {
        let title = if path.is_dir() { path.file_name() } else { path.file_stem() };
        let title = title.unwrap_or_default().to_string_lossy().into_owned();
        let is_named = name.is_some();
        let name = name.unwrap_or_default().to_owned();
        Self { name, is_named, is_in_a_class: false, title, path }
    }

    /// Names to try in turn for a source that was given none, made from its title. A course's web site
    /// may start all the titles in `class` with the same words, and those are left out of a long one.
    pub fn possible_names(&self, class: &[Self]) -> impl Iterator<Item = String> + use<> {
        let mut stem = self.words(&[]).join("-");
        if self.is_long() {
            let long =
                class.iter().filter(|other| other.is_long() && Language::of(&other.path).is_some());
            let mut own = self.words(&['_']);
            own.retain(|word| !long.clone().all(|other| other.words(&['_']).contains(word)));
            if !own.is_empty() {
                stem = own.join("-");
            }
        }
        let stem: String = stem.chars().take(LONGEST_STEM).collect();
        let ending = Language::of(&self.path).map_or("folder", |language| language.endings()[0]);
        let with_ending = format!("{ending}-{stem}").trim_end_matches('-').to_owned();
        let plain = [stem, with_ending.clone()];
        let numbered = (2..).map(move |number| format!("{with_ending}-{number}"));
        plain.into_iter().chain(numbered).filter(|name| check_name(name).is_ok())
    }

    /// A folder that is given a name is one student's.
    pub fn is_a_class(&self) -> bool {
        !self.is_named && self.path.is_dir()
    }

    fn is_long(&self) -> bool {
        self.title.chars().count() > LONGEST_STEM
    }

    fn words(&self, other_gaps: &[char]) -> Vec<&str> {
        let is_gap = |c: char| !is_name_letter(c) || "-.+".contains(c) || other_gaps.contains(&c);
        self.title.split(is_gap).filter(|word| !word.is_empty()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_loses_the_words_that_the_whole_class_shares() {
        let file = |name| format!("Programming Assignment 3_{name}_attempt_2026_queens.py");
        let class = ["jlee", "mkim"].map(|name| SourceFile::parse(&file(name)).unwrap());
        assert_eq!(class[1].possible_names(&class).next().unwrap(), "mkim");
    }

    #[test]
    fn any_file_name_gives_usable_names() {
        for (file, names) in [
            ("work/My Queens.JAVA", ["My-Queens", "java-My-Queens"]),
            ("51.n皇后.cc", ["51-n皇后", "cpp-51-n皇后"]),
            ("여왕.py", ["여왕", "py-여왕"]),
            ("कृष्ण.ipynb", ["कृष्ण", "py-कृष्ण"]),
            ("20231042.py", ["20231042", "py-20231042"]),
            ("!!.py", ["py", "py-2"]),
            ("bitmask.c", ["c-bitmask", "c-bitmask-2"]),
        ] {
            let source = SourceFile::parse(file).unwrap();
            assert_eq!(source.possible_names(&[]).take(2).collect::<Vec<_>>(), names);
        }
    }
}
