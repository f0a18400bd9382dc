//! An opened source, and each way to run it.

use std::fs;
use std::path::Path;

use nqueens_boards::text::decode;
use tempfile::TempDir;

use super::file::SourceFile;
use super::outline::{Function, Outline};
use super::recipe::{Builder, PIECE_MARK};
use super::size_line::SizeLine;
use super::toolchain::Toolchain;
use crate::launch::{Delivery, Launch, SIZE_LINE, SIZE_MARK};

/// A hundred times any solver that a person wrote.
const LARGEST_FILE: u64 = 1 << 20;

pub struct Source {
    builder: Builder,
    pub outline: Outline,
    delivery: Delivery,
    scratch: TempDir,
}

/// One way to run a source, and the words for it.
pub struct Way {
    pub launch: Launch,
    pub description: String,
}

/// Each holds a message with its remedy.
pub enum OpenError {
    /// The user named something that is no source.
    BadFile(String),
    /// This computer lacks what the source needs.
    CannotRun(String),
}

impl Source {
    pub fn open(file: &SourceFile, delivery: Delivery) -> Result<Self, OpenError> {
        let path = &file.path;
        let refuse = |cause| OpenError::BadFile(format!("--source {}: {cause}", path.display()));
        let unreadable = |error| {
            refuse(format!(
                "cannot be read: {error}. Check the path, which starts from the current folder"
            ))
        };
        let metadata = fs::metadata(path).map_err(unreadable)?;
        if !metadata.is_file() || metadata.len() > LARGEST_FILE {
            let most = LARGEST_FILE >> 20;
            return Err(refuse(format!(
                "it is not a file of at most {most} MiB. Name the solver's own source file"
            )));
        }
        let text = decode(&fs::read(path).map_err(unreadable)?).into_owned();
        let whole_path = std::path::absolute(path).map_err(unreadable)?;
        let toolchain = Toolchain::find(file.language)
            .map_err(|cause| OpenError::CannotRun(format!("{}: {cause}", path.display())))?;
        let scratch = TempDir::with_prefix("nqueens-").map_err(|error| {
            OpenError::CannotRun(format!(
                "no scratch folder can be made: {error}. Make room in the temporary folder"
            ))
        })?;
        let builder = Builder {
            language: file.language,
            toolchain,
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            home: whole_path.parent().unwrap_or(Path::new("")).to_string_lossy().into_owned(),
        };
        Ok(Self { builder, outline: Outline::of(text, file.language), delivery, scratch })
    }

    pub fn can_run_whole(&self) -> bool {
        self.builder.language.is_script() || self.outline.main().is_some()
    }

    /// As a whole program that reads n, once for each channel that its text has a sign of.
    pub fn reading_n(&self) -> Vec<Way> {
        let mut ways = Vec::new();
        if !self.can_run_whole() {
            return ways;
        }
        if self.outline.reads_arguments() {
            ways.push(self.given("", &[SIZE_MARK], "n as its argument"));
        }
        if let Some(option) = self.outline.size_option() {
            ways.push(self.given("", &[option, SIZE_MARK], &format!("n as `{option} N`")));
        }
        if !self.outline.input_lines().is_empty() {
            ways.push(self.given(SIZE_LINE, &[], "n on standard input"));
        }
        ways
    }

    /// As a program for a judge whose input starts with the number of cases.
    pub fn reading_cases(&self) -> Option<Way> {
        if !self.can_run_whole() || self.outline.input_lines().len() < 2 {
            return None;
        }
        Some(self.given(&format!("1\n{SIZE_LINE}"), &[], "1 and then n on standard input"))
    }

    fn given(&self, input: &str, arguments: &[&str], how: &str) -> Way {
        let mut launch = Launch { input: input.to_owned(), ..self.unchanged().launch };
        launch.words.extend(arguments.iter().map(|&word| word.to_owned()));
        self.way(launch, &format!("a whole program, given {how}"))
    }

    /// Its bare function, called by a driver.
    pub fn calling(&self, function: &Function) -> Way {
        let folder = self.scratch.path().join("function");
        let mut launch = self.builder.launch(&folder, &self.outline, Some(function));
        launch.words.push(SIZE_MARK.to_owned());
        launch.delivery = Delivery::Driven { warms_up: self.builder.language.has_jit() };
        launch.forgives_status = false;
        let object = if function.class.is_some() { " on a fresh object" } else { "" };
        let name = &function.name;
        let what =
            format!("the function `{name}`, called{object} by a driver that times only the call");
        self.way(launch, &what)
    }

    pub fn unchanged(&self) -> Way {
        self.ignoring_n("whole", self.outline.text.clone())
    }

    /// With a copy for each n, in which `line` sets that size.
    pub fn edited(&self, line: &SizeLine) -> Way {
        let folder = format!("line-{}-{}-as-{SIZE_MARK}", line.number, line.size);
        self.ignoring_n(&folder, line.pieces(&self.outline.text).join(PIECE_MARK))
    }

    fn ignoring_n(&self, folder: &str, text: String) -> Way {
        let mut launch = self.whole(folder, text);
        launch.input = SIZE_LINE.to_owned();
        launch.delivery = self.delivery;
        self.way(launch, "a whole program that ignores n")
    }

    /// A program in the same language that does nothing, and so takes only the time to start.
    pub fn empty_program(&self) -> Launch {
        self.whole("idle", self.builder.language.empty_program().to_owned())
    }

    fn whole(&self, folder: &str, text: String) -> Launch {
        let outline = Outline::of(text, self.builder.language);
        self.builder.launch(&self.scratch.path().join(folder), &outline, None)
    }

    fn way(&self, launch: Launch, what: &str) -> Way {
        let Builder { language, toolchain, .. } = &self.builder;
        let description = format!("{}, {}: {what}.", language.name(), toolchain.description);
        Way { launch, description }
    }
}
