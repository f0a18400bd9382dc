//! What each participant can do. That never changes, and what it has done is in the ledger.

use std::ops::RangeInclusive;
use std::rc::Rc;

use nqueens_core::{About, Finder, Size, Technique, Variant};
use nqueens_programs::Program;
use nqueens_registry::RegistryEntry;
use nqueens_study::{Subject, Task};

use crate::privacy::without_home;
use crate::search::Search;

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    /// Empty for a program that failed before it showed its task.
    pub tasks: Vec<Task>,
    pub sizes: RangeInclusive<usize>,
    /// It is measured by trials, and may give up.
    pub is_random: bool,
    pub(crate) kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    BuiltIn { entry: RegistryEntry, threads: Option<usize> },
    Program(Rc<Program>),
}

pub fn is_random(entry: RegistryEntry) -> bool {
    entry.finder().is_some_and(Finder::is_random)
}

pub fn tasks_of(entry: RegistryEntry) -> Vec<Task> {
    if entry.finder().is_some() {
        vec![Task::First]
    } else if Search::new(entry, 0).is_some() {
        Task::EVERY.to_vec()
    } else {
        vec![Task::Count]
    }
}

impl Entrant {
    pub(crate) fn built_in(entry: RegistryEntry) -> Self {
        Self {
            name: entry.about().name.to_owned(),
            tasks: tasks_of(entry),
            sizes: 0..=entry.largest_size(),
            is_random: is_random(entry),
            kind: Kind::BuiltIn { entry, threads: None },
        }
    }

    /// A variant that uses threads enters once for each of `counts`, or else with every core.
    pub fn on_threads(entry: RegistryEntry, counts: &[usize]) -> Vec<Self> {
        let plain = Self::built_in(entry);
        if entry.about().technique != Technique::Threads {
            return vec![plain];
        }
        let with = |name: String, threads: usize| {
            let kind = Kind::BuiltIn { entry, threads: Some(threads) };
            Self { name, kind, ..plain.clone() }
        };
        match *counts {
            [] => vec![with(plain.name.clone(), nqueens_registry::usual_threads())],
            [count] => vec![with(plain.name.clone(), count)],
            _ => {
                counts.iter().map(|&count| with(format!("{}-{count}", plain.name), count)).collect()
            }
        }
    }

    pub(crate) fn of_program(program: Program) -> Self {
        Self {
            name: program.name.clone(),
            tasks: program.task.into_iter().collect(),
            sizes: program.smallest_size..=program.largest_size,
            is_random: program.is_random,
            kind: Kind::Program(Rc::new(program)),
        }
    }

    /// No count or list goes past the width of a mask.
    pub fn largest_size(&self, task: Task) -> usize {
        let largest = *self.sizes.end();
        if task == Task::First { largest } else { largest.min(Size::MAX) }
    }

    pub fn uses_threads(&self) -> bool {
        matches!(self.kind, Kind::BuiltIn { threads: Some(_), .. })
    }

    /// Can we count its placements ourselves?
    pub(crate) fn reports_work(&self) -> bool {
        !self.is_program() && self.tasks.contains(&Task::All)
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        match &self.kind {
            Kind::Program(program) => Some(program),
            Kind::BuiltIn { .. } => None,
        }
    }

    pub(crate) fn is_program(&self) -> bool {
        self.program().is_some()
    }

    /// The size written in a source that ignores n.
    pub(crate) fn own_size(&self) -> Option<usize> {
        self.program()?.own_size
    }

    /// If not, a random program must seed itself.
    pub(crate) fn takes_a_seed(&self) -> bool {
        self.program().is_none_or(Program::takes_a_seed)
    }

    /// How a run records it, before anything is known of its answers.
    pub(crate) fn subject(&self) -> Subject {
        let mut subject = match &self.kind {
            Kind::BuiltIn { entry, threads } => self.built_in_subject(*entry, *threads),
            Kind::Program(program) => program_subject(program),
        };
        subject.name = self.name.clone();
        subject.is_random = self.is_random;
        if *self.sizes.end() != subject.largest_size() {
            subject.size_cap = Some(*self.sizes.end());
        }
        subject
    }

    fn built_in_subject(&self, entry: RegistryEntry, threads: Option<usize>) -> Subject {
        let mut subject = Subject::new(entry.about());
        subject.engine = match threads {
            Some(threads) => Some(nqueens_registry::engine_with(threads)),
            None => entry.counter().and_then(Variant::engine),
        };
        // It has a name of its own only as one of several that differ in nothing but their threads.
        if self.name != subject.name {
            subject.threads = threads;
        }
        subject
    }
}

fn program_subject(program: &Program) -> Subject {
    let mut subject = Subject::new(About::new("", "An outside program"));
    subject.command = Some(without_home(&program.command));
    subject.remarks = program.remarks.iter().map(|remark| without_home(remark)).collect();
    if let Some(unit) = &program.own_unit {
        subject.unit = format!("{unit} (own count)");
    }
    subject
}
