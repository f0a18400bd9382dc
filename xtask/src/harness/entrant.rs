//! What each participant can do. What it has done is in the ledger.

use std::ops::RangeInclusive;
use std::rc::Rc;

use nqueens_core::{About, Finder, Size, Technique, Variant};
use nqueens_registry::RegistryEntry;
use nqueens_study::{Subject, Task};

use super::advice::Lapse;
use super::privacy::without_home;
use crate::launch::{Delivery, Launch};
use crate::program::Program;
use crate::source::Source;
use crate::worker::Target;

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub target: Target,
    /// For a program, this is empty until its output has been seen.
    pub tasks: Vec<Task>,
    pub sizes: RangeInclusive<usize>,
    pub reports_work: bool,
    /// It is measured by trials, and may give up.
    pub is_random: bool,
    /// While it is being got to know, a run that gives no board is tried again.
    pub gets_second_chances: bool,
    /// It may seed itself from the clock, so that runs within one second are the same run.
    pub needs_a_new_second: bool,
    /// A wrong board that it gave before its trials. They go ahead, to show how often that happens.
    pub blemish: Option<Lapse>,
    /// What `--source` named. Its `target` is a guess until the ways to run it have been tried.
    pub source: Option<Rc<Source>>,
    /// The size written in a source that ignores n. Any other size runs a copy that we edited.
    pub own_size: Option<usize>,
    /// What a program counts, if it reports its own work.
    pub own_unit: Option<String>,
    /// Something in its command that only a shell would understand.
    pub shell_syntax: Option<String>,
    about: About,
    engine: Option<String>,
    command: Option<String>,
    /// Where it is one of several that differ in nothing else.
    compared_threads: Option<usize>,
}

fn lists(entry: RegistryEntry) -> bool {
    entry.searcher().is_some() || entry.lister().is_some()
}

pub fn is_random(entry: RegistryEntry) -> bool {
    entry.finder().is_some_and(Finder::is_random)
}

pub fn tasks_of(entry: RegistryEntry) -> Vec<Task> {
    let can_do = |task: &Task| match task {
        Task::Count => entry.finder().is_none(),
        Task::First => lists(entry) || entry.finder().is_some(),
        Task::All => lists(entry),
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
            reports_work: lists(entry),
            is_random: is_random(entry),
            gets_second_chances: false,
            needs_a_new_second: false,
            blemish: None,
            source: None,
            own_size: None,
            own_unit: None,
            shell_syntax: None,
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

    /// No count or list goes past the width of a mask.
    pub fn largest_size(&self, task: Task) -> usize {
        let largest = *self.sizes.end();
        if task == Task::First { largest } else { largest.min(Size::MAX) }
    }

    pub fn uses_threads(&self) -> bool {
        self.about.technique == Technique::Threads
    }

    pub fn program(program: &Program, delivery: Delivery) -> Self {
        let launch = Launch::of_command(program.words.clone(), delivery);
        Self {
            shell_syntax: program.shell_syntax(),
            ..Self::outside(&program.name, &program.command, launch)
        }
    }

    pub fn source(name: &str, file: &str, source: Source) -> Self {
        let entrant = Self::outside(name, file, source.unchanged_way().launch);
        Self {
            needs_a_new_second: source.is_seeded_by_clock(),
            source: Some(Rc::new(source)),
            ..entrant
        }
    }

    fn outside(name: &str, command: &str, launch: Launch) -> Self {
        Self {
            name: name.to_owned(),
            target: Target::Program(Box::new(launch)),
            tasks: Vec::new(),
            // Few programs agree about the empty board.
            sizes: 1..=Size::MAX,
            reports_work: false,
            is_random: false,
            gets_second_chances: false,
            needs_a_new_second: false,
            blemish: None,
            source: None,
            own_size: None,
            own_unit: None,
            shell_syntax: None,
            about: About::new("", "An outside program"),
            engine: None,
            command: Some(without_home(command)),
            compared_threads: None,
        }
    }

    pub fn launch(&self) -> Option<&Launch> {
        if let Target::Program(launch) = &self.target { Some(launch) } else { None }
    }

    /// The same program, run in another way.
    pub fn launched_by(&self, launch: Launch) -> Self {
        Self { target: Target::Program(Box::new(launch)), ..self.clone() }
    }

    /// If not, a random program must seed itself.
    pub fn takes_a_seed(&self) -> bool {
        self.launch().is_none_or(Launch::takes_a_seed)
    }

    pub fn is_program(&self) -> bool {
        self.command.is_some()
    }

    /// How a run records it, before anything is known of its answers.
    pub fn introduction(&self) -> Subject {
        let mut subject = Subject::new(self.about);
        (subject.name, subject.engine, subject.command) =
            (self.name.clone(), self.engine.clone(), self.command.clone());
        if let Some(unit) = &self.own_unit {
            subject.unit = format!("{unit} (own count)");
        }
        (subject.threads, subject.is_random) = (self.compared_threads, self.is_random);
        let largest = *self.sizes.end();
        subject.size_cap = (largest != subject.largest_size()).then_some(largest);
        subject
    }
}
