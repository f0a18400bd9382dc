//! An opened source, and each way to run it.

use std::path::{Path, PathBuf};

use super::file::SourceFile;
use super::function::Function;
use super::language::Language;
use super::notebook::LEFT_OUT;
use super::outline::Outline;
use super::read::read;
use super::scratch::Scratch;
use super::size_line::SizeLine;
use super::toolchain::Toolchain;
use crate::launch::{Delivery, Launch, PIECE_MARK, SIZE_LINE, SIZE_MARK, Settings};
use crate::pattern::pattern;
use crate::verbatim;

pub struct Source {
    pub path: PathBuf,
    /// Where the files that it imports or includes are.
    pub(super) home: String,
    pub toolchain: Toolchain,
    pub outline: Outline,
    /// For a notebook, the cell and line of each line of the program.
    places: Vec<String>,
    settings: Settings,
    scratch: Scratch,
}

/// Each holds a message with its remedy.
pub enum OpenError {
    /// The user named something that is no source.
    BadFile(String),
    /// This computer lacks what the source needs.
    CannotRun(String),
}

impl Source {
    pub fn open(file: &SourceFile, settings: &Settings) -> Result<Self, OpenError> {
        let refuse = |cause| OpenError::BadFile(format!("{}: {cause}", file.path.display()));
        let path = file.path.clone();
        let (outline, places) = read(&path).map_err(refuse)?;
        let whole_path = std::path::absolute(&path).map_err(|error| refuse(error.to_string()))?;
        let toolchain = Toolchain::find(outline.language)
            .map_err(|cause| OpenError::CannotRun(format!("{}: {cause}", path.display())))?;
        let scratch = Scratch::new().map_err(|error| {
            let remedy = "Make room in the temporary folder";
            OpenError::CannotRun(format!("no scratch folder can be made: {error}. {remedy}"))
        })?;
        let mut home = whole_path.parent().unwrap_or(Path::new(""));
        // Python and Java would load a classmate's `random.py` or `Solution.java` without being asked.
        if file.is_in_a_class && matches!(outline.language, Language::Python | Language::Java) {
            home = scratch.folder.path();
        }
        let home = home.to_string_lossy().into_owned();
        Ok(Self { path, home, toolchain, outline, places, settings: settings.clone(), scratch })
    }

    pub fn is_plain_utf8(&self) -> bool {
        str::from_utf8(&verbatim::bytes(&self.outline.text)).is_ok()
    }

    /// Such as "line 7", or in a notebook "cell 2, line 3".
    pub fn place(&self, line: usize) -> String {
        self.places.get(line.wrapping_sub(1)).cloned().unwrap_or_else(|| format!("line {line}"))
    }

    /// The place of the first line of a notebook that only Jupyter can run, and that may matter.
    pub fn left_out_line(&self) -> Option<String> {
        Some(self.place(self.outline.text.lines().position(|line| line.ends_with(LEFT_OUT))? + 1))
    }

    /// A folder as one entry of a search path. A `:` would split it, so a link stands in for it.
    pub(super) fn searchable(&self, folder: &Path) -> String {
        let path = folder.to_string_lossy().into_owned();
        #[cfg(unix)]
        if path.contains(':') {
            let _ = std::os::unix::fs::symlink(folder, self.scratch.folder.path().join("home"));
            return "../home".to_owned();
        }
        path
    }

