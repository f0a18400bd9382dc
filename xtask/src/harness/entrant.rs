//! The variants and programs that were asked for.

use std::collections::HashSet;
use std::time::Duration;

use nqueens_core::{About, Variant};
use nqueens_study::{Outcome as Verdict, Subject, Task};

use crate::arguments::{self, Sizes};
use crate::failure::{Failure, Outcome};
use crate::program::Program;
use crate::worker::{Target, Worker};

/// The options that `compare` and `check` share.
#[derive(clap::Args)]
pub struct Selection {
    /// Board sizes: 8, or 8,10,12, or 4..12 (which includes 12)
    #[arg(long = "n", value_name = "SIZES", value_parser = arguments::sizes, allow_hyphen_values = true)]
    sizes: Option<Sizes>,
    /// Variants to run, with commas between [default: all but the faulty ones]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = arguments::variant)]
    variants: Vec<&'static dyn Variant>,
    /// Longest time for one solve, such as 500ms or 10s; a bare number is seconds
    #[arg(long, value_name = "TIME", value_parser = arguments::limit, allow_hyphen_values = true)]
    pub limit: Option<Duration>,
    /// Add your own program, such as "mine=python3 queens.py {n}"; may be repeated
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = Program::parse)]
    programs: Vec<Program>,
}

impl Selection {
    pub fn sizes(&self) -> Option<Vec<usize>> {
        self.sizes.as_ref().map(|sizes| sizes.0.iter().map(|n| n.get()).collect())
    }

    /// The variants in the ladder's order, then the programs.
    pub fn entrants(&self, threads: Option<usize>) -> Outcome<Vec<Entrant>> {
        let mut names = HashSet::new();
        if let Some(program) =
            self.programs.iter().find(|program| !names.insert(program.name.to_lowercase()))
        {
            return Err(Failure::Usage(format!(
                "the name {} is taken by another --program: every name must be different",
                program.name
            )));
        }
        let wanted =
            if self.variants.is_empty() { nqueens_registry::DEFAULT } else { &self.variants };
        let variants = nqueens_registry::all().filter(|variant| {
            wanted.iter().any(|other| other.about().name == variant.about().name)
        });
        let variants = variants.map(|variant| Entrant::variant(variant, threads));
        Ok(variants.chain(self.programs.iter().map(Entrant::program)).collect())
    }
}

pub struct Entrant {
    pub subject: Subject,
    /// What it can do. For a program, this is empty until its output has been seen.
    pub tasks: Vec<Task>,
    pub reports_work: bool,
    pub worker: Worker,
}

impl Entrant {
    fn variant(variant: &dyn Variant, threads: Option<usize>) -> Self {
        let mut subject = Subject::new(variant.about());
        subject.engine = variant.engine();
        let searches = variant.searcher().is_some();
        let worker = Worker::new(Target::Variant(subject.name.clone()), threads);
        Self {
            subject,
            tasks: if searches { Task::EVERY.into() } else { vec![Task::Count] },
            reports_work: searches,
            worker,
        }
    }

    fn program(program: &Program) -> Self {
        let mut subject = Subject::new(About::new("", "An outside program"));
        (subject.name, subject.command) =
            (program.name.clone(), Some(without_home(&program.command)));
        Self {
            subject,
            tasks: Vec::new(),
            reports_work: false,
            worker: Worker::new(Target::Program(program.words.clone()), None),
        }
    }

    pub fn is_program(&self) -> bool {
        self.subject.command.is_some()
    }

    /// Programs are not asked about the empty board, on which few of them agree.
    pub fn accepts(&self, n: usize) -> bool {
        n > 0 || !self.is_program()
    }

    pub fn has_failed(&self) -> bool {
        self.subject.verdict.outcome.is_failure()
    }

    pub fn fail(&mut self, outcome: Verdict, n: usize, task: Option<Task>, evidence: &str) {
        let doing = task.map(|task| format!("Asked to {}: ", task.job())).unwrap_or_default();
        self.subject.verdict.fail(outcome, n, without_home(&format!("{doing}{evidence}")));
    }
}

/// A run folder gets handed in, and the path of a home folder holds a user name.
fn without_home(text: &str) -> String {
    let home = std::env::home_dir()
        .filter(|home| home.parent().is_some())
        .map(|home| home.display().to_string());
    let separator = std::path::MAIN_SEPARATOR;
    home.map_or_else(
        || text.to_owned(),
        |home| text.replace(&format!("{home}{separator}"), &format!("~{separator}")),
    )
}
