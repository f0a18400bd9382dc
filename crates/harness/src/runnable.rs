//! A variant, together with the way to run it. That never changes; its results are in the ledger.

use std::ops::RangeInclusive;
use std::rc::Rc;

use nqueens_core::{About, Size, Technique};
use nqueens_programs::Program;
use nqueens_registry::{BuiltIn, engine_with};
use nqueens_run::{Task, Variant};

use crate::privacy::without_folders;

#[derive(Clone)]
pub struct Runnable {
    pub name: String,
    /// Empty for a program that failed before it showed its task.
    pub tasks: Vec<Task>,
    pub sizes: RangeInclusive<usize>,
    /// It is measured by trials, and may give up.
    pub is_random: bool,
    /// Only a variant that can use several has a number.
    pub threads: Option<usize>,
    pub(crate) code: Code,
}

#[derive(Clone)]
pub enum Code {
    BuiltIn(BuiltIn),
    Program(Rc<Program>),
}

pub fn tasks_of(variant: BuiltIn) -> &'static [Task] {
    if variant.only_finds() {
        &[Task::First]
    } else if variant.only_counts() {
        &[Task::Count]
    } else {
        &Task::EVERY
    }
}

impl Runnable {
    pub fn built_in(variant: BuiltIn) -> Self {
        Self {
            name: variant.about().name.to_owned(),
            tasks: tasks_of(variant).to_vec(),
            sizes: 0..=variant.largest_size(),
            is_random: variant.is_random(),
            threads: None,
            code: Code::BuiltIn(variant),
        }
    }

    /// A variant that uses threads enters once for each of `counts`, or else with every core.
    pub fn on_threads(variant: BuiltIn, counts: &[usize]) -> Vec<Self> {
        let plain = Self::built_in(variant);
        let numbered = |&count: &usize| Self {
            name: format!("{}-{count}", plain.name),
            threads: Some(count),
            ..plain.clone()
        };
        match *counts {
            _ if variant.about().technique != Technique::Threads => vec![plain],
            [] => vec![Self { threads: Some(nqueens_registry::usual_threads()), ..plain }],
            [count] => vec![Self { threads: Some(count), ..plain }],
            _ => counts.iter().map(numbered).collect(),
        }
    }

    pub(crate) fn of_program(program: Program) -> Self {
        Self {
            name: program.name.clone(),
            tasks: program.task.into_iter().collect(),
            sizes: program.smallest_size..=program.largest_size,
            is_random: program.is_random,
            threads: None,
            code: Code::Program(Rc::new(program)),
        }
    }

    /// No count or list goes past the width of a mask.
    pub fn largest_size(&self, task: Task) -> usize {
        let largest = *self.sizes.end();
        if task == Task::First { largest } else { largest.min(Size::MAX) }
    }

    /// Can we count its placements ourselves?
    pub(crate) fn reports_work(&self) -> bool {
        !self.is_program() && self.tasks.contains(&Task::All)
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        match &self.code {
            Code::Program(program) => Some(program),
            Code::BuiltIn(_) => None,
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
    pub(crate) fn record(&self) -> Variant {
        let record = match &self.code {
            Code::BuiltIn(built_in) => Variant {
                engine: built_in.only_counts().then(|| engine_with(self.threads.unwrap_or(1))),
                // It has a name of its own only as one of several that differ only in their threads.
                threads: self.threads.filter(|_| self.name != built_in.about().name),
                ..Variant::new(built_in.about())
            },
            Code::Program(program) => Variant {
                command: Some(without_folders(&program.command)),
                remarks: program.remarks.iter().map(|remark| without_folders(remark)).collect(),
                unit: program.own_unit.clone().unwrap_or_default(),
                ..Variant::new(About::new("", "An outside program"))
            },
        };
        let size_cap = Some(*self.sizes.end()).filter(|&largest| largest != Size::MAX);
        Variant { name: self.name.clone(), is_random: self.is_random, size_cap, ..record }
    }
}