    /// Python's errors name lines of our copy, which for a notebook must become cells.
    pub fn with_cells(&self, errors: &str) -> String {
        if self.places.is_empty() {
            return errors.to_owned();
        }
        let copy = regex_lite::escape(&self.copy_name("py"));
        let name = |found: &regex_lite::Captures<'_>| {
            format!("Notebook, {}", self.place(found[1].parse().unwrap_or(0)))
        };
        pattern(&format!(r#"File "(?:[^"\n]*[/\\])?{copy}", line (\d+)"#))
            .replace_all(errors, name)
            .into_owned()
    }

    /// As a whole program that reads n, once for each channel that its text has a sign of.
    pub fn reading_n(&self) -> Vec<Launch> {
        let mut ways = Vec::new();
        if !self.outline.can_run_whole() {
            return ways;
        }
        let named = self.settings.input.as_deref();
        if let Some(input) = named.filter(|input| input.contains(SIZE_MARK)) {
            ways.push(self.given(input, &[], "the text of --input"));
        }
        if self.outline.reads_arguments() {
            ways.push(self.given(named.unwrap_or(""), &[SIZE_MARK], "n as its argument"));
        }
        if let Some(option) = self.outline.size_option() {
            ways.push(self.given(
                named.unwrap_or(""),
                &[option, SIZE_MARK],
                &format!("n as `{option} N`"),
            ));
        }
        if named.is_none() && self.outline.inputs() > 0 {
            ways.push(self.given(SIZE_LINE, &[], "n on standard input"));
        }
        ways
    }

    /// As a program for a judge, whose input starts with the number of cases or ends with a 0.
    /// With each way comes whether the text has a sign of it.
    pub fn reading_cases(&self) -> Vec<(Launch, bool)> {
        let reads_input = self.outline.can_run_whole() && self.outline.inputs() > 0;
        if self.settings.input.is_some() || !reads_input {
            return Vec::new();
        }
        let counted = self.given("1\n{n}\n", &[], "1 and then n on standard input");
        let ended = self.given("{n}\n0\n", &[], "n and then 0 on standard input");
        vec![(counted, self.outline.counts_its_cases()), (ended, false)]
    }

    fn given(&self, input: &str, arguments: &[&str], how: &str) -> Launch {
        let mut launch = Launch { input: input.to_owned(), ..self.unchanged() };
        launch.words.extend(arguments.iter().map(|&word| word.to_owned()));
        self.way(launch, &format!("a whole program, given {how}"))
    }

    /// Its bare function, called by a driver.
    pub fn calling(&self, function: &Function) -> Launch {
        let folder = self.scratch.folder.path().join("function");
        let mut launch = self.launch(&folder, &self.outline, Some(function));
        launch.words.push(SIZE_MARK.to_owned());
        launch.delivery = Delivery::Driven { warms_up: self.outline.language.has_jit() };
        launch.forgives_status = false;
        let has_object = function.class.is_some() && self.outline.language != Language::Rust;
        let object = if has_object { " on a fresh object" } else { "" };
        let name = &function.name;
        let what =
            format!("the function `{name}`, called{object} by a driver that times only the call");
        self.way(launch, &what)
    }

    pub fn unchanged(&self) -> Launch {
        self.ignoring_n("whole", self.outline.text.clone())
    }

    /// With a copy for each n, in which `line` sets that size.
    pub fn edited(&self, line: &SizeLine) -> Launch {
        let folder = format!("line-{}-{}-as-{SIZE_MARK}", line.number, line.size);
        self.ignoring_n(&folder, line.pieces(&self.outline.text).join(PIECE_MARK))
    }

    fn ignoring_n(&self, folder: &str, text: String) -> Launch {
        let mut launch = self.whole(folder, text);
        launch.input = self.settings.input.as_deref().unwrap_or(SIZE_LINE).to_owned();
        launch.delivery = self.settings.delivery;
        self.way(launch, "a whole program that ignores n")
    }

    /// A program in the same language that does nothing, and so takes only the time to start.
    pub fn empty_program(&self) -> Launch {
        self.whole("idle", self.outline.language.empty_program().to_owned())
    }

    fn whole(&self, folder: &str, text: String) -> Launch {
        let outline = Outline::of(text, self.outline.language);
        self.launch(&self.scratch.folder.path().join(folder), &outline, None)
    }

    fn way(&self, launch: Launch, what: &str) -> Launch {
        let language = self.outline.language.name();
        let description = format!("{language}, {}: {what}.", self.toolchain.description);
        Launch { description: Some(description), ..launch }
    }
}
