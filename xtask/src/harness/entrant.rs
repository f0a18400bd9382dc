//! What each participant can do. What it has done is in the ledger.

use std::ops::RangeInclusive;

use nqueens_core::{About, Size, Variant};
use nqueens_registry::RegistryEntry;
use nqueens_study::{Subject, Task};

use super::privacy::without_home;
use crate::program::Program;
use crate::worker::Target;

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub target: Target,
    /// For a program, this is empty until its output has been seen.
    pub tasks: Vec<Task>,
    pub sizes: RangeInclusive<usize>,
    pub reports_work: bool,
    about: About,
    engine: Option<String>,
    command: Option<String>,
}

pub fn tasks_of(entry: RegistryEntry) -> Vec<Task> {
    let can_do = |task: &Task| match task {
        Task::Count => entry.counter().is_some(),
        Task::First => entry.searcher().is_some() || entry.finder().is_some(),
        Task::All => entry.searcher().is_some(),
    };
    Task::EVERY.into_iter().filter(can_do).collect()
}

impl Entrant {
    pub fn built_in(entry: RegistryEntry, threads: Option<usize>) -> Self {
        let about = entry.about();
        Self {
            name: about.name.to_owned(),
            target: Target::BuiltIn { name: about.name.to_owned(), threads },
            tasks: tasks_of(entry),
            sizes: 0..=entry.largest_size(),
            reports_work: entry.searcher().is_some(),
            about,
            engine: entry.counter().and_then(Variant::engine),
            command: None,
        }
    }

    pub fn program(program: &Program) -> Self {
        Self {
            name: program.name.clone(),
            target: Target::Program(program.words.clone()),
            tasks: Vec::new(),
            // Few programs agree about the empty board.
            sizes: 1..=Size::MAX,
            reports_work: false,
            about: About::new("", "An outside program"),
            engine: None,
            command: Some(without_home(&program.command)),
        }
    }

    pub fn is_program(&self) -> bool {
        self.command.is_some()
    }

    /// How a run records it, before anything is known of its answers.
    pub fn introduction(&self) -> Subject {
        let mut subject = Subject::new(self.about);
        (subject.name, subject.engine, subject.command) =
            (self.name.clone(), self.engine.clone(), self.command.clone());
        let largest = *self.sizes.end();
        subject.size_cap = (largest != subject.largest_size()).then_some(largest);
        subject
    }
}
