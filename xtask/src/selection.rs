//! The options that `compare`, `check` and `explain` share: who takes part, and on which sizes.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::time::Duration;

use nqueens_harness::{Lineup, Runnable};
use nqueens_programs::{Command, Delivery, OpenError, PYTHON, Program, Settings, SourceFile};
use nqueens_run::Task;
use nqueens_text::printable;
use nqueens_text::units::list;

use crate::arguments::{self, Group, Sizes};
use crate::error::{Error, Fallible};
use crate::{console, reach};

#[derive(clap::Args)]
pub struct Selection {
    /// Variants to run, with commas between; or main, large, or none for only your own programs [default: the ladder of ten, or none beside a folder]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = arguments::group)]
    variants: Vec<Group>,
    /// Add your own Python, Java, C, C++, JavaScript or Rust file or notebook, as it is; or a folder with
    /// one file or subfolder for each student; may be repeated
    #[arg(long = "source", value_name = "[NAME=]FILE", value_parser = SourceFile::parse)]
    sources: Vec<SourceFile>,
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = Command::parse, help = program_help())]
    programs: Vec<Command>,
    #[command(flatten)]
    pub running: Running,
}

#[derive(clap::Args)]
pub struct Running {
    /// Board sizes: 8, or 8,10,12, or 4..12 (which includes 12)
    #[arg(long = "n", value_name = "SIZES", value_parser = arguments::sizes, allow_hyphen_values = true)]
    sizes: Option<Sizes>,
    /// Longest time for one solve, such as 500ms or 10s; a bare number is seconds
    #[arg(long, value_name = "TIME", value_parser = arguments::limit, allow_hyphen_values = true)]
    pub limit: Option<Duration>,
    #[arg(long, value_name = "TEXT", value_parser = arguments::input, allow_hyphen_values = true, help = INPUT_HELP)]
    input: Option<String>,
    /// Judge only the final board of a program that prints its working states
    #[arg(long)]
    last_board: bool,
}

/// clap turns `{n}` into a line break, so the mark is split by a code that resets the text's
/// style. That shows as nothing on a terminal, and clap drops it anywhere else.
fn program_help() -> String {
    format!(
        "Add your own program, such as \"mine={PYTHON} queens.py {{\x1b[0mn}}\"; may be repeated"
    )
}

const INPUT_HELP: &str = "The whole standard input of each added program, such as \"1\\n{\x1b[0mn}\" for 1 and then the size";

/// A program as the user named it.
pub enum Submission {
    Command(Command),
    Source(SourceFile),
}

impl Submission {
    pub fn path(&self) -> String {
        match self {
            Self::Command(command) => command.text.clone(),
            Self::Source(source) => source.path.to_string_lossy().into_owned(),
        }
    }

    /// The student's name as the teacher wrote it, then with the file's ending, then as a path.
    fn titles(&self) -> [String; 3] {
        let title = match self {
            Self::Source(source) if !source.is_named => source.title.clone(),
            Self::Source(SourceFile { name, .. }) | Self::Command(Command { name, .. }) => {
                return [name.clone(), name.clone(), name.clone()];
            }
        };
        let path = PathBuf::from(self.path());
        let ending = path.extension().filter(|_| {
            path.file_stem().is_some_and(|stem| title.ends_with(&*stem.to_string_lossy()))
        });
        let with_ending =
            ending.map_or(title.clone(), |ending| format!("{title}.{}", ending.display()));
        [title, with_ending, self.path()]
    }

    /// Each gets the shortest of its titles that no other shares. A spreadsheet ignores case.
    pub fn unique_titles(all: &[Self]) -> Vec<String> {
        let titles: Vec<_> = all.iter().map(Self::titles).collect();
        let key = |title: &str| printable(title).replace('\n', " ").to_lowercase();
        let mut uses = HashMap::new();
        for (kind, title) in titles.iter().flat_map(|own| own.iter().enumerate()) {
            *uses.entry((kind, key(title))).or_insert(0) += 1;
        }
        let mut taken = HashSet::new();
        let choose = |own: &[String; 3]| {
            let title = &own[(0..2).find(|&kind| uses[&(kind, key(&own[kind]))] == 1).unwrap_or(2)];
            let numbered = (2..).map(|number| format!("{title} ({number})"));
            [title.clone()].into_iter().chain(numbered).find(|title| taken.insert(key(title)))
        };
        titles.iter().filter_map(choose).collect()
    }
}

impl Selection {
    pub fn of_sources(sources: Vec<SourceFile>, running: Running) -> Self {
        let none = Group { variants: Vec::new(), is_large: false };
        Self { variants: vec![none], sources, programs: Vec::new(), running }
    }

    pub fn sizes(&self) -> Option<Vec<usize>> {
        self.running.sizes.as_ref().map(|sizes| sizes.0.clone())
    }

    pub fn names_variants(&self) -> bool {
        !self.variants.is_empty()
    }

    pub fn is_large(&self) -> bool {
        self.variants.iter().any(|group| group.is_large)
    }

