//! What each participant can do. What it has done is in the ledger.

use std::ops::RangeInclusive;

use nqueens_core::{About, Size, Technique, Variant};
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
    /// Where it is one of several that differ in nothing else.
    compared_threads: Option<usize>,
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
    pub fn built_in(entry: RegistryEntry) -> Self {
        let about = entry.about();
        Self {
            name: about.name.to_owned(),
            target: Target::BuiltIn { name: about.name.to_owned(), threads: None },
            tasks: tasks_of(entry),
            sizes: 0..=entry.largest_size(),
            reports_work: entry.searcher().is_some(),
            about,
            engine: entry.counter().and_then(Variant::engine),
            command: None,
            compared_threads: None,
        }
    }

    /// A variant that uses threads enters once for each of `counts`, or else with every core.
    pub fn on_threads(entry: RegistryEntry, counts: &[usize]) -> Vec<Self> {
        let plain = Self::built_in(entry);
        if !plain.uses_threads() {
            return vec![plain];
        }
        let with = |&threads: &usize| Self {
            name: if counts.len() > 1 {
                format!("{}-{threads}", plain.name)
            } else {
                plain.name.clone()
            },
            target: Target::BuiltIn { name: plain.name.clone(), threads: Some(threads) },
            engine: Some(nqueens_registry::engine_with(threads)),
            compared_threads: (counts.len() > 1).then_some(threads),
            ..plain.clone()
        };
        if counts.is_empty() {
            vec![with(&nqueens_registry::usual_threads())]
        } else {
            counts.iter().map(with).collect()
        }
    }

    pub fn uses_threads(&self) -> bool {
        self.about.technique == Technique::Threads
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
            compared_threads: None,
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
        subject.threads = self.compared_threads;
        let largest = *self.sizes.end();
        subject.size_cap = (largest != subject.largest_size()).then_some(largest);
        subject
    }
}
