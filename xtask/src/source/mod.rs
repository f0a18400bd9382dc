//! `--source [NAME=]FILE`: a student's file, and the ways in which it might be run.
//!
//! Reading the text only suggests ways. The harness tries them, and keeps the first that works.
//! Everything is built and run on copies in a scratch folder.

mod argument;
mod language;
mod outline;
mod recipe;
mod size_line;
mod toolchain;

use std::fs;
use std::path::Path;

use nqueens_boards::text::decode;
use tempfile::TempDir;

pub use self::argument::SourceArgument;
use self::language::Language;
use self::outline::{Function, Outline};
pub use self::size_line::SizeLine;
use self::toolchain::Toolchain;
use crate::failure::{Failure, Fallible};
use crate::launch::{Delivery, Launch, SIZE_LINE, SIZE_MARK};

/// A hundred times any solver that a person wrote.
const LARGEST_FILE: u64 = 1 << 20;

pub struct Source {
    language: Language,
    toolchain: Toolchain,
    /// The file's name, without its folder.
    file_name: String,
    /// Where the files that it imports or includes are.
    home: String,
    outline: Outline,
    delivery: Delivery,
    scratch: TempDir,
}

/// One way to run a source, and the words for it.
pub struct Way {
    pub launch: Launch,
    pub description: String,
}

impl Source {
    pub fn open(
        SourceArgument { path, language, .. }: &SourceArgument,
        delivery: Delivery,
    ) -> Fallible<Self> {
        let refuse =
            |cause: String| Failure::Usage(format!("--source {}: {cause}", path.display()));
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
        let toolchain = Toolchain::find(*language)
            .map_err(|cause| Failure::Failed(format!("{}: {cause}", path.display())))?;
        let scratch = TempDir::with_prefix("nqueens-").map_err(|error| {
            Failure::Failed(format!(
                "no scratch folder can be made: {error}. Make room in the temporary folder"
            ))
        })?;
        Ok(Self {
            language: *language,
            toolchain,
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            home: whole_path.parent().unwrap_or(Path::new("")).to_string_lossy().into_owned(),
            outline: Outline::of(text, *language),
            delivery,
            scratch,
        })
    }

    /// As a whole program that reads n, once for each channel that its text has a sign of.
    pub fn reading_ways(&self) -> Vec<Way> {
        let (outline, mut ways) = (&self.outline, Vec::new());
        ways.extend(
            outline.reads_arguments().then(|| self.given("", &[SIZE_MARK], "n as its argument")),
        );
        ways.extend(
            outline
                .size_option()
                .map(|option| self.given("", &[option, SIZE_MARK], &format!("n as `{option} N`"))),
        );
        ways.extend(
            (!self.input_lines().is_empty())
                .then(|| self.given(SIZE_LINE, &[], "n on standard input")),
        );
        ways.retain(|_| self.can_run_whole());
        ways
    }

    /// As a program for a judge whose input starts with the number of cases.
    pub fn counted_cases_way(&self) -> Option<Way> {
        let reads_twice = self.can_run_whole() && self.input_lines().len() > 1;
        reads_twice
            .then(|| self.given(&format!("1\n{SIZE_LINE}"), &[], "1 and then n on standard input"))
    }

    fn given(&self, input: &str, arguments: &[&str], how: &str) -> Way {
        let mut launch = Launch { input: input.to_owned(), ..self.unchanged_way().launch };
        launch.words.extend(arguments.iter().map(|&word| word.to_owned()));
        Way { launch, description: self.describe(&format!("a whole program, given {how}")) }
    }

    pub fn input_lines(&self) -> Vec<usize> {
        self.outline.input_lines()
    }

    pub fn opens_a_file(&self) -> bool {
        self.outline.opens_a_file()
    }

    pub fn can_run_whole(&self) -> bool {
        self.language.is_script() || self.outline.main().is_some()
    }

    /// Its bare function, called by a driver.
    pub fn function_way(&self) -> Option<(Function, Way)> {
        let function = self.outline.function()?;
        let object = if function.class.is_some() { " on a fresh object" } else { "" };
        let what = format!(
            "the function `{}`, called{object} by a driver that times only the call",
            function.name
        );
        let way = Way { launch: self.driven(&function), description: self.describe(&what) };
        Some((function, way))
    }

    pub fn unchanged_way(&self) -> Way {
        let launch = self.whole("whole", vec![self.outline.text.clone()]);
        Way { launch, description: self.describe("a whole program that ignores n") }
    }

    /// The lines that might set its size, likeliest first.
    pub fn size_lines(&self) -> Vec<SizeLine> {
        SizeLine::all(&self.outline)
    }

    /// With a copy for each n, in which `line` sets that size.
    pub fn edited_way(&self, line: &SizeLine) -> Way {
        let folder = format!("line-{}-{}-as-{SIZE_MARK}", line.number, line.size);
        Way { launch: self.whole(&folder, line.pieces(&self.outline.text)), ..self.unchanged_way() }
    }

    /// A program in the same language that does nothing, and so takes only the time to start.
    pub fn idle(&self) -> Launch {
        self.program(
            "idle",
            &Outline::of(self.language.empty_program().to_owned(), self.language),
            None,
        )
    }

    /// C's `srand(time(0))` gives every run in one second the same random numbers.
    pub fn is_seeded_by_clock(&self) -> bool {
        self.outline.is_seeded_by_clock()
    }

    fn describe(&self, what: &str) -> String {
        format!("{}, {}: {what}.", self.language.name(), self.toolchain.description)
    }
}