    /// Refuses a size that nobody can reach in any of `tasks`, and says who stops short of one.
    pub fn check_reach(&self, lineup: &Lineup, tasks: &[Task]) -> Fallible {
        let Some(n) = self.sizes().unwrap_or_default().pop() else { return Ok(()) };
        let mut reaches = Vec::new();
        for variant in &lineup.variants {
            let largest = tasks.iter().map(|&task| variant.largest_size(task)).max();
            reaches.push((variant.name.as_str(), largest.unwrap_or(0)));
        }
        for program in &lineup.programs {
            reaches.push((program.name.as_str(), nqueens_programs::LARGEST_SIZE));
        }

        let furthest = reaches.iter().map(|&(_, largest)| largest).max().unwrap_or(0);
        if furthest < n && tasks.contains(&Task::First) {
            let who = if let [(only, _)] = reaches[..] { only } else { "these variants" };
            return Err(reach::beyond_a_variant(who, furthest, n));
        }
        if furthest < n {
            let remedy = "use --tasks first --variants large";
            return Err(reach::beyond_a_task("counting or listing", n, remedy));
        }
        reaches.retain(|&(_, largest)| largest < n);
        if !reaches.is_empty() {
            let stops = reaches.iter().map(|(name, end)| format!("{name} stops at n = {end}"));
            console::note(format!("{}.", list(stops)));
        }
        Ok(())
    }

    /// Does `--source` name the folder of a class?
    pub fn has_class(&self) -> bool {
        self.sources.iter().any(SourceFile::is_a_class)
    }

    /// The variants in the ladder's order, then the commands, then the sources.
    pub fn lineup(&self, threads: &[usize]) -> Fallible<Lineup> {
        let (variants, submissions) = self.unopened(threads)?;
        let mut programs = Vec::new();
        for submission in submissions {
            match self.open(&submission) {
                Ok(program) => programs.push(program),
                Err(OpenError::BadFile(why) | OpenError::CannotRun(why)) if self.has_class() => {
                    console::warn(format!("left out {}", printable(&why)));
                }
                Err(error) => return Err(error.into()),
            }
        }
        if variants.is_empty() && programs.is_empty() {
            return Err(Error::Failed("none of the programs can be run".to_owned()));
        }
        Ok(Lineup { variants, programs })
    }

    /// Each submission gets a name of its own.
    pub fn unopened(&self, threads: &[usize]) -> Fallible<(Vec<Runnable>, Vec<Submission>)> {
        let mut variants = Vec::new();
        for variant in nqueens_registry::all() {
            if self.includes(variant.about().name) {
                variants.extend(Runnable::on_threads(variant, threads));
            }
        }
        let mut sources = Vec::new();
        for source in &self.sources {
            let (hand_ins, skipped) = source.hand_ins().map_err(Error::Usage)?;
            for path in skipped {
                console::note(printable(&format!(
                    "Skipped {}: it is not a student's work.",
                    path.display()
                )));
            }
            sources.extend(hand_ins);
        }
        let mut taken = self.given_names(&variants)?;
        let mut submissions: Vec<_> =
            self.programs.iter().cloned().map(Submission::Command).collect();
        for mut source in sources.clone() {
            if !source.is_named {
                let free =
                    source.possible_names(&sources).find(|name| taken.insert(name.to_lowercase()));
                source.name = free.unwrap_or_default();
            }
            submissions.push(Submission::Source(source));
        }
        if variants.is_empty() && submissions.is_empty() {
            return Err(Error::Usage(
                "--variants none runs only your own programs, and you named none: add --source FILE or --program NAME=COMMAND".to_owned(),
            ));
        }
        if submissions.is_empty() && self.running.input.is_some() {
            console::warn(
                "--input has no effect, because you added no program. Add --source FILE.",
            );
        }
        Ok((variants, submissions))
    }

    pub fn open(&self, submission: &Submission) -> Result<Program, OpenError> {
        let delivery =
            if self.running.last_board { Delivery::LastBoard } else { Delivery::Printed };
        let settings = Settings { delivery, input: self.running.input.clone() };
        match submission {
            Submission::Command(command) => Ok(Program::of_command(command, &settings)),
            Submission::Source(source) => Program::of_source(source, &settings),
        }
    }

    fn includes(&self, name: &str) -> bool {
        if self.variants.is_empty() && !self.has_class() {
            return nqueens_registry::DEFAULT.iter().any(|variant| variant.about().name == name);
        }
        let mut variants = self.variants.iter().flat_map(|group| &group.variants);
        variants.any(|variant| variant.about().name == name)
    }

    /// In lower case, since some systems do not tell files apart by case.
    fn given_names(&self, variants: &[Runnable]) -> Fallible<HashSet<String>> {
        let mut names: Vec<_> = variants.iter().map(|variant| &variant.name).collect();
        names.extend(self.programs.iter().map(|command| &command.name));
        let named = self.sources.iter().filter(|source| source.is_named);
        names.extend(named.map(|source| &source.name));
        let mut taken = HashSet::new();
        for name in names {
            if !taken.insert(name.to_lowercase()) {
                return Err(Error::Usage(format!(
                    "the name {name} is taken by another variant, --program or --source: every name must be different"
                )));
            }
        }
        Ok(taken)
    }
}
